"""Guns and hand weapons."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.words import find, match
from soloslinger.games.shattering.state import Gun, Range

# A thrown weapon is a lethal one that can also be thrown.
Harm = Literal["lethal", "thrown", "blunt", "unarmed"]


class Make(Struct):
    shots: int
    range: Range
    rate: int = 1
    two_handed: bool = False
    # It cannot miss at close range.
    spread: bool = False


class Weapon(Struct, frozen=True):
    name: str
    harm: Harm


FISTS = Weapon("fists", "unarmed")


def makes(tables: Library) -> dict[str, Make]:
    return tables.record("guns", dict[str, Make])


def make(tables: Library, gun: Gun) -> Make:
    return makes(tables)[make_name(tables, gun)]


def make_name(tables: Library, gun: Gun) -> str:
    """A gun that the tables have lost shoots like the first that they list."""
    known = makes(tables)
    return gun.name if gun.name in known else find(gun.name, known) or next(iter(known))


def loaded(tables: Library, name: str) -> Gun:
    name = match(name, makes(tables), "gun")
    return Gun(name, makes(tables)[name].shots)
