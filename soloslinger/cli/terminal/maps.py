"""The hex map in characters: a window round one spot, with the trail and a legend.

In a site, its plan is drawn instead.
"""

import shutil
from string import ascii_uppercase

from soloslinger.cli.terminal import screen
from soloslinger.cli.terminal.screen import styled
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import printable
from soloslinger.play.map import hexes, land
from soloslinger.play.sites import plan
from soloslinger.play.state import Adventure

ACROSS = 5
OUTLINE = (" ____ ", "/    \\", "\\____/")
# Where a trail crosses the outline, as column and row.
CROSSINGS = {"n": (2, 0), "ne": (5, 1), "se": (5, 2), "s": (2, 2), "sw": (0, 2), "nw": (0, 1)}
TRAIL = "•"
MOST_PLACES = 12

Canvas = dict[tuple[int, int], str]


def corner(spot: str) -> tuple[int, int]:
    q, r, _ = hexes.locate(spot)
    return q * ACROSS, 2 * r + q


def window(tale: Adventure, centre: str) -> list[str]:
    """The hexes that fit: all of them if they can, and otherwise those round the centre."""
    spots = [spot for spot in tale.hexes if hexes.world_of(spot) == hexes.world_of(centre)]
    room = (
        screen.width() - ACROSS - 2,
        max(shutil.get_terminal_size().lines - MOST_PLACES - 6, 16),
    )
    for axis, size in enumerate(room):
        places = [corner(spot)[axis] for spot in spots]
        low = max(min(corner(centre)[axis] - size // 2, max(places) - size), min(places))
        spots = [spot for spot, at in zip(spots, places, strict=True) if low <= at <= low + size]
    return spots


def notable(tale: Adventure, tables: Library, spots: list[str]) -> list[str]:
    landmarks = tale.landmarks()

    def worth(spot: str) -> bool:
        place = hexes.at(tale, spot)
        held = place.finds or hexes.holds(place) or spot in tale.sites
        return bool(held or land.terrain(tale, tables, spot).safe)

    chosen = [spot for spot in spots if spot != tale.here and (spot in landmarks or worth(spot))]
    chosen.sort(key=lambda spot: (spot not in landmarks, hexes.distance(tale.here, spot)))
    return chosen[:MOST_PLACES]


def paint(tale: Adventure, tables: Library, spots: list[str], labels: dict[str, str]) -> str:
    canvas: Canvas = {}
    for spot in spots:
        x, y = corner(spot)
        for row, line in enumerate(OUTLINE):
            canvas |= {
                (x + at, y + row): styled(c, dim=True) for at, c in enumerate(line) if c != " "
            }
    for spot in spots:
        (x, y), place, terrain = (
            corner(spot),
            hexes.at(tale, spot),
            land.terrain(tale, tables, spot),
        )
        for way in CROSSINGS.keys() & place.marks:
            canvas[x + CROSSINGS[way][0], y + CROSSINGS[way][1]] = styled(TRAIL, fg="red")
        unseen = "?" if hexes.UNSEEN in place.marks else " "
        glyph = [styled(c, fg=terrain.colour) for c in printable(terrain.glyph).ljust(2)[:2]]
        label = styled(labels.get(spot, " "), bold=True, reverse=spot == tale.here)
        canvas |= {(x + at, y + 1): c for at, c in enumerate([label, *glyph, unseen], 1)}
    xs, ys = ({point[axis] for point in canvas} for axis in (0, 1))
    across = range(min(xs), max(xs) + 1)
    rows = ("".join(canvas.get((x, y), " ") for x in across) for y in range(min(ys), max(ys) + 1))
    return "\n".join(" " + row.rstrip() for row in rows)


def entry(tale: Adventure, tables: Library, spot: str, label: str) -> str:
    place = hexes.at(tale, spot)
    notes = [tale.landmarks().get(spot, "").partition(": ")[0], *place.finds, *hexes.holds(place)]
    notes += [tale.sites[spot].name] if spot in tale.sites else []
    what = f": {', '.join(filter(None, notes))}" if any(notes) else ""
    line = printable(f"{label} {land.directions(tale, tables, spot)}{what}")
    return screen.wrapped(line, hanging="  ")


def draw_plan(tale: Adventure, w: Warden) -> None:
    heading, *rest = map(printable, plan.lines(tale, w, screen.width()))
    print(styled(heading, bold=True), *rest, sep="\n")
    screen.say("\nFor the country round about: map --hexes", dim=True)


def draw(tale: Adventure, tables: Library, centre: str) -> None:
    spots = window(tale, centre)
    labels = dict(zip(notable(tale, tables, spots), ascii_uppercase, strict=False))
    labels = {tale.here: "@"} | labels
    shown = {
        land.terrain(tale, tables, spot).name: land.terrain(tale, tables, spot) for spot in spots
    }
    key = [
        f"{styled(printable(t.glyph), fg=t.colour)} {printable(n.split()[-1])}"
        for n, t in shown.items()
    ]
    print(paint(tale, tables, spots, labels))
    print("\n" + "  ".join(key))
    hidden = sum(hexes.world_of(spot) == hexes.world_of(centre) for spot in tale.hexes) - len(spots)
    more = f"  {hidden} more hexes: map PLACE" if hidden else ""
    print(f"{styled(TRAIL, fg='red')} your trail  ? only heard of  North is up{more}\n")
    beyond = {spot: "→" for spot in tale.landmarks() if spot not in labels}
    for spot, label in (labels | beyond).items():
        print(entry(tale, tables, spot, label))
