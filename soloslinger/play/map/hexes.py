"""The hex map: flat-topped hexes at axial spots such as "2,-1", or "2,-1@World" elsewhere."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from soloslinger.engine import patterns
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import counted
from soloslinger.play.state import Adventure, Story

# In the order that a d6 picks them.
STEPS = {"n": (0, -1), "ne": (1, -1), "se": (1, 0), "s": (0, 1), "sw": (-1, 1), "nw": (-1, 0)}
COMPASS = {
    "n": "north",
    "ne": "north-east",
    "se": "south-east",
    "s": "south",
    "sw": "south-west",
    "nw": "north-west",
}
WINDS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")
ORIGIN = "0,0"
SPOT = patterns.compile(r"(-?[0-9]{1,9}),(-?[0-9]{1,9})(?:@(.+))?")
# The mark of a hex that is known of but has not been entered.
UNSEEN = "unseen"
# Marks that are not things to be found there.
BOOKKEEPING = {UNSEEN, "known", "asked", *STEPS}


class Hex(Struct):
    """A hex, saved as "terrain | name | marks | find | find" so that large maps load fast.

    A mark is a word: what is here, or a direction in which a trail leads out.
    """

    terrain: str
    name: str
    marks: list[str] = []
    finds: list[str] = []

    @classmethod
    def read(cls, text: str) -> "Hex":
        terrain, name, marks, *finds = (part.strip() for part in (text + "||").split("|"))
        return cls(terrain, name, marks.split(), list(filter(None, finds)))

    def __str__(self) -> str:
        parts = [self.terrain, self.name, " ".join(self.marks), *self.finds]
        return " | ".join(part.replace("|", "/") for part in parts).rstrip(" |")


def at(state: Adventure, spot: str | None = None) -> Hex:
    return Hex.read(state.hexes[spot or state.here])


def holds(place: Hex) -> list[str]:
    return [word for word in place.marks if word not in BOOKKEEPING]


def visited(state: Adventure, spot: str) -> bool:
    return spot in state.hexes and UNSEEN not in at(state, spot).marks


def mark(state: Adventure, *marks: str, spot: str | None = None) -> None:
    place = at(state, spot)
    place.marks += [word for word in marks if word not in place.marks]
    state.hexes[spot or state.here] = str(place)


def unmark(state: Adventure, word: str, spot: str | None = None) -> None:
    place = at(state, spot)
    place.marks = [other for other in place.marks if other != word]
    state.hexes[spot or state.here] = str(place)


@lru_cache(maxsize=8192)
def locate(spot: str) -> tuple[int, int, str]:
    if not (found := SPOT.fullmatch(spot)):
        raise Refused(f'The map has a hex at "{spot}", which is no place. Write it like "2,-1".')
    return int(found[1]), int(found[2]), found[3] or ""


def spot_at(q: int, r: int, world: str = "") -> str:
    return f"{q},{r}@{world}" if world else f"{q},{r}"


def world_of(spot: str) -> str:
    return spot.partition("@")[2]


def neighbour(spot: str, way: str) -> str:
    q, r, world = locate(spot)
    return spot_at(q + STEPS[way][0], r + STEPS[way][1], world)


def distance(one: str, other: str) -> int:
    (q, r, _), (q2, r2, _) = locate(one), locate(other)
    return length(q - q2, r - r2)


def length(dq: int, dr: int) -> int:
    return max(abs(dq), abs(dr), abs(dq + dr))


def ring(centre: str, radius: int) -> Iterator[str]:
    q, r, world = locate(centre)
    q, r = q + STEPS["sw"][0] * radius, r + STEPS["sw"][1] * radius
    for dq, dr in STEPS.values():
        for _ in range(radius):
            yield spot_at(q, r, world)
            q, r = q + dq, r + dr


@lru_cache(maxsize=1024)
def towards(start: str, goal: str) -> Sequence[str]:
    """The one or two directions that lead nearer, the straighter first."""
    (q, r, _), (q2, r2, _) = locate(start), locate(goal)
    left = {way: (q2 - q - dq, r2 - r - dr) for way, (dq, dr) in STEPS.items()}

    def crow_flies(way: str) -> int:
        dq, dr = left[way]
        return dq**2 + dq * dr + dr**2

    far = length(q2 - q, r2 - r)
    return sorted((way for way in STEPS if length(*left[way]) < far), key=crow_flies)


def bearing(start: str, goal: str) -> str:
    if world_of(start) != world_of(goal):
        return "in another world"
    if start == goal:
        return "here"
    (q, r, _), (q2, r2, _) = locate(start), locate(goal)
    east, north = 1.5 * (q2 - q), -math.sqrt(3) * (r2 - r + (q2 - q) / 2)
    wind = WINDS[round(math.atan2(east, north) / math.tau * len(WINDS)) % len(WINDS)]
    return f"{counted(distance(start, goal), 'hex')} {wind}"


def way_to(state: Story, spot: str | None) -> str:
    """The bearing from here, if the story has a map and that is a spot on it."""
    return bearing(state.here, spot) if spot and isinstance(state, Adventure) else ""


def signpost(state: Adventure, spot: str | None) -> str:
    """The name and bearing of a spot, if it is on the map."""
    known = spot and spot in state.hexes
    return f"{at(state, spot).name}, {way_to(state, spot)}" if known else ""


def nearest(state: Adventure, word: str, without: str = "") -> str | None:
    """The nearest known hex of this world with that terrain or mark, and `without` another."""
    world = world_of(state.here)
    likely = [it for it, text in state.hexes.items() if word in text and world_of(it) == world]
    likely.sort(key=lambda spot: distance(state.here, spot))
    for spot in likely:
        place = at(state, spot)
        if word in (place.terrain, *place.marks) and without not in place.marks:
            return spot
    return None
