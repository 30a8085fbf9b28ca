"""The last step: a draft's dice are settled, and its rows checked against them."""

import re
from collections.abc import Iterator
from itertools import chain, count, islice
from pathlib import Path
from typing import NamedTuple

from soloslinger.engine import dice, tables
from soloslinger.engine.errors import Refused
from soloslinger.engine.importing.limits import LONGEST_ROW, MOST_ROWS, MOST_TABLES
from soloslinger.engine.importing.rolls import Span, inferred, span
from soloslinger.engine.importing.rows.draft import Draft, Entry
from soloslinger.engine.tables import Row, Table
from soloslinger.engine.words import clip

AGAIN = re.compile(
    r"\W{0,3}(?:(?:re-?roll|roll again)\W*$|(?:re-?)?roll (?:again )?"
    r"(?:(?P<two>twice|two times)|(?P<three>thrice|three times))(?: more| again)?"
    r"(?: on this (?:table|list|chart))?(?:$|[.,;:!)\]]| \(| and (?:combine|keep|use)| ignor))",
    re.IGNORECASE,
)
DATE = re.compile(r"\d\d?[-. /]+[^\W\d]{3}\.?|[^\W\d]{3}[- ]\d\d?|\d+[-./]\d+[-./]\d+.*")


class Checked(NamedTuple):
    table: Table
    # The places of rows that were left out, as only a modifier could reach them.
    beyond: list[str]


def check_count(found: int, path: Path) -> None:
    if not found:
        raise Refused(f"{path} has no table. Write one result a line, or see docs/tables.md.")
    if found > MOST_TABLES:
        raise Refused(f"{path} is over the limit of {MOST_TABLES:,} tables. Split it.")


def checked(draft: Draft, die: str) -> Checked:
    """`die` serves where the draft neither names nor implies one."""
    if not draft.entries:
        raise Refused(f"{draft.place}: this table has no rows. Write one result a line.")
    draft.entries = list(islice(unscattered(draft.entries), MOST_ROWS + 1))
    if len(draft.entries) > MOST_ROWS:
        raise Refused(f"{draft.place}: a table has at most {MOST_ROWS:,} rows. Split it.")
    notation, spans = dice_and_spans(draft, die)
    totals, lowest = dice.parse(notation).totals(), min(spans)
    # A d10 or d100 shows its top face as nought.
    nought = notation in ("d10", "d100") and lowest.low == 0 and max(spans).high < totals[-1]
    modified = lowest.low < 0 or any(roll.under or roll.over for roll in spans)
    rows, beyond = [], []
    for entry, roll in zip(draft.entries, spans, strict=True):
        under = roll.under or (roll.dash and roll == lowest)
        low = min(roll.low, totals[0]) if under else roll.low
        high = max(roll.high, totals[-1]) if roll.over else roll.high
        if nought and low == 0:
            rows += [row(entry, 1, high)] * (high > 0) + [row(entry, totals[-1], totals[-1])]
        elif modified and (high < totals[0] or low > totals[-1]):
            beyond.append(entry.place)
        else:
            rows.append(row(entry, low, high))
    return Checked(tables.checked(draft.name, notation, rows, draft.place), beyond)


def unscattered(entries: list[Entry]) -> Iterator[Entry]:
    """A row of "1, 3, 5" is three rows."""
    for entry in entries:
        parts = (entry.roll or "").split(",")
        if parts[1:] and not span(entry.roll) and all(map(span, parts)):
            yield from (Entry(roll, entry.text, entry.place, entry.again) for roll in parts)
        else:
            yield entry


def dice_and_spans(draft: Draft, die: str) -> tuple[str, list[Span]]:
    if all(entry.roll is None for entry in draft.entries):
        notation = checked_die(draft.die or tables.plain_die(len(draft.entries)), draft.place)
        totals = dice.parse(notation).totals()
        each = islice(chain(totals, count(totals[-1] + 1)), len(draft.entries))
        return notation, [Span(total, total) for total in each]
    spans = read_spans(draft.entries)
    low, high = min(spans).low, max(spans).high
    if not (written := draft.die or inferred(spans) or die):
        raise Refused(
            f"{draft.place}: the rolls run from {low} to {high}, and no die is named. Add the rows"
            " that are missing, or give the dice with --die, as in --die 2d6."
        )
    notation = checked_die(written, draft.place)
    return tables.plain_die(66) if (notation, low) == ("d66", 1) else notation, spans


def read_spans(entries: list[Entry]) -> list[Span]:
    written = [entry.roll or "" for entry in entries]
    # A d66 written as its two dice: 1-1, 1-2 and so on to 6-6.
    if len(written) > 21 and all(re.fullmatch(r"[1-6]\W{1,3}[1-6]", roll) for roll in written):
        written = [roll[0] + roll[-1] for roll in written]
    spans = []
    for entry, roll in zip(entries, written, strict=True):
        if not (found := span(roll)):
            cause = f'"{clip(roll)}" is not a roll' if roll else "this row has no roll"
            if DATE.fullmatch(roll):
                cause += ", but a date, which a spreadsheet makes of a range outside a text column"
            raise Refused(f"{entry.place}: {cause}. Write one like 7, 3-5 or 10+.")
        spans.append(found)
    return spans


def checked_die(written: str, place: str) -> str:
    try:
        return re.sub("^1d", "d", dice.parse(written).notation).replace("%", "100")
    except Refused as error:
        raise Refused(f"{place}: {error}") from None


def row(entry: Entry, low: int, high: int) -> Row:
    if len(entry.text) > LONGEST_ROW:
        raise Refused(f"{entry.place}: a row has at most {LONGEST_ROW:,} characters. Shorten it.")
    # Foundry's Roll Table Importer puts ### between a result and its description.
    if not (text := " ".join(entry.text.split()).replace(" ### ", ": ", 1)):
        raise Refused(f"{entry.place}: {tables.span_text(low, high)} has no result. Write one.")
    said = AGAIN.match(text)
    again = entry.again or (said and (2 if said["two"] else 3 if said["three"] else 1))
    return Row(low, high, text, entry.place, {"again": again} if again else {})
