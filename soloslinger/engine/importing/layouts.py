"""The tables in a rectangle of cells, however their rolls and results are laid out."""

from collections.abc import Iterator

from soloslinger.engine.importing import lists, rolls
from soloslinger.engine.importing.columns import (
    DESCRIPTIONS,
    NO_ROLL,
    Cell,
    Column,
    results,
    roll_columns,
    with_rolls,
)
from soloslinger.engine.importing.drafts import (
    COMMON_WORDS,
    Draft,
    Entry,
    is_roll_label,
    named_die,
)
from soloslinger.engine.importing.rolls import mostly, span
from soloslinger.engine.words import words

Rows = list[list[Cell]]


def drafts(rows: Rows, headed: bool | None) -> list[Draft]:
    """Each is named by its column's heading. Only Markdown says whether there is a header."""
    place = rows[0][0].place
    top, side = Column("", rows[0][1:]), Column("", [row[0] for row in rows[1:]])
    if rows[1:] and all(map(span, top.texts)) and rolls.rising(top.spans):
        if side.spans and (top.spans[0].low, top.spans[-1].high) == (1, 6):
            if max(side.spans).high <= 6 and not span(rows[0][0].text):
                return [Draft("", place, "d66", list(grid(rows)))]
        elif not side.spans and (span(rows[0][0].text) or top.spans[1:]):
            rows, headed = [list(column) for column in zip(*rows, strict=True)], False
    columns = with_rolls(labelled(rows, headed))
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


def grid(rows: Rows) -> Iterator[Entry]:
    for side, *cells in rows[1:]:
        for top, cell in zip(rows[0][1:], cells, strict=True):
            if (tens := span(side.text)) and (units := span(top.text)):
                for ten in range(10 * max(tens.low, 0), 10 * min(tens.high, 9) + 1, 10):
                    yield Entry(f"{ten + units.low}-{ten + units.high}", *cell)
            elif cell.text:
                yield Entry(top.text if tens else side.text, *cell)


def labelled(rows: Rows, headed: bool | None) -> list[Column]:
    """The columns that hold anything, under their headings."""
    texts = [[cell.text for cell in row] for row in rows[:4]]
    count = header_rows(texts, headed)
    labels = texts[count - 1] if count else [""] * len(texts[0])
    columns = [Column(label, [row[at] for row in rows[count:]]) for at, label in enumerate(labels)]
    return [column for column in columns if column.texts]


def header_rows(texts: list[list[str]], headed: bool | None) -> int:
    """How many of these first rows are above the results."""
    if span(texts[0][0]):
        return 0
    for at in (1, 0):
        if any(any(map(is_roll_label, row)) and not any(map(span, row)) for row in texts[at:][:1]):
            return at + 1
    for column in filter(any, zip(*texts, strict=True)):
        if mostly(lists.split(list(column[1:]))):
            return int(not lists.BARE.match(column[0]))
    return int(is_header(texts[0]) if headed is None else headed)


def is_header(top: list[str]) -> bool:
    """A spreadsheet's first row is its header, if it is as brief as one."""
    known = (COMMON_WORDS | DESCRIPTIONS | {"name"}).intersection(words(" ".join(top)))
    return all(len(text.split()) < 3 for text in top) and bool(known or any(top[1:]))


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
