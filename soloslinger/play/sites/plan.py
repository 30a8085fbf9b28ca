"""The plan of the site that the hero is in, as plain lines of text for any screen."""

from string import ascii_uppercase

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, clip
from soloslinger.play.sites import alarm, layout, rooms
from soloslinger.play.state import Adventure, Site

PASSAGE = 3
NARROWEST = 9
KEY = "@ you  * something left to do  ? not yet entered  North is up"


def lines(state: Adventure, w: Warden, width: int = 78) -> list[str]:
    """The heading, the drawing and its key. Outside a site there are none."""
    site, visit = state.site, state.visit
    if not (site and visit):
        return []
    return [
        f"{site.name}. {alarm.describe(site)}.",
        "",
        *drawing(site, visit.room, width),
        "",
        KEY,
        f"The way in: {site.rooms[site.door].title}",
        *clues(site, w),
    ]


def clues(site: Site, w: Warden) -> list[str]:
    return [f"{letter}? {rooms.clue(w, site, cell)}" for cell, letter in unseen(site).items()]


def seen_cells(site: Site) -> set[str]:
    return {cell for cell, room in site.rooms.items() if room.seen}


def unseen(site: Site) -> dict[str, str]:
    """A letter for each room that has not been entered, and is beside one that has."""
    seen = seen_cells(site)
    beside = {other for cell in seen for other in layout.ways(site, cell).values()}
    return dict(zip(sorted(beside - seen), ascii_uppercase, strict=False))


def drawing(site: Site, here: str, width: int, *, named: bool = True) -> list[str]:
    """The rooms that have been seen, and the ways out of them, in so many columns."""
    letters, seen = unseen(site), seen_cells(site)
    points = [layout.locate(cell) for cell in (here, *seen, *letters)]
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*points, strict=True))
    most = max((width + PASSAGE) // len(xs) - PASSAGE, NARROWEST)
    labels = {cell: f"({letter}?)" for cell, letter in letters.items()}
    labels |= {
        cell: label(site, cell, here, most) if named else mark(site, cell, here) for cell in seen
    }
    sizes = {x: max(len(labels.get(layout.cell_at(x, y), "")) for y in ys) for x in xs}

    def joined(cell: str, way: str) -> bool:
        other = layout.ways(site, cell).get(way) if cell in site.rooms else None
        return bool(other and {cell, other} & seen)

    found = []
    for y in ys:
        across = down = ""
        for x in xs:
            cell, size = layout.cell_at(x, y), sizes[x]
            text = labels.get(cell, "")
            west, east = ("─" if joined(cell, way) else " " for way in ("west", "east"))
            before = (size - len(text)) // 2
            across += (west * before + text).ljust(size + PASSAGE, east)
            south = "│" if joined(cell, "south") else ""
            down += (" " * (size // 2) + south).ljust(size + PASSAGE)
        found += [across.rstrip(), down.rstrip()]
    return found[:-1]


def mark(site: Site, cell: str, here: str) -> str:
    """A room without its name."""
    return f"[{'@' if cell == here else ' '}{' ' if site.rooms[cell].done else '*'}]"


def label(site: Site, cell: str, here: str, most: int) -> str:
    room = site.rooms[cell]
    start = "[@ " if cell == here else "["
    end = "]" if room.done else " *]"
    space = most - len(start + end) - 1
    title = room.title if len(room.title) <= space else capital(room.title.removeprefix("The "))
    return start + clip(title, space) + end
