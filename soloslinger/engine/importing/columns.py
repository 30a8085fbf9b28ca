"""What a column of cells holds: rolls, results, or more about the results beside it."""

from statistics import fmean
from typing import NamedTuple

from soloslinger.engine.importing import lists, rolls
from soloslinger.engine.importing.drafts import COMMON_WORDS, DIE, is_roll_label, named_die
from soloslinger.engine.importing.markup import joined
from soloslinger.engine.importing.rolls import Span, mostly, span
from soloslinger.engine.words import words

DESCRIPTIONS = {
    *("description", "descriptions", "desc", "detail", "details", "effect", "effects", "note"),
    *("notes", "remarks", "comment", "comments", "meaning", "summary", "example", "examples"),
}
NO_ROLL = ("-", "–", "—")
# A column of cells longer than this, and thrice its neighbour's, describes that neighbour.
WORDY = 30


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
        self.spans: list[Span] = list(filter(None, found)) if mostly(found) else []

    def rewritten(self, label: str, texts: list[str]) -> "Column":
        cells = zip(texts, self.cells, strict=True)
        return Column(label, [Cell(text, cell.place) for text, cell in cells])

    def beside(self, other: "Column") -> list[tuple[str, str]]:
        return [(a.text, b.text) for a, b in zip(self.cells, other.cells, strict=True)]


def with_rolls(columns: list[Column]) -> list[Column]:
    """The columns, with rolls that are written in any other way given one of their own."""
    labels = [column.label.lower() for column in columns]
    if len(columns) > 2 and columns[0].spans and columns[1].spans:
        first, second, *rest = columns
        pairs = first.beside(second)
        if labels[0] in ("min", "low", "from", "floor"):
            return [first.rewritten("", [f"{a}-{b or a}" for a, b in pairs]), *rest]
        if [roll.low for roll in second.spans] == [1, 2, 3, 4, 5, 6] * 6:
            # The first die of a d66 is often printed only once for its six rows.
            digits = [(a or pairs[at - at % 6][0]) + b for at, (a, b) in enumerate(pairs)]
            return [first.rewritten("d66", digits), *rest]
    if len(columns) == 2 and "weight" in labels:
        weights, result = columns if labels[0] == "weight" else columns[::-1]
        texts = [cell.text for cell in weights.cells]
        if not result.spans and all(text.isdecimal() and len(text) < 7 for text in texts):
            return [weights.rewritten("", rolls.weighted(list(map(int, texts)))), result]
    if roll_columns(columns):
        return columns
    return [part for column in columns for part in taken_apart(column)]


def taken_apart(column: Column) -> list[Column]:
    """Two columns, if each cell has a number and its result."""
    texts = [cell.text for cell in column.cells]
    parts = list(zip(lists.split(texts), texts, strict=True))
    if not mostly(part for part, text in parts if text):
        return [column]
    numbers, results = zip(*(part or ("", text) for part, text in parts), strict=True)
    return [
        column.rewritten(named_die(column.label) or "#", list(numbers)),
        column.rewritten(DIE.sub("", column.label).strip(), list(results)),
    ]


def roll_columns(columns: list[Column]) -> list[int]:
    """Which columns are rolls. Other numbers, such as prices, are results."""
    keys: list[int] = []
    for at, column in enumerate(columns):
        if not keys:
            tests = [at == 0, is_roll_label(column.label), column.spans]
            is_key = sum(map(bool, tests)) > 1 or rolls.unbroken(column.spans)
        elif at == keys[-1] + 1:
            is_key = is_variant(column, columns[keys[0]]) and not all(c.spans for c in columns)
        else:
            alike = column.label in ("", "#", columns[keys[0]].label) or named_die(column.label)
            has_results = keys[0] > 0 or at + 1 < len(columns)
            is_key = bool(alike) and has_results and rolls.rising(column.spans)
        keys += [at] * is_key
    return keys


def is_variant(column: Column, first: Column) -> bool:
    """Whether both are rolls for one set of results, as under Day and Night."""
    if not (column.spans and first.spans and first.label) or is_roll_label(first.label):
        return False
    return column.spans[-1].high == first.spans[-1].high


def results(columns: list[Column]) -> list[Column]:
    """A column for each variant, with descriptions and figures joined to what they describe."""
    if columns[1:]:
        first, second = columns[:2]
        counts = is_figures(first) and not is_figures(second)
        if counts or DESCRIPTIONS.intersection(words(first.label)):
            columns = [second, first, *columns[2:]]
    heads = columns[:1]
    for column in columns[1:]:
        head, said = heads[-1], set(words(column.label))
        wordy = column.length > max(WORDY, 3 * head.length)
        if column.label and is_figures(column) and not is_figures(head):
            texts = [f"{a} ({column.label}: {b})" if a and b else a for a, b in head.beside(column)]
        elif said <= COMMON_WORDS or said & DESCRIPTIONS or wordy:
            texts = [joined(*pair) for pair in head.beside(column)]
        else:
            heads.append(column)
            continue
        heads[-1] = head.rewritten(head.label, texts)
    return heads


def is_figures(column: Column) -> bool:
    """Whether it holds the likes of 5 gp and 2d6."""
    return mostly(
        len(text) < 12 and (text[0].isdigit() or DIE.match(text)) for text in column.texts
    )
