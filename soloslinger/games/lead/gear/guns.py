"""Artefact guns: their numbers, and loading them."""

from msgspec import Struct
from msgspec.structs import replace

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, find, match
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import Gun, Gunslinger, Range

CURES = {
    "jammed": "is jammed. Clear it first",
    "damaged": "is damaged. It needs a gun care kit or a gunsmith",
    "ruined": "is ruined. It needs a gunsmith",
    "lost": "is lost. Take it back, or have one forged",
}


class Special(Struct):
    name: str
    shots: int
    targets: int
    blast: bool = False
    advantage: bool = False
    double: bool = False
    maximum: bool = False


class Mod(Struct):
    name: str
    damage: str
    shots: int
    qualities: list[str]


class Make(Struct):
    damage: str
    shots: int
    range: Range
    special: Special | None = None
    # An ordinary gun always hits, less DEF, and has no tricks.
    artefact: bool = True
    qualities: list[str] = []
    about: str = ""
    mod: Mod | None = None


def makes(tables: Library) -> dict[str, Make]:
    return tables.record(rules(tables).guns, dict[str, Make])


def named(tables: Library, name: str) -> str:
    return match(name, makes(tables), "gun")


def make_name(tables: Library, gun: Gun) -> str:
    """The gun's make. The first there is stands in for one that the player's tables have lost."""
    known = makes(tables)
    return find(gun.name, known) or next(iter(known))


def make(tables: Library, gun: Gun) -> Make:
    base = makes(tables)[make_name(tables, gun)]
    mod = base.mod
    if not (gun.modified and mod):
        return base
    return replace(base, damage=mod.damage, shots=mod.shots, qualities=mod.qualities)


def loaded(tables: Library, name: str, grip: str = "", engraving: str = "") -> Gun:
    name = named(tables, name)
    return Gun(name, makes(tables)[name].shots, grip, engraving)


def slots(tables: Library, gun: Gun) -> int:
    if gun.fault == "lost" or "petty" in make(tables, gun).qualities:
        return 0
    return 2 if "bulky" in make(tables, gun).qualities else 1


def describe(gun: Gun) -> str:
    """The gun in words, such as "rifle, walnut grip, rose engraving"."""
    parts = [gun.name.lower()]
    if gun.grip:
        parts.append(f"{gun.grip.lower()} grip")
    if gun.engraving:
        parts.append(f"{gun.engraving.lower()} engraving")
    return ", ".join(parts)


def figures(tables: Library, gun: Gun) -> str:
    kind = make(tables, gun)
    mod = [kind.mod.name] if gun.modified and kind.mod else []
    return ", ".join(
        [kind.damage, counted(kind.shots, "shot"), f"{kind.range} range", *kind.qualities, *mod]
    )


def trouble(gun: Gun) -> str:
    if gun.sacrificed:
        return "You gave your gun up for the Quest. A gunsmith can forge another."
    return f"Your gun {CURES[gun.fault]}." if gun.fault else ""


def cannot_reload(tables: Library, hero: Gunslinger) -> str:
    if hero.gun.fault:
        return trouble(hero.gun)
    if hero.gun.shots >= make(tables, hero.gun).shots:
        return "Your gun is already fully loaded."
    return "" if hero.lead else "You have no Lead to load."


def rounds_wanted(tables: Library, hero: Gunslinger) -> int:
    return min(make(tables, hero.gun).shots - hero.gun.shots, hero.lead)


def reload(w: Warden, hero: Gunslinger) -> None:
    rounds = rounds_wanted(w.tables, hero)
    hero.lead -= rounds
    hero.gun.shots += rounds
    w.tell(f"You thumb in {counted(rounds, 'round')}.", story=False)
