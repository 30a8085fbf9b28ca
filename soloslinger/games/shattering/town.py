"""A hamlet's store and its posters, and a gunsmith's stock."""

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, listing, match
from soloslinger.games.shattering import bounties, gear
from soloslinger.games.shattering.goods import CURRENCY
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import State
from soloslinger.games.shattering.weapons import makes
from soloslinger.play.map import hexes, land
from soloslinger.play.ruleset import Job, Ware
from soloslinger.play.trade import town


class Price(Struct):
    price: int
    # How many that price buys.
    per: int = 1


def price_list(w: Warden) -> dict[str, Price]:
    return w.tables.record("wares", dict[str, Price])


def ware(name: str, price: Price, barred: str = "") -> Ware:
    return Ware(name, price.price, price.per, bool(find(name, gear.SUPPLIES, partly=False)), barred)


def wares(state: State, w: Warden) -> dict[str, Ware]:
    """What is for sale here. Guns are a gunsmith's trade, and the rest a hamlet's."""
    smith, store = "gunsmith" in hexes.at(state).marks, land.in_hamlet(state, w.tables)
    if not (smith or store):
        return {}
    why = "Only a gunsmith sells guns, and only a hamlet sells the rest."
    found = {}
    for name, price in price_list(w).items():
        sold = smith if name in makes(w.tables) else store or name == "Cartridges"
        found[name] = ware(name, price, "" if sold else why)
    return found


def hand_over(state: State, w: Warden, name: str, count: int) -> str:
    return gear.acquire(state.gunslinger, w, name.lower(), count)


def prices(state: State, w: Warden) -> None:
    w.head("Prices")
    for name, price in price_list(w).items():
        w.tell(f"{name}: {town.price_tag(CURRENCY, ware(name, price))}")
    w.tell("Only a gunsmith sells guns.")
    w.page.data = price_list(w)


def look_round(state: State, w: Warden) -> None:
    w.head(f"Round {hexes.at(state).name}", theme="town")
    w.tell("There is a well, a store, a doctor and a wall of posters.")


def treasures(state: State) -> list[str]:
    return [line for line in state.gunslinger.pack if line.lower().endswith(gear.TREASURE)]


def unmarked(treasure: str) -> str:
    return treasure[: -len(gear.TREASURE)].strip()


def saleable(state: State, w: Warden) -> dict[str, str]:
    sold = treasures(state) if land.in_hamlet(state, w.tables) else []
    return {line: unmarked(line) for line in sold}


def sell(state: State, w: Warden, item: str) -> str:
    """Sell the treasure that is named, or else all of it."""
    town.enter(state, w)
    if not (sold := treasures(state)):
        raise Refused("The store buys only treasure, and you have none.")
    if item:
        sold = [match(item, sold, "treasure", f"You have {listing(sold)}.")]
    for line in sold:
        roll = w.roll("Price", rules(w.tables).treasure)
        state.gunslinger.pack.remove(line)
        state.gunslinger.dollars += roll.total
        w.tell(f"{unmarked(line)} fetches {roll.total} dollars ({roll}).")
    return listing(map(unmarked, sold))


def job(state: State, w: Warden) -> Job:
    if bounty := state.hunted():
        raise Refused(
            f"One poster at a time. To give up on {bounty.name}, close that thread:"
            f' soloslinger thread close "{bounty.thread}"'
        )
    work = bounties.post(state, w)
    assert state.bounty
    w.head(f"Wanted: {state.bounty.name}", "bounty", "town")
    return work
