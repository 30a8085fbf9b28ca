"""The last step of reading: a table's dice are settled, and its rows checked against them."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import chain, count, islice

from soloslinger.engine import dice, tables
from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import Row, Table
from soloslinger.engine.words import clip
from soloslinger.table_import.limits import LONGEST_ROW, MOST_ROWS, MOST_TABLES
from soloslinger.table_import.rolls import DIE, RollSpan, in_digits, inferred, named_die, span
from soloslinger.table_import.rows.raw import RawRow, RawTable
from soloslinger.table_import.source import NoTable, Source

AGAIN = re.compile(
    r"\W{0,3}(?:(?:re-?roll|roll again)\W*$|(?:re-?)?roll (?:again )?"
    r"(?:(?P<two>twice|two times)|(?P<three>thrice|three times))(?: more| again)?"
    r"(?: on this (?:table|list|chart))?(?:$|[.,;:!)\]]| \(| and (?:combine|keep|use)| ignor))",
    re.IGNORECASE,
)
TIMES = {None: 1, "two": 2, "three": 3}
OPEN_END = re.compile(r"(-?\d{1,9}) [^\W\d]{1,4} [^\W\d]{2,9}")
TWO_DIGITS = re.compile(r"1?d(\d)d?(\d)", re.IGNORECASE)
TO_ROLL = re.compile(rf"\broll\w{{0,3}} (?:\w+ ){{0,3}}?({DIE.pattern})", re.IGNORECASE)
MOST_MENTIONS = 5
DATE = re.compile(r"\d\d?[-. /]+[^\W\d]{3}\.?|[^\W\d]{3}[- ]\d\d?|\d+[-./]\d+[-./]\d+.*")


def check_count(found: int, source: Source) -> None:
    path = source.path
    if not found:
        said = f" that could be read in {source.unused_lines()}" if source.unused else ""
        raise NoTable(f"{path} has no table{said}. Write one result a line, or see docs/tables.md.")
    if found > MOST_TABLES:
        raise Refused(f"{path} is over the limit of {MOST_TABLES:,} tables. Split it.")


def checked(table: RawTable, die: str) -> Table:
    """The table with its dice settled. `die` serves where it neither names nor implies one."""
    if not table.rows:
        raise Refused(f"{table.place}: this table has no rows. Write one result a line.")
    table.rows = list(islice(unscattered(table.rows), MOST_ROWS + 1))
    if len(table.rows) > MOST_ROWS:
        raise Refused(f"{table.place}: a table has at most {MOST_ROWS:,} rows. Split it.")
    notation, spans = dice_and_spans(table, die)
    totals, lowest = dice.parse(notation).totals(), min(spans)
    # A d10 or d100 shows its top face as nought.
    nought = notation in ("d10", "d100") and lowest.low == 0 and max(spans).high < totals[-1]
    modified = table.modified or lowest.low < 0 or any(roll.under or roll.over for roll in spans)
    rows, beyond = [], []
    for row, roll in zip(table.rows, spans, strict=True):
        under = roll.under or (roll.dash and roll == lowest)
        low = min(roll.low, totals[0]) if under else roll.low
        high = max(roll.high, totals[-1]) if roll.over else roll.high
        if nought and low == 0:
            if high > 0:
                rows.append(checked_row(row, 1, high))
            rows.append(checked_row(row, totals[-1], totals[-1]))
        elif modified and (high < totals[0] or low > totals[-1]):
            beyond.append(row.place)
            rows.append(checked_row(row, low, high))
            rows[-1].data["modifier"] = True
        else:
            rows.append(checked_row(row, low, high))
    table.note(f"{notation} reaches these only with table roll --mod", beyond)
    return tables.checked(table.name, notation, rows, table.place)


def unscattered(rows: list[RawRow]) -> Iterator[RawRow]:
    """The rows, with one for "1, 3, 5" made into three."""
    for row in rows:
        parts = (row.roll or "").split(",")
        if parts[1:] and not span(row.roll) and all(map(span, parts)):
            yield from (RawRow(roll, row.text, row.place, row.again) for roll in parts)
        else:
            yield row


def dice_and_spans(table: RawTable, die: str) -> tuple[str, list[RollSpan]]:
    if all(row.roll is None for row in table.rows):
        fitting = (it for it, totals in mentioned(table) if len(totals) == len(table.rows))
        written = table.die or next(fitting, tables.plain_die(len(table.rows)))
        notation = checked_die(written, table.place)
        totals = dice.parse(notation).totals()
        each = islice(chain(totals, count(totals[-1] + 1)), len(table.rows))
        return notation, [RollSpan(total, total) for total in each]
    spans = read_spans(table.rows)
    low, high = min(spans).low, max(spans).high
    fitting = (it for it, totals in mentioned(table) if (totals[0], totals[-1]) == (low, high))
    if not (written := table.die or next(fitting, "") or inferred(spans) or die):
        raise Refused(
            f"{table.place}: the rolls run from {low} to {high}, and no die is named. Add the rows"
            " that are missing, or give the dice with --die, as in --die 2d6."
        )
    if digits := TWO_DIGITS.fullmatch(written):
        written = in_digits(spans, *map(int, digits.groups())) or written
    notation = checked_die(written, table.place)
    if notation == "d66" and low == 1:
        return tables.plain_die(66), spans
    return notation, spans


def mentioned(table: RawTable) -> Iterator[tuple[str, Sequence[int]]]:
    """The dice that the prose says to roll, and their totals. They count only if they fit."""
    for found in islice(TO_ROLL.finditer(table.preface), MOST_MENTIONS):
        with suppress(Refused):
            yield (die := named_die(found[1])), dice.parse(die).totals()


def read_spans(rows: list[RawRow]) -> list[RollSpan]:
    written = [row.roll or "" for row in rows]
    # A d66 written as its two dice: 1-1, 1-2 and so on to 6-6.
    if len(written) > 21 and all(re.fullmatch(r"[1-6]\W{1,3}[1-6]", roll) for roll in written):
        written = [roll[0] + roll[-1] for roll in written]
    # An open end in any language: "2 ou moins" on the first row, or "91 o más" on the last.
    for at, sign in ((0, "<="), (-1, ">=")):
        if rows[1:] and not span(written[at]) and (worded := OPEN_END.fullmatch(written[at])):
            written[at] = sign + worded[1]
    spans = []
    for row, roll in zip(rows, written, strict=True):
        if not (found := span(roll)):
            cause = f'"{clip(roll)}" is not a roll' if roll else "this row has no roll"
            if DATE.fullmatch(roll):
                cause += ", but a date, which a spreadsheet makes of a range outside a text column"
            raise Refused(f"{row.place}: {cause}. Write one like 7, 3-5 or 10+.")
        spans.append(found)
    return spans


def checked_die(written: str, place: str) -> str:
    try:
        return re.sub("^1d", "d", dice.parse(written).notation).replace("%", "100")
    except Refused as error:
        raise Refused(f"{place}: {error}") from None


def checked_row(row: RawRow, low: int, high: int) -> Row:
    if len(row.text) > LONGEST_ROW:
        raise Refused(f"{row.place}: a row has at most {LONGEST_ROW:,} characters. Shorten it.")
    if row.exact:
        return Row(low, high, row.text, row.place)
    # Foundry's Roll Table Importer puts ### between a result and its description.
    if not (text := " ".join(row.text.split()).replace(" ### ", ": ", 1)):
        raise Refused(f"{row.place}: {tables.span_text(low, high)} has no result. Write one.")
    again = row.again
    if not again and (said := AGAIN.match(text)):
        again = TIMES[said.lastgroup]
    return Row(low, high, text, row.place, {"again": again} if again else {})
