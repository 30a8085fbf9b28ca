"""The order of a round, and when a fight is over."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import harm, traits
from soloslinger.games.meridian.bestiary import terror
from soloslinger.games.meridian.combat import choices, foes
from soloslinger.games.meridian.combat.moves import Turn
from soloslinger.games.meridian.state import Fight, State
from soloslinger.play.ruleset import Ending, Orders


def play(state: State, w: Warden, fight: Fight, orders: Orders) -> Ending:
    """Play one round, and give how the fight ended, if it did."""
    if not fight.round:
        begin(state, w, fight)
    fight.round += 1
    if not ending(state, fight):
        take_turn(Turn(state, fight, w, state.gunslinger, orders))
    if not ending(state, fight):
        foes.act(state, w, fight)
    return ending(state, fight)


def begin(state: State, w: Warden, fight: Fight) -> None:
    if not fight.faced and (target := terror(w.tables, [foe.kind for foe in fight.foes])):
        harm.fear(state, w, target)
    if fight.surprised:
        foes_first = True
        w.tell("You are surprised, and they act first.")
    else:
        ours, theirs = w.roll("Your initiative", "d6"), w.roll("Their initiative", "d6")
        foes_first = theirs.total > ours.total
        w.tell(
            f"{'They' if foes_first else 'You'} act first ({ours} against {theirs}).", story=False
        )
    # The sides then alternate, so every entry can end with the drifter about to choose.
    if foes_first:
        foes.act(state, w, fight)


def take_turn(turn: Turn) -> None:
    state, fight, w, hero = turn.state, turn.fight, turn.w, turn.hero
    before, forced = foes.toughness(fight), traits.of(hero, w.tables).forces
    was_bleeding = bool(hero.conditions) and harm.bleeding(hero, w)
    if forced:
        compel(turn, forced)
    else:
        choices.MOVES[choices.choose(turn)](turn)
    if was_bleeding and harm.bleeding(hero, w):
        harm.bleed(state, w)
    if not ending(state, fight):
        foes.morale(w, fight, before)


def compel(turn: Turn, forced: str) -> None:
    """A Breaking Point takes the turn, whatever move was meant."""
    w = turn.w
    turn.planned = True
    turn.orders.do, turn.orders.target, turn.orders.item = "", [], ""
    if forced == "attack":
        w.tell("You throw yourself at whatever is nearest.")
        choices.MOVES[choices.assault(turn)](turn)
    elif forced == "flee":
        w.tell("You bolt.")
        turn.fight.ending = "retreat"
    else:
        w.tell("You cannot move.")
    traits.expire(turn.hero, w.tables, "turn")


def ending(state: State, fight: Fight) -> Ending:
    if not state.gunslinger.alive:
        return "dead"
    return fight.ending or ("" if fight.standing else "victory")
