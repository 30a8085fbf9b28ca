"""One phase of travelling, exploring or foraging."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import goals, goods, worlds
from soloslinger.games.lead.gear import load
from soloslinger.games.lead.harm import dawn, hardship
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import State
from soloslinger.games.lead.trail import rest
from soloslinger.games.lead.trail.events import hardships
from soloslinger.play.map import hexes, land, rumours
from soloslinger.play.ruleset import Guide
from soloslinger.play.sheet import flagged
from soloslinger.play.state import Goods
from soloslinger.play.trail import events, phases

PACE = 1


def guide(state: State, w: Warden) -> Guide:
    hero = state.gunslinger
    pathfinder = hero.background.lower() == rules(w.tables).pathfinder.lower()
    return Guide(pathfinder, compass=bool(load.having(hero, w.tables, "compass")))


def rest_due(state: State, w: Warden) -> str:
    return rest.fitting(state, w) if state.phase == "night" or state.gunslinger.exhausted else ""


def reasons_to_stop(state: State, w: Warden) -> list[str]:
    hero, night = state.gunslinger, state.phase == "night"
    mouths = 1 + sum(ally.kind != "beast" for ally in state.company)
    wounded = hero.max_STR > hero.STR
    food = "too little food" if hero.rations else "no food"
    reasons = {
        f"you have {food} for the night": night and hero.rations < hardship.meal(state) * mouths,
        "you are deprived": hero.deprived,
        "you are poisoned": hero.poisoned and night,
        "your pack is full": load.burdened(hero, w.tables),
        "there is something here that you might take": state.within_reach,
        "you are wounded, and here is a healer": wounded and hardship.has_healer(state, w),
    }
    return flagged(reasons)


def strain(state: State, w: Warden) -> str:
    """What `spend_phase` is sure to cost someone who is exhausted, or goes without sleep."""
    hero, night = state.gunslinger, state.phase == "night"
    fatigue = sum([hero.exhausted, night and hero.deprived])
    terms = [str(hardship.toil(state, w, fatigue))] if fatigue else []
    if night and not hero.deprived:
        terms.append("leaves you deprived")
    return ", ".join(terms)


def spend_phase(state: State, w: Warden, way: str, hunger: str) -> None:
    hero = state.gunslinger
    if hero.exhausted:
        hero.exhausted = False
        w.tell("You push on, exhausted.")
        hardship.tire(state, w)
    if way in hexes.STEPS:
        ride(state, w, way)
    if way != "forage" and goals.reach(state, w):
        end_phase(state, w)
        return
    if way == "forage":
        forage(state, w)
    events.roll_event(state, w, hardships(state, w, hunger), exploring=way == "explore")
    end_phase(state, w)


def end_phase(state: State, w: Warden) -> None:
    if state.phase == "night":
        w.tell("You have pressed on through the night.")
        dawn.go_without(state, w, resting=False)
        dawn.break_day(state, w)
    else:
        phases.next_phase(state)


def ride(state: State, w: Warden, way: str) -> None:
    hero, world = state.gunslinger, worlds.current(state, w.tables)
    phases.move(state, w, way, guide(state, w), world.sights if world else ())
    hero.deeds.miles += land.trail(w.tables).miles
    state.within_reach = []
    rumours.recall_marks(state, w)


def forage(state: State, w: Warden) -> None:
    hunter = state.gunslinger.background.lower() == rules(w.tables).forager.lower()
    if phases.forage(state, w, hunter):
        goods.gain(state, w, Goods(rations=land.trail(w.tables).foraged))
