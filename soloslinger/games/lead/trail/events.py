"""The event that each phase on the trail brings."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import hardship
from soloslinger.games.lead.gear import goods
from soloslinger.games.lead.saves import roll_save
from soloslinger.games.lead.state import State
from soloslinger.games.lead.trail import features, meeting
from soloslinger.story import scenery


def roll_event(state: State, w: Warden, *, found_feature: bool) -> None:
    event = scenery.event(w)
    if event == "feature" and found_feature:
        w.add("You have found it already.")
    elif event in ("encounter", "feature") and state.encounter:
        w.add("You have company enough.")
    else:
        EVENTS[event](state, w)


def locality(state: State, w: Warden) -> None:
    brings = scenery.locality(state, w)
    if brings == "ease":
        hardship.catch_breath(state, w)
    elif brings == "toil":
        held = roll_save(w, "STR", state.gunslinger.STR)
        w.add(f"{held}.")
        if not held:
            hardship.tire(state, w)


def expiration(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if scenery.expiration(state, w) == "exhaustion":
        hero.exhausted = True
        w.add("Camp or sleep next, or take Fatigue.")
        return
    options = {"eat": f"Eat ({hero.rations} rations left)", "endure": "Go hungry (Fatigue)"}
    able = hero.rations >= hardship.meal(state)
    endures = able and w.choose("hunger", "Do you eat?", options) == "endure"
    if endures or not hardship.eat(state, w):
        hardship.tire(state, w)


def discovery(state: State, w: Warden) -> None:
    if found := scenery.local(state, w, "discoveries").read(goods.Deal).gives:
        goods.receive(state, w, found)


EVENTS = {
    "encounter": meeting.roll_encounter,
    "sign": scenery.sign,
    "locality": locality,
    "expiration": expiration,
    "discovery": discovery,
    "feature": features.discover,
}
