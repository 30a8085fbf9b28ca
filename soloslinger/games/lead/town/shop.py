"""Buying and selling for Lead, in a hamlet or with a trader on the trail."""

from math import ceil
from zlib import crc32

from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import pack
from soloslinger.games.lead.gear import items, load
from soloslinger.games.lead.gear.items import Item
from soloslinger.games.lead.state import State
from soloslinger.games.lead.town import hamlet
from soloslinger.play.map import hexes, land
from soloslinger.play.people import relations
from soloslinger.play.ruleset import Ware
from soloslinger.play.trade.pack import MOST_AT_ONCE, quantity
from soloslinger.play.trade.town import discounted

RATIONS = "Rations"


def mark_up(state: State, w: Warden) -> int:
    """What prices here are multiplied by, or 0 where nobody trades."""
    if land.in_hamlet(state, w.tables):
        return hamlet.rates(w.tables).mark_up if state.gunslinger.debt else 1
    return hamlet.rates(w.tables).mark_up if state.encounter and state.encounter.trades else 0


def value(w: Warden, thing: Item) -> int:
    rates = hamlet.rates(w.tables)
    if thing.qualities & {"treasure", "relic"}:
        return rates.treasure
    return rates.rare if "rare" in thing.qualities else rates.common


def stock(state: State, w: Warden) -> dict[str, int]:
    """Every common item, and a few rare ones that follow from the place's name."""
    rates, times, place = hamlet.rates(w.tables), mark_up(state, w), hexes.at(state).name
    things = items.catalogue(w.tables)
    rare = [t for t in things if "rare" in t.qualities and t.name not in rates.always_stocked]
    rare.sort(key=lambda thing: crc32(f"{thing.name} {place}".encode(errors="replace")))
    things = [thing for thing in things if thing not in rare[rates.rare_stocked :]]
    things.sort(key=lambda thing: (-value(w, thing), thing.name))
    return {RATIONS: rates.ration * times} | {t.name: value(w, t) * times for t in things}


def prices(state: State, w: Warden) -> None:
    if not mark_up(state, w):
        raise Refused(f"Nobody here trades.{land.nearest(state, w.tables)}")
    w.page.data = priced = stock(state, w)
    w.head(f"For sale at {hexes.at(state).name}")
    for price in sorted(set(priced.values())):
        w.tell(f"**{price} Lead:** {', '.join(name for name in priced if priced[name] == price)}.")
    if state.gunslinger.debt and land.in_hamlet(state, w.tables):
        w.tell("These are a debtor's prices. Clear the slate with: soloslinger town repay")


def wares(state: State, w: Warden) -> dict[str, Ware]:
    if not mark_up(state, w):
        return {}
    liked = relations.standing(state)
    found = {name: ware(state, w, name, price, liked) for name, price in stock(state, w).items()}
    for thing in items.catalogue(w.tables):
        why = f"{thing.name} is rare, and not to be had here. See: soloslinger town prices"
        found.setdefault(thing.name, Ware(thing.name, value(w, thing), barred=why))
    return found


def ware(state: State, w: Warden, name: str, price: int, liked: int) -> Ware:
    # Spending the last Lead frees its slot.
    hero = replace(state.gunslinger, lead=max(state.gunslinger.lead - discounted(price, liked), 0))
    free = load.free(hero, w.tables)
    if name == RATIONS:
        hero.rations += 1
        return Ware(name, price, supply=True, barred=load.no_room(hero, w.tables, free, "1 ration"))
    hero.pack = [*hero.pack, name]
    label = load.describe(items.item(w.tables, name))
    return Ware(label, price, barred=load.no_room(hero, w.tables, free, name))


def hand_over(state: State, w: Warden, name: str, count: int) -> str:
    return pack.put_in(state, w, name, count)


def saleable(state: State, w: Warden) -> dict[str, str]:
    found, gold = pack.things(state, w), min(state.gunslinger.gold, MOST_AT_ONCE)
    if gold >= hamlet.rates(w.tables).gold_per_lead:
        found[f"{gold} gold"] = f"{gold} gold"
    return found


def sell(state: State, w: Warden, item: str) -> str:
    hero, rates = state.gunslinger, hamlet.rates(w.tables)
    if not (item or saleable(state, w)):
        raise Refused("Your pack is empty.")
    item = item or w.choose("Sell what?", saleable(state, w), needed="item")
    # A name may have a number of its own.
    given, name = quantity(item, [*pack.SUPPLIES, *pack.things(state, w)])
    supply = pack.supply_named(state, w, name)
    if supply == "lead":
        raise Refused("Lead is what you would be paid in. Sell something else.")
    # Only whole Lead is paid, so an odd ration or a few coins stay with you.
    lot = 1
    if supply == "gold":
        lot = rates.gold_per_lead
    elif supply == "rations":
        lot = ceil(2 / rates.ration)
    if (count := given or lot) < lot:
        raise Refused(f"It takes {lot} {supply} to fetch 1 Lead.")
    told, thing = pack.take_out(state, w, name, count - count % lot)
    if thing:
        each = value(w, thing) // 2
    elif supply == "gold":
        each = 1
    else:
        each = lot * rates.ration // 2
    hero.lead += count // lot * each
    return told
