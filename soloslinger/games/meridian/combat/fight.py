"""The fight action: start one if need be, play its next round, and see to what comes after."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.games.meridian import flight, goods, harm, levels, traits
from soloslinger.games.meridian.bestiary import roster, stats
from soloslinger.games.meridian.combat import foes, odds, rounds
from soloslinger.games.meridian.combat.choices import MOVES
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Fight, State
from soloslinger.games.meridian.trail import bounties
from soloslinger.story.fighting import bouts
from soloslinger.story.folk import tagalongs
from soloslinger.story.tale import Goods

NOT_OURS = ("quick_draw", "untrained", "setting")


def fight(state: State, w: Warden) -> None:
    if flag := next(filter(w.given, NOT_OURS), ""):
        raise Refused(f"This game has no --{flag.replace('_', '-')}. See: soloslinger rules fights")
    if state.fight:
        bouts.resume(w, MOVES)
    by_flag = bool(w.given("do"))
    current = state.fight or rounds.open_fight(state, w, *roster(w.tables).opponents(state, w))
    bouts.head(w, current.round, foes.against(w, current))
    if not current.round:
        introduce(state, w, current)
    if ending := rounds.play(state, w, current):
        finish(state, w, current, ending)
    bouts.go_on(w, over=bool(ending), by_flag=by_flag)


def introduce(state: State, w: Warden, current: Fight) -> None:
    for block in (stats(w.tables, k) for k in dict.fromkeys(foe.kind for foe in current.foes)):
        figures = block.page.stats.strip().replace(", person", "")
        w.tell(f"**{capital(block.name)}** ({figures}). {block.page.look}".strip())
    w.add(f"The range is {current.foes[0].range}.")
    if bouts.deliberating(w):
        w.aside(odds.danger(state, w))


def finish(state: State, w: Warden, current: Fight, ending: str) -> None:
    hero, state.fight = state.gunslinger, None
    if hero.alive:
        w.page.outcome = w.page.theme = ending
    if ending == "victory":
        w.tell("**The fight is won.**")
    elif ending == "retreat":
        flight.withdraw(state, w)
    traits.expire(hero, w.tables, "attack", "turn")
    harm.stanch(state, w)
    if ending == "victory" and hero.alive:
        win(state, w, current)


def win(state: State, w: Warden, current: Fight) -> None:
    dead = [stats(w.tables, foe.kind) for foe in current.foes if foe.out == "dead"]
    if people := sum("person" in block.traits for block in dead):
        w.tell("You go through their pockets.")
        loot = "+".join([rules(w.tables).loot] * people)
        goods.receive(state, w, Goods(lead=loot, gold=loot))
    if any(block.fear for block in dead):
        w.add("Such a killing is noticed.")
        harm.exact(state, w, "killing")
    tagalongs.scrounge(state, w)
    state.gunslinger.fights += 1
    levels.earn(state.gunslinger, w)
    if current.hunted:
        bounties.collect(state, w)
