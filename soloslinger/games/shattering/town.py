"""A hamlet's store."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, listing, match
from soloslinger.games.shattering import gear
from soloslinger.games.shattering.rules import makes, rules
from soloslinger.games.shattering.state import Gunslinger, State
from soloslinger.story.country import hexes, land

TREASURE = "(treasure)"


class Ware(Struct):
    price: int
    # How many that price buys.
    per: int = 1


def is_in(state: State, w: Warden) -> bool:
    return land.terrain(state, w.tables).safe


def must_be_in(state: State, w: Warden) -> None:
    if not is_in(state, w):
        spot = hexes.nearest(state, land.trail(w.tables).start)
        way = f" The nearest is {land.directions(state, w.tables, spot)}." if spot else ""
        raise Refused(f"That takes a hamlet.{way}")


def wares(w: Warden) -> dict[str, Ware]:
    return w.tables.record("wares", dict[str, Ware])


def for_sale(state: State, w: Warden) -> dict[str, Ware]:
    """Guns are a gunsmith's trade, and the rest a hamlet's."""
    smith, store = "gunsmith" in hexes.at(state).marks, is_in(state, w)
    return {
        name: ware
        for name, ware in wares(w).items()
        if (smith if name in makes(w.tables) else store or (smith and name == "Cartridges"))
    }


def affordable(state: State, w: Warden) -> dict[str, Ware]:
    dollars = state.gunslinger.dollars
    return {name: ware for name, ware in for_sale(state, w).items() if ware.price <= dollars}


def label(name: str, ware: Ware) -> str:
    return f"{name}: {counted(ware.price, 'dollar')}" + f" for {ware.per}" * (ware.per > 1)


def prices(state: State, w: Warden) -> None:
    w.head("Prices")
    w.page.lines = [label(*pair) for pair in wares(w).items()] + ["Only a gunsmith sells guns."]
    w.page.data = wares(w)


def look_round(state: State, w: Warden) -> None:
    must_be_in(state, w)
    w.head(f"Round {hexes.at(state).name}", theme="town")
    w.tell("There is a well, a store, a doctor and a wall of posters.")


def buy(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if not (stock := for_sale(state, w)):
        must_be_in(state, w)
    question = f"What do you buy? You have {counted(hero.dollars, 'dollar')}."
    labels = {name: label(name, ware) for name, ware in (affordable(state, w) or stock).items()}
    count, typed = gear.how_many(
        w.said("item") or w.choose("item", question, labels, needed=True), 0
    )
    name = match(typed, wares(w), "such ware as", "See: soloslinger town prices")
    if not (ware := stock.get(name)):
        raise Refused("Only a gunsmith sells guns, and only a hamlet sells the rest.")
    count = count or ware.per
    if (cost := -(-count * ware.price // ware.per)) > hero.dollars:
        raise Refused(f"That takes {counted(cost, 'dollar')}, and you have {hero.dollars}.")
    hero.dollars -= cost
    w.head(f"Buying {name.lower()}")
    w.tell(f"You buy: {gear.acquire(hero, w, name.lower(), count)}.")


def treasures(state: State) -> list[str]:
    return [line for line in state.gunslinger.pack if line.lower().endswith(TREASURE)]


def sell(state: State, w: Warden) -> None:
    must_be_in(state, w)
    if not (sold := treasures(state)):
        raise Refused("The store buys only treasure, and you have none.")
    if w.said("item"):
        sold = [match(w.said("item"), sold, "treasure", f"You have {listing(sold)}.")]
    w.head("Selling", theme="town")
    for line in sold:
        roll = w.roll("Price", rules(w.tables).treasure)
        state.gunslinger.pack.remove(line)
        state.gunslinger.dollars += roll.total
        w.tell(f"{line[: -len(TREASURE)].strip()} fetches {roll.total} dollars ({roll}).")


def repay(state: State, w: Warden) -> None:
    hero = state.gunslinger
    must_be_in(state, w)
    if not (hero.debt and hero.dollars):
        raise Refused("You have no dollars." if hero.debt else "You owe nothing.")
    w.head("Paying the doctor")
    settle(hero, w)


def settle(hero: Gunslinger, w: Warden) -> None:
    paid = min(hero.debt, hero.dollars)
    hero.debt, hero.dollars = hero.debt - paid, hero.dollars - paid
    w.tell(f"The doctor's slate takes {counted(paid, 'dollar')}.")
