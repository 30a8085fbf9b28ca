"""Saves: a d20, at or under an ability."""

from msgspec import Struct

from soloslinger.engine.dice import Roll
from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import ABILITIES, Ability, State

DICE = {1: "2d20kl1", 0: "d20", -1: "2d20kh1"}
SPELT_OUT = {"strength": "STR", "dexterity": "DEX", "heart": "HRT", "luck": "LCK"}


class Save(Struct):
    ability: str
    score: int
    roll: Roll
    passed: bool

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        result = "passed" if self.passed else "failed"
        return f"{self.ability} save **{result}** ({self.roll} against {self.score})"


def passes(face: int, score: int) -> bool:
    return face == 1 or (face <= score and face != 20)


def named(w: Warden, ability: str) -> str:
    """What this game calls the ability."""
    return rules(w.tables).abilities.get(ability, ability)


def roll_save(w: Warden, ability: str, score: int, edge: int = 0, who: str = "") -> Save:
    """An edge above 0 is advantage, and one below it disadvantage."""
    ability = named(w, ability)
    roll = w.roll(
        f"{who} {ability} save" if who else f"{ability} save", DICE[max(-1, min(edge, 1))]
    )
    return Save(ability, score, roll, passes(roll.total, score))


def choose_ability(w: Warden, key: str, default: Ability = "STR", needed: bool = True) -> Ability:
    names = {named(w, ability): ability for ability in ABILITIES}
    if spelt := find(w.said(key), SPELT_OUT, partly=False):
        w.answers[key] = SPELT_OUT[spelt]
    return names[
        w.choose(
            key, "Which ability?", list(names), named(w, default), needed=needed, what="ability"
        )
    ]


def edge_given(w: Warden) -> int:
    return bool(w.given("advantage")) - bool(w.given("disadvantage"))


def save(state: State, w: Warden) -> None:
    if w.given("difficulty"):
        raise Refused("This game's saves have no difficulty. Try --advantage or --disadvantage.")
    ability, edge = choose_ability(w, "ability"), edge_given(w)
    title = w.said("risk") or f"{named(w, ability)} save"
    result = roll_save(w, ability, getattr(state.gunslinger, ability), edge)
    outcome = "success" if result else "failure"
    w.head(title, outcome, outcome)
    w.tell(f"{result}{['', ', with advantage', ', with disadvantage'][edge]}.")
