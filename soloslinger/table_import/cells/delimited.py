"""CSV and its relatives as lines of cells."""

import csv
from collections.abc import Iterator

from soloslinger.table_import.cells import markdown
from soloslinger.table_import.cells.lines import RULE, TextLine
from soloslinger.table_import.rolls import mostly, span

SEPARATORS = "\t;|,"
SAMPLE = 200


def likeliest_separator(texts: list[str], spreadsheet: bool) -> str:
    """The separator that follows the rolls, or else the one that is in most lines."""
    sample = [text for text in texts if text.strip(" " + SEPARATORS)][:SAMPLE]
    rows = {
        separator: [cells for _, _, cells in records(sample, separator)] for separator in SEPARATORS
    }
    votes = {
        separator: sum(bool(cells[1:]) and all(map(span, cells[0].split(","))) for cells in found)
        for separator, found in rows.items()
    }
    best = max(votes, key=lambda separator: votes[separator])
    if votes[best] * (3 if spreadsheet else 2) > len(sample):
        return best
    # Prose has commas and semicolons of its own.
    for separator in SEPARATORS if spreadsheet else "\t":
        if mostly(
            cells[1:] and not markdown.is_bulleted(cells[0] + " ") for cells in rows[separator]
        ):
            return separator
    return ""


def records(texts: list[str], separator: str) -> Iterator[tuple[int, int, list[str]]]:
    """Each record's first line, last line and cells."""
    at = tried = 0
    while at < len(texts):
        # Lines that an unclosed quote has run through once are not run through again.
        rest = (texts[n] + "\n" for n in range(at, at + 1 if at < tried else len(texts)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            # The quotes of `4,"Run!" he cries` are the player's, not the format's.
            cells, taken = texts[at].split(separator), 1
            tried = max(tried, at + reader.line_num - 1)
        yield at + 1, at + taken, cells
        at += taken


def read(texts: list[str], separator: str) -> list[TextLine]:
    lines, gap = [], False
    for number, last, cells in records(texts, separator):
        filled = [cell for cell in cells if cell.strip()]
        comment = markdown.heading(number, filled[0]) if len(filled) == 1 else None
        if (
            not filled
            or RULE.fullmatch(texts[number - 1])
            or (comment and ": " in comment.cells[0])
        ):
            gap = True
        elif comment:
            comment.last = last
            lines.append(comment)
        else:
            lines.append(TextLine(number, cells, separator, after_gap=gap, last=last))
            gap = False
    return lines
