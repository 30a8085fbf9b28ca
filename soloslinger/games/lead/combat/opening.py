"""Setting a fight up, before anyone has acted."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.muster import line_up, muster
from soloslinger.games.lead.state import Fight, Range, State


def catches_unawares(state: State, w: Warden, kinds: list[str], met: bool) -> bool:
    if met and state.encounter:
        return state.encounter.ambush
    return "danger" not in state.omens and any("ambush" in stats(w.tables, k).traits for k in kinds)


def open_fight(
    state: State,
    w: Warden,
    kinds: list[str],
    surprised: bool,
    met: bool,
    distance: Range | None = None,
) -> Fight:
    """`met`: these are the foes of the encounter, and whatever hangs on it hangs on the fight."""
    foes = line_up(w.tables, kinds, distance or ("close" if surprised else "short"))
    for_goal = bool(met and state.encounter and state.encounter.for_goal)
    state.fight, state.encounter = Fight(0, foes, surprised, for_goal=for_goal), None
    return state.fight


def opponents(state: State, w: Warden) -> tuple[list[str], bool]:
    """The foes named, or else those of the encounter, and whether they are the encounter's."""
    if not w.given("foes") and state.encounter:
        return state.encounter.foes, True
    phrases = w.given("foes") or [w.write("foes", "Who do you face? (such as 2 thugs)")]
    if not (kinds := muster(w.tables, phrases)):
        raise Refused('Name a foe, as in: soloslinger fight "2 thugs"')
    return kinds, False
