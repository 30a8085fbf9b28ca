"""The order of a round, and when a fight is over."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.combat import allies, choices, damage, foes
from soloslinger.games.lead.combat.moves import Turn
from soloslinger.games.lead.harm import hardship
from soloslinger.games.lead.saves import roll_save
from soloslinger.games.lead.state import Fight, State
from soloslinger.play.ruleset import Ending, Orders


def play(state: State, w: Warden, fight: Fight, orders: Orders) -> Ending:
    if fight.surprised:
        meet_surprise(state, w, fight, orders)
    elif orders.quick_draw:
        draw_first(Turn(state, fight, w, orders))
    fight.round += 1
    if fight.foes_first and not ending(state, fight):
        foes.act(state, w, fight)
    if not ending(state, fight) and take_turn(state, w, fight, orders):
        return "retreat"
    if not ending(state, fight) and not fight.foes_first:
        foes.act(state, w, fight)
    return ending(state, fight)


def meet_surprise(state: State, w: Warden, fight: Fight, orders: Orders) -> None:
    hero = state.gunslinger
    fight.surprised = False
    if orders.quick_draw and (why := choices.cannot_fire(hero)):
        raise Refused(why)
    question = f"You are surprised. Quick Draw, to act first for {hardship.toil(state, w)}?"
    if not choices.cannot_fire(hero) and w.agrees(question, orders.quick_draw, ask=not orders.auto):
        w.tell("**Quick Draw.** Your gun is out before you know why.")
        fight.drawn = True
        hardship.tire(state, w)
        return
    ready = roll_save(w, "DEX", hero.DEX)
    fight.foes_first = not ready
    w.tell(f"Surprised: {ready}. {'You' if ready else 'They'} act first.", story=False)


def draw_first(turn: Turn) -> None:
    """A Quick Draw that was ordered before the round, perhaps with a move to follow it."""
    orders = turn.orders
    if turn.state.dazed:
        raise Refused("You can do nothing this round. Play it with: soloslinger fight")
    if why := choices.why_not(turn, "quick-draw"):
        raise Refused(why)
    then = choices.choose(turn) if orders.do else ""
    quick_draw(turn)
    # The shot may have emptied or jammed the gun.
    orders.do = "" if choices.why_not(turn, then) else then


def quick_draw(turn: Turn) -> None:
    """A shot that lands at once, and leaves the gunslinger's action still to take."""
    shaken, standing = foes.shaken(turn.fight), len(turn.fight.standing)
    choices.MOVES["quick-draw"](turn)
    settle(turn, shaken)
    turn.orders.next = True
    if len(turn.fight.standing) < standing:
        turn.orders.target = []


def settle(turn: Turn, shaken: int) -> None:
    """Land the blows, and test the foes' morale if they are more `shaken` than they were."""
    damage.land(turn.state, turn.w, turn.blows)
    if foes.shaken(turn.fight) > shaken:
        foes.morale(turn.w, turn.fight)


def take_turn(state: State, w: Warden, fight: Fight, orders: Orders) -> bool:
    """The gunslinger's side acts. Gives whether it got away."""
    hero = state.gunslinger
    turn = Turn(state, fight, w, orders)
    shaken = foes.shaken(fight)
    if hero.stunned and hero.standing:
        hero.stunned = False
        w.tell("You can do nothing this round.")
    elif hero.standing:
        move = choices.choose(turn)
        if move == "quick-draw":
            quick_draw(turn)
            return not ending(state, fight) and take_turn(state, w, fight, orders)
        choices.MOVES[move](turn)
    if turn.escaped or hero.fate != "alive":
        return turn.escaped
    allies.act(turn)
    settle(turn, shaken)
    return False


def ending(state: State, fight: Fight) -> Ending:
    if not foes.standing(state):
        return "defeat"
    return "" if fight.standing else "victory"
