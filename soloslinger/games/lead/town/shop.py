"""Buying and selling for Lead, in a hamlet or with a trader on the trail."""

from zlib import crc32

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, match
from soloslinger.games.lead.gear import handling, items, pack
from soloslinger.games.lead.gear.items import Item
from soloslinger.games.lead.state import State
from soloslinger.games.lead.town import hamlet
from soloslinger.story.country import hexes, land

RATIONS = "Rations"


def mark_up(state: State, w: Warden) -> int:
    if hamlet.in_hamlet(state, w):
        return 1
    if state.encounter and state.encounter.trades:
        return hamlet.town(w.tables).mark_up
    raise Refused(f"Nobody here trades.{hamlet.nearest(state, w, land.trail(w.tables).start)}")


def value(w: Warden, thing: Item) -> int:
    town = hamlet.town(w.tables)
    if thing.qualities & {"treasure", "relic"}:
        return town.treasure
    return town.rare if "rare" in thing.qualities else town.common


def stock(state: State, w: Warden) -> dict[str, int]:
    """Every common item, and a few rare ones that follow from the place's name."""
    town, times, place = hamlet.town(w.tables), mark_up(state, w), hexes.at(state).name
    things = items.catalogue(w.tables)
    rare = [t for t in things if "rare" in t.qualities and t.name not in town.always_stocked]
    rare.sort(key=lambda thing: crc32(f"{thing.name} {place}".encode(errors="replace")))
    things = [thing for thing in things if thing not in rare[town.rare_stocked :]]
    things.sort(key=lambda thing: (-value(w, thing), thing.name))
    return {RATIONS: town.ration * times} | {t.name: value(w, t) * times for t in things}


def prices(state: State, w: Warden) -> None:
    w.page.data = dict(wares := stock(state, w))
    w.head(f"For sale at {hexes.at(state).name}")
    for price in sorted(set(wares.values())):
        w.tell(f"**{price} Lead:** {', '.join(name for name in wares if wares[name] == price)}.")


def buy(state: State, w: Warden) -> None:
    wares, hero = stock(state, w), state.gunslinger
    if not (typed := w.said("item")):
        labels = {RATIONS: f"Rations, {wares[RATIONS]} Lead each"}
        labels |= {
            name: f"{pack.describe(items.item(w.tables, name))}, {price} Lead"
            for name, price in wares.items()
            if name != RATIONS and price <= hero.lead
        }
        typed = w.choose("item", f"Buy what? You have {hero.lead} Lead.", labels, needed=True)
        if typed == RATIONS:
            typed = f"{w.write('count', 'How many?', '1')} {RATIONS}"
    count, name = handling.quantity(typed)
    name = match(name, [RATIONS, *items.listings(w.tables)], "item", "See: soloslinger town prices")
    if name not in wares:
        raise Refused(f"{name} is rare, and not to be had here. See: soloslinger town prices")
    hamlet.charge(state, count * wares[name], "That")
    handling.report(state, w, "Bought", handling.add(state, w, count, name))


def sell(state: State, w: Warden) -> None:
    hero, town = state.gunslinger, hamlet.town(w.tables)
    mark_up(state, w)
    coins = [f"{hero.gold} gold"] * (hero.gold >= town.gold_per_lead)
    count, name = handling.pick_carried(state, w, "Sell what?", coins)
    supply = find(name, handling.SUPPLIES, partly=False)
    if supply == "lead":
        raise Refused("Lead is what you would be paid in. Sell something else.")
    # Only whole Lead is paid, so an odd ration or a few coins stay with you.
    lot = {"gold": town.gold_per_lead, "rations": -(-2 // town.ration)}.get(supply or "", 1)
    if count < lot:
        raise Refused(f"It takes {lot} {supply} to fetch 1 Lead.")
    told, thing = handling.remove(state, w, count - count % lot, name)
    each = value(w, thing) // 2 if thing else 1 if supply == "gold" else lot * town.ration // 2
    hero.lead += count // lot * each
    handling.report(state, w, "Sold", told)
