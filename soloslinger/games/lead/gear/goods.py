"""Goods changing hands: finds, bargains and the costs of rituals."""

from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted
from soloslinger.games.lead import hardship, scars
from soloslinger.games.lead.gear import pack, relics
from soloslinger.games.lead.gear.items import Item, item
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import State
from soloslinger.story.country import tidings
from soloslinger.story.folk.bargains import Coinage
from soloslinger.story.tale import Goods

COINAGE = Coinage(
    {"lead": "Lead", "rations": "rations", "gold": "gold", "heart": "Heart"}, "{} Fatigue"
)
priced, amount, describe = COINAGE.priced, COINAGE.amount, COINAGE.describe


def fixed(w: Warden, goods: Goods) -> Goods:
    """The goods with their dice rolled by the generator, for tables that are not the rulebook's."""
    dice = {key: getattr(goods, key) for key in COINAGE.names if getattr(goods, key)}
    return replace(goods, **{key: str(w.colour.number(value)) for key, value in dice.items()})


def cannot_pay(state: State, w: Warden, price: Goods) -> str:
    hero = state.gunslinger
    held = {key: getattr(hero, key) for key in ("lead", "rations", "gold")}
    if why := COINAGE.shortfall(w, price, held):
        return why
    return "Your pack is empty." if price.item and not hero.pack else ""


def pay(state: State, w: Warden, price: Goods) -> None:
    hero, price = state.gunslinger, priced(w, price)
    if why := cannot_pay(state, w, price):
        raise Refused(why)
    for key in ("lead", "rations", "gold"):
        setattr(hero, key, getattr(hero, key) - w.colour.number(getattr(price, key) or "0"))
    if price.item:
        thing = pack.choose(w, "item", "What do you give?", pack.carried(hero, w.tables), False)
        pack.remove(hero, w.tables, thing)
        w.add(f"You hand over: {thing.name}.")
    if price.fatigue:
        hardship.tire(state, w, price.fatigue)
    if price.heart:
        hardship.lose(state, w, hero, "HRT", w.colour.number(price.heart), "")
    if price.promise:
        tidings.promise(state, w, price.promise)


def receive(state: State, w: Warden, goods: Goods) -> None:
    hero = state.gunslinger
    for key in ("lead", "gold", "rations"):
        if notation := getattr(goods, key):
            got = COINAGE.got(w, key, notation)
            setattr(
                hero,
                key,
                getattr(hero, key) + (room_for(state, w, got) if key == "rations" else got),
            )
    if goods.item:
        pick_up(state, w, item(w.tables, goods.item))
    if goods.treasure:
        pick_up(state, w, item(w.tables, f"{goods.treasure} (bulky, treasure)"))
    if goods.heal:
        scars.mend_all(state, w, "healer")
        hardship.restore(hero)
        w.add("Your wounds close.")
    if goods.relic:
        relics.come_upon(state, w)
    if goods.rumour:
        tidings.rumour(state, w)
    pack.warn_if_full(hero, w)


def room_for(state: State, w: Warden, rations: int) -> int:
    hero, bundle = state.gunslinger, rules(w.tables).rations_per_slot
    room = max(pack.free(hero, w.tables) - 1, 0) * bundle + -hero.rations % bundle
    if room < rations:
        w.add(f"You take {counted(room, 'ration')}, as more would fill your pack.")
    return min(room, rations)


def pick_up(state: State, w: Warden, thing: Item) -> None:
    """Take a find, unless it would fill the pack and so cost all Grit."""
    hero = state.gunslinger
    room = pack.room_after(hero, w.tables, thing)
    if room > 0 or room >= pack.free(hero, w.tables):
        pack.stow(hero, w.tables, thing)
        w.add(f"You take it: {pack.describe(thing)}.")
    else:
        w.add(f"It would fill your pack, so it lies where it is: {pack.describe(thing)}.")
        state.within_reach.append(thing.line)
