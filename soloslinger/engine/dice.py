"""Dice notation: parse it, roll it with faces from any source, and keep every face."""

import re
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import islice, product
from math import prod

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.formula import (
    FUDGE_SHIFT,
    Formula,
    Product,
    Source,
    Sum,
    Term,
    reach,
    terms_of,
    worth,
)
from soloslinger.engine.words import clip

MOST_DICE = 1000
MOST_SIDES = 1_000_000
MOST_WAYS = 100_000
MOST_BRACKETS = 20
MOST_FIGURES = 18

# A star would be emphasis in the journal's Markdown.
SPELLING = str.maketrans(
    {"−": "-", "–": "-", "*": "x", "×": "x", "[": "(", "]": ")", "≥": ">=", "≤": "<="}
)
# It is compiled at the first roll, which spares the commands that roll nothing.
TOKEN = (
    r"(?a)(?P<count>\d{0,12})d(?P<sides>\d{1,12}|%|f)(?P<explode>!)?"
    r"(?P<reroll>r[ro]?[<>]?=?\d{1,12})?(?:(?P<end>k[hl]?|d[hl])(?P<some>\d{0,12}))?"
    r"(?(reroll)|(?P<late>r[ro]?[<>]?=?\d{1,12})?)(?P<target>(?:[<>]=?|=)\d{1,12})?"
    r"|(?P<flat>\d{1,12})|."
)
# The dice that are read as digits, and how many they have.
DIGITS = {"66": 2, "666": 3}
NAMED_SIDES = {"%": 100, "f": 3}


class Dice(Struct, frozen=True):
    notation: str
    formula: Formula
    terms: tuple[Term, ...]

    def roll(self, source: Source) -> "Roll":
        faces: list[int] = []

        def thrown(term: Term) -> int:
            shown, total = term.throw(source)
            faces.extend(shown)
            return total

        return Roll(self.notation, faces, worth(self.formula, thrown))

    def totals(self) -> Sequence[int]:
        """Every total that can come up, in order, leaving explosions aside."""
        if self.notation[0] == "d" and (digits := DIGITS.get(self.notation[1:])):
            return [int("".join(faces)) for faces in product("123456", repeat=digits)]
        return reach(self.formula)


class Roll(Struct):
    notation: str
    faces: list[int]
    total: int

    def __str__(self) -> str:
        notation = squared(self.notation)
        return f"{notation}: {', '.join(map(str, self.faces))}" if self.faces else notation


def squared(notation: str) -> str:
    """The notation as a line tells it, where it stands inside round brackets of the line's own."""
    return notation.replace("(", "[").replace(")", "]")


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    """Read `2d6-1`, `4d6kh3`, `d%`, `d66`, `4dF`, `3d6!`, `4d6r1`, `5d10>=8` or `(2d6+6)*5`."""
    notation = "".join(text.lower().split()).translate(SPELLING)
    reader = Reader(text, notation)
    # Squeezing "2d6 3" into 2d63 would roll something that was not asked for.
    if re.search(r"\d\s+\d", text):
        raise reader.not_dice()
    formula = reader.sum(0)
    if reader.tokens:
        raise reader.not_dice()
    terms = tuple(terms_of(formula))
    check_size(text, terms)
    return Dice(notation.replace("df", "dF"), formula, terms)


def several(text: str) -> list[Dice]:
    """The rolls in a line. Spaces part them only where they do not read as one, as `2 d6` does."""
    cups = []
    for part in re.split("[,;]", text):
        with suppress(Refused):
            cups.append(parse(part))
            continue
        between = r"(?i)(?<=[\d%f!)])\s+(?=\(|\d*d[\d%f])"
        cups += map(parse, re.split(between, part if part.strip() else text))
    # "d1,000" is not a d1 and a nought.
    if len(cups) > 1 and not all(cup.terms for cup in cups):
        return [parse(text)]
    check_size(text, [term for cup in cups for term in cup.terms])
    return cups


def check_size(text: str, terms: Sequence[Term]) -> None:
    if sum(term.expected for term in terms) > MOST_DICE:
        rerolls = ", with the likely rerolls" if any(term.reroll for term in terms) else ""
        raise Refused(f'"{clip(text)}" is too many dice. The limit is {MOST_DICE:,}{rerolls}.')


class Reader:
    """Reads notation from the left, with multiplying before adding."""

    def __init__(self, text: str, notation: str) -> None:
        self.text = text
        self.tokens = deque(re.finditer(TOKEN, notation))

    def not_dice(self) -> Refused:
        examples = "d20, 2d6-1, 4d6kh3, d%, d66, 3d6!, 3d6x10, 4d6r1 or 5d10>=8"
        return Refused(f'"{clip(self.text)}" is not dice. Try {examples}.')

    def take(self, *marks: str) -> str:
        return self.tokens.popleft()[0] if self.tokens and self.tokens[0][0] in marks else ""

    def sum(self, depth: int) -> Formula:
        parts: list[Formula] = []
        flat = 0
        sign = self.take("+", "-") or "+"
        while sign:
            part = self.product(depth)
            if isinstance(part, int):
                flat += -part if sign == "-" else part
            else:
                parts.append(Product((-1, part)) if sign == "-" else part)
            sign = self.take("+", "-")
        return Sum((*parts, flat))

    def product(self, depth: int) -> Formula:
        parts = [self.factor(depth)]
        while self.take("x"):
            parts.append(self.factor(depth))
        if len(parts) == 1:
            return parts[0]
        size = 1
        for totals in map(reach, parts):
            size *= max(-totals[0], totals[-1], 1)
            if size >= 10**MOST_FIGURES:
                limit = f"The limit is {MOST_FIGURES} figures."
                raise Refused(f'"{clip(self.text)}" multiplies to too much. {limit}')
        return Product(tuple(parts))

    def factor(self, depth: int) -> Formula:
        if self.take("("):
            if depth == MOST_BRACKETS:
                limit = f"The limit is {MOST_BRACKETS} deep."
                raise Refused(f'"{clip(self.text)}" has too many brackets. {limit}')
            inner = self.sum(depth + 1)
            if self.take(")"):
                return inner
        elif self.tokens:
            found = self.tokens.popleft()
            if found["flat"]:
                return int(found["flat"])
            if found["sides"]:
                return read_term(found)
        raise self.not_dice()


def read_term(found: re.Match[str]) -> Term:
    term, named = found[0], found["sides"]
    count = int(found["count"] or 1)
    digits = DIGITS.get(named, 1)
    sides = 6 if digits > 1 else NAMED_SIDES.get(named) or int(named)
    fudge = named == "f"
    special = fudge or digits > 1
    end = found["end"] or ""
    some = int(found["some"] or 1)
    kept = {"k": some, "d": count - some}.get(end[:1], count)
    explode = bool(found["explode"])
    again = found["reroll"] or found["late"] or ""
    if not 1 <= sides <= MOST_SIDES or count < 1:
        raise Refused(f'"{term}" needs at least one die, of 1 to {MOST_SIDES:,} sides.')
    if not 1 <= kept <= count:
        raise Refused(f'"{term}" must keep from 1 to {count} of its dice.')
    if explode and (sides == 1 or special or end or again):
        raise Refused(f'"{term}" cannot explode. Use ! on plain dice, as in 3d6!.')
    if special and (again or found["target"]):
        raise Refused(f'"{term}" cannot reroll or count successes. Use plain dice, as in 4d6r1.')
    reroll = faces_meeting(again.lstrip("ro"), sides) if again else range(0)
    if again and not 0 < len(reroll) < sides:
        raise Refused(f'"{term}" must reroll some faces of a d{sides}, and not all of them.')
    return Term(
        count,
        sides,
        kept,
        lowest=end in ("kl", "dh"),
        explode=explode,
        fudge=fudge,
        digits=digits,
        reroll=reroll,
        once=again.startswith("ro"),
        successes=faces_meeting(found["target"], sides) if found["target"] else None,
    )


def faces_meeting(condition: str, sides: int) -> range:
    """The faces that meet a condition such as `1`, `<3` or `>=8`."""
    number = int(condition.lstrip("<>="))
    low = high = number
    if "<" in condition:
        low = 1
        high = number if "=" in condition else number - 1
    elif ">" in condition:
        low = number if "=" in condition else number + 1
        high = sides
    return range(max(low, 1), min(high, sides) + 1)


def read_faces(text: str) -> list[int]:
    """Faces as typed, with commas or spaces between."""
    parts = re.split(r"[\s,;+]+", text.strip(" ,;"))
    if not all(re.fullmatch(r"[0-9]{1,7}", part) for part in parts):
        raise Refused(f'"{clip(text)}" is not a list of faces. Type them like 4,2,6.')
    return [int(part) for part in parts]


def check_face(face: int, sides: int, label: str) -> int:
    # Real ten-sided dice print their top face as 0.
    if face == 0 and sides in (10, 100):
        return sides
    if not 1 <= face <= sides:
        raise Refused(f"{label} rolls a d{sides}, which cannot show {face}. Give 1 to {sides}.")
    return face


@lru_cache(maxsize=64)
def chances(notation: str) -> dict[int, float]:
    """The exact chance of each total, by trying every face of a few dice."""
    cup = parse(notation)
    sides = [range(1, term.sides + 1) for term in cup.terms for _ in range(term.thrown)]
    if prod(map(len, sides)) > MOST_WAYS or any(term.explode or term.reroll for term in cup.terms):
        raise Refused(f"{notation} can fall in too many ways to count them exactly.")
    counts = Counter(cup.roll(source_of(iter(faces))).total for faces in product(*sides))
    return {total: count / counts.total() for total, count in sorted(counts.items())}


def source_of(faces: Iterator[int]) -> Source:
    return lambda count, sides: list(islice(faces, count))


def total_of(notation: str, shown: list[int]) -> int | None:
    """What the faces that a roll showed came to, if they fit its dice."""
    left = deque(shown)

    def thrown(term: Term) -> int:
        shift = FUDGE_SHIFT if term.fudge else 0
        return term.throw(lambda count, sides: [left.popleft() + shift for _ in range(count)])[1]

    try:
        return worth(parse(notation).formula, thrown)
    except (Refused, IndexError):
        return None
