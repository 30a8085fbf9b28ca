"""Rows of cells as grids: where each ends, which way up it is, and what heads its columns."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from statistics import mode

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import slug, words
from soloslinger.table_import import rolls
from soloslinger.table_import.cells import lines
from soloslinger.table_import.cells.grid import NO_ROLL, Cell, Column, Grid, numbered
from soloslinger.table_import.cells.lines import TextLine
from soloslinger.table_import.cells.markup import Clean
from soloslinger.table_import.limits import MOST_CELLS, MOST_COLUMNS
from soloslinger.table_import.names import (
    CHANCES,
    COMMON_WORDS,
    DESCRIPTIONS,
    is_heading,
    title_name,
)
from soloslinger.table_import.rolls import (
    AMOUNT,
    BARE,
    RollSpan,
    is_roll_label,
    mostly,
    named_die,
    span,
)
from soloslinger.table_import.source import Source

Rows = list[list[Cell]]
HEADINGS = COMMON_WORDS | DESCRIPTIONS | {"name", "item", "weight", "chance"}


def pieces(run: list[TextLine]) -> Iterator[list[TextLine]]:
    """Rows of cells, cut where one table gives way to the next."""
    leading = [span(line.cells[0]) if line.cells[1:] else None for line in run]
    piece: list[TextLine] = []
    met: list[RollSpan] = []
    for at, (line, roll) in enumerate(zip(run, leading, strict=True)):
        coming = next(filter(None, leading[at : at + 3]), None)
        restart = bool(met and coming and rolls.restarts(coming, met[0], met[-1]))
        if roll:
            anew = line.after_gap and restart
        elif met:
            anew = line.after_gap or restart or is_roll_label(line.cells[0].strip())
        else:
            anew = line.after_gap and len(piece) > 1 and filled(line) == 1 < filled(piece[-1])
        if piece and (anew or line.header or piece[-1].id):
            yield piece
            piece, met = [], []
        piece.append(line)
        met += [roll] if roll else []
    yield piece


def filled(line: TextLine) -> int:
    return sum(bool(cell.strip()) for cell in line.cells)


def width_of(wide: list[TextLine]) -> int:
    """A header says how many columns there are. Without one, most rows do."""
    first = wide[0]
    if first.header or not span(first.cells[0]):
        return len(first.cells)
    return (max if first.separator == "\t" else mode)(len(line.cells) for line in wide)


def grids(piece: list[TextLine], title: str, source: Source, clean: Clean) -> Iterator[Grid]:
    wide = [line for line in piece if filled(line) > 1]
    if not (wide or piece[1:] or span(piece[0].cells[0])):
        return
    width = width_of(piece if piece[0].header else wide or piece)
    if width > MOST_COLUMNS or width * len(piece) > MOST_CELLS:
        limit = f"{MOST_COLUMNS} columns and {MOST_CELLS:,} cells"
        raise Refused(f"{source.place(piece[0].number)}: a table has at most {limit}. Split it.")
    rows: Rows = []
    titles: dict[str, TextLine] = {}
    headed: bool | None = piece[0].header or None
    for line in piece:
        texts = [clean(text) for text in lines.fitted(line, width)]
        said = list(filter(None, texts))
        # A title has a row to itself, above rows that have several cells.
        is_title_row = wide and len(said) == 1 and not BARE.match(said[0])
        if is_title_row and not texts[0]:
            # Further in, it may head a column instead, unless a header follows.
            is_title_row = not line.header and not span(wide[0].cells[0])
        if not rows and (is_title_row or not said):
            titles |= dict.fromkeys(said, line)
            headed = headed and False
        elif said and not (line is piece[-1] and is_total(said)) and not is_filler(said):
            source.use(line.numbers)
            rows.append([Cell(text, source.place(line.number)) for text in texts])
    if rows:
        headings = list(filter(is_heading, titles))
        title = next(filter(title_name, reversed(headings)), title)
        source.use(titles[text].number for text in headings if text == title or named_die(text))
        title = " ".join([title, *filter(None, map(named_die, headings))]).strip()
        yield Grid(title, piece[-1].id, rows[0][0].place, upright(rows, headed))


def parted(grid: Grid) -> list[Grid]:
    """The grid or, if a column says which table each row is in, those tables."""
    rolled = [it for it in grid.columns if it.spans or CHANCES.intersection(words(it.label))]
    for names in grid.columns if rolled and grid.columns[2:] else []:
        said = [slug(cell.text) for cell in names.cells]
        starts = [at for at, name in enumerate(said) if not at or name != said[at - 1]]
        firsts = [span(rolled[0].cells[at].text) for at in starts]
        anew = CHANCES & set(words(rolled[0].label)) or all(it and it.low < 4 for it in firsts)
        if anew and names not in rolled and 1 < len(starts) == len(set(said)) <= len(said) / 2:
            rest = [it for it in grid.columns if it is not names]
            return [
                Grid(text, "", place, [Column(it.label, it.cells[start:end]) for it in rest])
                for start, end in pairwise([*starts, None])
                for text, place in names.cells[start:][:1]
            ]
    return [grid]


def is_total(said: list[str]) -> bool:
    """Whether the cells are a spreadsheet's sums."""
    figures = [text for text in said if AMOUNT.fullmatch(text)]
    rest = [words(text) for text in said if text not in figures]
    return (
        bool(figures) and said[0] not in figures and rest in ([["total"]], [["totals"]], [["sum"]])
    )


def is_filler(said: list[str]) -> bool:
    return all(text in NO_ROLL for text in said)


def upright(rows: Rows, headed: bool | None) -> list[Column]:
    """The columns, with any rolls along the top brought to the side.

    Only Markdown says whether there is a header."""
    top, side = Column("", rows[0][1:]), Column("", [row[0] for row in rows[1:]])
    if rows[1:] and all(map(span, top.texts)) and rolls.rising(top.spans):
        if side.spans and (top.spans[0].low, top.spans[-1].high) == (1, 6):
            if max(side.spans).high <= 6 and not span(rows[0][0].text):
                return numbered("d66", list(six_by_six(rows)))
        elif not side.spans and (span(rows[0][0].text) or top.spans[1:]):
            return labelled([list(column) for column in zip(*rows, strict=True)], False)
    return labelled(rows, headed)


def six_by_six(rows: Rows) -> Iterator[tuple[str, Cell]]:
    for side, *cells in rows[1:]:
        for top, cell in zip(rows[0][1:], cells, strict=True):
            if (tens := span(side.text)) and (units := span(top.text)):
                for ten in range(10 * max(tens.low, 0), 10 * min(tens.high, 9) + 1, 10):
                    yield f"{ten + units.low}-{ten + units.high}", cell
            elif cell.text:
                yield top.text if tens else side.text, cell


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
    if texts[2:] and any(map(BARE.match, under_roll_labels(*texts[1:3]))):
        return 2
    if texts[2:] and all(text.lower() in HEADINGS for text in texts[1]) and texts[1][1:]:
        return 2
    # The d4 of "Knife, d4" is no heading, if it is over the d8 of "Sabre, d8".
    if not all(map(is_roll_label, under_roll_labels(texts[0], *texts[1:2]))):
        return 1
    for column in filter(any, zip(*texts, strict=True)):
        if mostly(rolls.split(list(column[1:]))):
            return int(not (BARE.match(column[0]) or column[0] in NO_ROLL))
    # Nor is a row a header if it has a number where the others do.
    if headed is None and any(span(text) or AMOUNT.fullmatch(text) for text in texts[0]):
        return 0
    return int(is_header(texts[0]) if headed is None else headed)


def under_roll_labels(row: list[str], below: Sequence[str] = ()) -> list[str]:
    """The cells that come under the likes of "d6" and "Roll", if the row could be a header."""
    pairs = zip_longest(row, below, fillvalue="")
    return [] if any(map(span, row)) else [cell for label, cell in pairs if is_roll_label(label)]


def is_header(top: list[str]) -> bool:
    """A spreadsheet's first row is its header, if it is as brief as one."""
    known = (COMMON_WORDS | DESCRIPTIONS | {"name"}).intersection(words(" ".join(top)))
    return mostly(len(text.split()) < 4 for text in top) and bool(known or any(top[1:]))
