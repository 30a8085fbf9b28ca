"""This game's part in a fight, as the shared fight loop and the odds call on it."""

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, match
from soloslinger.games.shattering import bestiary, wounds
from soloslinger.games.shattering.combat import aftermath, choices, melee, opening, order, turns
from soloslinger.games.shattering.combat import moves as hero_moves
from soloslinger.games.shattering.combat.round import Round
from soloslinger.games.shattering.state import State
from soloslinger.play.actions import Offer
from soloslinger.play.fights.fight import refuse_flags
from soloslinger.play.ruleset import Ending, Introduction, Orders

MOVES = hero_moves.MOVES
roster = bestiary.roster
finish = aftermath.finish


def introduce(tables: Library, kind: str) -> Introduction:
    block = bestiary.stats(tables, kind)
    return Introduction(block.name, block.figures or "unarmed", block.look)


def open_fight(state: State, w: Warden, kinds: list[str], met: bool, orders: Orders) -> None:
    opening.set_up(state, w, kinds, met, orders, "draw")


def attacked(state: State, w: Warden) -> None:
    assert state.encounter
    opening.set_up(state, w, state.encounter.foes, True, Orders(), "attack")


def moves(state: State, w: Warden, orders: Orders) -> list[Offer]:
    assert state.fight
    now = Round(state, state.fight, w, orders)
    first = order.groups(now)[0][0] is now.hero and not now.hero.skips
    return choices.offers(now) if first else []


def play_round(state: State, w: Warden, orders: Orders) -> Ending:
    assert state.fight
    now = Round(state, state.fight, w, orders)
    read_orders(now)
    return turns.play(now)


def read_orders(now: Round) -> None:
    """Orders are read before the round, since it may not come to need them."""
    orders = now.orders
    refuse_flags(
        setting=orders.setting,
        quick_draw=orders.quick_draw,
        enhanced=orders.enhanced,
        diminished=orders.diminished,
        untrained=orders.untrained,
    )
    if orders.save:
        ways = {name: way for way, stat in melee.GUARDS.items() for name in (way, stat)}
        now.guard = ways[match(orders.save, ways, "guard")]
    # A target may end in a place to be hit, as in "bandit 2 leg".
    words = " ".join(orders.target).split()
    if words and (call := find(words[-1], wounds.places(now.w), partly=False)):
        orders.call, words = call, words[:-1]
    now.target = " ".join(words)


def ammunition(state: State) -> int:
    return state.gunslinger.cartridges + state.gunslinger.gun.shots


def survive(state: State, w: Warden, ending: Ending) -> tuple[Ending, bool]:
    hero = state.gunslinger
    if ending != "dead":
        hero.out = ""
        wounds.staunch(w, hero)
    return ("dead", False) if hero.out else (ending, hero.wounded)
