"""A day of travelling, exploring or foraging."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import goods, town, traits
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.trail import events, meeting, rest
from soloslinger.play.actions import Step
from soloslinger.play.map import hexes, land, rumours
from soloslinger.play.ruleset import Guide
from soloslinger.play.sheet import flagged
from soloslinger.play.state import Goods
from soloslinger.play.trail import phases
from soloslinger.play.trail.travel import travel

PACE = phases.DAYLIGHT


def guide(state: State, w: Warden) -> Guide:
    return Guide(pathfinder=state.gunslinger.wits > 1)


def rest_due(state: State, w: Warden) -> str:
    return rest.fitting_task(state, w) if state.phase == "night" else ""


def reasons_to_stop(state: State, w: Warden) -> list[str]:
    hero = state.gunslinger
    # A day's ride ends at night, so by morning you have already passed this healer up.
    arrived = state.phase == "night"
    reasons = {
        "you have no food": not hero.rations,
        "here is a healer": hero.wounds and arrived and town.has(state, w.tables, "healer"),
    }
    return flagged(reasons)


def spend_phase(state: State, w: Warden, way: str, hunger: str) -> Step | None:
    if state.phase != "night":
        spend_day(state, w, way)
        return None
    # The night comes first, in an entry of its own.
    w.page.kind = "rest"
    rest.night(state, w, rest.choose_task(state, w))
    return travel(way) if state.alive and not state.encounter else None


def spend_day(state: State, w: Warden, way: str) -> None:
    hero = state.gunslinger
    if way in hexes.STEPS:
        ride(state, w, way)
    state.phase = "night"
    if not hero.alive:
        return
    if (bounty := state.open_bounty) and bounty.at == state.here and way != "forage":
        meeting.quarry(state, w, bounty)
        return
    if way == "forage" and phases.forage(state, w, bonus=hero.wits > 1):
        goods.gain(state, w, Goods(rations=land.trail(w.tables).foraged))
    elif way == "explore" and phases.explore(state, w):
        events.feature(state, w)
    events.roll_event(state, w)


def ride(state: State, w: Warden, way: str) -> None:
    hero = state.gunslinger
    phases.move(state, w, way, guide(state, w))
    rumours.recall_marks(state, w)
    if traits.slowed(hero, w.tables):
        w.tell("At your pace it takes two days.")
        rest.eat(state, w)
        if hero.alive:
            rest.break_day(state, w)
