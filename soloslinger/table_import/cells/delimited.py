"""CSV and its relatives as lines of cells."""

import csv
import re
from collections.abc import Iterator
from statistics import mode

from soloslinger.table_import.cells import markdown
from soloslinger.table_import.cells.lines import RULE, Numbered, TextLine
from soloslinger.table_import.rolls import mostly, span

SUFFIXES = (".csv", ".tsv", ".tab", ".psv")
SEPARATORS = "\t;|,"
SAMPLE = 200
# Any sign will do as a separator, if it is what follows the rolls.
AFTER_ROLL = re.compile(r"[-–\d]+([?~^@#/*!¦§])\D")


def spreadsheet(texts: Numbered) -> list[TextLine]:
    """A spreadsheet's lines. With a single column, it is a list whose results may be quoted."""
    marks = [found[1] if (found := AFTER_ROLL.match(text)) else "" for _, text in texts if text]
    if separator := separator_of(texts, SEPARATORS) or mode(marks or [""]):
        return read(texts, separator)
    rows = {row.number: row for row in records(texts, "\t")}
    lines = markdown.read([(number, " ".join(row.cells)) for number, row in rows.items()])
    for line in lines:
        line.last = rows[line.number].last
    return lines


def is_list(texts: list[str]) -> bool:
    """Whether a text is results in quotes, with commas between."""
    leading = list(filter(None, texts))[:-1]
    return bool(leading) and all(text.endswith('",') for text in leading)


def separator_of(texts: Numbered, expected: str) -> str:
    """The separator that is beside most numbers, or else an expected one that is in most lines."""
    sample = [(n, text) for n, text in texts if text.strip(" " + SEPARATORS)][:SAMPLE]
    # Tabs that only indent part nothing.
    present = [it for it in SEPARATORS if any(it in text.strip() for _, text in sample)]
    rows = {it: [row.cells for row in records(sample, it)] for it in present}
    for separator, found in rows.items():
        if mostly(cells[1:] and all(map(span, cells[0].split(","))) for cells in found):
            return separator
    for separator, found in rows.items():
        parted = (cells[1:] and not markdown.BULLET.match(cells[0] + " ") for cells in found)
        weighs = separator != "," and all(cells[1:] and span(cells[1].strip()) for cells in found)
        if (separator in expected or weighs) and mostly(parted):
            return separator
    return ""


def records(texts: Numbered, separator: str) -> Iterator[TextLine]:
    at = tried = 0
    while at < len(texts):
        number, text = texts[at]
        # Lines that an unclosed quote has run through once are not run through again.
        rest = (texts[n][1] + "\n" for n in range(at, at + 1 if at < tried else len(texts)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            # The quotes of `4,"Run!" he cries` are the player's, not the format's.
            cells, taken = text.split(separator), 1
            tried = max(tried, at + reader.line_num - 1)
        at += taken
        yield TextLine(number, cells, separator, last=texts[at - 1][0])


def read(texts: Numbered, separator: str) -> list[TextLine]:
    lines, gap = [], True
    for line in records(texts, separator):
        filled = line.filled
        heading = markdown.heading(line.number, filled[0]) if len(filled) == 1 else None
        # An export's own remarks are like "# Exported: today".
        is_remark = heading and ": " in heading.text
        if not filled or is_remark or RULE.fullmatch(separator.join(line.cells)):
            gap = True
        elif heading:
            lines.append(heading)
        else:
            line.after_gap, gap = gap, False
            lines.append(line)
    return lines
