"""Rolls and dice as people write them, and the dice that rolls imply."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from soloslinger.engine import tables
from soloslinger.engine.words import words

# German writes W6 for a d6, Polish and Czech k6, and Russian к6 or д6.
FOREIGN_D = "[wkкд]"
DIE = re.compile(
    rf"(?<![\w.])(?:\d*d(?:\d+|%)|\d+df|\d*{FOREIGN_D}(?:[468]|1[02]|20|66|100))!?(?:[kd][hl]?\d+)?"
    r"(?: ?[-+−] ?(?:\d*d\d+|\d+(?! ?\w)))*(?!\w)",
    re.IGNORECASE,
)
DAMAGE = re.compile(r" (?:damage|dmg) (?:per|each|a|for|if|on)\b")
ROLL_WORDS = {"roll", "rolls", "die", "dice", "d", "range", "no", "number", "total", "percent"}
USUAL_SIDES = (4, 6, 8, 10, 12, 20, 100)

AMOUNT = re.compile(r"(?:\d{1,6}(?:[.,]\d{1,2})?|\.\d{1,2})(?:[eE][-+]0\d)? ?%?")
NUMBER = r"[-−–+]?\d{1,9}"
SPAN = (
    r"(?:(?P<under>[<≤]=?|up to)|(?P<over>[>≥]=?))? ?"
    rf"(?P<low>{NUMBER})(?: ?(?:--??|->|[‐‑‒–—−~…→]|\.\.\.?|to|or) ?(?P<high>{NUMBER}))?%?"
    r"(?:(?P<more> ?\+| (?:or|and) (?:more|higher|above|over|up))"
    r"|(?P<less> (?:or|and) (?:less|lower|below|under))|(?P<dash>[-–−]))?"
)
# A spreadsheet may write 1-2 as '1-2 or ="1-2" to keep it from becoming a date.
WHOLE = re.compile(rf"""[*_(\[#'="]{{0,3}}{SPAN}[*_)\].:"]{{0,4}}""", re.IGNORECASE)

# It may write 3 as 3.0, 3,0 or 3E+00.
DECIMAL = re.compile(r"-?\d{1,9}[.,]0|\d(?:[.,]\d+)?E\+0\d")

# A roll at the start of its result: with a stop after it, as in "3. Ash", or perhaps bare.
LEADING = rf"(?P<roll>[*_(\[#]{{0,3}}{SPAN}[*_]{{0,3}})"
STOP = r"(?:[.:)\]]{1,2}[*_]{0,3}(?:\s+|(?=[^\W\d])|$)|[,;|]\s+|\s+[-–—=:|]\s+|\t\s*)"
STOPPED = re.compile(LEADING + STOP, re.IGNORECASE)
BARE = re.compile(
    rf"{LEADING}(?:{STOP}|\s*[=~>→]{{1,2}}\s*|\s+|[-–—](?=[^\W\d])|(?=(?-i:[A-Z][a-z]|an? \w))|$)",
    re.IGNORECASE,
)


class RollSpan(NamedTuple):
    low: int
    high: int
    under: bool = False
    over: bool = False
    # "6-" is 6 or less on a table's lowest row, and only a 6 on any other.
    dash: bool = False


def named_die(text: str) -> str:
    found = (it[0] for it in DIE.finditer(text) if not DAMAGE.match(text, it.end()))
    return re.sub(rf"(?i)^(\d*){FOREIGN_D}", r"\1d", next(found, ""))


def is_roll_label(text: str) -> bool:
    """Whether the text heads a column of rolls, such as Roll, # or dice: 1d6."""
    rest = words(DIE.sub("", text))
    return bool(text) and set(rest) <= ROLL_WORDS and (bool(words(text)) or text in ("#", "%"))


def without_point(text: str) -> str:
    """A whole number without the decimals that a spreadsheet gave it."""
    return f"{float(text.replace(',', '.')):.9g}" if DECIMAL.fullmatch(text) else text


def span(text: str | None) -> RollSpan | None:
    if not text or not (found := WHOLE.fullmatch(without_point(" ".join(text.split())))):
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
    return RollSpan(low + shift, high + shift, under, over, bool(found["dash"]))


def listed(text: str) -> RollSpan | None:
    """Rolls that are spelt out, as in "4, 5, 6", or a range that has lost its dash."""
    if re.fullmatch(r"\d{1,2} \d{1,2}|\d\d 100", text):
        return span(text.replace(" ", "-"))
    if not re.fullmatch(r"\d{1,9}(?: ?[,/] ?\d{1,9}){1,20}", text):
        return None
    each = [int(number) for number in re.split("[,/]", text)]
    return RollSpan(each[0], each[-1]) if all(b == a + 1 for a, b in pairwise(each)) else None


def split(texts: list[str]) -> list[tuple[str, str]]:
    """Each text's roll and result. It has no roll unless the numbers that begin them are rolls."""
    # In a list of "1 - Wolves", "3 - 10 gold" is no range.
    dashed = any(re.match(r"\d+ [-–—] \D", text) for text in texts)
    found = [(STOPPED.match(text) if dashed else None) or BARE.match(text) for text in texts]
    spans = [roll for each in found if each and (roll := span(each["roll"]))]
    stopped = sum(bool(each and STOPPED.fullmatch(each[0])) for each in found) > 1
    numbered = [bool(each) for each, text in zip(found, texts, strict=True) if text]
    if not (stopped or counts(spans, numbered)):
        return [("", text) for text in texts]
    pairs = zip(found, texts, strict=True)
    return [(each["roll"], text[each.end() :]) if each else ("", text) for each, text in pairs]


def counts(spans: Sequence[RollSpan], numbered: list[bool]) -> bool:
    """Whether numbers with no stop after them go as rolls do. "2 wolves" may be a result."""
    if len(spans) > 2 and unbroken(spans) and (spans[0].low <= 2 or all(numbered)):
        return True
    # Two columns that were copied from a page may come out of order.
    if mostly(numbered) and ranged(spans) and len(spans) > 3 and unbroken(sorted(spans)):
        return True
    if not (mostly(numbered) and rising(spans)):
        return False
    if unbroken(spans) or mostly(roll.high > roll.low or roll.over for roll in spans[:3]):
        return True
    # Every line but a title has one, and they start from 1 or go in even steps.
    steps = {b.low - a.low for a, b in pairwise(spans)}
    return all(numbered[1:]) and (spans[0].low <= 1 or len(steps) < 2)


def mostly(tests: Iterable[object]) -> bool:
    """Whether over half of the tests pass, so that one slip does not change a reading."""
    results = list(map(bool, tests))
    return 2 * sum(results) > len(results)


def rising(spans: Sequence[RollSpan]) -> bool:
    return len(spans) == 1 or mostly(b.low > a.low for a, b in pairwise(spans))


def unbroken(spans: Sequence[RollSpan]) -> bool:
    """Whether they run on from each other, up or down, as prices and scores do not."""
    ways = (spans, spans[::-1])
    return any(mostly(b.low == a.high + 1 for a, b in pairwise(way)) for way in ways)


def ranged(spans: Sequence[RollSpan]) -> bool:
    return any(roll.low < roll.high for roll in spans)


def restarts(roll: RollSpan, first: RollSpan, last: RollSpan) -> bool:
    # A lone 0 comes last on a d10, and some tables count downwards.
    falls_back = roll.low != 0 and roll.low < last.low and first.low <= last.low
    return roll.low == first.low or falls_back


def weighted(weights: Iterable[int]) -> list[str]:
    """The rolls that give each row as many totals as its weight. One of 0 has a dash."""
    ends = pairwise([0, *accumulate(weights)])
    return [f"{before + 1}-{end}" if before < end else "-" for before, end in ends]


def in_digits(spans: Sequence[RollSpan], tens: int, units: int) -> str:
    """Dice with those sides, read as two digits as a d66 is, if the rolls keep to their faces."""
    keep_to = mostly(1 <= s.low % 10 <= units and 1 <= s.high % 10 <= units for s in spans)
    if not (keep_to and min(spans).low > 10 and {tens, units} <= {4, 6, 8}):
        return ""
    return "d66" if tens == units == 6 else f"d{tens}x10+d{units}"


def inferred(spans: Sequence[RollSpan]) -> str:
    """The dice that roll from the lowest row to the highest, where one choice is natural."""
    low, high = min(s.low for s in spans), max(s.high for s in spans)
    if low == 11 and (die := in_digits(spans, *divmod(high, 10))):
        return die
    if (low, high) == (111, 666):
        return "d666"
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
        if low * sides == high or (open_top and high < low * sides < 2 * high):
            return f"{low if low > 1 else ''}d{sides}"
    return ""
