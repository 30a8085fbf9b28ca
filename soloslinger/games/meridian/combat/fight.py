"""A drifter's fight: setting it up, its rounds, and what comes after."""

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import bestiary, bounties, goods, harm, levels, traits
from soloslinger.games.meridian.bestiary import stats
from soloslinger.games.meridian.combat import choices, rounds
from soloslinger.games.meridian.combat.moves import Turn
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import RANGES, Fight, Foe, State
from soloslinger.play.actions import Offer
from soloslinger.play.encounters import names
from soloslinger.play.fights.fight import refuse_flags
from soloslinger.play.people import tagalongs
from soloslinger.play.ruleset import Ending, Introduction, Orders
from soloslinger.play.state import Goods
from soloslinger.play.trail import phases

MOVES = choices.MOVES
roster = bestiary.roster


def introduce(tables: Library, kind: str) -> Introduction:
    block = stats(tables, kind)
    figures = block.described.stats.strip().replace(", person", "")
    return Introduction(block.name, figures, block.described.look)


def open_fight(state: State, w: Warden, kinds: list[str], met: bool, orders: Orders) -> None:
    faced = state.encounter if met else None
    surprised = bool(faced and faced.ambush) if orders.surprised is None else orders.surprised
    distance = RANGES.named(orders.range or ("close" if surprised else "near"))
    line = [
        Foe(name, kind, stats(w.tables, kind).blood, distance)
        for name, kind in roster(w.tables).line_up(kinds)
    ]
    if faced and (known := names.given(state, w, faced)):
        roster(w.tables).name_leader(line, known)
    hunted = bool(faced and state.is_quarry(faced))
    state.fight = Fight(0, line, surprised, faced=met, hunted=hunted)
    state.encounter = None


def attacked(state: State, w: Warden) -> None:
    assert state.encounter
    open_fight(state, w, state.encounter.foes, True, Orders())


def moves(state: State, w: Warden, orders: Orders) -> list[Offer]:
    assert state.fight
    if traits.of(state.gunslinger, w.tables).forces:
        return []
    return choices.offers(Turn(state, state.fight, w, state.gunslinger, orders))


def play_round(state: State, w: Warden, orders: Orders) -> Ending:
    assert state.fight
    refuse_flags(quick_draw=orders.quick_draw, untrained=orders.untrained, setting=orders.setting)
    return rounds.play(state, w, state.fight, orders)


def ammunition(state: State) -> int:
    return state.gunslinger.bullets + state.gunslinger.shots


def survive(state: State, w: Warden, ending: Ending) -> tuple[Ending, bool]:
    harm.staunch(state, w)
    return ending if state.alive else "dead", False


def finish(state: State, w: Warden, ending: Ending) -> None:
    assert state.fight
    hero, current = state.gunslinger, state.fight
    state.fight = None
    if hero.alive:
        w.page.outcome = w.page.theme = ending
    if ending == "victory":
        w.tell("**The fight is won.**")
    elif ending == "retreat":
        phases.fall_back(state, w)
    traits.expire(hero, w.tables, "attack", "turn")
    harm.staunch(state, w)
    if ending == "victory" and hero.alive:
        win(state, w, current)


def win(state: State, w: Warden, current: Fight) -> None:
    dead = [stats(w.tables, foe.kind) for foe in current.foes if foe.out == "dead"]
    if people := sum("person" in block.traits for block in dead):
        w.tell("You go through their pockets.")
        loot = "+".join([rules(w.tables).loot] * people)
        goods.gain(state, w, Goods(lead=loot, gold=loot))
    if any(block.fear for block in dead):
        w.add("Such a killing is noticed.")
        harm.take_toll(state, w, "killing")
    tagalongs.scrounge(state, w)
    state.gunslinger.fights += 1
    levels.earn(state.gunslinger, w)
    if current.hunted:
        bounties.collect(state, w)
