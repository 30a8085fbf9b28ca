"""The play loop's choices that every game has."""

from soloslinger.story import memory
from soloslinger.story.country import hexes
from soloslinger.story.tale import Tale

MOST_RIDES = 2


def rides(tale: Tale, needed: str = "") -> dict[str, str]:
    """The nearest places that the story is pointing at, and the nearest with a needed mark."""
    labels = {
        t.at: name for name, t in memory.open_threads(tale).items() if t.at
    } | tale.landmarks()
    here = tale.here
    spots = [
        s
        for s in labels
        if s != here and s in tale.hexes and hexes.world_of(s) == hexes.world_of(here)
    ]
    near = sorted(spots, key=lambda spot: hexes.distance(here, spot))[:MOST_RIDES]
    # In a fixed order, so that their numbers do not swap along the way.
    near.sort(key=spots.index)
    if needed and (spot := hexes.nearest(tale, needed)) and spot not in (here, *near):
        near, labels = [*near, spot], labels | {spot: needed}
    choices = {}
    for spot in near:
        why = labels[spot].partition(": ")[0]
        label = f"Ride for {hexes.at(tale, spot).name} ({why}, {hexes.bearing(here, spot)})"
        choices[label] = f"travel --to {spot}"
    return choices


TRAIL = {"Travel": "travel", "Explore": "travel explore", "Forage": "travel forage", "Rest": "rest"}
ALWAYS = {"Ask": "ask", "Card": "card", "Write": "note", "Map": "map", "Sheet": "sheet"}
