"""Solo RPG Toolkit's notes: `^4` or `!4` is a line's weight, and a property is a template."""

import re

from soloslinger.engine.slots import Call
from soloslinger.engine.words import find
from soloslinger.table_import.cells import dice_roller
from soloslinger.table_import.formats.plain_json import weigh
from soloslinger.table_import.formats.properties import Property
from soloslinger.table_import.names import short
from soloslinger.table_import.rows.raw import RawRow, RawTable

# A longer number is one of Obsidian's own block ids.
WEIGHT = re.compile(r" [\^!]([1-9]\d{0,3})$")
REPEAT = re.compile(r" x([1-9]|1\d|20)$")
KEYWORD = re.compile(r"(?<!\{)(?P<article>\{a\} )?\{(?P<key>\w[\w /'-]*)\}(?!\})")
CURVE = re.compile(r"-([2-9]d)$")


def read_weights(table: RawTable) -> None:
    if any(row.roll for row in table.rows):
        return
    if any(found := [WEIGHT.search(row.text) for row in table.rows]):
        weigh(table, [int(weight[1]) if weight else 1 for weight in found])
        for row in table.rows:
            row.text = WEIGHT.sub("", row.text)
    if curve := CURVE.search(table.name):
        table.notes.append(f"If {curve[1]} is Solo RPG Toolkit's bell curve, that is not kept.")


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
    weigh(table, [int(weight[1]) if weight else 1 for weight in weights])
    return table
