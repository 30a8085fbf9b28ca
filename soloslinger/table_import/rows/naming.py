"""The names and dice of a file's tables, and which of them only continue another."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise

from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import Grid, Section
from soloslinger.table_import.limits import MOST_TABLES
from soloslinger.table_import.names import id_name, is_heading, short, title_name
from soloslinger.table_import.rolls import named_die, span
from soloslinger.table_import.rows import layouts
from soloslinger.table_import.rows.raw import RawTable, tell_apart
from soloslinger.table_import.source import Source


def named_tables(sections: Iterable[Section], source: Source) -> list[RawTable]:
    every = continued(table for section in sections for table in named(section, source))
    # One too many is enough to refuse the file by.
    found = list(islice(every, MOST_TABLES + 1))
    tell_apart(found)
    return found


def named(section: Section, source: Source) -> Iterator[RawTable]:
    """The tables, with their names and dice from the nearest id, title, heading or file name."""
    headings, found = section.headings, [layouts.raw_tables(g, source) for g in section.grids]
    file = short(source.path.stem) or "table"
    *_, parent, heading = "", file, *filter(None, map(title_name, headings))
    alone = all(goes_on(a[0], b[0]) for a, b in pairwise(found))
    for grid, variants in zip(section.grids, found, strict=True):
        die = named_die(grid.title) if is_heading(grid.title) else ""
        die = die or (named_die(headings[-1]) if headings and alone else "")
        given = given_name(grid)
        for table in variants:
            label = title_name(table.name)
            if variants[1:]:
                table.name = short(f"{given or heading} {label or table.name}")
            else:
                table.name = given or (heading if alone else label or heading)
            if grid.id:
                table.block = short(f"{grid.id} {label if variants[1:] else ''}")
            table.die = table.die or die
            table.parent = parent if table.name.startswith(heading) else heading
            yield table


def given_name(grid: Grid) -> str:
    instruction = grid.title.lower().startswith(("roll ", "use "))
    titled = is_heading(grid.title) and not instruction
    return id_name(grid.id) or (title_name(grid.title) if titled else "")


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
