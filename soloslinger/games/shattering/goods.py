"""The trail's finds and bargains, in cartridges and dollars."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import care, experience, gear, wounds
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import State
from soloslinger.play.map import rumours
from soloslinger.play.ruleset import Currency, Toil
from soloslinger.play.state import Goods
from soloslinger.play.trade import goods

# What the shared tables' amounts are here.
HELD = {"lead": "cartridges", "rations": "rations", "gold": "dollars"}
CURRENCY = Currency(HELD, HELD | {"heart": "CHA"}, "gold", "hard work ({} hunger)")


def pay(state: State, w: Warden, price: Goods, item: str) -> None:
    hero = state.gunslinger
    goods.spend(CURRENCY, state, w, price)
    if price.item:
        goods.part_with(state, w, hero.pack, item)
    hero.hunger += price.fatigue
    hero.CHA = max(hero.CHA - w.random.number(price.heart or "0"), 0)
    if price.promise:
        goods.promise(state, w, price.promise)


def toil(state: State, w: Warden, fatigue: int) -> Toil:
    return Toil(CURRENCY.toil.format(fatigue))


def gain(state: State, w: Warden, found: Goods) -> None:
    hero = state.gunslinger
    for key, name in HELD.items():
        if notation := getattr(found, key):
            gear.acquire(hero, w, name, goods.got(CURRENCY, w, key, notation))
    for line in filter(None, (found.item, found.treasure and f"{found.treasure} {gear.TREASURE}")):
        name, count = gear.name_and_count(line)
        if hero.horse and gear.item(w.tables, name).mount:
            name += f" {gear.TREASURE}"
        w.add(f"You take: {gear.acquire(hero, w, name, count)}.", story=False)
    if found.heal:
        wounds.heal(hero)
        w.add("Your wounds close.")
    if found.relic:
        marvel = w.random.text("marvels", state.seen)
        hero.pack.append(marvel)
        w.add(f"You take: {marvel}.", story=False)
        experience.earn(state, w, "having seen such a thing")
    if found.rumour:
        rumours.rumour(state, w)


def harm(state: State, w: Warden, dice: str, cause: str) -> None:
    """Harm outside a fight: with no hit points, a deep wound on a high roll, or else a bruise."""
    hero, roll = state.gunslinger, w.roll("Harm", dice)
    if roll.total < rules(w.tables).deep_harm:
        hero.bruises += 1
        w.add(f"You are bruised ({roll}).")
    else:
        hero.wounded = True
        w.add(f"It goes deep ({roll}).")
        care.point_to_doctor(state, w)
