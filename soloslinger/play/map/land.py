"""The terrains, and how new hexes come onto the map."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.play.map import hexes
from soloslinger.play.map.hexes import Hex
from soloslinger.play.state import Adventure, Story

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


def terrain(state: Adventure, tables: Library, spot: str | None = None) -> Terrain:
    terrains = trail(tables).terrains
    place = hexes.at(state, spot)
    if not (kind := find(place.terrain, terrains)):
        raise Refused(
            f'{place.name} has the terrain "{place.terrain}", which your tables do not.'
            " Put it back under [trail.terrains] in your campaign's tables."
        )
    return terrains[kind]


def describe(state: Adventure, tables: Library, spot: str | None = None) -> str:
    return f"{hexes.at(state, spot).name} ({terrain(state, tables, spot).name})"


def where(state: Story, tables: Library) -> str:
    """The place, in a story that has a map."""
    if not isinstance(state, Adventure):
        return ""
    world = hexes.world_of(state.here)
    inside = [state.room.title, state.site.name] if state.room and state.site else []
    return ", ".join(filter(None, [*inside, describe(state, tables), world]))


def stamp(state: Story, tables: Library, when: str = "", place: str = "") -> str:
    """When and where, as an entry's first line says it."""
    return ", ".join(filter(None, [when or state.when(), place or where(state, tables)]))


def in_hamlet(state: Adventure, tables: Library) -> bool:
    return terrain(state, tables).safe


def nearest(state: Adventure, tables: Library, word: str = "") -> str:
    """A sentence that points to the nearest hex with that mark, or else a hamlet, if any."""
    spot = hexes.nearest(state, word or trail(tables).start)
    return f" The nearest that you know of is {directions(state, tables, spot)}." if spot else ""


def first_hex(w: Warden) -> dict[str, str]:
    start = trail(w.tables).start
    return {hexes.ORIGIN: str(Hex(start, w.random.text(f"{start}-names")))}


def roll_hex(state: Adventure, w: Warden, spot: str) -> str:
    """Put a neighbouring hex on the map, unseen. Gives the dice that decided it."""
    rolls = []
    kind = ""
    if terrain(state, w.tables).spreads:
        rolls.append(w.roll("Same terrain", "d6"))
        if rolls[0].total <= trail(w.tables).spread:
            kind = hexes.at(state).terrain
    if not kind:
        row, roll = w.table("Terrain", "terrain")
        kind = row.read(TerrainRow).terrain
        rolls.append(roll)
    chart(state, w, spot, kind)
    return "; ".join(map(str, rolls))


def chart(state: Adventure, w: Warden, spot: str, kind: str = "", name: str = "") -> None:
    """Put an unseen hex on the map, drawing its terrain and name unless they are given."""
    kind = kind or w.random.draw("terrain").read(TerrainRow).terrain
    if not name:
        taken = " |".join(state.hexes.values()) + " |"
        for _ in range(NAME_TRIES):
            name = w.random.text(f"{kind}-names")
            if f"| {name} |" not in taken:
                break
    state.hexes[spot] = str(Hex(kind, name, [hexes.UNSEEN]))


def rumoured(state: Adventure, w: Warden, far: int, kind: str = "", name: str = "") -> str:
    """Put a place on the map, that many hexes away or as little further as there is room."""
    while not (free := [spot for spot in hexes.ring(state.here, far) if spot not in state.hexes]):
        far += 1
    spot = w.random.pick(free)
    chart(state, w, spot, kind, name)
    return spot


def directions(state: Adventure, tables: Library, spot: str) -> str:
    return f"{describe(state, tables, spot)}, {hexes.bearing(state.here, spot)}"
