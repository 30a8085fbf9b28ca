"""The tables in a grid, however its columns of rolls and results are laid out."""

from collections.abc import Iterator

from soloslinger.table_import.cells.grid import NO_ROLL, Cell, Column, Grid
from soloslinger.table_import.rolls import named_die
from soloslinger.table_import.rows.columns import results, roll_columns, with_rolls
from soloslinger.table_import.rows.parts import merged
from soloslinger.table_import.rows.raw import IDLE, RawRow, RawTable
from soloslinger.table_import.rows.weights import weighed
from soloslinger.table_import.source import Source


def raw_tables(grid: Grid, source: Source) -> list[RawTable]:
    """The grid's tables, each named by its column's heading."""
    columns, place = with_rolls(weighed(grid, source)), grid.place
    if not (keys := roll_columns(columns)):
        return unnumbered(columns, place, source)
    others = [column for at, column in enumerate(columns) if at not in keys]
    if keys[1:] and keys[1] == keys[0] + 1:
        # A column of rolls for each variant, and one of results for them all.
        shared = results(others, source)
        found = [
            paired(key, result, f"{key.label} {result.label}" if shared[1:] else key.label, place)
            for key in (columns[at] for at in keys)
            for result in shared
        ]
        for table in found:
            table.rows = [row for row in table.rows if row.roll]
        return found
    return merged([variants(key, beside, place, source) for key, beside in groups(columns, keys)])


def groups(columns: list[Column], keys: list[int]) -> Iterator[tuple[Column, list[Column]]]:
    """Each column of rolls with its results, which follow it unless it comes last."""
    if keys[-1] == len(columns) - 1:
        for before, at in zip([-1, *keys], keys, strict=False):
            yield columns[at], columns[before + 1 : at]
    else:
        for at, after in zip(keys, [*keys[1:], len(columns)], strict=True):
            yield columns[at], (columns[:at] if at == keys[0] else []) + columns[at + 1 : after]


def paired(key: Column, result: Column, name: str, place: str) -> RawTable:
    rows = [
        RawRow(roll.text, cell.text, roll.place)
        for roll, cell in zip(key.cells, result.cells, strict=True)
        if roll.text not in NO_ROLL and (roll.text or cell.text)
    ]
    return RawTable(name, place, named_die(key.label), rows)


def variants(key: Column, columns: list[Column], place: str, source: Source) -> list[RawTable]:
    heads = results(columns, source) or [key.rewritten("", [""] * len(key.cells))]
    found = [paired(key, head, head.label, place) for head in heads]
    found[0].note(
        IDLE,
        (it.place for it, cell in zip(key.cells, heads[0].cells, strict=True) if is_idle(it, cell)),
    )
    for table in found if found[1:] else []:
        # A shorter column takes a smaller die.
        while table.rows and not table.rows[-1].text:
            table.rows.pop()
            table.die = ""
    return found


def is_idle(roll: Cell, result: Cell) -> bool:
    return roll.text in NO_ROLL and result.text not in ("", *NO_ROLL)


def unnumbered(columns: list[Column], place: str, source: Source) -> list[RawTable]:
    lengths = [column.length for column in columns]
    alike = columns[2:] and (max(lengths) < 3 * min(lengths) or not columns[0].cells[1:])
    if alike and not any(column.label for column in columns):
        # One list, flowed across the page to save room.
        across = zip(*(column.cells for column in columns), strict=True)
        flowed = Column("", [cell for cells in across for cell in cells])
        six_by_six = len(columns) == 6 and len(flowed.texts) == 36
        columns = [Column("d66" if six_by_six else "", flowed.cells)]
    found = []
    for column in results(columns, source) or [Column("", [])]:
        rows = [RawRow(None, *cell) for cell in column.cells if cell.text]
        found.append(RawTable(column.label, place, named_die(column.label), rows))
    return found
