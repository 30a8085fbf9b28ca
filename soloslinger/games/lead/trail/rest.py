"""Rest: a breather, a camp, a night or a week."""

from functools import partial

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.harm import dawn, hardship, scars
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import ABILITIES, State
from soloslinger.games.lead.trail import meeting
from soloslinger.play.actions import Offer
from soloslinger.play.encounters import meetings
from soloslinger.play.map import hexes, land
from soloslinger.play.ruleset import Rest
from soloslinger.play.trail import phases
from soloslinger.play.trail import rest as shared

WEEK = 7
KINDS = {
    "breather": "Grit returns, in no time",
    "camp": "a breather that takes the phase and answers exhaustion",
    "night": "eat, sleep, clear Fatigue, wake at dawn",
    "week": "a healer restores abilities and mends scars",
}


def kinds(state: State, w: Warden) -> dict[str, Rest]:
    return {
        kind: Rest(capital(kind), does, why_not(state, w, kind)) for kind, does in KINDS.items()
    }


def rest(state: State, w: Warden, kind: str, reload: bool | None, price: bool | None) -> None:
    hero = state.gunslinger
    w.head(f"A {kind} at {hexes.at(state).name}", kind, "breather" if kind == "camp" else kind)
    question = f"Load {guns.rounds_wanted(w.tables, hero)} of your {hero.lead} Lead into the gun?"
    if not guns.cannot_reload(w.tables, hero) and w.agrees(question, reload):
        guns.reload(w, hero)
    if kind == "week":
        week(state, w, price)
    elif kind == "night":
        night(state, w)
    elif kind == "camp":
        camp(state, w)
    else:
        breather(state, w)


def offers(state: State, w: Warden) -> list[Offer]:
    """The rests that the gunslinger is in need of."""
    hero, late = state.gunslinger, state.phase == "night"
    if state.helpless:
        return [Offer("Lie in a healer's care", shared.rest("week"), kind="answer")]
    winded = hero.grit < hero.max_grit and not hardship.is_deprived(hero)
    hurt = any(getattr(hero, a) < getattr(hero, f"max_{a}") for a in ABILITIES)
    needs = [
        ("Take a breather", "breather", winded and not late),
        ("Sleep", "night", late),
        ("Camp", "camp", hero.exhausted or hero.suffers("sleep")),
        ("Heal for a week", "week", hurt or hero.suffers("healer")),
    ]
    return [
        Offer(label, shared.rest(kind))
        for label, kind, needed in needs
        if needed and not why_not(state, w, kind)
    ]


def fitting(state: State, w: Warden) -> str:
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
        return f"A week's rest needs a healer. {hardship.no_healer(state, w)}"
    if kind != "week" and not state.gunslinger.able:
        return "You are helpless. Only care will mend that: soloslinger rest week"
    return ""


def disturbed(state: State, w: Warden) -> bool:
    return meetings.disturb(
        state, w, rules(w.tables).disturbed, partial(meeting.roll_encounter, state, w)
    )


def breather(state: State, w: Warden) -> None:
    w.tell(w.random.text("breathers", state.seen))
    hardship.catch_breath(state, w)
    disturbed(state, w)


def camp(state: State, w: Warden) -> None:
    state.gunslinger.exhausted = False
    w.tell(w.random.text("camps", state.seen))
    scars.mend_all(state, w, "sleep")
    hardship.catch_breath(state, w)
    disturbed(state, w)
    phases.next_phase(state)


def night(state: State, w: Warden) -> None:
    hero = state.gunslinger
    indoors = land.in_hamlet(state, w.tables)
    w.tell(w.random.text("nights-indoors" if indoors else "nights", state.seen))
    hero.exhausted = False
    scars.mend_all(state, w, "sleep")
    fed = hardship.eat(state, w)
    hardship.feed_company(state, w)
    if fed:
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


def week(state: State, w: Warden, price: bool | None) -> None:
    hero = state.gunslinger
    if not hardship.has_healer(state, w):
        be_carried_in(state, w)
    fee = w.roll("Healer", rules(w.tables).healer)
    w.tell(w.random.text("weeks", state.seen))
    w.add(f"The healer asks {fee.total} Lead ({fee}).", story=False)
    hardship.pay_or_owe(state, w, fee.total, price)
    hero.deprived = hero.exhausted = False
    for ally in state.company:
        ally.deprived = False
    scars.mend_all(state, w, "sleep")
    scars.mend_all(state, w, "healer")
    for fighter in state.side:
        hardship.restore(fighter)
    sleep_off(state, w)
    dawn.break_day(state, w, WEEK)


def be_carried_in(state: State, w: Warden) -> None:
    """Someone who cannot move is found, or the tale could go no further."""
    hamlet = land.trail(w.tables).start
    phases.arrive(state, hardship.nearest_healer(state, w) or land.rumoured(state, w, 1, hamlet))
    state.came_from, state.within_reach = None, []
    w.page.title = f"A week at {hexes.at(state).name}"
    w.tell(f"Strangers find you, and carry you to {hexes.at(state).name}.")
