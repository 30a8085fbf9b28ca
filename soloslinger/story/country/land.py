"""The terrains, and how new hexes come onto the map."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import match
from soloslinger.story.country import hexes
from soloslinger.story.country.hexes import Hex
from soloslinger.story.tale import Tale

NAME_TRIES = 8


class Terrain(Struct):
    name: str
    lost: int
    explore: int
    weather: str
    glyph: str
    colour: Literal["red", "green", "yellow", "blue", "magenta", "cyan"]
    spreads: bool = False
    safe: bool = False


class Trail(Struct):
    miles: int
    start: str
    spread: int
    extreme_weather: int
    compass: int
    forage: int
    foraged: str
    echo: int
    terrains: dict[str, Terrain]


class TerrainRow(Struct):
    terrain: str


def trail(tables: Library) -> Trail:
    return tables.record("trail", Trail)


def terrain(tale: Tale, tables: Library, spot: str | None = None) -> Terrain:
    terrains = trail(tables).terrains
    return terrains[match(hexes.at(tale, spot).terrain, terrains, "terrain")]


def describe(tale: Tale, tables: Library, spot: str | None = None) -> str:
    return f"{hexes.at(tale, spot).name} ({terrain(tale, tables, spot).name})"


def when(tale: Tale) -> str:
    return f"Day {tale.day}, {tale.phase}"


def where(tale: Tale, tables: Library) -> str:
    world = hexes.world_of(tale.here)
    return describe(tale, tables) + (f", {world}" if world else "")


def first_hex(w: Warden) -> dict[str, str]:
    start = trail(w.tables).start
    return {hexes.ORIGIN: str(Hex(start, w.colour.text(f"{start}-names")))}


def roll_hex(tale: Tale, w: Warden, spot: str) -> str:
    """Put a neighbouring hex on the map, unseen. Gives the dice that decided it."""
    rolls = []
    kind = ""
    if terrain(tale, w.tables).spreads:
        rolls.append(w.roll("Same terrain", "d6"))
        if rolls[0].total <= trail(w.tables).spread:
            kind = hexes.at(tale).terrain
    if not kind:
        row, roll = w.table("Terrain", "terrain")
        kind = row.read(TerrainRow).terrain
        rolls.append(roll)
    chart(tale, w, spot, kind)
    return "; ".join(map(str, rolls))


def chart(tale: Tale, w: Warden, spot: str, kind: str = "", name: str = "") -> None:
    kind = kind or w.colour.draw("terrain").read(TerrainRow).terrain
    if not name:
        taken = " |".join(tale.hexes.values()) + " |"
        for _ in range(NAME_TRIES):
            if f"| {(name := w.colour.text(f'{kind}-names'))} |" not in taken:
                break
    tale.hexes[spot] = str(Hex(kind, name, [hexes.UNSEEN]))


def rumoured(tale: Tale, w: Warden, far: int, kind: str = "", name: str = "") -> str:
    """Put a place on the map, that many hexes away or as little further as there is room."""
    while not (free := [spot for spot in hexes.ring(tale.here, far) if spot not in tale.hexes]):
        far += 1
    chart(tale, w, spot := w.colour.pick(free), kind, name)
    return spot


def directions(tale: Tale, tables: Library, spot: str) -> str:
    return f"{describe(tale, tables, spot)}, {hexes.bearing(tale.here, spot)}"
