"""One phase of travelling, exploring or foraging."""

from functools import partial

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import bounties, checks, gear, goods, undeath
from soloslinger.games.shattering.state import GAITS, State
from soloslinger.games.shattering.trail import meeting, needs
from soloslinger.play.map import hexes, land, rumours
from soloslinger.play.ruleset import Guide
from soloslinger.play.sheet import flagged
from soloslinger.play.state import Goods
from soloslinger.play.trail import events, phases, scenery
from soloslinger.play.trail.events import Hardships

PACE = 1


def guide(state: State, w: Warden) -> Guide:
    return Guide()


def rest_due(state: State, w: Warden) -> str:
    return "night" if state.phase == "night" else ""


def reasons_to_stop(state: State, w: Warden) -> list[str]:
    hero, night = state.gunslinger, state.phase == "night"
    reasons = {
        "you are dying of thirst": hero.parched,
        "you are wounded, and here is a doctor": hero.wounded and state.doctor() == state.here,
        "night is falling on your wound": night and hero.wounded,
        "you have no water for the night": night and not hero.water,
        "you have no food for the night": night and not hero.rations,
        "you have not pursued your will today": night and undeath.owing(state),
    }
    return flagged(reasons)


def spend_phase(state: State, w: Warden, way: str, hunger: str) -> None:
    hero = state.gunslinger
    galloped = way in hexes.STEPS and hero.gait == GAITS[-1]
    if way in hexes.STEPS:
        phases.move(state, w, way, guide(state, w))
        hero.deeds.miles += land.trail(w.tables).miles
        rumours.recall_marks(state, w)
    if galloped:
        w.add("At a gallop it has taken no time, and your horse is blown.")
        hero.blown = True
    hero.gait = "walk"
    bounties.collect(state, w)
    if way == "forage":
        forage(state, w)
    if way == "forage" or not bounties.reach(state, w):
        events.roll_event(state, w, hardships(state, w), exploring=way == "explore")
    if land.in_hamlet(state, w.tables):
        needs.fill_up(state, w)
    if not galloped:
        end_phase(state, w)


def end_phase(state: State, w: Warden) -> None:
    if state.phase != "night":
        phases.next_phase(state)
        return
    w.tell("You have pressed on through the night, and it tells on you.")
    needs.end_day(state, w)
    state.gunslinger.hunger += 1


def forage(state: State, w: Warden) -> None:
    if phases.forage(state, w):
        die = land.trail(w.tables).foraged
        goods.gain(state, w, Goods(rations=die))
        roll = w.roll("Water", die)
        w.add(f"You draw {gear.acquire(state.gunslinger, w, 'water', roll.total)} ({roll}).")


def expiration(state: State, w: Warden) -> None:
    if scenery.expiration(state, w) == "hunger":
        needs.eat(state.gunslinger, w)
    else:
        needs.drink(state.gunslinger, w)


def toil(state: State, w: Warden) -> None:
    held = checks.check(w, state.gunslinger, "STR", checks.difficulty(w))
    w.add(f"{held}.", story=False)
    if not held:
        w.add("It is thirsty work.")
        needs.drink(state.gunslinger, w)


def hardships(state: State, w: Warden) -> Hardships:
    return Hardships(
        encounter=partial(meeting.roll_encounter, state, w),
        expiration=partial(expiration, state, w),
        toil=partial(toil, state, w),
        ease=partial(needs.fill_up, state, w),
        gain=partial(goods.gain, state, w),
        feature=partial(meeting.feature, state, w),
    )
