"""Finding a place by name, and the way to it."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import match
from soloslinger.play.map import hexes
from soloslinger.play.state import Adventure


def places(state: Adventure) -> dict[str, list[str]]:
    """Hexes by every name that they go by: their own, a find, a landmark or a terrain."""
    spots: dict[str, list[str]] = {}
    for spot in state.hexes:
        place = hexes.at(state, spot)
        for called in (place.name, place.terrain, *place.finds, *hexes.holds(place)):
            spots.setdefault(called, []).append(spot)
    for called, known in (state.cast | state.threads).items():
        if known.at and known.at in state.hexes:
            spots.setdefault(called, [known.at])
    for spot, site in state.sites.items():
        spots.setdefault(site.name, []).append(spot)
    for spot, label in state.landmarks().items():
        spots |= {part: [spot] for part in label.split(": ", 1)}
    return spots


def place_named(state: Adventure, name: str) -> str:
    """The hex that goes by that name, or the nearest of several."""
    if name in state.hexes and hexes.world_of(name) == hexes.world_of(state.here):
        return name
    spots = places(state)
    chosen = match(name, spots, "place on your map", "See: soloslinger map")
    if not (near := [s for s in spots[chosen] if hexes.world_of(s) == hexes.world_of(state.here)]):
        raise Refused(f"{chosen} is in another world. Find a door first.")
    return min(near, key=lambda spot: hexes.distance(state.here, spot))


def next_way(state: Adventure, goal: str, start: str = "") -> str:
    """A direction that leads nearer, by known ground if there is any, since that cannot be lost."""
    start = start or state.here
    ways = hexes.towards(start, goal)
    return max(ways, key=lambda way: hexes.visited(state, hexes.neighbour(start, way)))


def path(state: Adventure, goal: str) -> list[str]:
    """The hexes that a ride to the goal enters, if it never strays."""
    spots = [state.here]
    while spots[-1] != goal:
        spots.append(hexes.neighbour(spots[-1], next_way(state, goal, spots[-1])))
    return spots[1:]
