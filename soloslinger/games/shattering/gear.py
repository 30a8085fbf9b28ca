"""What you carry: supplies, a gun, a horse and a pack. Nothing is weighed."""

import re
from functools import lru_cache
from typing import get_args

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, capital, counted, find, match
from soloslinger.games.shattering.rules import Harm, Weapon, loaded, make, makes, rules
from soloslinger.games.shattering.state import Gunslinger, State

SUPPLIES = ("cartridges", "rations", "water", "bandages", "dollars")
MOST = 999


class Item(Struct):
    harm: Harm | None = None
    bandages: int = 0
    # What it adds to your canteen.
    water: int = 0
    mount: bool = False


def items(tables: Library) -> dict[str, Item]:
    return tables.record("items", dict[str, Item])


@lru_cache(maxsize=256)
def item(tables: Library, line: str) -> Item:
    name = find(line, items(tables), partly=False)
    return items(tables)[name] if name else Item()


@lru_cache(maxsize=256)
def as_weapon(tables: Library, line: str) -> Weapon | None:
    """A weapon that the tables know, or one written like "Bone saw (lethal)"."""
    name, _, note = line.lower().rstrip(")").partition("(")
    harm = next((h for h in get_args(Harm) if h == note.strip()), item(tables, line).harm)
    return Weapon(name.strip(), harm) if harm else None


def canteen(hero: Gunslinger, tables: Library) -> int:
    return rules(tables).canteen + sum(item(tables, line).water for line in hero.pack)


def amount(supply: str, count: int) -> str:
    return f"{count} water" if supply == "water" else counted(count, supply[:-1])


def how_many(text: str, usual: int = 1) -> tuple[int, str]:
    """The number and the thing in words such as "3 rations"."""
    if not (found := re.fullmatch(r"(-?[0-9]+) ?x? (.+)", text)):
        return usual, text
    if len(found[1]) > len(str(MOST)) or int(found[1]) < 1:
        raise Refused(f"Give a number from 1 to {MOST}.")
    return int(found[1]), found[2]


def acquire(hero: Gunslinger, w: Warden, name: str, count: int = 1) -> str:
    """Put it where it belongs. Gives it in words."""
    if supply := find(name, SUPPLIES, partly=False):
        if supply == "water":
            count = min(count, max(canteen(hero, w.tables) - hero.water, 0))
        setattr(hero, supply, getattr(hero, supply) + count)
        return amount(supply, count)
    gun, known = find(name, makes(w.tables), partly=False), item(w.tables, name)
    if count > 1 and (gun or known.mount):
        raise Refused("You have a use for only one of those.")
    if gun:
        hero.cartridges += hero.gun.shots
        hero.gun = loaded(w.tables, gun)
        return f"{article(gun.lower())}, loaded, in place of your own gun"
    if known.mount:
        hero.horse, hero.gait, hero.blown = capital(name), "walk", False
    elif known.bandages:
        return acquire(hero, w, "bandages", known.bandages * count)
    else:
        hero.pack += [capital(name)] * count
    return name + f" ×{count}" * (count > 1)


def take(state: State, w: Warden) -> None:
    count, name = how_many(w.write("item", "What do you take?"))
    hero = state.gunslinger
    if find(name, ["water"], partly=False) and hero.water >= canteen(hero, w.tables):
        raise Refused("You can carry no more water. A waterskin would add to that.")
    w.head(f"Taking {name}")
    w.tell(f"You take: {acquire(hero, w, name, count)}.")


def drop(state: State, w: Warden) -> None:
    hero = state.gunslinger
    count, name = how_many(w.write("item", "What do you leave?"))
    name = match(name, [*hero.pack, *SUPPLIES, *filter(None, [hero.horse])], "such thing as")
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
    hero.water = min(hero.water, canteen(hero, w.tables))
    w.head(f"Leaving {name}")
    w.tell(f"You leave behind: {amount(name, count) if name in SUPPLIES else name}.")


def look(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head("What you carry")
    w.tell(capital(", ".join(amount(key, getattr(hero, key)) for key in SUPPLIES)) + ".")
    w.page.lines += hero.pack
    w.page.data = {key: getattr(hero, key) for key in (*SUPPLIES, "pack")}


def cannot_reload(hero: Gunslinger, tables: Library) -> str:
    if hero.gun.shots >= make(tables, hero.gun).shots:
        return "Your gun is full."
    return "" if hero.cartridges else "You have no cartridges."


def load(hero: Gunslinger, tables: Library) -> int:
    rounds = max(min(make(tables, hero.gun).shots - hero.gun.shots, hero.cartridges), 0)
    hero.gun.shots += rounds
    hero.cartridges -= rounds
    return rounds


def reload(state: State, w: Warden) -> None:
    if why := cannot_reload(state.gunslinger, w.tables):
        raise Refused(why)
    w.head("Reloading")
    w.tell(f"You load {counted(load(state.gunslinger, w.tables), 'cartridge')}.")
