"""Datasworn's oracles, which Iron Vault reads."""

import re

from msgspec import Struct

from soloslinger.engine.tables import convert
from soloslinger.table_import.cells import markup
from soloslinger.table_import.formats.plain_json import Items, Node, Number, between
from soloslinger.table_import.rows.raw import IDLE, RawRow, RawTable

ORACLE_LINK = re.compile(r"\[[^\[\]]*\]\((?:id:|datasworn:)?([^()]*)\)|\{\{\w+[>:]([^{}]*)\}\}")


class Ends(Struct):
    min: Number = None
    max: Number = None


class FurtherRoll(Struct):
    oracle: str | None = None
    auto: bool = False
    number_of_rolls: int = 1


class OracleRow(Ends):
    """Datasworn has `min` and `max` on the row up to 0.0.10, and in `roll` after it."""

    roll: Ends | None = None
    text: str | None = None
    text2: str | None = None
    text3: str | None = None
    template: dict[str, str | None] | None = None
    oracle_rolls: list[FurtherRoll] | None = None


def owns(node: Node) -> bool:
    return "rows" in node and bool(node.keys() & {"_id", "oracle_type", "column_labels"})


def fill(table: RawTable, node: Node, items: Items, names: dict[str, str]) -> None:
    idle = []
    for item, place in items:
        row = convert(item, OracleRow, place)
        ends, further = row.roll or row, row.oracle_rolls or []
        again = sum(each.number_of_rolls for each in further if each.auto and not each.oracle)
        if not item.keys() & {"roll", "min", "max"}:
            table.rows.append(RawRow(None, oracle_text(row, names), place, again))
        # A row with a null roll is printed in the book, and never comes up.
        elif (ends.min, ends.max) == (None, None):
            idle.append(place)
        else:
            roll = between(ends.min, ends.max)
            table.rows.append(RawRow(roll, oracle_text(row, names), place, again))
    table.note(IDLE, idle)


def oracle_text(row: OracleRow, names: dict[str, str]) -> str:
    rolled = {each.oracle for each in row.oracle_rolls or []}

    def slot(link: re.Match[str]) -> str:
        name = names.get(link[2] or (link[1] if link[1] in rolled else ""))
        return f"{{{name}}}" if name else link[0]

    text = ORACLE_LINK.sub(slot, (row.template or {}).get("text") or "")
    if not text or "{{" in text:
        text = ORACLE_LINK.sub(slot, row.text or "")
    for more in (row.text2, row.text3):
        text = markup.joined(text, more or "")
    # A further roll that the text does not link to comes after it.
    for each in row.oracle_rolls or []:
        if each.auto and (name := names.get(each.oracle or "")) and f"{{{name}}}" not in text:
            times = f":{each.number_of_rolls}" if each.number_of_rolls > 1 else ""
            text = markup.joined(text, f"{{{name}{times}}}")
    return markup.from_markdown(text).strip()
