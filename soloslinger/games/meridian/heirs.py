"""A drifter's heirs: kin or a stranger."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import creation
from soloslinger.games.meridian.state import State
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import Heir
from soloslinger.play.state import Thread
from soloslinger.play.trail import phases


def heirs(state: State) -> dict[str, Heir]:
    return {
        "kin": Heir("Kin, who takes the gun, the keepsake, the burden and the Doom"),
        "stranger": Heir("A stranger, starting afresh"),
    }


def inherit(state: State, w: Warden, who: str, wishes: Wishes) -> None:
    old, kin = state.gunslinger, who == "kin"
    left = {key: value for key in ("gun", "keepsake", "burden") if (value := getattr(old, key))}
    new = state.gunslinger = creation.make_drifter(w, wishes, left if kin else {})
    phases.next_day(state)
    new.heir, new.since, new.doom = old.heir + 1, state.day, old.doom if kin else 0
    if new.burden != old.burden and (thread := state.threads.get(old.burden)):
        thread.status = "abandoned" if thread.status == "open" else thread.status
    state.threads.setdefault(new.burden, Thread("open"))
