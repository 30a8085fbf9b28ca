"""Rows of cells as grids: where each ends, which way up it is, and what heads its columns."""

from collections.abc import Iterator
from statistics import mode

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import words
from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import NO_ROLL, Cell, Column, Grid, numbered
from soloslinger.table_import.cells.lines import TextLine
from soloslinger.table_import.limits import MOST_CELLS, MOST_COLUMNS
from soloslinger.table_import.names import COMMON_WORDS, DESCRIPTIONS
from soloslinger.table_import.rolls import AMOUNT, BARE, RollSpan, is_roll_label, mostly, span
from soloslinger.table_import.source import Source

Rows = list[list[Cell]]
LABELS = COMMON_WORDS | DESCRIPTIONS | {"name", "item", "weight", "chance"}


def read(run: list[TextLine], source: Source) -> Iterator[Grid | TextLine]:
    """Each grid, after the rows above it that may be its title."""
    for piece in pieces(run):
        wide = [line for line in piece if line.filled[1:]]
        width = width_of(piece if piece[0].header else wide or piece)
        if width > MOST_COLUMNS or width * len(piece) > MOST_CELLS:
            place = source.place(piece[0].number)
            limit = f"{MOST_COLUMNS} columns and {MOST_CELLS:,} cells"
            raise Refused(f"{place}: a table has at most {limit}. Split it.")
        above = rows_above(piece, wide if width > 1 else [])
        yield from (line for line in piece[:above] if line.text)
        lines = [line for line in piece[above:] if not is_filler(line)]
        if lines and is_total(lines[-1]):
            lines.pop()
        if lines:
            rows = [
                [Cell(text, source.place(line.number)) for text in line.fitted(width)]
                for line in lines
            ]
            # Only Markdown says whether there is a header, and its own may be empty or a title.
            headed = lines[0].header if piece[0].header else None
            yield Grid(upright(rows, headed), rows[0][0].place, lines, piece[-1].id)


def pieces(run: list[TextLine]) -> Iterator[list[TextLine]]:
    """Rows of cells, cut where one table gives way to the next."""
    leading = [span(line.cells[0]) if line.cells[1:] else None for line in run]
    piece: list[TextLine] = []
    met: list[RollSpan] = []
    for at, (line, roll) in enumerate(zip(run, leading, strict=True)):
        # A title and a header may come before the next table's first roll.
        coming = next(filter(None, leading[at : at + 3]), None)
        restart = bool(met and coming and rolls.restarts(coming, met[0], met[-1]))
        if roll:
            anew = line.after_gap and restart
        elif met:
            anew = line.after_gap or restart or is_roll_label(line.cells[0].strip())
        else:
            # With no rolls to go by, only a title starts another table.
            after_table = line.after_gap and len(piece) > 1 and len(piece[-1].filled) > 1
            anew = after_table and len(line.filled) == 1
        if piece and (anew or line.header or piece[-1].id):
            yield piece
            piece, met = [], []
        piece.append(line)
        if roll:
            met.append(roll)
    yield piece


def width_of(wide: list[TextLine]) -> int:
    """A header says how many columns there are. Without one, most rows do."""
    first, widths = wide[0], [len(line.cells) for line in wide]
    if first.header or not span(first.cells[0]):
        return widths[0]
    # A result may have commas of its own, but not tabs.
    return max(widths) if first.separator == "\t" else mode(widths)


def rows_above(piece: list[TextLine], wide: list[TextLine]) -> int:
    """How many rows are empty, or have only a title, before the grid starts."""
    if not wide:
        # A lone column is all results, but one line by itself is no table.
        return 0 if piece[1:] or span(piece[0].text) else 1
    for at, line in enumerate(piece):
        if line.filled[1:] or BARE.match(line.text):
            return at
        # Further in, it heads a column instead, unless a header follows.
        if line.text and not line.cells[0].strip() and (line.header or span(wide[0].cells[0])):
            return at
    return len(piece)


def is_total(line: TextLine) -> bool:
    """Whether the row is a spreadsheet's sums."""
    label, *figures = line.filled
    named = words(label) in (["total"], ["totals"], ["sum"])
    return named and bool(figures) and all(map(AMOUNT.fullmatch, figures))


def is_filler(line: TextLine) -> bool:
    return all(text in NO_ROLL for text in line.filled)


def upright(rows: Rows, headed: bool | None) -> list[Column]:
    """The columns, with any rolls along the top brought to the side."""
    top, side = Column("", rows[0][1:]), Column("", [row[0] for row in rows[1:]])
    if rows[1:] and all(map(span, top.texts)) and rolls.rising(top.spans):
        corner = span(rows[0][0].text)
        is_d6 = (top.spans[0].low, top.spans[-1].high) == (1, 6)
        if is_d6 and not (corner or side.spans) and (named := side_named(rows)):
            return numbered("d66", list(six_by_six(named)))
        # Under a result and its two ends, as in "Ash, 1, 3", the next row's go on from them.
        ends = span(rows[1][1].text)
        goes_on = ends and ends.low == top.spans[-1].high + 1 and len(top.texts) == 2
        if not (side.spans or goes_on) and (corner or top.spans[1:]):
            return labelled([list(column) for column in zip(*rows, strict=True)], False)
        if is_d6 and side.spans and max(side.spans).high <= 6 and not corner:
            return numbered("d66", list(six_by_six(rows)))
    return labelled(rows, headed)


def side_named(rows: Rows) -> Rows:
    """The rows, if each begins with a d6's roll and a name, with that name put in its cells."""
    sides = rolls.split([row[0].text for row in rows[1:]])
    if [roll and span(roll) for roll, _ in sides] != [RollSpan(n, n) for n in range(1, 7)]:
        return []
    return rows[:1] + [
        [Cell(roll, first.place), *(Cell(text and f"{text} ({name})", at) for text, at in cells)]
        for (roll, name), (first, *cells) in zip(sides, rows[1:], strict=True)
    ]


def six_by_six(rows: Rows) -> Iterator[tuple[str, Cell]]:
    for side, *cells in rows[1:]:
        for top, cell in zip(rows[0][1:], cells, strict=True):
            if (tens := span(side.text)) and (units := span(top.text)):
                for ten in range(10 * max(tens.low, 0), 10 * min(tens.high, 9) + 1, 10):
                    yield f"{ten + units.low}-{ten + units.high}", cell
            elif cell.text:
                # It is kept, to be refused for its roll.
                yield top.text if tens else side.text, cell


def labelled(rows: Rows, headed: bool | None) -> list[Column]:
    """The columns that hold anything, under their headings."""
    texts = [[cell.text for cell in row] for row in rows[:4]]
    count = header_rows(texts, headed)
    labels = texts[count - 1] if count else [""] * len(texts[0])
    if count > 1:
        # The row above says whose each "Result" is.
        group = ""
        for at, text in enumerate(texts[0]):
            if (group := text or group) and labels[at].lower() == "result":
                labels[at] = group
    columns = [Column(label, [row[at] for row in rows[count:]]) for at, label in enumerate(labels)]
    return [column for column in columns if column.texts]


def header_rows(texts: list[list[str]], headed: bool | None) -> int:
    """How many of these first rows are above the results."""
    top = texts[0]
    if span(top[0]):
        return 0
    # A spreadsheet may group its columns in a row above their labels.
    for at in (1, 0):
        if texts[at + 1 :] and has_labels(texts[at], texts[at + 1]):
            return at + 1
    # Over a column of rolls, a header is whatever has no roll.
    for first, *below in zip(*texts, strict=True):
        if mostly(roll for roll, _ in rolls.split(below)):
            return 0 if BARE.match(first) or first in NO_ROLL else 1
    if headed is None:
        # A row with none below it is a list, unless it has a header's own words.
        known = any(text.lower() in LABELS or is_roll_label(text) for text in top)
        headed = could_be_header(top, texts[1:]) and bool(texts[1:] or known)
    return 1 if headed else 0


def has_labels(row: list[str], below: list[str]) -> bool:
    """Whether the row is plainly a header: "Result, Weight", or a "d6" over a roll."""
    if row[1:] and all(text.lower() in LABELS for text in row):
        return True
    pairs = zip(row, below, strict=True)
    return not any(map(span, row)) and any(is_roll_label(a) and BARE.match(b) for a, b in pairs)


def could_be_header(row: list[str], below: list[list[str]]) -> bool:
    """A spreadsheet's first row is its header, if it is brief and unlike the rows below it."""
    for text, *others in zip(row, *below, strict=True):
        is_sentence = text.endswith(".") and len(text.split()) > 3
        alike = text in others or (text[:1].isdigit() and mostly(it[:1].isdigit() for it in others))
        if span(text) or AMOUNT.fullmatch(text) or is_sentence or (text and alike):
            return False
    # A lone column's is like "d6" or "Horse name".
    known = is_roll_label(row[0]) or LABELS.intersection(words(row[0])[-1:])
    return mostly(len(text.split()) < 4 for text in row) and bool(known or any(row[1:]))
