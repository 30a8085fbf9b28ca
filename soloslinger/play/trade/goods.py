"""Goods and prices in any game's own terms: rolled, put into words, and paid."""

from collections.abc import Iterable

from msgspec.structs import replace

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, listing
from soloslinger.play.people import portraits, promises
from soloslinger.play.ruleset import Currency, Ruleset, S
from soloslinger.play.scenes import stage
from soloslinger.play.state import Adventure, Goods, Promise

PROMISE_DAYS = 7


def amount(currency: Currency, key: str, number: object) -> str:
    name = currency.names[key]
    return f"{number} {name.removesuffix('s') if str(number) == '1' else name}"


def held(currency: Currency, state: Adventure, key: str) -> int:
    return int(getattr(state.gunslinger, currency.fields[key]))


def change(currency: Currency, state: Adventure, key: str, by: int) -> None:
    setattr(state.gunslinger, currency.fields[key], held(currency, state, key) + by)


def amounts(goods: Goods, keys: Iterable[str]) -> list[tuple[str, str]]:
    """Each of those keys that the goods have an amount for, with its dice or number."""
    return [(key, getattr(goods, key)) for key in keys if getattr(goods, key)]


def in_kind(currency: Currency, goods: Goods) -> Goods:
    """The goods, with any money as whatever the game's money is."""
    if not goods.money:
        return goods
    total = "+".join(filter(None, [getattr(goods, currency.money), goods.money]))
    return replace(goods, money="", **{currency.money: total})


def at_most(currency: Currency, goods: Goods) -> Goods:
    """The goods with their dice at their highest."""
    goods = in_kind(currency, goods)
    highest = {key: dice.parse(it).totals()[-1] for key, it in amounts(goods, currency.fields)}
    return replace(goods, **{key: str(number) for key, number in highest.items()})


def within_means(currency: Currency, state: Adventure, w: Warden, price: Goods) -> Goods:
    """As much of a loss as the hero has to lose."""
    price = fixed(currency, w, price)
    payable = {}
    for key, due in amounts(price, currency.fields):
        most = min(int(due), held(currency, state, key))
        payable[key] = str(most) if most else ""
    return replace(price, item=price.item if state.gunslinger.pack else "", **payable)


def priced(currency: Currency, w: Warden, goods: Goods) -> Goods:
    """The goods with their dice rolled, so that a price is known before it is paid."""
    goods = in_kind(currency, goods)
    rolled = {}
    for key, label in currency.names.items():
        if "d" in getattr(goods, key):
            roll = w.roll(label, getattr(goods, key))
            rolled[key] = str(roll.total)
            w.add(f"({capital(label)} {roll}.)", story=False)
    return replace(goods, **rolled)


def fixed(currency: Currency, w: Warden, goods: Goods) -> Goods:
    """The goods with their dice rolled by the generator, for tables that are not the rulebook's."""
    goods = in_kind(currency, goods)
    rolled = {key: w.random.number(it) for key, it in amounts(goods, currency.names)}
    return replace(goods, **{key: str(max(number, 0)) for key, number in rolled.items()})


def describe(currency: Currency, goods: Goods) -> str:
    goods = in_kind(currency, goods)
    parts = [amount(currency, key, it) for key, it in amounts(goods, currency.names)]
    others = [
        (goods.item, "something from your pack" if goods.item == "any" else the(goods.item)),
        (goods.treasure, the(goods.treasure)),
        (goods.fatigue, currency.toil.format(goods.fatigue)),
        (goods.promise, "a promise"),
        (goods.heal, "healing"),
        (goods.relic, "a relic"),
        (goods.rumour, "a rumour"),
    ]
    return listing(parts + [words for there, words in others if there])


def the(thing: str) -> str:
    """A thing's name within a sentence. "The" suits pearls and silver, as "a" would not."""
    first, *rest = thing.split(" ")
    if first.lower() in ("the", "a", "an"):
        return " ".join([first.lower(), *rest])
    proper = rest and rest[0].istitle()
    name = thing if proper else thing[:1].lower() + thing[1:]
    return name if name[:1].isdigit() else f"the {name}"


def cost(game: Ruleset[S], state: S, w: Warden, price: Goods) -> str:
    """A price as it would fall on the hero now."""
    toil = str(game.trade.toil(state, w, price.fatigue)) if price.fatigue else ""
    return ", ".join(filter(None, [describe(game.trade.CURRENCY, replace(price, fatigue=0)), toil]))


def cannot_pay(currency: Currency, state: Adventure, w: Warden, price: Goods) -> str:
    for key in currency.fields:
        have = held(currency, state, key)
        due = w.random.number(getattr(price, key) or "0")
        if have < due:
            return f"That takes {amount(currency, key, due)}, and you have {have}."
    return "Your pack is empty." if price.item and not state.gunslinger.pack else ""


def spend(currency: Currency, state: Adventure, w: Warden, price: Goods) -> None:
    """Take the amounts of a price, or refuse if any of it cannot be paid."""
    if why := cannot_pay(currency, state, w, price):
        raise Refused(why)
    for key in currency.fields:
        change(currency, state, key, -w.random.number(getattr(price, key) or "0"))


def part_with(state: Adventure, w: Warden, names: list[str], given: str) -> None:
    """Give up one of those things in the pack. With nobody to ask, it is the first."""
    name = w.choose("What do you give?", names, given, what="item")
    state.gunslinger.pack.remove(name)
    w.add(f"You part with: {name}.")


def got(currency: Currency, w: Warden, key: str, notation: str) -> int:
    """Roll how much is received, and tell it."""
    roll = w.roll(currency.names[key], notation)
    number = max(roll.total, 0)
    shown = f" ({roll})" if roll.faces else ""
    w.add(f"You get {amount(currency, key, number)}{shown}.", story=False)
    return number


def promise(state: Adventure, w: Warden, text: str) -> None:
    """Make a bargain's promise, to whoever has the scene, or else to someone new."""
    name = stage.speaker(state, w) or portraits.name(state, w)
    stage.enter(state, w, name)
    promises.make(state, w, text, Promise(name, state.day + PROMISE_DAYS))
