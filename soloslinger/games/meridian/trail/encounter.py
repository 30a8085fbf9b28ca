"""A drifter's part in an encounter: the rolls, and what follows them."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import bounties, checks, flight, harm, levels, traits
from soloslinger.games.meridian.bestiary import terror
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.saves import Save
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.trail import meeting
from soloslinger.play.ruleset import Answer, Attempt
from soloslinger.play.state import Encounter


def stranger(w: Warden, name: str) -> Encounter:
    return meeting.stranger(w, name, name)


def attempt(state: State, w: Warden, kind: Attempt, edge: int) -> Save:
    hero, book = state.gunslinger, rules(w.tables)
    assert state.encounter
    if kind == "run":
        return Save(hero, flight.terms(hero, w, edge))
    if kind == "talk":
        target = book.talk[state.encounter.reaction]
        return Save(hero, checks.terms(hero, w, "presence", target, kind, edge))
    return Save(hero, checks.terms(hero, w, "quick", book.risk, kind, edge))


def answers(state: State, w: Warden, edge: int) -> dict[str, Answer]:
    return {}


def is_person(w: Warden, kind: str) -> bool:
    return not terror(w.tables, [kind])


def tribute(state: State, w: Warden, item: str) -> None:
    """Every want here is met with plain goods."""


def deal_risk(state: State, w: Warden) -> str:
    if state.encounter and terror(w.tables, state.encounter.foes):
        return "and it brings Doom"
    return ""


def follow_up(state: State, w: Warden, met: Encounter, how: str) -> None:
    hero, unquiet = state.gunslinger, terror(w.tables, met.foes)
    if how == "talk" and unquiet:
        levels.earn(hero, w)
    if how == "talk" and state.is_quarry(met):
        state.encounter, w.page.then = None, ""
        bounties.collect(state, w)
    if how == "deal" and unquiet and hero.alive:
        harm.take_toll(state, w, "stain")
    flight.bolt(state, w)
    if not state.encounter:
        traits.expire(hero, w.tables, "turn")
