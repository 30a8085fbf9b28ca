"""Finds and bargains. The shared tables' lead is bullets here, gold dollars, and heart Nerve."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import gear, harm
from soloslinger.games.meridian.state import State
from soloslinger.story.country import tidings
from soloslinger.story.folk.bargains import Coinage
from soloslinger.story.tale import Goods

SUPPLIES = {"lead": "bullets", "rations": "rations", "gold": "dollars"}
COINAGE = Coinage(SUPPLIES | {"heart": "Nerve"}, "some Blood, in hard work")


def cannot_pay(state: State, w: Warden, price: Goods) -> str:
    hero = state.gunslinger
    if price.item and not hero.pack:
        return "You carry nothing to give."
    return COINAGE.shortfall(w, price, {key: getattr(hero, own) for key, own in SUPPLIES.items()})


def pay(state: State, w: Warden, price: Goods) -> None:
    hero = state.gunslinger
    if why := cannot_pay(state, w, price):
        raise Refused(why)
    for key, own in SUPPLIES.items():
        setattr(hero, own, getattr(hero, own) - w.colour.number(getattr(price, key) or "0"))
    if price.item:
        cheapest = sorted(hero.pack, key=lambda name: gear.item(w.tables, name).price)
        hero.pack.remove(name := w.choose("item", "What do you give?", cheapest, what="item"))
        w.add(f"You part with: {name}.")
    if price.promise:
        tidings.promise(state, w, price.promise)
    if price.heart:
        harm.lose_nerve(state, w, w.colour.number(price.heart))
    if price.fatigue:
        harm.exact(state, w, "labour", "of overwork")


def receive(state: State, w: Warden, found: Goods) -> None:
    if not (hero := state.gunslinger).alive:
        return
    for key, own in SUPPLIES.items():
        if notation := getattr(found, key):
            setattr(hero, own, getattr(hero, own) + COINAGE.got(w, key, notation))
    relic = w.colour.text("relics", state.seen) if found.relic else ""
    for name in filter(
        None, (found.item, found.treasure and found.treasure + gear.TREASURE, relic)
    ):
        hero.pack.append(name := gear.spelt(w.tables, name))
        w.add(f"You take it: {gear.describe(w.tables, name)}.")
    if relic:
        harm.exact(state, w, "relic")
    if found.heal:
        harm.restore(hero, w)
        w.add("Every Wound closes.")
    if found.rumour:
        tidings.rumour(state, w)
