"""Looking round a hamlet, and the services that need no shop."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.company import joining
from soloslinger.games.lead.harm import hardship
from soloslinger.games.lead.state import State
from soloslinger.play.actions import Offer, action
from soloslinger.play.map import hexes, land
from soloslinger.play.trade import town

# The mark of a hamlet whose people have been rolled.
KNOWN = "known"


class Rates(Struct):
    """A hamlet's chances in 6, and its prices in Lead."""

    gunsmith: int
    hireling: int
    ration: int
    common: int
    rare: int
    treasure: int
    gold_per_lead: int
    mark_up: int
    always_stocked: list[str]
    rare_stocked: int
    cure: int
    repairs: dict[str, int]
    modify: int
    forge: int


def rates(tables: Library) -> Rates:
    return tables.record("town", Rates)


def seek(state: State, w: Warden, trade: str) -> None:
    """Refuse, unless someone of that trade is known to be here."""
    marks = hexes.at(state).marks
    if trade in marks:
        return
    if land.in_hamlet(state, w.tables) and KNOWN not in marks:
        raise Refused(f"You know of no {trade} here. Ask around with: soloslinger town look")
    raise Refused(f"There is no {trade} here.{land.nearest(state, w.tables, trade)}")


def look_round(state: State, w: Warden) -> None:
    w.head(f"Around {hexes.at(state).name}", theme="town")
    healer = "and a healer" if hardship.has_healer(state, w) else "but no healer"
    w.tell(f"{w.random.text('town-scenes', state.seen)} There is a shop, {healer}.")
    for trade in ("gunsmith", "hireling"):
        dice = ""
        if KNOWN not in hexes.at(state).marks:
            roll = w.roll(trade.title(), "d6")
            dice = f" ({roll})"
            if roll.total <= getattr(rates(w.tables), trade):
                hexes.mark(state, trade)
        here = trade in hexes.at(state).marks
        w.add(f"There is a **{trade}**{dice}." if here else f"There is no {trade}{dice}.")
    hexes.mark(state, KNOWN)


def cannot_hire(state: State) -> str:
    if state.gunslinger.debt:
        return "Nobody hires on with a debtor. Clear the slate with: soloslinger town repay"
    return joining.no_room(state)


@action("hire", State, "peace")
def hire(state: State, w: Warden, name: str = "", share: bool | None = None) -> None:
    seek(state, w, "hireling")
    if why := cannot_hire(state):
        raise Refused(why)
    hexes.unmark(state, "hireling")
    ally = joining.person(state, w, "hireling", real_dice=True, name=name)
    joining.take_on(state, w, ally, share)


@action("cure", State, "peace")
def cure(state: State, w: Warden, price: bool | None = None) -> None:
    if not hardship.has_healer(state, w):
        raise Refused(hardship.no_healer(state, w))
    sick = [fighter for fighter in state.side if fighter.poisoned]
    if not sick:
        raise Refused("Nobody is poisoned. For wounds, use: soloslinger rest week")
    w.head("The healer draws the poison", theme="town")
    for fighter in sick:
        fighter.poisoned = False
    w.tell(f"The poison is drawn, for {rates(w.tables).cure * len(sick)} Lead.")
    hardship.pay_or_owe(state, w, rates(w.tables).cure * len(sick), price)


def offers(state: State, w: Warden) -> list[Offer]:
    marks = hexes.at(state).marks
    found = []
    sick = sum(fighter.poisoned for fighter in state.side)
    if sick and hardship.has_healer(state, w):
        found.append(Offer("Have the poison drawn", cure(), f"{rates(w.tables).cure * sick} Lead"))
    if land.in_hamlet(state, w.tables) and KNOWN not in marks:
        found.append(Offer("Ask around", town.look_round()))
    if "hireling" in marks:
        found.append(Offer("Hire", hire(), barred=cannot_hire(state)))
    return found
