"""Setting a fight up, before anyone has acted."""

from typing import cast

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.muster import line_up, roster
from soloslinger.games.lead.state import RANGES, Fight, Range, State


def catches_unawares(state: State, w: Warden, kinds: list[str], met: bool) -> bool:
    if met and state.encounter:
        return state.encounter.ambush
    return "danger" not in state.omens and any("ambush" in stats(w.tables, k).traits for k in kinds)


def open_fight(state: State, w: Warden, kinds: list[str], surprised: bool, met: bool) -> Fight:
    """`met`: these are the foes of the encounter, and whatever hangs on it hangs on the fight."""
    usual = "close" if surprised else "short"
    distance = w.choose("range", "", RANGES, what="range") if w.given("range") else usual
    foes = line_up(w.tables, kinds, cast(Range, distance))
    for_goal = bool(met and state.encounter and state.encounter.for_goal)
    state.fight, state.encounter = Fight(0, foes, surprised, for_goal=for_goal), None
    return state.fight


def opponents(state: State, w: Warden) -> tuple[list[str], bool]:
    return roster(w.tables).opponents(state, w)
