"""The worlds beyond the slip doors. Each has a map of its own."""

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.state import State
from soloslinger.play.map import hexes


class World(Struct):
    title: str
    text: str
    terrain: str
    foes: str
    dweller: str
    sights: list[str]
    weather: str = ""
    tags: list[str] = []


def known(tables: Library) -> dict[str, World]:
    worlds = [row.read(World) for row in tables.table("worlds").rows]
    return {world.title: world for world in worlds}


def current(state: State, tables: Library) -> World | None:
    """The world that the gunslinger is in, unless it is their own."""
    name = hexes.world_of(state.here)
    return known(tables).get(name) if name else None


def keep_weather(state: State, w: Warden) -> None:
    if (world := current(state, w.tables)) and world.weather:
        state.weather = [world.weather]
        w.add(w.tables.record("weathers", dict[str, str])[world.weather])


def glimpse(w: Warden, name: str) -> str:
    worlds = known(w.tables)
    drawn = w.random.draw("worlds").read(World).title
    name = w.choose("Which world?", {n: n for n in worlds}, name, default=drawn, what="world")
    world = worlds[name]
    return f"You see **{world.title}**. {w.random.expand(w.random.pick(world.sights))}"
