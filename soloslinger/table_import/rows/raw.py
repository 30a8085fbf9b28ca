"""A table as its file has it, before its rolls are read."""

from collections import Counter
from collections.abc import Iterable

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip, listing
from soloslinger.table_import.names import short
from soloslinger.table_import.rolls import weighted

IDLE = "Passed over, as no roll gives them"


class RawRow(Struct):
    roll: str | None
    text: str
    place: str
    again: int = 0
    # Whether the text is to stay just as it is, even if it is empty.
    exact: bool = False


class RawTable(Struct):
    name: str
    place: str
    die: str
    rows: list[RawRow]
    # What tells it apart from others of its name.
    parent: str = ""
    # Its Obsidian block id, with its column if that block has several tables.
    block: str = ""
    # Whether rows beyond the reach of its dice are meant, and no slip.
    modified: bool = False
    # The prose just above it, which may mention its dice.
    preface: str = ""
    # What the player is told of how it was read.
    notes: list[str] = []

    def weigh(self, weights: list[int]) -> None:
        for row, weight, roll in zip(self.rows, weights, weighted(weights), strict=True):
            if weight < 0:
                raise Refused(f"{row.place}: a weight cannot be {weight}. Write 1 or more.")
            row.roll = roll if weight else None
        self.note(IDLE, (row.place for row in self.rows if not row.roll))
        self.rows = [row for row in self.rows if row.roll]

    def note(self, what: str, places: Iterable[str]) -> None:
        """Say something of the rows at those places, if there are any."""
        if rows := [place.rpartition(", ")[2] for place in places]:
            self.notes.append(f"{what}: {clip(listing(rows))}.")


def tell_apart(raw_tables: list[RawTable]) -> None:
    """Rename tables that share a name: by their parents where those differ, or else by number."""
    parents = Counter(name for name, _ in {(table.name, table.parent) for table in raw_tables})
    for table in raw_tables:
        if parents[table.name] > 1:
            table.name = short(f"{table.parent} {table.name}")
    taken, met = {table.name for table in raw_tables}, Counter[str]()
    for table in raw_tables:
        base = table.name
        met[base] += 1
        if met[base] > 1:
            while f"{base}-{met[base]}" in taken:
                met[base] += 1
            table.name = f"{base}-{met[base]}"
            taken.add(table.name)
