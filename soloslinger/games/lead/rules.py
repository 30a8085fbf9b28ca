"""The shape of tables/lead/rules.toml."""

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.games.lead.state import Range


class Rules(Struct):
    slots: int
    rations_per_slot: int
    most_defence: int
    bare_hands: str
    diminished: str
    enhanced: str
    detachment: str
    loot: str
    poison: str
    heartbreak: str
    tentacles: str
    training: int
    wonders: int
    survives: int
    broken_order: int
    specials_after: int
    rations: int
    encounters: str
    guns: str
    abilities: dict[str, str]
    disturbed: int
    healer: str
    pathfinder: str
    forager: str
    stranger: str
    average_ability: int
    arms: dict[str, Range]
    firearms: dict[str, Range]


def rules(tables: Library) -> Rules:
    return tables.record("rules", Rules)
