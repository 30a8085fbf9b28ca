"""This game's part in the shared fight loop."""

from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, words
from soloslinger.games.lead import bestiary
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import aftermath, choices, opening, rounds
from soloslinger.games.lead.combat.moves import Turn
from soloslinger.games.lead.state import State
from soloslinger.play.actions import Offer
from soloslinger.play.ruleset import Ending, Orders

MOVES, open_fight, roster = choices.MOVES, opening.open_fight, bestiary.roster


def introduce(tables: Library, kind: str) -> str:
    block = stats(tables, kind)
    known = block.profile
    figures = ", ".join([known.stats.strip(), *known.abilities]).replace(", person", "")
    return f"**{capital(block.name)}** ({figures}). {known.look} {known.habit}".strip()


def attacked(state: State, w: Warden) -> None:
    assert state.encounter
    open_fight(state, w, state.encounter.foes, True, Orders())


def moves(state: State, w: Warden) -> list[Offer]:
    hero, fight = state.gunslinger, state.fight
    assert fight
    if hero.stunned or not hero.standing:
        return []
    if fight.foes_first:
        # No move may count on a companion, who could be dead before the gunslinger's turn.
        state = replace(state, company=[])
    return choices.offers(Turn(state, fight, w, Orders()))


def play_round(state: State, w: Warden, orders: Orders) -> Ending:
    assert state.fight
    if orders.do and words(orders.do) == ["quick", "draw"]:
        orders.do, orders.quick_draw = "shoot", True
    if orders.quick_draw and not state.fight.surprised:
        raise Refused("Quick Draw beats surprise, and you act first already. See --surprised.")
    return rounds.play(state, w, state.fight, orders)


def finish(state: State, w: Warden, ending: Ending) -> None:
    assert state.fight
    aftermath.finish(state, w, state.fight, ending)


def ammunition(state: State) -> int:
    return state.gunslinger.lead + state.gunslinger.gun.shots


def survive(state: State, w: Warden, ending: Ending) -> tuple[Ending, bool]:
    # Only a defeat has dice left that decide anything.
    if ending == "defeat":
        finish(state, w, ending)
    return ending if state.alive else "dead", False
