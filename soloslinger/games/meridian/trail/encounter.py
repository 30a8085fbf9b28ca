"""A drifter's part in an encounter: the rolls, and bargains."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import checks, flight, goods, harm, levels, traits
from soloslinger.games.meridian.bestiary import roster, terror
from soloslinger.games.meridian.checks import Terms
from soloslinger.games.meridian.combat import fight, odds, rounds
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.trail import bounties
from soloslinger.story.country.events import Step
from soloslinger.story.folk import facing
from soloslinger.story.folk.facing import Attempt, Manner
from soloslinger.story.tale import Meeting


def encounter(state: State, w: Warden) -> None:
    facing.face(state, w, MANNER)
    flight.bolt(state, w)
    calm_down(state, w)


def move_on(state: State, w: Warden) -> bool:
    allowed = facing.move_on(state, w, MANNER)
    calm_down(state, w)
    return allowed


def calm_down(state: State, w: Warden) -> None:
    if not state.encounter and not state.fight:
        traits.expire(state.gunslinger, w.tables, "turn")


def waiting(state: State) -> Meeting:
    assert state.encounter
    return state.encounter


def asked(state: State, w: Warden, kind: Attempt) -> Terms:
    hero, book = state.gunslinger, rules(w.tables)
    if kind == "run":
        return flight.terms(hero, w)
    talking = ("presence", book.talk[waiting(state).reaction])
    attribute, target = talking if kind == "talk" else ("quick", book.risk)
    return checks.terms(hero, w, attribute, target, kind, checks.edge_given(w))


def check(state: State, w: Warden, kind: Attempt) -> bool:
    return bool(checks.attempt(state.gunslinger, w, asked(state, w, kind)))


def terms(state: State, w: Warden, kind: Attempt) -> str:
    return asked(state, w, kind).brief


def answers(state: State, w: Warden) -> dict[str, tuple[str, Step]]:
    met, more = waiting(state), dict[str, tuple[str, Step]]()
    if met.takes and not goods.cannot_pay(state, w, met.takes):
        stain = " (and Doom)" if terror(w.tables, met.foes) else ""
        more["deal"] = (goods.COINAGE.label(met) + stain, deal)
    return more | {"fight": ("Fight", fight.fight)}


def attack(state: State, w: Warden) -> None:
    rounds.open_fight(state, w, waiting(state).foes, met=True)


def talked(state: State, w: Warden) -> None:
    met, hunted = waiting(state), state.at_quarry()
    facing.part_friends(state, w)
    if terror(w.tables, met.foes):
        levels.earn(state.gunslinger, w)
    if hunted:
        bounties.collect(state, w)
    elif met.takes:
        state.encounter, w.page.then = met, "encounter"


def deal(state: State, w: Warden) -> None:
    met, state.encounter = waiting(state), None
    goods.COINAGE.deal(state, w, met, goods.pay, goods.receive)
    if terror(w.tables, met.foes) and state.gunslinger.alive:
        harm.exact(state, w, "stain")


MANNER = Manner(check, terms, answers, goods.cannot_pay, roster, odds.danger, attack, talked)
