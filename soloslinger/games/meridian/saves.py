"""A drifter's roll as the shared `save`, `odds` and encounters ask for it."""

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import checks
from soloslinger.games.meridian.checks import Terms
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import ATTRIBUTES, Drifter, State


class Save(Struct):
    hero: Drifter
    asked: Terms

    @property
    def title(self) -> str:
        return f"A roll of {self.asked.label}"

    @property
    def terms(self) -> str:
        return str(self.asked)

    @property
    def chance(self) -> float:
        return self.asked.chance

    def roll(self, w: Warden) -> bool:
        return bool(checks.attempt(self.hero, w, self.asked))


def abilities(tables: Library) -> dict[str, str]:
    return {attribute: attribute for attribute in ATTRIBUTES}


def difficulties(tables: Library) -> dict[str, int]:
    book = rules(tables)
    usual = {name: target for name, target in book.difficulties.items() if target == book.risk}
    return usual | book.difficulties


def save(state: State, w: Warden, ability: str, edge: int, target: int | None) -> Save:
    hero = state.gunslinger
    if target is None:
        target = rules(w.tables).risk
    return Save(hero, checks.terms(hero, w, ability, target, edge=edge))
