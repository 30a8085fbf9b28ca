"""A d20 plus a stat, against a difficulty."""

from msgspec import Struct

from soloslinger.engine.dice import Roll
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Fighter, Foe, Stat


class Check(Struct):
    stat: Stat
    roll: Roll
    against: int

    def __bool__(self) -> bool:
        return self.roll.total >= self.against

    @property
    def dice(self) -> str:
        return f"({shown(self.roll)} against {self.against})"

    def __str__(self) -> str:
        return f"{self.stat} **{'passed' if self else 'failed'}** {self.dice}"


def shown(roll: Roll) -> str:
    return f"{roll}, so {roll.total}"


def roll(w: Warden, fighter: Fighter, stat: Stat, extra: int = 0) -> Roll:
    label = f"{fighter.name} {stat}" if isinstance(fighter, Foe) else stat
    return w.roll(label, f"d20{fighter.bonus(stat) + extra:+}")


def check(w: Warden, fighter: Fighter, stat: Stat, against: int, extra: int = 0) -> Check:
    return Check(stat, roll(w, fighter, stat, extra), against)


def chance(bonus: int, against: int) -> float:
    return min(max(21 + bonus - against, 0), 20) / 20


def difficulty(w: Warden, name: str = "usual") -> int:
    return rules(w.tables).difficulty[name]


def edge_bonus(w: Warden, edge: int) -> int:
    """What advantage, which is an edge above 0, or disadvantage adds to a roll."""
    return rules(w.tables).edge * edge
