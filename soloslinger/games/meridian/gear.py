"""Weapons, armour and what else is carried."""

from functools import lru_cache
from math import ceil

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.words import capital, find, match
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter, Range
from soloslinger.play.sheet import flagged

TREASURE = " (treasure)"
# No catalogue has a name that ends so, which leaves the thing plain gear.
DAMAGED = " (damaged)"


class Item(Struct):
    price: int = 0
    damage: str = ""
    least: int = 0
    # None for a hand weapon.
    reach: Range | None = None
    shots: int = 0
    armour: int = 0
    defense: int = 0
    ward: int = 0
    carry: int = 0
    banes: list[str] = []
    qualities: list[str] = []

    @property
    def is_gun(self) -> bool:
        return bool(self.reach) and "explodes" not in self.qualities

    @property
    def is_lasting(self) -> bool:
        """Whether it is armour, or a weapon that is not used up."""
        return bool(self.armour or self.damage) and "explodes" not in self.qualities


PLAIN = Item()


def catalogue(tables: Library) -> dict[str, Item]:
    return tables.record("items", dict[str, Item])


def item(tables: Library, name: str) -> Item:
    return catalogue(tables).get(name, PLAIN)


def catalogue_name(tables: Library, name: str) -> str:
    """The catalogue's name for a thing. Anything else is plain gear, as typed."""
    return find(name, catalogue(tables), partly=False) or name


def gun_named(tables: Library, name: str) -> str:
    guns = [gun for gun, it in catalogue(tables).items() if it.is_gun]
    return "" if name.lower() in ("", "none") else match(name, guns, "gun")


def having(hero: Drifter, tables: Library, *qualities: str) -> list[str]:
    """The things in the pack that have any of these qualities."""
    wanted = set(qualities)
    return [name for name in dict.fromkeys(hero.pack) if wanted & set(item(tables, name).qualities)]


def spare_guns(hero: Drifter, tables: Library) -> list[str]:
    return [name for name in dict.fromkeys(hero.pack) if item(tables, name).is_gun]


def cannot_shoot(hero: Drifter, tables: Library) -> str:
    if not hero.gun:
        return "You have no gun."
    gun = item(tables, hero.gun)
    if not gun.is_gun:
        return f"Your tables no longer have the gun {hero.gun}. Put it back, or set gun=revolver."
    if gun.shots and not hero.shots:
        return f"Your gun is empty. {'Reload' if hero.bullets else 'Strike or retreat'}."
    return ""


@lru_cache(maxsize=256)
def worn(tables: Library, pack: tuple[str, ...]) -> tuple[Item, Item]:
    """The best armour in the pack, and the best shield."""
    things = [PLAIN, *(item(tables, name) for name in pack)]

    def best(shield: bool) -> Item:
        fitting = [it for it in things if it is PLAIN or ("shield" in it.qualities) == shield]
        return max(fitting, key=lambda it: (it.armour + it.defense, it.ward))

    return best(False), best(True)


@lru_cache(maxsize=256)
def hand_weapon(tables: Library, pack: tuple[str, ...]) -> str:
    arms = [name for name in pack if item(tables, name).damage and not item(tables, name).reach]
    return max(
        [rules(tables).unarmed, *arms],
        key=lambda name: dice.parse(item(tables, name).damage).totals()[-1],
    )


def spoil(hero: Drifter, tables: Library) -> str:
    """Damage the best armour in the pack, or else its dearest weapon. Gives which, if any."""
    things = {name: item(tables, name) for name in hero.pack}
    worth = {n: (it.armour + it.defense, it.price) for n, it in things.items() if it.is_lasting}
    if name := max(worth, key=worth.__getitem__, default=""):
        hero.pack[hero.pack.index(name)] += DAMAGED
    return name


def mend(hero: Drifter, tables: Library) -> list[str]:
    """Make good what has been damaged, and give its names."""
    whole = {name + DAMAGED: name for name in catalogue(tables)}
    mended = [whole[name] for name in hero.pack if name in whole]
    hero.pack = [whole.get(name, name) for name in hero.pack]
    return mended


def load(hero: Drifter, tables: Library) -> int:
    """How many significant things are carried. A week's food is one."""
    carried = [item(tables, name) for name in hero.pack]
    things = [it for it in carried if not it.carry and "light" not in it.qualities]
    in_hand = 1 if hero.gun else 0
    return len(things) + in_hand + ceil(hero.rations / rules(tables).rations)


def bullets_wanted(hero: Drifter, tables: Library) -> int:
    """How many bullets a reload would put in the gun."""
    return max(min(item(tables, hero.gun).shots - hero.shots, hero.bullets), 0)


def cannot_reload(hero: Drifter, tables: Library) -> str:
    if bullets_wanted(hero, tables):
        return ""
    return "Your gun needs no loading." if hero.bullets else "You have no bullets left."


def reload(hero: Drifter, tables: Library) -> int:
    count = bullets_wanted(hero, tables)
    hero.shots += count
    hero.bullets -= count
    return count


def take_up(hero: Drifter, tables: Library, gun: str) -> None:
    """Change guns. The old one is emptied and packed, and the new one loaded."""
    if not item(tables, gun).is_gun:
        raise Refused(
            "Only a gun or bow is taken in hand. Your best armour and blade need no word."
        )
    hero.pack.remove(gun)
    if hero.gun:
        hero.pack.append(hero.gun)
    hero.bullets += hero.shots
    hero.gun, hero.shots = gun, 0
    reload(hero, tables)


def describe(tables: Library, name: str) -> str:
    it = item(tables, name)
    figures = {
        it.damage: it.damage,
        f"to {it.reach}": it.reach,
        f"holds {it.shots}": it.shots,
        f"armour {it.armour}": it.armour,
        f"+{it.defense} Defense": it.defense,
        f"{it.ward} more against the occult": it.ward,
        f"+{it.carry} Carry": it.carry,
    }
    said = ", ".join(flagged(figures))
    return capital(name) + (f" ({said})" if said else "")
