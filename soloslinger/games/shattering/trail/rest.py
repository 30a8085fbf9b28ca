"""Rest: a breather, a night, or some days with a doctor."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.games.shattering import care, gear, town
from soloslinger.games.shattering.state import State
from soloslinger.games.shattering.trail import encounter, meeting, needs
from soloslinger.story.country import hexes
from soloslinger.story.folk import facing

KINDS = {
    "breather": "Breather (eat, drink and reload, in no time)",
    "night": "Night (a ration and a water, and wake at dawn)",
    "doctor": "Doctor (a few days, and a fee)",
}
ALSO_CALLED = {"camp": "night", "week": "doctor"}


def rest(state: State, w: Warden) -> None:
    if other := find(w.said("kind"), ALSO_CALLED, partly=False):
        w.answers["kind"] = ALSO_CALLED[other]
    no_doctor = care.no_doctor(state, w)
    options = {k: v for k, v in KINDS.items() if k != "doctor" or w.said("kind") or not no_doctor}
    usual = "night" if state.phase in ("evening", "night") else "breather"
    fitting = usual if no_doctor else "doctor"
    kind = w.choose("kind", "How do you rest?", options, fitting, needed=True, what="rest")
    if kind == "doctor" and no_doctor:
        raise Refused(no_doctor)
    if not facing.move_on(state, w, encounter.MANNER):
        return
    w.head(f"A {kind} at {hexes.at(state).name}", kind, kind)
    gear.load(state.gunslinger, w.tables)
    state.gunslinger.gait = "walk"
    {"breather": breather, "night": night, "doctor": care.see_doctor}[kind](state, w)


def breather(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.tell(w.colour.text("breathers", state.seen))
    if town.is_in(state, w):
        needs.fill_up(state, w)
    if hero.hunger and hero.rations:
        needs.eat(hero, w)
    if hero.thirst and hero.water:
        needs.drink(hero, w)


def night(state: State, w: Warden) -> None:
    indoors, quiet = town.is_in(state, w), state.met_on != state.day
    w.tell(w.colour.text("nights-indoors" if indoors else "nights", state.seen))
    needs.end_day(state, w)
    # The encounter die is rolled at least once a day.
    if quiet and not indoors and state.gunslinger.fate == "alive":
        w.tell("You are not alone.")
        meeting.roll_encounter(state, w)
        state.met_on = state.day - 1
