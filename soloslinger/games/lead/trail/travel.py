"""One phase of travelling, exploring or foraging."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import goals, hardship
from soloslinger.games.lead.gear import goods, pack
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import Goods, State
from soloslinger.games.lead.trail import dawn, encounter, events, features, journey
from soloslinger.games.lead.weird import worlds
from soloslinger.story import hexes, land, trail

STAYING = {"explore": "Explore here", "forage": "Forage here"}


def travel(state: State, w: Warden) -> None:
    if w.said("to"):
        if way := journey.next_way(state, w):
            spend_phase(state, w, way)
        journey.go_on(state, w)
        return
    if state.phase == "night" and not w.said("way"):
        w.aside("It is night. To press on instead of resting leaves you deprived.")
    spend_phase(state, w, trail.choose_way(state, w, STAYING))


def spend_phase(state: State, w: Warden, way: str) -> None:
    hero = state.gunslinger
    if not encounter.move_on(state, w):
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
        features.discover(state, w)
    events.roll_event(state, w, found_feature=found)
    end_phase(state, w)


def end_phase(state: State, w: Warden) -> None:
    if state.phase == "night":
        w.tell("You have pressed on through the night.")
        dawn.go_without(state, w, resting=False)
        dawn.break_day(state, w)
    else:
        trail.next_phase(state)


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
    notes = w.tables.record("marks", dict[str, str])
    for mark in hexes.at(state).marks:
        if mark in notes:
            w.add(notes[mark])


def forage(state: State, w: Warden) -> None:
    book, place = rules(w.tables), hexes.at(state).name
    hunter = state.gunslinger.background.lower() == book.forager.lower()
    roll = w.roll("Forage", "d6")
    w.head(f"Foraging at {place}", theme="travel")
    found = roll.total <= book.forage + hunter + ("plenty" in state.weather)
    w.tell(f"You forage ({roll}).")
    w.add(w.colour.text("forage-found" if found else "forage-none", state.seen))
    if found:
        goods.receive(state, w, Goods(rations=book.foraged))
