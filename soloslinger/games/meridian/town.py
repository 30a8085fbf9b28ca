"""A hamlet: what is wrong with it, and its store."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import gear, handling
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.story.country import hexes, land, tidings
from soloslinger.story.tale import Thread

KNOWN = "known"
MOST_LOTS = 7


def offers(state: State, tables: Library, mark: str = "") -> bool:
    """Whether this is a hamlet, or somewhere marked as having that."""
    return land.terrain(state, tables).safe or mark in hexes.at(state).marks


def need(state: State, w: Warden, what: str, mark: str = "") -> None:
    if not offers(state, w.tables, mark):
        spot = hexes.nearest(state, land.trail(w.tables).start)
        way = f" Try {land.directions(state, w.tables, spot)}." if spot else ""
        raise Refused(f"There is no {what} here.{way}")


def look_round(state: State, w: Warden) -> None:
    need(state, w, "hamlet")
    place = hexes.at(state)
    if KNOWN in place.marks:
        raise Refused(f"{place.name} has told you all it will. Try: soloslinger town job")
    hexes.mark(state, KNOWN)
    trouble = w.colour.draw("town-troubles", state.seen)
    w.head(f"Asking around {place.name}", theme="town")
    w.tell(f"{trouble.text} {w.colour.text('town-customs', state.seen)}")
    if isinstance(thread := trouble.data.get("thread"), str):
        state.threads[f"Trouble: {thread} ({place.name})"] = Thread("open", at=state.here)
    w.tell("You stay to listen.")
    tidings.rumour(state, w)


def by_the_dollar(tables: Library) -> dict[str, int]:
    return tables.record("supplies", dict[str, int])


def stock(tables: Library) -> dict[str, str]:
    lines = {name: f"{name.title()}, {n} for $1" for name, n in by_the_dollar(tables).items()}
    wares = {name: it.price for name, it in gear.catalogue(tables).items() if it.price}
    return lines | {name: f"{gear.describe(tables, name)}, ${n}" for name, n in wares.items()}


def prices(state: State, w: Warden) -> None:
    w.head("For sale")
    w.page.data = stock(w.tables)
    w.page.lines = [*w.page.data.values(), f"A week with a healer, ${rules(w.tables).healer}"]


def price_of(tables: Library, name: str, count: int = 1) -> int:
    if lot := by_the_dollar(tables).get(name):
        return -(-count // lot)
    return gear.item(tables, name).price * count


def buy(state: State, w: Warden) -> None:
    need(state, w, "store", "gunsmith")
    hero = state.gunslinger
    count, w.answers["item"] = handling.quantity(w.said("item"))
    wares = stock(w.tables)
    if not w.said("item"):
        wares = {
            n: text for n, text in wares.items() if price_of(w.tables, n) <= hero.dollars
        } or wares
    name = w.choose("item", f"Buy what? You have ${hero.dollars}.", wares, needed=True, what="ware")
    if not count and w.asking and (lot := by_the_dollar(w.tables).get(name)):
        lots = range(1, min(max(hero.dollars, 1), MOST_LOTS) + 1)
        count = int(w.choose("", "How many?", {str(n * lot): f"{n * lot} (${n})" for n in lots}))
    if (cost := price_of(w.tables, name, count or 1)) > hero.dollars:
        raise Refused(f"That costs ${cost}, and you have ${hero.dollars}. Bounties pay: town job")
    hero.dollars -= cost
    # Supplies come by the dollar's worth.
    bought = handling.stow(hero, w, name, by_the_dollar(w.tables).get(name, 0) * cost or count or 1)
    w.head(f"Buying {bought.lower()}")
    w.tell(f"You pay ${cost} for: {bought}.")
    if gear.item(w.tables, name).is_gun:
        gear.take_up(hero, w.tables, name)


def worth(tables: Library, name: str) -> int:
    return rules(tables).treasure if name.endswith(gear.TREASURE) else price_of(tables, name) // 2


def saleable(state: State, tables: Library) -> list[str]:
    return [name for name in state.gunslinger.pack if worth(tables, name)]


def sell(state: State, w: Warden) -> None:
    need(state, w, "store", "gunsmith")
    hero = state.gunslinger
    if not (wares := {n: f"{n}, ${worth(w.tables, n)}" for n in saleable(state, w.tables)}):
        raise Refused("Nothing in your pack would fetch a dollar.")
    name = w.choose("item", "Sell what?", wares, needed=True, what="saleable thing of yours")
    hero.pack.remove(name)
    hero.dollars += worth(w.tables, name)
    w.head(f"Selling {name.removesuffix(gear.TREASURE).lower()}")
    w.tell(f"You get ${worth(w.tables, name)} for it.")
