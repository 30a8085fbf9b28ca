"""A drifter's heirs: kin or a stranger."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing
from soloslinger.games.meridian import creation
from soloslinger.games.meridian.state import State
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import Heir
from soloslinger.play.state import Thread
from soloslinger.play.trail import phases


def left_by(state: State) -> dict[str, str]:
    """What the drifter still had to hand down."""
    old = state.gunslinger
    return {key: value for key in ("gun", "keepsake", "burden") if (value := getattr(old, key))}


def heirs(state: State) -> dict[str, Heir]:
    legacy = listing(f"the {key}" for key in (*left_by(state), "Doom"))
    return {
        "kin": Heir(f"Kin, who takes {legacy}"),
        "stranger": Heir("A stranger, starting afresh"),
    }


def inherit(state: State, w: Warden, who: str, wishes: Wishes) -> None:
    old, kin = state.gunslinger, who == "kin"
    new = state.gunslinger = creation.make_drifter(w, wishes, left_by(state) if kin else {})
    phases.next_day(state)
    new.heir = old.heir + 1
    new.since = state.day
    new.doom = old.doom if kin else 0
    thread = state.threads.get(old.burden)
    if new.burden != old.burden and thread and thread.status == "open":
        thread.status = "abandoned"
    state.threads.setdefault(new.burden, Thread("open"))
