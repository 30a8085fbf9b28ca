"""How a site's rooms lie: in the cells of a grid, each with a way to those beside it."""

from soloslinger.engine.warden import Warden
from soloslinger.play.state import Site

DOOR, HEART, ROCK = "D", "H", "."
# Each has a fork and a way round, and its heart is never beside its door.
SHAPES = (
    "Do oH",
    "Do. ooH",
    "Doo .oH",
    "Doo ooH",
    "Doo .oo ..H",
    "oDo .oo ..H",
    "Do. ooo .oH",
    "Doo oo. .oH",
)
WAYS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def cell_at(x: int, y: int) -> str:
    """A cell's name, such as "b1": a column and a row."""
    return f"{chr(ord('a') + x)}{y + 1}"


def locate(cell: str) -> tuple[int, int]:
    return ord(cell[0]) - ord("a"), int(cell[1]) - 1


def roll(w: Warden, most: int) -> dict[str, str]:
    """A shape of up to so many rooms, turned any way: each cell, with its letter."""
    fitting = [it for it in SHAPES if sum(map(str.isalpha, it)) <= most]
    grid = w.random.pick(fitting).split()
    for _ in range(w.random.number("d4")):
        grid = ["".join(column) for column in zip(*reversed(grid), strict=True)]
    return {
        cell_at(x, y): letter
        for y, line in enumerate(grid)
        for x, letter in enumerate(line)
        if letter != ROCK
    }


def ways(site: Site, cell: str) -> dict[str, str]:
    """The cell that lies in each direction in which there is a room."""
    x, y = locate(cell)
    beside = {way: cell_at(x + east, y + south) for way, (east, south) in WAYS.items()}
    return {way: other for way, other in beside.items() if other in site.rooms}
