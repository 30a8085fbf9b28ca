"""A day of travelling, exploring or foraging."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import goods, town, traits
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.trail import encounter, events, meeting, rest
from soloslinger.story.country import hexes, land, routes, tidings, trail
from soloslinger.story.tale import Goods


def travel(state: State, w: Warden) -> None:
    hero, night = state.gunslinger, state.phase == "night"
    way = routes.choose_way(state, w, "night" if night else "")
    if not encounter.move_on(state, w):
        return
    if night:
        # The night comes first, in an entry of its own.
        w.page.kind = "rest"
        rest.night(state, w, rest.fitting(state, w) if w.said("to") else rest.choose_task(state, w))
    else:
        spend_day(state, w, way)
    if not hero.alive:
        return
    if night and way != "rest":
        w.answers["way"], w.page.again = way, "" if state.encounter else "travel"
    else:
        healer = hero.wounds and not night and town.offers(state, w.tables, "healer")
        routes.go_on(state, w, {"you have no food": not hero.rations, "here is a healer": healer})


def spend_day(state: State, w: Warden, way: str) -> None:
    hero = state.gunslinger
    if way in hexes.STEPS:
        ride(state, w, way)
    state.phase = "night"
    if not hero.alive:
        return
    if state.bounty and state.bounty.at == state.here and way != "forage":
        meeting.quarry(state, w, state.bounty)
        return
    if way == "forage" and trail.forage(state, w, bonus=hero.wits > 1):
        goods.receive(state, w, Goods(rations=land.trail(w.tables).foraged))
    elif way == "explore" and trail.explore(state, w):
        events.feature(state, w)
    events.roll_event(state, w)


def ride(state: State, w: Warden, way: str) -> None:
    hero = state.gunslinger
    trail.move(state, w, way, pathfinder=hero.wits > 1)
    tidings.recall_marks(state, w)
    if traits.slowed(hero, w.tables):
        w.tell("At your pace it takes two days.")
        rest.eat(state, w)
        if hero.alive:
            rest.break_day(state, w)
