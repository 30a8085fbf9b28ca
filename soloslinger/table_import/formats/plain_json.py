"""Rows in JSON that no tool owns: strings, or objects with a result and its roll or weight."""

import re
from typing import Any

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip, listing
from soloslinger.table_import import rolls
from soloslinger.table_import.cells import markup
from soloslinger.table_import.rows.raw import RawRow, RawTable

Node = dict[str, Any]
Number = int | float | str | None
# Each row, and its place.
Items = list[tuple[Any, str]]

TEXTS = (
    *("name", "title", "text", "result", "value", "entry", "content"),
    *("description", "summary", "effect"),
)
ENDS = (("min", "max"), ("low", "high"), ("floor", "ceiling"), ("from", "to"))
ROLL, RANGE = "roll", "range"
WEIGHTS = ("weight", "chance")
AFFIX = re.compile(r"^(?:roll|range|die|dice)[_ -]?|[_ -]?(?:roll|range)$")
TECHNICAL = re.compile(
    r"^[_$]|(?:^|[_-]|uu)id$|^(?:key|slug|type|index|author|creator)$|im(?:g|age)|icon|url"
)
PLACING = {ROLL, RANGE, *WEIGHTS, *(key for pair in ENDS for key in pair)}


def key_of(key: str) -> str:
    """The key as it is known here: minRoll and roll_min are both min."""
    bare = AFFIX.sub("", key.lower())
    return bare if bare in PLACING else key.lower()


def is_row(item: object) -> bool:
    """Whether the object has both a result and its roll or weight."""
    row = {key_of(key): value for key, value in item.items()} if isinstance(item, dict) else {}
    return bool(row.keys() & PLACING) and any(is_plain(row.get(key)) for key in TEXTS)


def is_flat(item: object) -> bool:
    """Whether the object has a result, and nothing nested in it."""
    if not isinstance(item, dict) or any(isinstance(it, dict | list) for it in item.values()):
        return False
    return any(key.lower() in TEXTS for key in item)


def is_plain(value: object) -> bool:
    return isinstance(value, str | int | float)


def is_detail(key: str, value: object) -> bool:
    """Whether a further key of a row tells of its result, and is not for a program's own use."""
    return is_plain(value) and not (isinstance(value, bool) or TECHNICAL.search(key))


def between(*ends: object) -> str:
    return "-".join("?" if end is None else str(end).removesuffix(".0") for end in ends)


def whole(number: object, place: str) -> int:
    if not (found := rolls.span(between(number))) or found.low != found.high:
        raise Refused(f'{place}: "{clip(str(number))}" is not a whole number. Write one.')
    return found.low


def fill(table: RawTable, node: Node, items: Items, names: dict[str, str]) -> None:
    rows, unread = [], set[str]()
    for item, place in items:
        if not isinstance(item, dict):
            raise Refused(f"{place}: this is no result. Write it as text, in quotes.")
        row = {key_of(key): value for key, value in item.items() if value not in (None, "")}
        said = [key for key in TEXTS if is_plain(row.get(key))]
        said = [key for key in said if isinstance(row[key], str)] or said
        if not said:
            keys = listing(TEXTS[:4], "or")
            raise Refused(f"{place}: this row has no result under {keys}. Write one there.")
        text = ""
        for key in said:
            text = markup.joined(text, markup.from_html(str(row[key])))
        placing = {*WEIGHTS, *roll_keys(row)}
        details = [key for key in row if key not in {*said, *placing} and is_detail(key, row[key])]
        typed = {key_of(key): key for key in item}
        text += "".join(f" ({typed[key].capitalize()}: {row[key]})" for key in details)
        unread |= row.keys() - {*said, *details, *placing, "id", "_id", "$id"}
        table.rows.append(RawRow(roll_of(row), text, place))
        rows.append(row)
    if weight := next((key for key in WEIGHTS for row in rows if key in row), None):
        if any(row.roll for row in table.rows):
            unread.add(weight)
        else:
            pairs = zip(rows, table.rows, strict=True)
            table.weigh([whole(row.get(weight, 1), raw.place) for row, raw in pairs])
    if unread:
        table.notes.append(f"Passed over, in its rows: {clip(listing(sorted(unread)), 200)}.")


def roll_keys(row: Node) -> tuple[str, ...]:
    """The keys that give a row's roll. Beside a `roll`, a `range` or a `max` is something else."""
    dice = [key for key in row if rolls.DIE.fullmatch(key)]
    ways = [(key,) for key in (ROLL, *dice, RANGE)]
    return next((keys for keys in (*ways, *ENDS) if row.keys() & keys), ())


def roll_of(row: Node) -> str | None:
    keys = roll_keys(row)
    roll = row[keys[0]] if len(keys) == 1 else row
    if not isinstance(roll, dict):
        return between(*roll) if isinstance(roll, list) else between(roll)
    for low, high in ENDS:
        if low in roll or high in roll:
            return between(roll.get(low), roll.get(high, roll.get(low)))
    # Any other object is kept, to be refused as no roll.
    return None if roll is row else str(roll)
