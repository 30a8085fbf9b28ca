"""A rollable table, and the one check that every table passes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from soloslinger.engine import dice, patterns
from soloslinger.engine.errors import Refused

T = TypeVar("T")
SPAN = patterns.compile(r"(-?[0-9]{1,9})(?:-(-?[0-9]{1,9}))?")
# A row's other keys are for the rules.
ROW_KEYS = ("roll", "text", "tags", "again", "modifier")


class Row(Struct):
    low: int
    high: int
    text: str
    place: str
    data: dict[str, Any] = {}
    tags: list[str] = []
    # The dice that were rolled for the amounts in its text, once it has been drawn.
    amounts: tuple[dice.Roll, ...] = ()

    def read(self, shape: type[T]) -> T:
        """The row's further keys, as the rule that uses them expects."""
        return convert(self.data, shape, self.place)


class Table(Struct):
    name: str
    dice: str
    rows: list[Row]

    def index(self, total: int) -> int:
        """Where a total falls. One past either end reads as the nearest row that has a result."""
        if self.rows[0].low <= total <= self.rows[-1].high:
            return bisect_left(self.rows, total, key=lambda row: row.high)
        inwards = range(len(self.rows))[:: 1 if total < self.rows[0].low else -1]
        return next((at for at in inwards if self.rows[at].data.get("again") != 1), inwards[0])

    def row_for(self, total: int) -> Row:
        return self.rows[self.index(total)]


class WrittenRow(Struct):
    text: str
    roll: int | str | None = None
    modifier: bool = False
    tags: list[str] = []


class WrittenTable(Struct):
    rows: list[str | dict[str, Any]]
    dice: str = ""


def convert(data: object, shape: type[T], place: str) -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise Refused(f"{place}: {explain(error)}. Correct it there.") from None


def explain(error: msgspec.ValidationError) -> str:
    return str(error).replace("`$.", "`").replace(" - at ", " at ").replace("`", '"')


def from_toml(name: str, section: object, file: str) -> Table:
    """A table as our TOML has it. A row with no `roll` takes the next number."""
    where = f"{file}, table {name}"
    written = convert(section, WrittenTable, where)
    notation = written.dice or plain_die(len(written.rows))
    if notation in ("d666", "1d666") and len(written.rows) > 6**3:
        notation = plain_die(666)
    try:
        totals = dice.parse(notation).totals()
    except Refused as error:
        raise Refused(f"{where}: {error}") from None
    rows: list[Row] = []
    for number, item in enumerate(written.rows, 1):
        place = f"{where}, row {number}"
        data = {"text": item} if isinstance(item, str) else item
        row = convert(data, WrittenRow, place)
        if row.roll is None:
            after = bisect_right(totals, rows[-1].high) if rows else 0
            low = high = totals[after] if after < len(totals) else totals[-1] + 1
        elif span := SPAN.fullmatch(re.sub(r"\s", "", str(row.roll)).replace("–", "-")):
            low, high = int(span[1]), int(span[2] or span[1])
        else:
            raise Refused(f'{place}: "{row.roll}" is not a roll. Write it like 7 or "3-5".')
        rows.append(Row(low, high, row.text, place, data, row.tags))
    return checked(name, notation, rows, where)


def plain_die(rows: int) -> str:
    # "d66" names two six-sided dice read as digits, not a die of 66 sides.
    return f"d0{rows}" if str(rows) in dice.DIGITS else f"d{max(rows, 1)}"


def checked(name: str, notation: str, rows: list[Row], where: str) -> Table:
    """The table, if every total of its dice falls on exactly one row."""
    # Rows that start from 1 are for a die of 666 sides, as three digits start from 111.
    if notation in ("d666", "1d666") and any(row.low == 1 for row in rows):
        notation = plain_die(666)
    totals = dice.parse(notation).totals()
    rows = sorted(rows, key=lambda row: (row.low, row.high))
    due = 0
    for before, row in zip([None, *rows], rows, strict=False):
        if row.low > row.high:
            raise Refused(
                f"{row.place}: {row.low}-{row.high} runs backwards. Put the low end first."
            )
        if before and row.low <= before.high:
            shared = span_text(row.low, min(row.high, before.high))
            other = before.place.rpartition(", ")[2]
            raise Refused(f"{row.place}: overlaps {other}, as both claim {shared}. Change one.")
        first, end = bisect_left(totals, row.low), bisect_right(totals, row.high)
        if first == end and row.data.get("modifier"):
            continue
        if first == end:
            span = span_text(row.low, row.high)
            raise Refused(
                f"{row.place}: {notation} cannot roll {span}. Change the row or the dice."
            )
        if first > due:
            raise gap(row.place, totals[due:first], notation)
        due = end
    if due < len(totals):
        raise gap(rows[-1].place if rows else where, totals[due:], notation)
    return Table(name, notation, rows)


def gap(place: str, missing: Sequence[int], notation: str) -> Refused:
    span = span_text(missing[0], missing[-1])
    return Refused(f"{place}: a gap, as no row covers {span} on {notation}. Add or widen a row.")


def span_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"
