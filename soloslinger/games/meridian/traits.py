"""Conditions, Doom marks and features, and the scores that follow from them."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.words import find
from soloslinger.games.meridian import gear
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter

Until = Literal["", "roll", "attack", "turn", "treated", "dawn", "sleep", "healer"]
AMOUNTS = ("blood", "nerve", "defense", "carry", "damage", "lure", "appetite", "nightly_doom")
BONUS = re.compile(r"([+-][0-9]{1,2}) (blood|nerve|defense|carry|damage)")
EDGE = re.compile(r"(boon|bane) on (\w+)")


class Trait(Struct):
    boons: list[str] = []
    banes: list[str] = []
    blood: int = 0
    nerve: int = 0
    defense: int = 0
    carry: int = 0
    damage: int = 0
    # Added to the chance in 6 that a rest is disturbed.
    lure: int = 0
    appetite: int = 0
    nightly_doom: int = 0
    slow: bool = False
    forces: Literal["", "flee", "freeze", "attack"] = ""
    until: Until = ""


def known(tables: Library) -> dict[str, Trait]:
    return tables.record("traits", dict[str, Trait])


@lru_cache(maxsize=256)
def trait(tables: Library, name: str) -> Trait:
    """A trait from the tables, or else as its brackets say: "Tough (+2 Blood, Boon on fear)"."""
    if found := find(name, known(tables), partly=False):
        return known(tables)[found]
    typed = Trait()
    said = name.partition("(")[2].lower().replace("defence", "defense")
    for amount, score in BONUS.findall(said):
        setattr(typed, score, int(amount))
    for edge, roll in EDGE.findall(said):
        getattr(typed, f"{edge}s").append(roll)
    return typed


@lru_cache(maxsize=1024)
def together(tables: Library, names: tuple[str, ...], pack: tuple[str, ...]) -> Trait:
    armour = gear.worn(tables, pack)[0]
    carry = sum(gear.item(tables, name).carry for name in pack)
    total = Trait(banes=[*armour.banes], defense=armour.defense, carry=carry)
    for one in (trait(tables, name) for name in names):
        for key in (*AMOUNTS, "boons", "banes"):
            setattr(total, key, getattr(total, key) + getattr(one, key))
        total.slow = total.slow or one.slow
        total.forces = total.forces or one.forces
    return total


def of(hero: Drifter, tables: Library) -> Trait:
    """All that bears on the drifter, added up."""
    return together(tables, (*hero.conditions, *hero.marks, *hero.features), tuple(hero.pack))


def gain(hero: Drifter, condition: str) -> None:
    if condition not in hero.conditions:
        hero.conditions.append(condition)


def expire(hero: Drifter, tables: Library, *moments: Until) -> None:
    if hero.conditions:
        hero.conditions = [c for c in hero.conditions if trait(tables, c).until not in moments]


def suffers(hero: Drifter, tables: Library, until: Until) -> bool:
    return any(trait(tables, name).until == until for name in hero.conditions)


def max_blood(hero: Drifter, tables: Library) -> int:
    return max(rules(tables).blood + hero.grit + hero.blood_bonus + of(hero, tables).blood, 2)


def max_nerve(hero: Drifter, tables: Library) -> int:
    base = rules(tables).nerve + hero.presence + hero.grit
    return max(base + hero.nerve_bonus + of(hero, tables).nerve, 1)


def defense(hero: Drifter, tables: Library) -> int:
    return rules(tables).defense + hero.quick + of(hero, tables).defense


def carry(hero: Drifter, tables: Library) -> int:
    return rules(tables).carry + hero.might + of(hero, tables).carry


def slowed(hero: Drifter, tables: Library) -> bool:
    return of(hero, tables).slow or gear.load(hero, tables) > carry(hero, tables)


def clamp(hero: Drifter, tables: Library) -> None:
    hero.blood = min(hero.blood, max_blood(hero, tables))
    hero.nerve = min(hero.nerve, max_nerve(hero, tables))
