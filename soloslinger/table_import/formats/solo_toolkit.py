"""Solo RPG Toolkit's notes: `^4` or `!4` is a weight, `2d` a curve, and a property a template."""

import re
from collections.abc import Callable
from math import ceil

from soloslinger.engine.slots import Call
from soloslinger.engine.words import find
from soloslinger.table_import.cells import dice_roller
from soloslinger.table_import.formats.properties import Property
from soloslinger.table_import.names import short
from soloslinger.table_import.rows.raw import RawRow, RawTable

# A longer number is one of Obsidian's own block ids.
WEIGHT = re.compile(r" [\^!]([1-9]\d{0,3})$")
REPEAT = re.compile(r" x([1-9]|1\d|20)$")
KEYWORD = re.compile(r"(?<!\{)(?P<article>\{a\} )?\{(?P<again><)?(?P<key>\w[\w /|'-]*)\}(?!\})")
CURVE = re.compile(r"-([2-9])d$")
MOST_IN_CURVE = 6


def read_weights(table: RawTable) -> None:
    if any(row.roll for row in table.rows):
        return
    if any(WEIGHT.search(row.text) for row in table.rows):
        table.weigh([weight_of(row.text) for row in table.rows])
        for row in table.rows:
            row.text = WEIGHT.sub("", row.text)
    elif (curve := CURVE.search(table.name)) and table.rows[2:] and not table.die:
        # The toolkit rolls so many like dice, whose sides add up to about the number of rows.
        count = min(int(curve[1]), MOST_IN_CURVE)
        sides = max(ceil(len(table.rows) / count), 2)
        table.die, table.modified = f"{count}d{sides}", True
        spare = count * (sides - 1) + 1 - len(table.rows)
        table.rows += [RawRow(None, "Roll again", table.place)] * spare


def templates_in(properties: list[Property]) -> list[Property]:
    return [each for each in properties if KEYWORD.search(each.value)]


def template_tables(templates: list[Property], note: str, tables: list[RawTable]) -> list[RawTable]:
    """The table that rolling on the note gives, which is one of its templates filled from `tables`.

    Before it comes a table for each `{food|drink}`, which draws on both sections.
    """
    sections = {CURVE.sub("", table.name): table for table in tables}
    taken = short(note) in (table.name for table in tables)
    name = short(f"{note} templates" if taken else note)
    table = RawTable(name or "templates", templates[0].place, "", [])
    pools: dict[str, RawTable] = {}

    def drawn_on(key: str) -> str:
        """The name of the note's own table that a keyword means, if there is one."""
        found = [find(part, sections, partly=False) for part in key.split("|")]
        parts = [sections[it] for it in found if it]
        if "/" in key or len(parts) < len(found):
            return ""
        pool = pooled(parts, table.place) if parts[1:] else None
        return pools.setdefault(pool.name, pool).name if pool else parts[0].name

    for template in templates:
        times = int(repeat[1]) if (repeat := REPEAT.search(template.key)) else 1
        text = "; ".join([with_slots(template.value, drawn_on)] * times)
        table.rows.append(RawRow(None, text, template.place))
    left = (row.place for row in table.rows if re.search(r"\{<|\{[^{}]*\|", row.text))
    table.note("Left as text, as | and < work only with the note's own sections", left)
    table.weigh([weight_of(template.key) for template in templates])
    return [*pools.values(), table]


def with_slots(template: str, drawn_on: Callable[[str], str]) -> str:
    """The template with our slots for its keywords. `{<name}` repeats the last `{name}`."""
    repeated = {drawn_on(it["key"]) for it in KEYWORD.finditer(template) if it["again"]}
    kept = set[str]()

    def slot(keyword: re.Match[str]) -> str:
        key, forms = keyword["key"], ("a",) if keyword["article"] else ()
        if not (name := drawn_on(key)):
            if keyword["again"] or "|" in key:
                return keyword[0]
            return (keyword["article"] or "") + dice_roller.mark_of(key.rpartition("/")[2])
        if name not in repeated:
            return str(Call(name, False, forms, ""))
        same = f"same-{name}"
        keep = "" if keyword["again"] and name in kept else Call(name, False, (), "", same)
        kept.add(name)
        return f"{keep}{Call(same, False, forms, '')}"

    return KEYWORD.sub(slot, template)


def pooled(parts: list[RawTable], place: str) -> RawTable:
    """A table of those tables, each as likely as its lines make it."""
    rows = [RawRow(None, f"{{{part.name}}}", place) for part in parts]
    pool = RawTable(short(" or ".join(part.name for part in parts)), place, "", rows)
    pool.weigh([sum(weight_of(row.text) for row in part.rows) for part in parts])
    return pool


def weight_of(text: str) -> int:
    return int(found[1]) if (found := WEIGHT.search(text)) else 1
