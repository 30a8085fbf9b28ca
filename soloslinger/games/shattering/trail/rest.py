"""Rest: a breather, a night, or some days with a doctor."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import care, gear
from soloslinger.games.shattering.state import State
from soloslinger.games.shattering.trail import meeting, needs
from soloslinger.play.map import hexes, land
from soloslinger.play.ruleset import Rest


def kinds(state: State, w: Warden) -> dict[str, Rest]:
    barred, whole = care.no_doctor(state, w), not state.gunslinger.wounded
    return {
        "breather": Rest("Breather", "eat, drink and reload, in no time"),
        "night": Rest("Night", "a ration and a water, and wake at dawn", alias="camp"),
        "doctor": Rest("Doctor", "a few days, and a fee", barred, idle=whole, alias="week"),
    }


def fitting(state: State, w: Warden) -> str:
    if not care.no_doctor(state, w):
        return "doctor"
    return "night" if state.phase in ("evening", "night") else "breather"


def rest(state: State, w: Warden, kind: str, reload: bool | None, price: bool | None) -> None:
    w.head(f"A {kind} at {hexes.at(state).name}", kind, kind)
    gear.reload(state.gunslinger, w.tables)
    state.gunslinger.gait = "walk"
    if kind == "doctor":
        care.see_doctor(state, w, price)
    elif kind == "night":
        night(state, w)
    else:
        breather(state, w)


def breather(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.tell(w.random.text("breathers", state.seen))
    if land.in_hamlet(state, w.tables):
        needs.fill_up(state, w)
    if hero.hunger and hero.rations:
        needs.eat(hero, w)
    if hero.thirst and hero.water:
        needs.drink(hero, w)


def night(state: State, w: Warden) -> None:
    indoors, quiet = land.in_hamlet(state, w.tables), state.met_on != state.day
    w.tell(w.random.text("nights-indoors" if indoors else "nights", state.seen))
    needs.end_day(state, w)
    # The encounter die is rolled at least once a day.
    if quiet and not indoors and state.gunslinger.fate == "alive":
        w.tell("You are not alone.")
        meeting.roll_encounter(state, w)
        state.met_on = state.day - 1
