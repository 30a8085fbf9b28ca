"""Grids that hold several tables, and tables that are printed in several parts."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec.structs import replace

from soloslinger.engine.words import clip, slug
from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import Column, Grid
from soloslinger.table_import.rolls import named_die, span
from soloslinger.table_import.rows import weights
from soloslinger.table_import.rows.columns import says_rolls
from soloslinger.table_import.rows.raw import RawTable
from soloslinger.table_import.source import Source


def parted(grid: Grid, source: Source) -> Iterator[Grid]:
    """The grid or, if a column says which table each row is in, those tables."""
    key = next((it for it in grid.columns if says_rolls(it) or weights.is_chances(it)), None)
    # With no rolls to go by, only a first column that is full of words will do.
    first = [it for it in grid.columns[:1] if not it.spans and len(it.texts) == len(it.cells)]
    for names in grid.columns if key else first:
        rest = [column for column in grid.columns if column is not names]
        if names is key or rest in ([], [key]) or not (starts := starts_in(names)):
            continue
        cause = f'{grid.place}: "{clip(names.texts[0])}" may name a group of the rows'
        if anew(key, starts) if key else source.choose(cause, "groups", "joined") == "groups":
            for start, end in pairwise([*starts, len(names.cells)]):
                columns = [Column(column.label, column.cells[start:end]) for column in rest]
                name, place = names.cells[start]
                yield replace(
                    grid, columns=columns, place=place, id="", title=name, die=named_die(name)
                )
            return
    yield grid


def starts_in(names: Column) -> list[int]:
    """The rows where each name starts, if each has one run of rows."""
    said: list[str] = []
    for cell in names.cells:
        # A merged cell has its name in the first of its rows alone.
        said.append(slug(cell.text) or (said[-1] if said else ""))
    starts = [at for at, name in enumerate(said) if at == 0 or name != said[at - 1]]
    return starts if 1 < len(starts) == len(set(said)) <= len(said) / 2 else []


def anew(key: Column, starts: list[int]) -> bool:
    """Whether each of those rows starts rolls of its own."""
    joins = ([span(cell.text) for cell in key.cells[at - 1 : at + 1]] for at in starts[1:])
    return weights.is_chances(key) or all(a and b and b.low <= a.low for a, b in joins)


def merged(side_by_side: list[list[RawTable]]) -> list[RawTable]:
    """Columns whose rolls go on from the ones to their left are one table."""
    found, left = list(side_by_side[0]), side_by_side[0]
    for right in side_by_side[1:]:
        starts = [[span(row.roll) for row in side[0].rows[:1]] for side in (left, right)]
        alike = right[0].die in ("", left[0].die) and right[0].name in ("", left[0].name)
        if alike and len(left) == len(right) and starts[0] != starts[1]:
            for table, more in zip(left, right, strict=True):
                table.rows += more.rows
        else:
            found += right
            left = right
    return found


def continued(found: Iterable[RawTable]) -> Iterator[RawTable]:
    """The tables, with any that only carries on an earlier one's rolls added to it."""
    latest: dict[str, RawTable] = {}
    for table in found:
        before = latest.get(table.name) or latest.get("")
        if before and goes_on(before, table):
            before.rows += table.rows
        else:
            latest[table.name] = latest[""] = table
            yield table


def goes_on(before: RawTable, table: RawTable) -> bool:
    if not (before.rows and (last := span(before.rows[-1].roll))):
        return False
    spans = [roll for row in table.rows if (roll := span(row.roll))]
    if not spans or table.die not in ("", before.die) or rolls.inferred(spans):
        return False
    return spans[0].low >= last.low if table.name == before.name else spans[0].low == last.high + 1
