"""Saves: a d20, at or under an ability."""

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.dice import Roll
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import ABILITIES, Ability, State
from soloslinger.play import abilities as asking

DICE = {1: "2d20kl1", 0: "d20", -1: "2d20kh1"}
EDGES = {1: "advantage", 0: "", -1: "disadvantage"}
SPELT_OUT = {"strength": "STR", "dexterity": "DEX", "heart": "HRT", "luck": "LCK"}


class SaveRoll(Struct):
    """A save that has been rolled."""

    ability: str
    score: int
    roll: Roll
    passed: bool

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        result = "passed" if self.passed else "failed"
        return f"{self.ability} save **{result}** ({self.roll} against {self.score})"


def sign(edge: int) -> int:
    """An edge as 1, 0 or -1, since several do not stack."""
    return max(-1, min(edge, 1))


def passes(face: int, score: int) -> bool:
    return face == 1 or (face <= score and face != 20)


def named(w: Warden, ability: str) -> str:
    """What this game calls the ability."""
    return rules(w.tables).abilities.get(ability, ability)


def reworded(tables: Library, text: str) -> str:
    """The tables' text, with the abilities as this game calls them."""
    return text.replace("HRT", rules(tables).abilities["HRT"])


def roll_save(w: Warden, ability: str, score: int, edge: int = 0, who: str = "") -> SaveRoll:
    """Roll anyone's save. An edge above 0 is advantage, and one below it disadvantage."""
    ability = named(w, ability)
    roll = w.roll(f"{who} {ability} save" if who else f"{ability} save", DICE[sign(edge)])
    return SaveRoll(ability, score, roll, passes(roll.total, score))


def save_chance(score: int, edge: int = 0) -> float:
    faces = dice.chances(DICE[sign(edge)])
    return sum(chance for face, chance in faces.items() if passes(face, score))


class Save(Struct):
    """A save of the gunslinger's that is about to be rolled."""

    ability: str
    score: int
    edge: int = 0
    # What follows the result, in the entry.
    remark: str = ""

    @property
    def title(self) -> str:
        return f"{self.ability} save"

    @property
    def terms(self) -> str:
        edge = EDGES[sign(self.edge)]
        terms = f"{self.title} against {self.score}"
        return f"{terms}, {edge}" if edge else terms

    @property
    def chance(self) -> float:
        return save_chance(self.score, self.edge)

    def roll(self, w: Warden) -> bool:
        result = roll_save(w, self.ability, self.score, self.edge)
        w.tell(f"{result}{self.remark}.", story=False)
        return result.passed


def by_name(tables: Library) -> dict[str, Ability]:
    """The abilities, by what this game calls them."""
    return {rules(tables).abilities.get(ability, ability): ability for ability in ABILITIES}


def abilities(tables: Library) -> dict[str, str]:
    in_full = {short: full for full, short in SPELT_OUT.items()}
    return {name: in_full.get(name, name) for name in by_name(tables)}


def difficulties(tables: Library) -> dict[str, int]:
    return {}


def choose_ability(w: Warden, given: str, default: Ability) -> Ability:
    chosen = asking.choose_ability(w, abilities(w.tables), given, named(w, default))
    return by_name(w.tables)[chosen]


def save(state: State, w: Warden, ability: str, edge: int, target: int | None) -> Save:
    score = getattr(state.gunslinger, by_name(w.tables)[ability])
    edge = sign(edge)
    if state.foreseen:
        edge += 1
    return Save(ability, score, edge, f", with {EDGES[sign(edge)]}" if edge else "")
