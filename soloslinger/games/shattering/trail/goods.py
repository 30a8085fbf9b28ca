"""The trail's finds and bargains, in cartridges and dollars."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import experience, gear, town, wounds
from soloslinger.games.shattering.state import State
from soloslinger.story.country import tidings
from soloslinger.story.folk.bargains import Coinage
from soloslinger.story.tale import Goods

# What the shared tables' amounts are here.
HELD = {"lead": "cartridges", "rations": "rations", "gold": "dollars"}
COINAGE = Coinage(HELD | {"heart": "CHA"}, "hard work ({} hunger)")


def cannot_pay(state: State, w: Warden, price: Goods) -> str:
    held = {key: getattr(state.gunslinger, name) for key, name in HELD.items()}
    return COINAGE.shortfall(w, price, held)


def pay(state: State, w: Warden, price: Goods) -> None:
    hero = state.gunslinger
    if why := cannot_pay(state, w, price):
        raise Refused(why)
    for key, name in HELD.items():
        setattr(hero, name, getattr(hero, name) - w.colour.number(getattr(price, key) or "0"))
    hero.hunger += price.fatigue
    hero.CHA = max(hero.CHA - w.colour.number(price.heart or "0"), 0)
    if price.promise:
        tidings.promise(state, w, price.promise)


def receive(state: State, w: Warden, goods: Goods) -> None:
    hero = state.gunslinger
    for key, name in HELD.items():
        if notation := getattr(goods, key):
            gear.acquire(hero, w, name, COINAGE.got(w, key, notation))
    for line in filter(None, (goods.item, goods.treasure and f"{goods.treasure} {town.TREASURE}")):
        count, name = gear.how_many(line)
        if hero.horse and gear.item(w.tables, name).mount:
            name += " (treasure)"
        w.add(f"You take: {gear.acquire(hero, w, name, count)}.")
    if goods.heal:
        wounds.heal(hero)
        w.add("Your wounds close.")
    if goods.relic:
        hero.pack.append(marvel := w.colour.text("marvels", state.seen))
        w.add(f"You take: {marvel}.")
        experience.earn(state, w, "having seen such a thing")
    if goods.rumour:
        tidings.rumour(state, w)
