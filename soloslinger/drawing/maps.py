"""The hex map in characters: a window round one spot, with the trail and a legend."""

from functools import lru_cache
from string import ascii_uppercase

from soloslinger.drawing.spans import Line, Span
from soloslinger.engine.library import Library
from soloslinger.engine.words import printable
from soloslinger.play.map import hexes, land
from soloslinger.play.state import Adventure

ACROSS = 5
OUTLINE = (" ____ ", "/    \\", "\\____/")
# Where a trail crosses the outline, as column and row.
CROSSINGS = {"n": (2, 0), "ne": (5, 1), "se": (5, 2), "s": (2, 2), "sw": (0, 2), "nw": (0, 1)}
TRAIL = ("•", "red")
BLANK = (" ", "")
MARKS: Line = [TRAIL, (" your trail  ? only heard of  North is up", "")]
MOST_PLACES = 12

Point = tuple[int, int]
Canvas = dict[Point, Span]


@lru_cache(maxsize=8192)
def corner(spot: str) -> Point:
    q, r, _ = hexes.locate(spot)
    return q * ACROSS, 2 * r + q


def world(state: Adventure, centre: str) -> list[str]:
    name = hexes.world_of(centre)
    return [spot for spot in state.hexes if hexes.world_of(spot) == name]


def window(state: Adventure, centre: str, room: Point) -> list[str]:
    """The hexes whose corners fit: all of them if they can, or else those round the centre."""
    corners = {spot: corner(spot) for spot in world(state, centre)}
    for axis, size in enumerate(room):
        places = {point[axis] for point in corners.values()}
        low = max(min(corner(centre)[axis] - size // 2, max(places) - size), min(places))
        corners = {spot: at for spot, at in corners.items() if low <= at[axis] <= low + size}
    return list(corners)


def notable(state: Adventure, tables: Library, spots: list[str]) -> list[str]:
    landmarks = state.landmarks()

    def has_something(spot: str) -> bool:
        place = hexes.at(state, spot)
        held = place.finds or hexes.holds(place) or spot in state.sites
        return bool(held or land.terrain(state, tables, spot).safe)

    elsewhere = [spot for spot in spots if spot != state.here]
    chosen = [spot for spot in elsewhere if spot in landmarks or has_something(spot)]
    chosen.sort(key=lambda spot: (spot not in landmarks, hexes.distance(state.here, spot)))
    return chosen[:MOST_PLACES]


def lettered(state: Adventure, tables: Library, spots: list[str]) -> dict[str, str]:
    """The label of the hero's hex, and of each notable one."""
    return {state.here: "@"} | dict(
        zip(notable(state, tables, spots), ascii_uppercase, strict=False)
    )


def outline(spot: str, style: str) -> Canvas:
    x, y = corner(spot)
    return {
        (x + at, y + row): (c, style)
        for row, line in enumerate(OUTLINE)
        for at, c in enumerate(line)
        if c != " "
    }


def paint(state: Adventure, tables: Library, spots: list[str], labels: dict[str, str]) -> Canvas:
    canvas: Canvas = {}
    for spot in spots:
        canvas |= outline(spot, "dim")
    for spot in spots:
        x, y = corner(spot)
        place, terrain = hexes.at(state, spot), land.terrain(state, tables, spot)
        for way in CROSSINGS.keys() & place.marks:
            canvas[x + CROSSINGS[way][0], y + CROSSINGS[way][1]] = TRAIL
        unseen = ("?", "") if hexes.UNSEEN in place.marks else BLANK
        glyph = [(c, terrain.colour) for c in printable(terrain.glyph).ljust(2)[:2]]
        label = (labels.get(spot, " "), "bold reverse" if spot == state.here else "bold")
        canvas |= {(x + at, y + 1): c for at, c in enumerate([label, *glyph, unseen], 1)}
    return canvas


def extent(canvas: Canvas) -> tuple[range, range]:
    """The columns and the rows that are drawn on."""
    xs, ys = zip(*canvas, strict=True)
    return range(min(xs), max(xs) + 1), range(min(ys), max(ys) + 1)


def rows(canvas: Canvas) -> list[Line]:
    across, down = extent(canvas)
    return [[canvas.get((x, y), BLANK) for x in across] for y in down]


def terrain_key(state: Adventure, tables: Library, spots: list[str]) -> list[Line]:
    """Each terrain's glyph and name."""
    shown = {it.name: it for it in (land.terrain(state, tables, spot) for spot in spots)}
    return [
        [(printable(it.glyph), it.colour), (f" {printable(name.split()[-1])}", "")]
        for name, it in shown.items()
    ]


def contents(state: Adventure, spot: str) -> list[str]:
    """What is known to be in a hex."""
    place = hexes.at(state, spot)
    notes = [state.landmarks().get(spot, "").partition(": ")[0], *place.finds, *hexes.holds(place)]
    if spot in state.sites:
        notes.append(state.sites[spot].name)
    return list(filter(None, notes))


def entry(state: Adventure, tables: Library, spot: str) -> str:
    """A hex's line in the legend."""
    line = land.directions(state, tables, spot)
    if what := contents(state, spot):
        line += f": {', '.join(what)}"
    return printable(line)
