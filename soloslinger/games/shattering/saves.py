"""A roll of the hero's, as `save` and encounters ask for it."""

from collections.abc import Mapping

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import checks
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import SPELT_OUT, STATS, Gunslinger, Stat, State


class Save(Struct):
    hero: Gunslinger
    stat: Stat
    against: int
    extra: int

    @property
    def title(self) -> str:
        return f"{self.stat} roll"

    @property
    def terms(self) -> str:
        extra = f", with {self.extra:+}" if self.extra else ""
        return f"{self.stat} against {self.against}{extra}"

    @property
    def chance(self) -> float:
        return checks.chance(self.hero.bonus(self.stat) + self.extra, self.against)

    def roll(self, w: Warden) -> bool:
        tried = checks.check(w, self.hero, self.stat, self.against, self.extra)
        w.tell(f"{tried}.", story=False)
        return bool(tried)


def abilities(tables: Library) -> Mapping[str, str]:
    return SPELT_OUT


def difficulties(tables: Library) -> Mapping[str, int]:
    return rules(tables).difficulty


def save(state: State, w: Warden, ability: str, edge: int, target: int | None) -> Save:
    stat = next(stat for stat in STATS if stat == ability)
    against = checks.difficulty(w) if target is None else target
    return Save(state.gunslinger, stat, against, checks.edge_bonus(w, edge))
