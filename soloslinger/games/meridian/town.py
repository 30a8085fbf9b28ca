"""A hamlet: what is wrong with it, its store and its work."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import bounties, gear, pack
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.play.map import hexes, land, rumours
from soloslinger.play.ruleset import Job, Ware
from soloslinger.play.state import Thread

KNOWN = "known"


def has(state: State, tables: Library, mark: str) -> bool:
    """Whether this is a hamlet, or somewhere marked as having that."""
    return land.in_hamlet(state, tables) or mark in hexes.at(state).marks


def look_round(state: State, w: Warden) -> None:
    place = hexes.at(state)
    if KNOWN in place.marks:
        raise Refused(f"{place.name} has told you all it will. Try: soloslinger town job")
    hexes.mark(state, KNOWN)
    trouble = w.random.draw("town-troubles", state.seen)
    w.head(f"Asking around {place.name}", theme="town")
    w.tell(f"{trouble.text} {w.random.text('town-customs', state.seen)}")
    if isinstance(thread := trouble.data.get("thread"), str):
        state.threads[f"Trouble: {thread} ({place.name})"] = Thread("open", at=state.here)
    w.tell("You stay to listen.")
    rumours.rumour(state, w)


def job(state: State, w: Warden) -> Job:
    return bounties.take(state, w)


def stock(tables: Library) -> dict[str, Ware]:
    by_the_dollar = tables.record("supplies", dict[str, int])
    supplies = {
        name: Ware(name.title(), 1, per, supply=True) for name, per in by_the_dollar.items()
    }
    return supplies | {
        name: Ware(gear.describe(tables, name), it.price)
        for name, it in gear.catalogue(tables).items()
        if it.price
    }


def wares(state: State, w: Warden) -> dict[str, Ware]:
    return stock(w.tables) if has(state, w.tables, "gunsmith") else {}


def prices(state: State, w: Warden) -> None:
    w.head("For sale")
    w.page.data = {
        name: f"{it.label}, {it.per} for ${it.price}" if it.supply else f"{it.label}, ${it.price}"
        for name, it in stock(w.tables).items()
    }
    w.page.lines = [*w.page.data.values(), f"A week with a healer, ${rules(w.tables).healer}"]


def hand_over(state: State, w: Warden, name: str, count: int) -> str:
    bought = pack.add(state, w, name, count)
    if gear.item(w.tables, name).is_gun:
        gear.take_up(state.gunslinger, w.tables, name)
    return bought


def worth(tables: Library, name: str) -> int:
    treasure = name.endswith(gear.TREASURE)
    return rules(tables).treasure if treasure else gear.item(tables, name).price // 2


def saleable(state: State, w: Warden) -> dict[str, str]:
    values = {name: worth(w.tables, name) for name in state.gunslinger.pack}
    return {name: f"{name}, ${dollars}" for name, dollars in values.items() if dollars}


def sell(state: State, w: Warden, item: str) -> str:
    if not (options := saleable(state, w)):
        raise Refused("Nothing in your pack would fetch a dollar.")
    name = w.choose("Sell what?", options, item, needed="item", what="saleable thing of yours")
    state.gunslinger.pack.remove(name)
    state.gunslinger.dollars += worth(w.tables, name)
    return name.removesuffix(gear.TREASURE)
