"""One phase of travelling, exploring or foraging."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import goals, hardship
from soloslinger.games.lead.gear import goods, pack
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import State
from soloslinger.games.lead.trail import dawn, rest
from soloslinger.games.lead.trail.events import HARDSHIPS
from soloslinger.games.lead.weird import worlds
from soloslinger.story.country import events, hexes, land, routes, tidings, trail
from soloslinger.story.tale import Goods


def travel(state: State, w: Warden) -> None:
    hero, night = state.gunslinger, state.phase == "night"
    if night and not w.said("way") and not w.said("to"):
        w.aside("It is night. To press on instead of resting leaves you deprived.")
    way = routes.choose_way(state, w, rest.fitting(state) if night or hero.exhausted else "")
    if way == "rest":
        rest.rest(state, w)
    else:
        spend_phase(state, w, way)
    if hero.standing and not state.fight:
        routes.go_on(state, w, reasons_to_stop(state, w))


def reasons_to_stop(state: State, w: Warden) -> dict[str, object]:
    hero, night = state.gunslinger, state.phase == "night"
    return {
        "you have no food for the night": night and hero.rations < hardship.meal(state),
        "you are deprived": hero.deprived,
        "you are poisoned": hero.poisoned and night,
        "your pack is full": w.said("to") and pack.burdened(hero, w.tables),
        "there is something here that you might take": state.within_reach,
        "you are wounded, and here is a healer": hero.max_STR > hero.STR
        and hardship.has_healer(state, w),
    }


def spend_phase(state: State, w: Warden, way: str) -> None:
    hero = state.gunslinger
    if not gets_away(state, w):
        return
    if hero.exhausted:
        hero.exhausted = False
        w.tell("You push on, exhausted.")
        hardship.tire(state, w)
    found = False
    if way in hexes.STEPS:
        ride(state, w, way)
    if way != "forage" and goals.reach(state, w):
        end_phase(state, w)
        return
    if way == "forage":
        forage(state, w)
    elif way == "explore" and (found := trail.explore(state, w)):
        events.discover(state, w, HARDSHIPS)
    events.roll_event(state, w, HARDSHIPS, found_feature=found)
    end_phase(state, w)


def end_phase(state: State, w: Warden) -> None:
    if state.phase == "night":
        w.tell("You have pressed on through the night.")
        dawn.go_without(state, w, resting=False)
        dawn.break_day(state, w)
    else:
        trail.next_phase(state)


def gets_away(state: State, w: Warden) -> bool:
    if not state.encounter:
        return True
    from soloslinger.games.lead.trail import encounter

    return encounter.move_on(state, w)


def ride(state: State, w: Warden, way: str) -> None:
    hero, world = state.gunslinger, worlds.current(state, w.tables)
    trail.move(
        state,
        w,
        way,
        pathfinder=hero.background.lower() == rules(w.tables).pathfinder.lower(),
        compass=bool(pack.having(hero, w.tables, "compass")),
        sights=world.sights if world else (),
    )
    hero.deeds.miles += land.trail(w.tables).miles
    state.within_reach = []
    tidings.recall_marks(state, w)


def forage(state: State, w: Warden) -> None:
    hunter = state.gunslinger.background.lower() == rules(w.tables).forager.lower()
    if trail.forage(state, w, hunter):
        goods.receive(state, w, Goods(rations=land.trail(w.tables).foraged))
