"""The grid of cells that any text file comes to, whatever its format."""

from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from soloslinger.table_import.cells.lines import TextLine
from soloslinger.table_import.rolls import RollSpan, mostly, span

NO_ROLL = ("-", "--", "–", "—")


class Cell(NamedTuple):
    text: str
    place: str


class Column:
    def __init__(self, label: str, cells: list[Cell]) -> None:
        self.label, self.cells = label, cells
        self.texts = [cell.text for cell in cells if cell.text and cell.text not in NO_ROLL]
        self.length = fmean(map(len, self.texts or [""]))
        found = list(map(span, self.texts))
        # Its rolls, if numbers are what it holds.
        self.spans: list[RollSpan] = list(filter(None, found)) if mostly(found) else []

    def rewritten(self, label: str, texts: list[str]) -> "Column":
        cells = zip(texts, self.cells, strict=True)
        return Column(label, [Cell(text, cell.place) for text, cell in cells])

    def beside(self, other: "Column") -> list[tuple[str, str]]:
        return [(a.text, b.text) for a, b in zip(self.cells, other.cells, strict=True)]


class Grid(Struct):
    """One list or rectangle of cells."""

    columns: list[Column]
    place: str
    # The lines that it accounts for: its rows, its header and its title.
    lines: list[TextLine]
    # Its Obsidian block id.
    id: str
    # What is said just above it, and the title and the die that are found there.
    above: list[str] = []
    title: str = ""
    die: str = ""
    # The headings that it comes under, with the nearest last.
    headings: list[TextLine] = []


def numbered(label: str, rows: list[tuple[str, Cell]]) -> list[Column]:
    """A column of rolls under that label, and one of their results."""
    rolls = [Cell(roll, cell.place) for roll, cell in rows]
    return [Column(label, rolls), Column("", [cell for _, cell in rows])]
