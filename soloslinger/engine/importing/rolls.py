"""Rolls as people write them, the die that they imply, and the table that they make."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, count, islice, pairwise
from typing import NamedTuple

from soloslinger.engine import dice, tables
from soloslinger.engine.errors import Refused
from soloslinger.engine.importing.drafts import Draft, Entry
from soloslinger.engine.tables import Row, Table
from soloslinger.engine.words import clip

MOST_ROWS = 100_000
LONGEST_ROW = 10_000
USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)

NUMBER = r"[-−–+]?\d{1,9}"
SPAN = (
    r"(?:(?P<under>[<≤]=?|up to)|(?P<over>[>≥]=?))? ?"
    rf"(?P<low>{NUMBER})(?: ?(?:--??|[‐‑‒–—−~…]|\.\.\.?|to|or) ?(?P<high>{NUMBER}))?%?"
    r"(?:(?P<more> ?\+| (?:or|and) (?:more|higher|above|over|up))"
    r"|(?P<less> (?:or|and) (?:less|lower|below|under))|(?P<dash>[-–−]))?"
)
# A spreadsheet may write 3 as 3.0.
WHOLE = re.compile(rf"[*_(\[]{{0,3}}{SPAN}(?:\.0|[*_)\].:]{{0,4}})", re.IGNORECASE)
AGAIN = re.compile(
    r"\W{0,3}(?:(?:re-?roll|roll again)\W*$|(?:re-?)?roll (?:again )?"
    r"(?:(?P<two>twice|two times)|(?P<three>thrice|three times))(?: more| again)?"
    r"(?: on this (?:table|list|chart))?(?:$|[.,;:!)\]]| \(| and (?:combine|keep|use)| ignor))",
    re.IGNORECASE,
)


class Span(NamedTuple):
    low: int
    high: int
    under: bool = False
    over: bool = False
    # "6-" is 6 or less on a table's lowest row, and only a 6 on any other.
    dash: bool = False


def span(text: str | None) -> Span | None:
    if not text or not (found := WHOLE.fullmatch(" ".join(text.split()))):
        return listed(text or "")
    first, last = found["low"], found["high"] or found["low"]
    low, high = (int(end.replace("−", "-").replace("–", "-")) for end in (first, last))
    # "1--3" has a typewriter's dash.
    high = abs(high) if low >= 0 else high
    if last in ("00", "000") or high == 0 < low:
        high = 10 ** len(last)
        low = low or high
    # "<3" leaves the 3 out.
    shift = {"<": -1, ">": 1}.get(found["under"] or found["over"], 0)
    under, over = bool(found["under"] or found["less"]), bool(found["over"] or found["more"])
    return Span(low + shift, high + shift, under, over, bool(found["dash"]))


def listed(text: str) -> Span | None:
    """Rolls that are spelt out, as in "4, 5, 6"."""
    if not re.fullmatch(r"\d{1,9}(?: ?[,/] ?\d{1,9}){1,20}", text):
        return None
    each = [int(number) for number in re.split("[,/]", text)]
    return Span(each[0], each[-1]) if all(b == a + 1 for a, b in pairwise(each)) else None


def mostly(tests: Iterable[object]) -> bool:
    """More than half, so that one slip does not change how the rest is read."""
    results = list(map(bool, tests))
    return 2 * sum(results) > len(results)


def rising(spans: Sequence[Span]) -> bool:
    return len(spans) == 1 or mostly(b.low > a.low for a, b in pairwise(spans))


def unbroken(spans: Sequence[Span]) -> bool:
    return mostly(b.low == a.high + 1 or a.low == b.high + 1 for a, b in pairwise(spans))


def restarts(roll: Span, first: Span, last: Span) -> bool:
    # A lone 0 comes last on a d10, and some tables count downwards.
    return roll.low == first.low or (0 != roll.low < last.low and first.low <= last.low)


def weighted(weights: list[int]) -> list[str]:
    ends = zip(weights, accumulate(weights), strict=True)
    return [f"{end - weight + 1}-{end}" for weight, end in ends]


def inferred(spans: Sequence[Span]) -> str:
    """The dice that roll from the lowest row to the highest, where one choice is natural."""
    low, high = min(s.low for s in spans), max(s.high for s in spans)
    if (low, high) == (11, 66) and mostly(0 < s.low % 10 < 7 > s.high % 10 > 0 for s in spans):
        return "d66"
    if (low, high) == (-4, 4):
        return "4dF"
    if (low, high) in ((0, 9), (0, 99)):
        return f"d{high + 1}"
    if low <= 0:
        return f"d{high - low + 1}{low - 1}"
    open_top = any(s.over for s in spans)
    if low == 1 and not open_top:
        return tables.plain_die(high)
    for sides in USUAL_SIDES if low <= 4 else ():
        if low * sides == high or (open_top and low * sides > high):
            return f"{low if low > 1 else ''}d{sides}"
    return ""


def table(draft: Draft, die: str = "") -> tuple[Table, list[str]]:
    """The checked table, and the places of any rows that only a modifier could reach.

    `die` serves where the draft neither names nor implies one."""
    if not 0 < len(draft.entries) <= MOST_ROWS:
        raise Refused(f"{draft.place}: a table has from 1 to {MOST_ROWS:,} rows. Mend or split it.")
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
    return tables.checked(draft.name, notation, rows, draft.place), beyond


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
