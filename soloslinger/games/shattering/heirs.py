"""The lost wanderer who carries the tale on."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import bounties, creation, death
from soloslinger.games.shattering.state import State
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import Heir
from soloslinger.play.trade import town
from soloslinger.play.trail import phases


def heirs(state: State) -> dict[str, Heir]:
    label = "Stay dead" if state.gunslinger.fate == "slain" else "Carry the tale on"
    return {"stranger": Heir(label, "wanderer")}


def inherit(state: State, w: Warden, who: str, wishes: Wishes) -> None:
    old = state.gunslinger
    if old.fate == "slain":
        death.bury(state, w)
    new = state.gunslinger = creation.make_gunslinger(w, wishes)
    phases.next_day(state)
    new.deeds = old.deeds.for_heir(state.day)
    w.tell(w.random.text("wanderers", state.seen, person=old.name))
    if not state.hunted():
        town.take_on(state, bounties.post(state, w))
