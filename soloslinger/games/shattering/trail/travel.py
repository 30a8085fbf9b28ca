"""One phase of travelling, exploring or foraging."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import bounties, checks, gear, town, undeath
from soloslinger.games.shattering.state import GAITS, State
from soloslinger.games.shattering.trail import encounter, goods, meeting, needs, rest
from soloslinger.story.country import events, hexes, land, routes, scenery, tidings, trail
from soloslinger.story.country.events import Hardships
from soloslinger.story.folk import facing
from soloslinger.story.tale import Goods


def travel(state: State, w: Warden) -> None:
    hero, night = state.gunslinger, state.phase == "night"
    way = routes.choose_way(state, w, "night" if night else "")
    if way == "rest":
        rest.rest(state, w)
    elif facing.move_on(state, w, encounter.MANNER):
        spend_phase(state, w, way)
    if hero.fate == "alive" and not state.fight:
        routes.go_on(state, w, reasons_to_stop(state))


def reasons_to_stop(state: State) -> dict[str, object]:
    hero, night = state.gunslinger, state.phase == "night"
    return {
        "you are dying of thirst": hero.parched,
        "you are wounded, and here is a doctor": hero.wounded and state.doctor() == state.here,
        "night is falling on your wound": night and hero.wounded,
        "you have no water for the night": night and not hero.water,
        "you have no food for the night": night and not hero.rations,
        "you have not pursued your will today": night and undeath.owing(state),
    }


def spend_phase(state: State, w: Warden, way: str) -> None:
    hero, found = state.gunslinger, False
    galloped = way in hexes.STEPS and hero.gait == GAITS[-1]
    if way in hexes.STEPS:
        trail.move(state, w, way)
        hero.deeds.miles += land.trail(w.tables).miles
        tidings.recall_marks(state, w)
    if galloped:
        w.add("At a gallop it has taken no time, and your horse is blown.")
    hero.gait, hero.blown = "walk", hero.blown or galloped
    bounties.collect(state, w)
    if way == "forage" or not bounties.confront(state, w):
        if way == "forage":
            forage(state, w)
        elif way == "explore" and (found := trail.explore(state, w)):
            events.discover(state, w, HARDSHIPS)
        events.roll_event(state, w, HARDSHIPS, found_feature=found)
    if town.is_in(state, w):
        needs.fill_up(state, w)
    if not galloped:
        end_phase(state, w)


def end_phase(state: State, w: Warden) -> None:
    if state.phase != "night":
        trail.next_phase(state)
        return
    w.tell("You have pressed on through the night, and it tells on you.")
    needs.end_day(state, w)
    state.gunslinger.hunger += 1


def forage(state: State, w: Warden) -> None:
    if trail.forage(state, w):
        die = land.trail(w.tables).foraged
        goods.receive(state, w, Goods(rations=die))
        roll = w.roll("Water", die)
        w.add(f"You draw {gear.acquire(state.gunslinger, w, 'water', roll.total)} ({roll}).")


def expiration(state: State, w: Warden) -> None:
    (needs.eat if scenery.expiration(state, w) == "hunger" else needs.drink)(state.gunslinger, w)


def toil(state: State, w: Warden) -> None:
    held = checks.check(w, state.gunslinger, "STR", checks.difficulty(w))
    w.add(f"{held}.")
    if not held:
        w.add("It is thirsty work.")
        needs.drink(state.gunslinger, w)


HARDSHIPS = Hardships(
    meeting.roll_encounter, expiration, toil, needs.fill_up, goods.receive, meeting.feature
)
