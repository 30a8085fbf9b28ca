"""Rest: a breather, a camp, a night or a week."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import hardship, scars
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import State
from soloslinger.games.lead.trail import dawn, encounter, meeting
from soloslinger.story.country import hexes, land, trail
from soloslinger.story.folk import meetings

WEEK = 7
KINDS = {
    "breather": "Breather (Grit returns, in no time)",
    "camp": "Camp (a breather that takes the phase and answers exhaustion)",
    "night": "Night (eat, sleep, clear Fatigue, wake at dawn)",
    "week": "Week (a healer restores abilities and mends scars)",
}


def rest(state: State, w: Warden) -> None:
    hero = state.gunslinger
    options = {
        kind: label
        for kind, label in KINDS.items()
        if w.said("kind") or not why_not(state, w, kind)
    }
    kind = w.choose("kind", "How do you rest?", options, fitting(state), needed=True, what="rest")
    if why := why_not(state, w, kind):
        raise Refused(why)
    if hero.able and not encounter.move_on(state, w):
        return
    state.encounter = None
    w.head(f"A {kind} at {hexes.at(state).name}", kind, "breather" if kind == "camp" else kind)
    question = f"Load {guns.rounds_wanted(w.tables, hero)} of your {hero.lead} Lead into the gun?"
    if not guns.cannot_reload(w.tables, hero) and w.offer("reload", question):
        guns.reload(w, hero)
    {"breather": breather, "camp": camp, "night": night, "week": week}[kind](state, w)


def fitting(state: State) -> str:
    hero = state.gunslinger
    if not hero.able:
        return "week"
    if state.phase in ("evening", "night"):
        return "night"
    return "camp" if hero.exhausted else "breather"


def why_not(state: State, w: Warden, kind: str) -> str:
    if kind == "camp" and state.phase == "night":
        return "It is night, and too late to camp. Sleep with: soloslinger rest night"
    if kind == "week" and state.gunslinger.able and not hardship.has_healer(state, w):
        hamlet = hexes.nearest(state, land.trail(w.tables).start)
        way = f" The nearest is {land.directions(state, w.tables, hamlet)}." if hamlet else ""
        return f"A week's rest needs a healer, and every hamlet has one.{way}"
    if kind != "week" and not state.gunslinger.able:
        return "You are helpless. Only care will mend that: soloslinger rest week"
    return ""


def disturbed(state: State, w: Warden) -> bool:
    return meetings.disturb(state, w, rules(w.tables).disturbed, meeting.roll_encounter)


def breather(state: State, w: Warden, scene: str = "breathers") -> None:
    w.tell(w.colour.text(scene, state.seen))
    if scene == "camps":
        scars.mend_all(state, w, "sleep")
    hardship.catch_breath(state, w)
    disturbed(state, w)


def camp(state: State, w: Warden) -> None:
    state.gunslinger.exhausted = False
    breather(state, w, "camps")
    trail.next_phase(state)


def night(state: State, w: Warden) -> None:
    hero = state.gunslinger
    indoors = land.terrain(state, w.tables).safe
    w.tell(w.colour.text("nights-indoors" if indoors else "nights", state.seen))
    hero.exhausted = False
    scars.mend_all(state, w, "sleep")
    if hardship.eat(state, w):
        hero.deprived = False
        hardship.catch_breath(state, w)
    else:
        dawn.go_without(state, w, resting=True)
    if not disturbed(state, w) and not hero.deprived:
        sleep_off(state, w)
    dawn.break_day(state, w)


def sleep_off(state: State, w: Warden) -> None:
    if not state.gunslinger.suffers("found"):
        state.gunslinger.fatigue = 0
    elif state.gunslinger.fatigue:
        w.add("The caller in your dreams gives you no rest.")


def week(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if not hardship.has_healer(state, w):
        be_carried_in(state, w)
    fee = w.roll("Healer", rules(w.tables).healer)
    w.tell(f"{w.colour.text('weeks', state.seen)} The healer asks {fee.total} Lead ({fee}).")
    hardship.pay_or_owe(state, w, fee.total)
    hero.deprived = hero.exhausted = False
    scars.mend_all(state, w, "sleep")
    scars.mend_all(state, w, "healer")
    for body in state.side:
        hardship.restore(body)
    sleep_off(state, w)
    dawn.break_day(state, w, WEEK)


def be_carried_in(state: State, w: Warden) -> None:
    """Someone who cannot move is found, or the tale could go no further."""
    hamlet = land.trail(w.tables).start
    trail.arrive(state, hexes.nearest(state, hamlet) or land.rumoured(state, w, 1, hamlet))
    state.came_from, state.within_reach = None, []
    w.page.title = f"A week at {hexes.at(state).name}"
    w.tell(f"Strangers find you, and carry you to {hexes.at(state).name}.")
