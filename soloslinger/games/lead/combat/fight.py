"""This game's part in the shared fight loop."""

from msgspec.structs import replace

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import words
from soloslinger.games.lead import bestiary
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import aftermath, choices, rounds
from soloslinger.games.lead.combat.moves import Turn
from soloslinger.games.lead.saves import reworded
from soloslinger.games.lead.state import RANGES, Fight, Foe, State
from soloslinger.play.actions import Offer
from soloslinger.play.encounters import names
from soloslinger.play.ruleset import Ending, Introduction, Orders

MOVES = choices.MOVES
roster = bestiary.roster
finish = aftermath.finish


def introduce(tables: Library, kind: str) -> Introduction:
    block = stats(tables, kind)
    known = block.profile
    figures = ", ".join([known.stats.strip(), *known.abilities]).replace(", person", "")
    looks = f"{known.look} {known.habit}".strip()
    return Introduction(block.name, reworded(tables, figures), looks)


def catches_unawares(state: State, w: Warden, kinds: list[str], met: bool) -> bool:
    if met and state.encounter:
        return state.encounter.ambush
    return "danger" not in state.omens and any("ambush" in stats(w.tables, k).traits for k in kinds)


def open_fight(state: State, w: Warden, kinds: list[str], met: bool, orders: Orders) -> None:
    """Set a fight up. If these are the foes that were `met`, what hung on that hangs on this."""
    surprised = orders.surprised
    if surprised is None:
        surprised = catches_unawares(state, w, kinds, met)
    distance = RANGES.named(orders.range or ("close" if surprised else "short"))
    foes = [
        Foe(name, kind, stats(w.tables, kind).grit, stats(w.tables, kind).STR, distance)
        for name, kind in roster(w.tables).line_up(kinds)
    ]
    encounter = state.encounter if met else None
    if encounter and (known := names.given(state, w, encounter)):
        roster(w.tables).name_leader(foes, known)
    state.fight = Fight(0, foes, surprised, for_goal=bool(encounter and encounter.for_goal))
    state.encounter = None


def attacked(state: State, w: Warden) -> None:
    assert state.encounter
    open_fight(state, w, state.encounter.foes, True, Orders())


def moves(state: State, w: Warden, orders: Orders) -> list[Offer]:
    fight = state.fight
    assert fight
    if state.dazed:
        return []
    if fight.foes_first:
        # No move may count on a companion, who could be dead before the gunslinger's turn.
        state = replace(state, company=[])
    return choices.offers(Turn(state, fight, w, orders))


def play_round(state: State, w: Warden, orders: Orders) -> Ending:
    assert state.fight
    if orders.do and words(orders.do) == ["quick", "draw"]:
        orders.quick_draw = True
        orders.do = "shoot" if state.fight.surprised else ""
    return rounds.play(state, w, state.fight, orders)


def ammunition(state: State) -> int:
    return state.gunslinger.lead + state.gunslinger.gun.shots


def survive(state: State, w: Warden, ending: Ending) -> tuple[Ending, bool]:
    # Only a defeat has dice left that decide anything.
    if ending == "defeat":
        finish(state, w, ending)
    return ending if state.alive else "dead", False
