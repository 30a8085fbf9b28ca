"""A character sheet and a menu as any game describes them, for others to draw."""

from typing import Literal

from msgspec import Struct


class Meter(Struct):
    label: str
    value: int
    top: int
    shape: Literal["bar", "slots", "cylinder"] = "bar"
    note: str = ""


class Sheet(Struct):
    name: str
    about: str
    meters: list[Meter]
    # Short figures that fit on one line together, such as "Lead 9".
    counts: list[str]
    warnings: list[str]
    sections: dict[str, list[str]]
    foes: list[Meter] = []
    friends: list[str] = []


class Menu(Struct):
    """What the play loop offers: labels, each with the command line that it stands for."""

    choices: dict[str, str]
    # The ones that are always there, which go by their first letter.
    standing: dict[str, str] = {}
    warning: str = ""
