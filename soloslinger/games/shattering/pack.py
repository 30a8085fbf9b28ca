"""The hero's part in `pack` and `gun reload`."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, counted, find, match
from soloslinger.games.shattering import gear
from soloslinger.games.shattering.gear import SUPPLIES, amount
from soloslinger.games.shattering.state import State


def add(state: State, w: Warden, name: str, count: int) -> str:
    hero = state.gunslinger
    if find(name, ["water"], partly=False) and hero.water >= gear.canteen(hero, w.tables):
        raise Refused("You can carry no more water. A waterskin would add to that.")
    return gear.acquire(hero, w, name, count)


def remove(state: State, w: Warden, name: str, count: int) -> str:
    hero = state.gunslinger
    name = match(name, [*carried(state, w), *SUPPLIES], "such thing as")
    held = getattr(hero, name) if name in SUPPLIES else hero.pack.count(name) or 1
    if count > held:
        raise Refused(f"You have only {held}.")
    if name in SUPPLIES:
        setattr(hero, name, held - count)
    elif name in hero.pack:
        for _ in range(count):
            hero.pack.remove(name)
    else:
        hero.horse, hero.gait = "", "walk"
    hero.water = min(hero.water, gear.canteen(hero, w.tables))
    return amount(name, count) if name in SUPPLIES else name


def at_hand(state: State, w: Warden) -> dict[str, str]:
    """The map keeps no record of what is put down."""
    return {}


def carried(state: State, w: Warden) -> dict[str, str]:
    hero = state.gunslinger
    supplies = [key for key in SUPPLIES if getattr(hero, key)]
    return {name: capital(name) for name in (*hero.pack, *supplies, hero.horse) if name}


def tell_load(state: State, w: Warden) -> None:
    """Nothing is weighed in this game."""


def look(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head("What you carry")
    w.tell(capital(", ".join(amount(key, getattr(hero, key)) for key in SUPPLIES)) + ".")
    w.page.lines += hero.pack
    w.page.data = {key: getattr(hero, key) for key in (*SUPPLIES, "pack")}


def use(state: State, w: Warden, item: str, world: str) -> None:
    raise Refused(
        "This game has no rule for using an item. Eat and drink with: soloslinger rest breather."
        " Bind a wound with: soloslinger do aid. Tell of anything else with: soloslinger note"
    )


def wear(state: State, w: Warden, item: str, off: bool) -> None:
    raise Refused("This game has no armour. Carry clothing with: soloslinger pack take")


def cannot_reload(state: State, tables: Library) -> str:
    return gear.cannot_reload(state.gunslinger, tables)


def reload(state: State, w: Warden) -> None:
    w.tell(
        f"You load {counted(gear.reload(state.gunslinger, w.tables), 'cartridge')}.", story=False
    )
