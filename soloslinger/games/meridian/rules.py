"""The shape of tables/meridian/rules.toml."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.games.meridian.state import Range
from soloslinger.play.state import Reaction


class Rules(Struct):
    difficulties: dict[str, int]
    terrors: dict[str, int]
    workings: dict[str, int]
    ranges: dict[Range, int]
    blood: int
    nerve: int
    defense: int
    carry: int
    points: int
    highest: int
    dealt: dict[str, int]
    spread: list[str]
    rations: int
    outfit: list[str]
    bullets: int
    fright: str
    doom: int
    wounds: int
    bleeds: int
    xp: int
    levels: list[Literal["choice", "feature", "attribute"]]
    risk: int
    treat: int
    last_chance: int
    talk: dict[Reaction, int]
    sights: dict[str, int]
    unarmed: str
    stranger: str
    grin: str
    fan: int
    hex_cost: int
    offering: dict[Literal["rations", "dollars", "bullets"], int]
    breather: str
    recovery: str
    disturbed: int
    healer: int
    treasure: int
    loot: str
    bounty: int
    bounty_away: int


def rules(tables: Library) -> Rules:
    return tables.record("rules", Rules)
