"""Range bands: how far off a foe is, and what can reach it."""

from typing import Protocol, TypeVar

from soloslinger.engine.words import match

R = TypeVar("R", bound=str)


class Placed(Protocol[R]):
    range: R


class Ranges(tuple[R, ...]):
    """A game's range bands, the nearest first."""

    def named(self, typed: str) -> R:
        return self[self.index(match(typed, self, "range"))]

    def within(self, foe: Placed[R], reach: R) -> bool:
        return self.index(foe.range) <= self.index(reach)

    def beyond(self, band: R, steps: int) -> R:
        """The band so many steps further off, or nearer if below 0. It stops at either end."""
        return self[min(max(self.index(band) + steps, 0), len(self) - 1)]

    def shift(self, foe: Placed[R], steps: int) -> None:
        foe.range = self.beyond(foe.range, steps)
