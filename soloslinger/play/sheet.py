"""A character sheet as any game describes it, for others to draw."""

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
