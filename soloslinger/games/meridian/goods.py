"""Finds and bargains. The shared tables' lead is bullets here, gold dollars, and heart Nerve."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import gear
from soloslinger.games.meridian.harm import lose_blood, lose_nerve, restore, roll_loss, take_toll
from soloslinger.games.meridian.state import State
from soloslinger.play.map import rumours
from soloslinger.play.ruleset import Currency, Toil
from soloslinger.play.state import Goods
from soloslinger.play.trade import goods

SUPPLIES = {"lead": "bullets", "rations": "rations", "gold": "dollars"}
CURRENCY = Currency(SUPPLIES, SUPPLIES | {"heart": "Nerve"}, "gold", "hard work (some Blood)")


def pay(state: State, w: Warden, price: Goods, item: str) -> None:
    hero = state.gunslinger
    goods.spend(CURRENCY, state, w, price)
    if price.item:
        cheapest = sorted(hero.pack, key=lambda name: gear.item(w.tables, name).price)
        goods.part_with(state, w, cheapest, item)
    if price.promise:
        goods.promise(state, w, price.promise)
    if price.heart:
        lose_nerve(state, w, w.random.number(price.heart))
    if price.fatigue:
        take_toll(state, w, "labour", "of overwork")


def toil(state: State, w: Warden, fatigue: int) -> Toil:
    return Toil(CURRENCY.toil.format(fatigue))


def gain(state: State, w: Warden, found: Goods) -> None:
    hero = state.gunslinger
    if not hero.alive:
        return
    for key in SUPPLIES:
        if notation := getattr(found, key):
            goods.change(CURRENCY, state, key, goods.got(CURRENCY, w, key, notation))
    relic = w.random.text("relics", state.seen) if found.relic else ""
    treasure = found.treasure + gear.TREASURE if found.treasure else ""
    for thing in filter(None, (found.item, treasure, relic)):
        name = gear.catalogue_name(w.tables, thing)
        hero.pack.append(name)
        w.add(f"You take it: {gear.describe(w.tables, name)}.", story=False)
    if relic:
        take_toll(state, w, "relic")
    if found.heal:
        restore(hero, w)
        w.add("Every Wound closes.")
    if found.rumour:
        rumours.rumour(state, w)


def harm(state: State, w: Warden, dice: str, cause: str) -> None:
    lose_blood(state, w, roll_loss(w, "Blood", dice), cause)
