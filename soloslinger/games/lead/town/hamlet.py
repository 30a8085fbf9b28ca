"""Looking round a hamlet, and the services that need no shop."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import hardship
from soloslinger.games.lead.company import joining
from soloslinger.games.lead.state import State
from soloslinger.story.country import hexes, land

# The mark of a hamlet whose people have been rolled.
KNOWN = "known"


class Town(Struct):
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


def town(tables: Library) -> Town:
    return tables.record("town", Town)


def in_hamlet(state: State, w: Warden) -> bool:
    return land.terrain(state, w.tables).safe


def nearest(state: State, w: Warden, word: str) -> str:
    spot = hexes.nearest(state, word)
    return (
        f" The nearest that you know of is at {land.directions(state, w.tables, spot)}."
        if spot
        else ""
    )


def enter(state: State, w: Warden) -> None:
    if not in_hamlet(state, w):
        raise Refused(f"There is no hamlet here.{nearest(state, w, land.trail(w.tables).start)}")


def seek(state: State, w: Warden, trade: str) -> None:
    """Refuse, unless someone of that trade is known to be here."""
    if trade in (marks := hexes.at(state).marks):
        return
    if in_hamlet(state, w) and KNOWN not in marks:
        raise Refused(f"You know of no {trade} here. Ask around with: soloslinger town look")
    raise Refused(f"There is no {trade} here.{nearest(state, w, trade)}")


def look_round(state: State, w: Warden) -> None:
    enter(state, w)
    w.head(f"Around {hexes.at(state).name}", theme="town")
    w.tell(f"{w.colour.text('town-scenes', state.seen)} There is a shop, and a healer.")
    for trade in ("gunsmith", "hireling"):
        dice = ""
        if KNOWN not in hexes.at(state).marks:
            roll = w.roll(trade.title(), "d6")
            dice = f" ({roll})"
            hexes.mark(state, *[trade] * (roll.total <= getattr(town(w.tables), trade)))
        here = trade in hexes.at(state).marks
        w.add(f"There is a **{trade}**{dice}." if here else f"There is no {trade}{dice}.")
    hexes.mark(state, KNOWN)


def charge(state: State, price: int, what: str, way_out: str = "") -> None:
    if state.gunslinger.lead < price:
        raise Refused(f"{what} costs {price} Lead, and you have {state.gunslinger.lead}.{way_out}")
    state.gunslinger.lead -= price


def hire(state: State, w: Warden) -> None:
    seek(state, w, "hireling")
    hexes.unmark(state, "hireling")
    joining.take_on(state, w, joining.person(state, w, "hireling", real_dice=True))


def cure(state: State, w: Warden) -> None:
    if not hardship.has_healer(state, w):
        raise Refused(f"There is no healer here.{nearest(state, w, land.trail(w.tables).start)}")
    if not (sick := [body for body in state.side if body.poisoned]):
        raise Refused("Nobody is poisoned. For wounds, use: soloslinger rest week")
    w.head("The healer draws the poison", theme="town")
    for body in sick:
        body.poisoned = False
    w.tell(f"The poison is drawn, for {town(w.tables).cure * len(sick)} Lead.")
    hardship.pay_or_owe(state, w, town(w.tables).cure * len(sick))


def repay(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if not hero.debt or not hero.lead:
        raise Refused("You have no Lead to pay with." if hero.debt else "You owe nothing.")
    enter(state, w)
    paid = min(hero.debt, hero.lead)
    hero.debt, hero.lead = hero.debt - paid, hero.lead - paid
    w.head("Settling up", theme="town")
    w.tell(f"You pay {paid} Lead off the slate.")
