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
    new.heir = old.heir + 1
    new.since = state.day
    new.doom = old.doom if kin else 0
    thread = state.threads.get(old.burden)
    if new.burden != old.burden and thread and thread.status == "open":
        thread.status = "abandoned"
    state.threads.setdefault(new.burden, Thread("open"))
