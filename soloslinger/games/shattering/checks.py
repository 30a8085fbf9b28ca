"""A d20 plus a stat, against a difficulty."""

from msgspec import Struct

from soloslinger.engine.dice import Roll
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import STATS, Body, Foe, Stat, State
from soloslinger.story.hero.difficulty import given

SPELT_OUT = {"strength": "STR", "dexterity": "DEX", "charisma": "CHA", "accuracy": "ACC"}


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


def roll(w: Warden, body: Body, stat: Stat, extra: int = 0) -> Roll:
    label = f"{body.name} {stat}" if isinstance(body, Foe) else stat
    return w.roll(label, f"d20{body.bonus(stat) + extra:+}")


def check(w: Warden, body: Body, stat: Stat, against: int, extra: int = 0) -> Check:
    return Check(stat, roll(w, body, stat, extra), against)


def chance(bonus: int, against: int) -> float:
    return min(max(21 + bonus - against, 0), 20) / 20


def difficulty(w: Warden, name: str = "usual") -> int:
    return rules(w.tables).difficulty[name]


def edge_given(w: Warden) -> int:
    return rules(w.tables).edge * (bool(w.given("advantage")) - bool(w.given("disadvantage")))


def asked_for(w: Warden, key: str, more: str) -> tuple[Stat, int, str]:
    """The stat that the player names, the difficulty if `more` starts with one, and the rest."""
    if spelt := find(w.said(key), SPELT_OUT, partly=False):
        w.answers[key] = SPELT_OUT[spelt]
    name = w.choose(key, "Which stat?", {s: s for s in STATS}, needed=True, what="stat")
    against, rest = given(w, more, rules(w.tables).difficulty)
    stat = next(stat for stat in STATS if stat == name)
    return stat, difficulty(w) if against is None else against, rest


def save(state: State, w: Warden) -> None:
    stat, against, risk = asked_for(w, "ability", w.said("risk"))
    result = check(w, state.gunslinger, stat, against, edge_given(w))
    outcome = "success" if result else "failure"
    w.head(risk or f"{stat} roll", outcome, outcome)
    w.tell(f"{result}.")
