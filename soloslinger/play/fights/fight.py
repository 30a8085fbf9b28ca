"""A fight in any game: start one if need be, and play its next round as one entry."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Protocol, TypeVar

from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, find, listing, match
from soloslinger.play.actions import Offer, Step, procedure
from soloslinger.play.fights import ground, odds
from soloslinger.play.map import land
from soloslinger.play.ruleset import Ending, Orders, Ruleset, S
from soloslinger.play.scenes import stage
from soloslinger.play.sites import alarm

# Past this, the plain plan gives a fight up as a stalemate.
LONGEST_FIGHT = 100
AUTO = "auto"


class Turn(Protocol):
    """The hero's turn, as a game keeps it."""

    w: Warden
    orders: Orders


T = TypeVar("T", bound=Turn)


@procedure("fight", "life")
def fight(game: Ruleset[S], state: S, w: Warden, orders: Orders) -> Step | None:
    rules, roster = game.fights, game.fights.roster(w.tables)
    # The round takes from the orders what it uses up.
    orders = resume(orders, rules.MOVES) if state.fight else replace(orders)
    by_flag = bool(orders.do)
    if not state.fight:
        rules.open_fight(state, w, *roster.opponents(state, w, orders.foes), orders)
    assert state.fight
    kinds = [foe.kind for foe in state.fight.foes]
    w.page.round = state.fight.round + 1
    w.page.kind = "fight"
    first = w.page.round == 1
    w.head(f"A fight with {roster.against(state.fight)}" if first else f"Round {w.page.round}")
    if missing := roster.missing(kinds):
        w.tell(f"Your tables no longer have {listing(missing)}, so a stranger's figures stand in.")
    if first:
        introduce(game, state, w)
        w.add(f"The range is {state.fight.foes[0].range}.", story=False)
        if w.asking and not orders.auto and not orders.do:
            w.aside(odds.danger(game, state, w))
        alarm.move(state, w, alarm.GUNFIRE)
    ending = play_round(game, state, w, orders)
    if ending:
        end(game, state, w, ending)
    elif orders.auto:
        return fight(replace(orders, foes=[], target=[], item="", quick_draw=None))
    elif not by_flag:
        w.page.then = "fight"
    return None


def introduce(game: Ruleset[S], state: S, w: Warden) -> None:
    """Each kind of foe's figures and looks. A foe with a name has been described already."""
    assert state.fight
    kinds = [foe.kind for foe in state.fight.foes]
    foes = []
    if name := game.fights.roster(w.tables).leader(state.fight):
        foes.append(replace(game.fights.introduce(w.tables, kinds.pop(0)), name=name, looks=""))
    foes += [game.fights.introduce(w.tables, kind) for kind in dict.fromkeys(kinds)]
    for foe in foes:
        w.tell(f"**{capital(foe.name)}** ({foe.figures}).", story=False)
        if foe.looks:
            w.add(foe.looks)


def play_round(game: Ruleset[S], state: S, w: Warden, orders: Orders) -> Ending:
    """The game's own round, with whatever edge the hero has."""
    if not (state.ground or orders.auto):
        ground.lay(state, w)
    if edge := ground.edge(state):
        w.tell("You have the edge." if edge > 0 else "You are at a disadvantage.", story=False)
    given = replace(orders)
    ground.add_edge(state, orders, given)
    orders.beside = partial(ground.at_prompt, game, state, w, orders, given)
    ending = game.fights.play_round(state, w, orders)
    orders.advantage, orders.disadvantage = given.advantage, given.disadvantage
    orders.beside = None
    state.edge = 0
    if state.ground:
        state.ground.busy = False
    return ending


def end(game: Ruleset[S], state: S, w: Warden, ending: Ending) -> None:
    assert state.fight
    fought = state.fight
    state.ground = None
    w.page.where = land.where(state, w.tables)
    game.fights.finish(state, w, ending)
    stage.after_fight(state, w, fought, won=ending == "victory")


def resume(orders: Orders, moves: Collection[str]) -> Orders:
    """The orders for a fight that is under way, where a word after `fight` can only be a move."""
    if not orders.do and find(typed := " ".join(orders.foes), moves, partly=False):
        return replace(orders, foes=[], do=typed)
    if orders.foes:
        raise Refused("You are already in a fight. Play its next round with: soloslinger fight")
    return replace(orders)


def refuse_flags(**given: object) -> None:
    """Refuse whichever of those orders were given, as this game has no rule for them."""
    if flag := next((name for name, value in given.items() if value), ""):
        raise Refused(f"This game has no --{flag.replace('_', '-')}. See: soloslinger rules fights")


def move(
    do: str, label: str, stakes: str = "", chance: float | None = None, item: str = ""
) -> Offer:
    """The offer of one move. Those that differ only in their item fold under the move's name."""
    step = fight(Orders(do=do, item=item))
    return Offer(label, step, stakes, chance, group=do.title() if item else "")


def move_of(offer: Offer) -> str:
    """The move that an offer made by `move` would play."""
    orders: Orders = offer.step.args[0]
    return orders.do


def allowed(turn: T, moves: list[Offer], why_not: Callable[[T, str], str]) -> list[Offer]:
    return [offer for offer in moves if not why_not(turn, move_of(offer))]


def choose_move(
    turn: T,
    moves: Collection[str],
    aliases: Mapping[str, str],
    why_not: Callable[[T, str], str],
    offers: Callable[[T], list[Offer]],
    plan: Callable[[T], str],
) -> str:
    """The move that was ordered or is now chosen, or nothing if it is left to the plan."""
    w, orders = turn.w, turn.orders
    if orders.do:
        typed, orders.do = orders.do, ""
        chosen = match(typed, [*moves, *aliases], "move", f"Choose from {', '.join(moves)}.")
        chosen = aliases.get(chosen, chosen)
        if why := why_not(turn, chosen):
            raise Refused(why)
        return chosen
    if orders.auto:
        return ""
    options = {move_of(offer): offer.group or str(offer) for offer in offers(turn)}
    if w.player:
        options[AUTO] = "Play it out by the plain plan"
    beside = {it.label: it for it in orders.beside()} if w.asking and orders.beside else {}
    for label, it in beside.items():
        options[label] = f"First: {Offer(label, fight(orders), it.stakes, it.chance)}"
    chosen = w.choose(
        "What do you do?", options, default=plan(turn), needed="" if orders.next else "do"
    )
    if chosen in beside:
        beside[chosen].take()
        return choose_move(turn, moves, aliases, why_not, offers, plan)
    orders.auto = chosen == AUTO
    return "" if orders.auto else chosen


def next_moves(game: Ruleset[S], state: S, w: Warden) -> list[Offer]:
    """The moves for the next round, with the edge that it will be played with."""
    orders = Orders()
    ground.add_edge(state, orders, Orders())
    return game.fights.moves(state, w, orders)


def offers(game: Ruleset[S], state: S, w: Warden) -> list[Offer]:
    assert state.fight
    moves = next_moves(game, state, w) if state.fight.round else []
    if not moves:
        moves = [Offer("Go on with the fight", fight(Orders(next=True)))]
    return [*moves, Offer("Play it out", fight(Orders(auto=True)), "by the plain plan")]
