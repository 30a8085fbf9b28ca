"""The shape of tables/shattering/rules.toml."""

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.games.shattering.state import Range


class Rules(Struct):
    difficulty: dict[str, int]
    ranges: dict[Range, int]
    hindered: list[int]
    aim: list[int]
    call: int
    footing: int
    death: int
    first_aid: dict[str, int]
    untrained: int
    knockout: int
    deep_harm: int
    thrown: int
    gaits: list[int]
    initiative: int
    edge: int
    mercy: int
    canteen: int
    doctor_days: str
    doctor_fee: str
    doctor_within: int
    loot: str
    treasure: str
    stranger: str
    usual_stat: int
    supplies: dict[str, int]
    xp: dict[str, int]


def rules(tables: Library) -> Rules:
    return tables.record("rules", Rules)
