"""The tables in a sheet, however its columns of rolls and results are laid out."""

from collections.abc import Iterator

from soloslinger.engine.importing.cells.sheet import NO_ROLL, Column, Sheet
from soloslinger.engine.importing.rolls import named_die, span
from soloslinger.engine.importing.rows.columns import results, roll_columns, with_rolls
from soloslinger.engine.importing.rows.draft import Draft, Entry


def drafts(sheet: Sheet) -> list[Draft]:
    """Each is named by its column's heading."""
    columns, place = with_rolls(sheet.columns), sheet.place
    if not (keys := roll_columns(columns)):
        return unnumbered(columns, place)
    others = [column for at, column in enumerate(columns) if at not in keys]
    if keys[1:] and keys[1] == keys[0] + 1:
        # A column of rolls for each variant, and one of results for them all.
        shared = results(others)[0]
        found = [paired(columns[at], shared, columns[at].label, place) for at in keys]
        for draft in found:
            draft.entries = [entry for entry in draft.entries if entry.roll]
        return found
    return merged([variants(key, beside, place) for key, beside in groups(columns, keys)])


def groups(columns: list[Column], keys: list[int]) -> Iterator[tuple[Column, list[Column]]]:
    """Each column of rolls with its results, which follow it unless it comes last."""
    if keys[-1] == len(columns) - 1:
        for before, at in zip([-1, *keys], keys, strict=False):
            yield columns[at], columns[before + 1 : at]
    else:
        for at, after in zip(keys, [*keys[1:], len(columns)], strict=True):
            yield columns[at], (columns[:at] if at == keys[0] else []) + columns[at + 1 : after]


def paired(key: Column, result: Column, name: str, place: str) -> Draft:
    entries = [
        Entry(roll.text, cell.text, roll.place)
        for roll, cell in zip(key.cells, result.cells, strict=True)
        if roll.text not in NO_ROLL and (roll.text or cell.text)
    ]
    return Draft(name, place, named_die(key.label), entries)


def variants(key: Column, columns: list[Column], place: str) -> list[Draft]:
    heads = results(columns) or [key.rewritten("", [""] * len(key.cells))]
    found = [paired(key, head, head.label, place) for head in heads]
    for draft in found if found[1:] else []:
        # A shorter column takes a smaller die.
        while draft.entries and not draft.entries[-1].text:
            draft.entries.pop()
            draft.die = ""
    return found


def merged(side_by_side: list[list[Draft]]) -> list[Draft]:
    """Columns whose rolls go on from the ones to their left are one table."""
    found, left = list(side_by_side[0]), side_by_side[0]
    for right in side_by_side[1:]:
        starts = [[span(entry.roll) for entry in side[0].entries[:1]] for side in (left, right)]
        alike = right[0].die in ("", left[0].die) and right[0].name in ("", left[0].name)
        if alike and len(left) == len(right) and starts[0] != starts[1]:
            for draft, more in zip(left, right, strict=True):
                draft.entries += more.entries
        else:
            found += (left := right)
    return found


def unnumbered(columns: list[Column], place: str) -> list[Draft]:
    lengths = [column.length for column in columns]
    if columns[2:] and not any(c.label for c in columns) and max(lengths) < 3 * min(lengths):
        # One list, flowed across the page to save room.
        rows = zip(*(column.cells for column in columns), strict=True)
        flowed = Column("", [cell for row in rows for cell in row])
        columns = [Column("d66" * (len(columns) == 6 and len(flowed.texts) == 36), flowed.cells)]
    found = []
    for column in results(columns) or [Column("", [])]:
        entries = [Entry(None, *cell) for cell in column.cells if cell.text]
        found.append(Draft(column.label, place, named_die(column.label), entries))
    return found
