"""The names and dice of a file's tables."""

from collections.abc import Iterator
from itertools import groupby, islice, pairwise

from soloslinger.table_import.cells.grid import Grid
from soloslinger.table_import.limits import MOST_TABLES
from soloslinger.table_import.names import id_name, short, title_name
from soloslinger.table_import.rolls import named_die
from soloslinger.table_import.rows import layouts
from soloslinger.table_import.rows.parts import continued, goes_on
from soloslinger.table_import.rows.raw import RawTable, tell_apart
from soloslinger.table_import.source import Source


def named_tables(grids: list[Grid], source: Source) -> list[RawTable]:
    sections = (list(section) for _, section in groupby(grids, lambda grid: grid.headings))
    every = continued(table for section in sections for table in named(section, source))
    # One too many is enough to refuse the file by.
    found = list(islice(every, MOST_TABLES + 1))
    tell_apart(found)
    return found


def named(section: list[Grid], source: Source) -> Iterator[RawTable]:
    """The tables under a heading, named by the nearest id, title, heading or file name."""
    headings = [line.text for line in section[0].headings]
    found = [layouts.raw_tables(grid, source) for grid in section]
    names = ["", short(source.path.stem) or "table", *filter(None, map(title_name, headings))]
    parent, heading = names[-2:]
    # A heading gives its name and its die only to a table that is alone under it.
    alone = all(goes_on(a[0], b[0]) for a, b in pairwise(found))
    for grid, variants in zip(section, found, strict=True):
        die = grid.die or (named_die(headings[-1]) if headings and alone else "")
        instruction = grid.title.lower().startswith(("roll ", "use "))
        given = id_name(grid.id) or ("" if instruction else title_name(grid.title))
        for table in variants:
            label = title_name(table.name)
            if variants[1:]:
                table.name = short(" ".join(dict.fromkeys([given or heading, label or table.name])))
            else:
                table.name = given or (heading if alone else label or heading)
            if grid.id:
                table.block = short(f"{grid.id} {label if variants[1:] else ''}")
            table.die, table.preface = table.die or die, " ".join(grid.above)
            table.parent = parent if table.name.startswith(heading) else heading
            yield table
