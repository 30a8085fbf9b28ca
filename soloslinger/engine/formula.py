"""What dice notation is read into: dice and numbers, added and multiplied."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from math import prod
from operator import add, mul

from msgspec import Struct

# Past this many pairs, the totals of two parts are taken to be all from the least to the most.
MOST_PAIRS = 10_000
# A Fudge die is rolled as 1 to 3, and shown as -1 to 1.
FUDGE_SHIFT = 2

# Given how many dice and their sides, gives the faces.
Source = Callable[[int, int], list[int]]


class Term(Struct, frozen=True):
    """Dice of one kind that are thrown together."""

    count: int
    sides: int
    kept: int
    lowest: bool = False
    explode: bool = False
    fudge: bool = False
    digits: int = 1
    # The faces that are thrown again: only once, or until none is left.
    reroll: range = range(0)
    once: bool = False
    # The faces that count 1 each, if the dice are counted and not added.
    successes: range | None = None

    @property
    def thrown(self) -> int:
        return self.count * self.digits

    @property
    def expected(self) -> int:
        """How many dice it is likely to take, with its rerolls."""
        if self.once:
            return self.count + self.count * len(self.reroll) // self.sides
        return self.count * self.sides // (self.sides - len(self.reroll))

    def throw(self, source: Source) -> tuple[list[int], int]:
        """Every face as it is shown, rerolled or not, and the total."""
        last = source(self.thrown, self.sides)
        shown = list(last)
        while self.explode and (again := last.count(self.sides)):
            last = source(again, self.sides)
            shown += last
        if self.fudge:
            return [face - FUDGE_SHIFT for face in shown], self.total(shown)
        if not self.reroll:
            return shown, self.total(shown)
        while again := sum(face in self.reroll for face in last):
            last = source(again, self.sides)
            shown += last
            if self.once:
                first = [face for face in shown[: self.count] if face not in self.reroll]
                return shown, self.total(first + last)
        return shown, self.total([face for face in shown if face not in self.reroll])

    def total(self, faces: list[int]) -> int:
        values = faces
        if self.digits > 1:
            starts = range(0, len(faces), self.digits)
            values = [int("".join(map(str, faces[at : at + self.digits]))) for at in starts]
        elif self.fudge:
            values = [face - FUDGE_SHIFT for face in faces]
        if self.kept < self.count:
            values = sorted(values, reverse=not self.lowest)[: self.kept]
        if self.successes is not None:
            return sum(value in self.successes for value in values)
        return sum(values)

    def totals(self) -> range:
        if self.successes is not None:
            return range(self.kept + 1)
        low, high = 1, self.sides
        if self.reroll and not self.once:
            low = self.reroll.stop if low in self.reroll else low
            high = self.reroll.start - 1 if high in self.reroll else high
        return range(self.total([low] * self.thrown), self.total([high] * self.thrown) + 1)


class Sum(Struct, frozen=True):
    parts: tuple["Formula", ...]


class Product(Struct, frozen=True):
    parts: tuple["Formula", ...]


Formula = int | Term | Sum | Product


def terms_of(formula: Formula) -> Iterator[Term]:
    if isinstance(formula, Term):
        yield formula
    elif not isinstance(formula, int):
        for part in formula.parts:
            yield from terms_of(part)


def worth(formula: Formula, thrown: Callable[[Term], int]) -> int:
    """What the formula comes to, with its dice thrown from left to right."""
    if isinstance(formula, int):
        return formula
    if isinstance(formula, Term):
        return thrown(formula)
    values = [worth(part, thrown) for part in formula.parts]
    return sum(values) if isinstance(formula, Sum) else prod(values)


def reach(formula: Formula) -> Sequence[int]:
    """The totals that the formula can come to, in order."""
    if isinstance(formula, int):
        return range(formula, formula + 1)
    if isinstance(formula, Term):
        return formula.totals()
    join = add if isinstance(formula, Sum) else mul
    return reduce(lambda left, right: joined(left, right, join), map(reach, formula.parts))


def joined(
    left: Sequence[int], right: Sequence[int], join: Callable[[int, int], int]
) -> Sequence[int]:
    """The totals of two parts added or multiplied, as a range where they make one."""
    ends = [join(left[a], right[b]) for a in (0, -1) for b in (0, -1)]
    few, many = sorted((left, right), key=len)
    if isinstance(few, range) and isinstance(many, range):
        if join is add and (len(few) == 1 or few.step == many.step):
            return range(min(ends), max(ends) + 1, many.step)
        if len(few) == 1:
            return range(min(ends), max(ends) + 1, abs(few[0]) * many.step or 1)
    if len(few) * len(many) > MOST_PAIRS:
        return range(min(ends), max(ends) + 1)
    return sorted({join(a, b) for a in few for b in many})
