"""Dice notation: parse it, roll it with faces from any source, and keep every face."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice, product
from math import prod

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip

MOST_DICE = 1000
MOST_SIDES = 1_000_000
MOST_WAYS = 100_000

# Given how many dice and their sides, gives the faces.
Source = Callable[[int, int], list[int]]

TERM = re.compile(
    r"(?P<sign>[+-])(?:(?P<count>\d{0,12})d(?P<sides>\d{1,12}|%|f)"
    r"(?P<explode>!)?(?:(?P<end>k[hl]?|d[hl])(?P<some>\d{0,12}))?|(?P<flat>\d{1,12}))(?=[+-]|$)",
    re.ASCII,
)


class Term(Struct, frozen=True):
    sign: int
    count: int
    sides: int
    kept: int
    lowest: bool = False
    explode: bool = False
    fudge: bool = False
    digits: bool = False

    def total(self, faces: list[int]) -> int:
        values = faces
        if self.digits:
            values = [
                10 * tens + units for tens, units in zip(faces[::2], faces[1::2], strict=True)
            ]
        elif self.fudge:
            values = [face - 2 for face in faces]
        if self.kept < self.count:
            values = sorted(values, reverse=not self.lowest)[: self.kept]
        return self.sign * sum(values)

    @property
    def thrown(self) -> int:
        return self.count * 2 if self.digits else self.count


class Dice(Struct, frozen=True):
    notation: str
    terms: tuple[Term, ...]
    flat: int

    def roll(self, source: Source) -> "Roll":
        faces: list[int] = []
        total = self.flat
        for term in self.terms:
            thrown = last = source(term.thrown, term.sides)
            while term.explode and (again := last.count(term.sides)):
                last = source(again, term.sides)
                thrown = thrown + last
            total += term.total(thrown)
            faces += [face - 2 for face in thrown] if term.fudge else thrown
        return Roll(self.notation, faces, total)

    def totals(self) -> Sequence[int]:
        """Every total that can come up, in order, leaving explosions aside."""
        if self.notation == "d66":
            return [10 * tens + units for tens in range(1, 7) for units in range(1, 7)]
        ends = [
            sorted(term.total([face] * term.thrown) for face in (1, term.sides))
            for term in self.terms
        ]
        low, high = (self.flat + sum(end[side] for end in ends) for side in (0, 1))
        return range(low, high + 1)


class Roll(Struct):
    notation: str
    faces: list[int]
    total: int

    def __str__(self) -> str:
        return f"{self.notation}: {str(self.faces)[1:-1]}" if self.faces else self.notation


@lru_cache(maxsize=1024)
def parse(text: str) -> Dice:
    """Read `2d6-1`, `4d6kh3`, `d%`, `d66`, `4dF`, `3d6!` or a sum of them."""
    notation = re.sub("[−–]", "-", "".join(text.lower().split()))
    signed = notation if notation.startswith(("+", "-")) else "+" + notation
    # Squeezing "2d6 3" into 2d63 would roll something that was not asked for.
    joined = re.search(r"\d\s+\d", text)
    terms, flat, at = [], 0, 0
    while at < len(signed):
        if joined or not (found := TERM.match(signed, at)):
            raise Refused(f'"{clip(text)}" is not dice. Try d20, 2d6-1, 4d6kh3, d%, d66 or 3d6!.')
        if found["flat"]:
            flat += int(found["sign"] + found["flat"])
        else:
            terms.append(read_term(found))
        at = found.end()
    if sum(term.count for term in terms) > MOST_DICE:
        raise Refused(f'"{clip(text)}" is too many dice. The limit is {MOST_DICE:,}.')
    return Dice(notation.replace("df", "dF"), tuple(terms), flat)


def read_term(found: re.Match[str]) -> Term:
    count, named, end = int(found["count"] or 1), found["sides"], found["end"] or ""
    sides = {"%": 100, "f": 3, "66": 6}.get(named) or int(named)
    some = int(found["some"] or 1)
    kept = {"k": some, "d": count - some}.get(end[:1], count)
    explode, term = bool(found["explode"]), found[0].lstrip("+-")
    if not 1 <= sides <= MOST_SIDES or count < 1:
        raise Refused(f'"{term}" needs at least one die, of 1 to {MOST_SIDES:,} sides.')
    if not 1 <= kept <= count:
        raise Refused(f'"{term}" must keep from 1 to {count} of its dice.')
    if explode and (sides == 1 or named in ("f", "66") or end):
        raise Refused(f'"{term}" cannot explode. Use ! on plain dice, as in 3d6!.')
    sign = int(found["sign"] + "1")
    return Term(sign, count, sides, kept, end in ("kl", "dh"), explode, named == "f", named == "66")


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
    if prod(map(len, sides)) > MOST_WAYS or any(term.explode for term in cup.terms):
        raise Refused(f"{notation} can fall in too many ways to count them exactly.")
    counts = Counter(cup.roll(taking(iter(faces))).total for faces in product(*sides))
    return {total: count / counts.total() for total, count in sorted(counts.items())}


def taking(faces: Iterator[int]) -> Source:
    return lambda count, sides: list(islice(faces, count))
