"""Finding a place by name, and the way to it."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import find, match
from soloslinger.story import hexes
from soloslinger.story.tale import Tale


def place_named(tale: Tale, name: str) -> str:
    """A hex by its name, a find in it, a landmark, or a terrain. Of several, the nearest."""
    if name in tale.hexes and hexes.world_of(name) == hexes.world_of(tale.here):
        return name
    spots: dict[str, list[str]] = {}
    for spot in tale.hexes:
        place = hexes.at(tale, spot)
        for called in (place.name, place.terrain, *place.finds, *hexes.holds(place)):
            spots.setdefault(called, []).append(spot)
    for called, known in (tale.cast | tale.threads).items():
        if known.at in tale.hexes and known.at:
            spots.setdefault(called, [known.at])
    for spot, label in tale.landmarks().items():
        spots |= {part: [spot] for part in label.split(": ", 1)}
    chosen = find(name, spots) or match(name, spots, "place on your map", "See: soloslinger map")
    if not (near := [s for s in spots[chosen] if hexes.world_of(s) == hexes.world_of(tale.here)]):
        raise Refused(f"{chosen} is in another world. Find a door first.")
    return min(near, key=lambda spot: hexes.distance(tale.here, spot))


def next_way(tale: Tale, goal: str) -> str:
    """A direction that leads nearer, by known ground if there is any, since that cannot be lost."""
    ways = hexes.towards(tale.here, goal)
    return max(ways, key=lambda way: hexes.visited(tale, hexes.neighbour(tale.here, way)))
