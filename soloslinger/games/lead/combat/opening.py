"""Setting a fight up, before anyone has acted."""

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.bestiary import roster, stats
from soloslinger.games.lead.state import RANGES, Fight, Foe, Range, State
from soloslinger.play.ruleset import Orders


def catches_unawares(state: State, w: Warden, kinds: list[str], met: bool) -> bool:
    if met and state.encounter:
        return state.encounter.ambush
    return "danger" not in state.omens and any("ambush" in stats(w.tables, k).traits for k in kinds)


def line_up(tables: Library, kinds: list[str], distance: Range) -> list[Foe]:
    return [
        Foe(name, kind, stats(tables, kind).grit, stats(tables, kind).STR, distance)
        for name, kind in zip(roster(tables).numbered(kinds), kinds, strict=True)
    ]


def open_fight(state: State, w: Warden, kinds: list[str], met: bool, orders: Orders) -> None:
    """Set a fight up. If these are the foes that were `met`, what hung on that hangs on this."""
    surprised = orders.surprised
    if surprised is None:
        surprised = catches_unawares(state, w, kinds, met)
    usual = "close" if surprised else "short"
    foes = line_up(w.tables, kinds, RANGES.named(orders.range or usual))
    for_goal = bool(met and state.encounter and state.encounter.for_goal)
    state.fight, state.encounter = Fight(0, foes, surprised, for_goal=for_goal), None
