"""What you carry: supplies, a gun, a horse and a pack. Nothing is weighed."""

from functools import lru_cache
from typing import get_args

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, capital, counted, find
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Gunslinger
from soloslinger.games.shattering.weapons import Harm, Weapon, loaded, make, makes
from soloslinger.play.trade.pack import quantity

SUPPLIES = ("cartridges", "rations", "water", "bandages", "dollars")
TREASURE = "(treasure)"
# There is a limit because each thing is a line of the pack.
MOST_AT_ONCE = 999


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


def name_and_count(line: str) -> tuple[str, int]:
    """The thing and the number in a line such as "2 bandages". "Colt 45" is one thing."""
    count, name = quantity(line)
    return name, count or 1


def acquire(hero: Gunslinger, w: Warden, name: str, count: int = 1) -> str:
    """Put a new supply, gun, mount or item where it belongs. Gives it in words."""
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
    elif count > MOST_AT_ONCE:
        raise Refused(f"Give a number from 1 to {MOST_AT_ONCE}.")
    else:
        hero.pack += [capital(name)] * count
    return f"{name} ×{count}" if count > 1 else name


def cannot_reload(hero: Gunslinger, tables: Library) -> str:
    if hero.gun.shots >= make(tables, hero.gun).shots:
        return "Your gun is full."
    return "" if hero.cartridges else "You have no cartridges."


def reload(hero: Gunslinger, tables: Library) -> int:
    rounds = max(min(make(tables, hero.gun).shots - hero.gun.shots, hero.cartridges), 0)
    hero.gun.shots += rounds
    hero.cartridges -= rounds
    return rounds
