"""Solo RPG Toolkit's notes: `^4` or `!4` is a weight, `2d` a curve, and a property a template."""

import re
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
KEYWORD = re.compile(r"(?<!\{)(?P<article>\{a\} )?\{(?P<key>\w[\w /'-]*)\}(?!\})")
CURVE = re.compile(r"-([2-9])d$")
MOST_IN_CURVE = 6


def read_weights(table: RawTable) -> None:
    if any(row.roll for row in table.rows):
        return
    if any(found := [WEIGHT.search(row.text) for row in table.rows]):
        table.weigh([int(weight[1]) if weight else 1 for weight in found])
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


def template_table(templates: list[Property], note: str, tables: list[RawTable]) -> RawTable:
    """The table that rolling on the note gives: one of its templates, filled from `tables`."""
    sections = {CURVE.sub("", table.name): table.name for table in tables}

    def slot(keyword: re.Match[str]) -> str:
        *notes, key = keyword["key"].split("/")
        if not notes and (section := find(key, sections, partly=False)):
            forms = ("a",) if keyword["article"] else ()
            return str(Call(sections[section], False, forms, ""))
        return (keyword["article"] or "") + dice_roller.mark_of(key)

    name = short(f"{note} templates" if short(note) in sections.values() else note)
    table = RawTable(name or "templates", templates[0].place, "", [])
    for template in templates:
        times = int(repeat[1]) if (repeat := REPEAT.search(template.key)) else 1
        text = "; ".join([KEYWORD.sub(slot, template.value)] * times)
        table.rows.append(RawRow(None, text, template.place))
    weights = (WEIGHT.search(template.key) for template in templates)
    table.weigh([int(weight[1]) if weight else 1 for weight in weights])
    return table
