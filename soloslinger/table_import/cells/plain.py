"""Plain text as lines of cells. Each paragraph may have a layout of its own."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from soloslinger.table_import.cells import delimited, markdown
from soloslinger.table_import.cells.lines import Numbered, TextLine
from soloslinger.table_import.names import is_brief, is_title, title_name
from soloslinger.table_import.rolls import BARE, mostly, span

WEIGHT_FIRST = re.compile(r"(?P<weight>\d{1,6}),(?P<text>.*)")
WEIGHT_LAST = re.compile(r"(?P<text>.*[^\d\s]),(?P<weight>\d{1,6})")
# Hex Describe rolls the dice that are in square brackets.
ROLLED = re.compile(r"\[(\d+d\d+(?:[-+x]\d+)?)\]")
SPACES = re.compile(r"(?<=\S) {2,}+(?=\S)")
# Where a further column of rolls and results may start.
COLUMN = re.compile(r"(?<=\S)\s{2,}(?=\d\S*\s+[^\d\s])")


def read(texts: Numbered) -> list[TextLine]:
    # Hex Describe has ";title", and then "weight,result".
    hexes = any(a.startswith(";") and WEIGHT_FIRST.match(b) for (_, a), (_, b) in pairwise(texts))
    # Prose has commas and semicolons of its own, so only tabs are expected.
    usual = delimited.separator_of(texts, "\t")
    if usual and any(row.last > row.number for row in delimited.records(texts, usual)):
        # A quoted cell may have blank lines of its own.
        return delimited.read(texts, usual)
    lines: list[TextLine] = []
    for block in blocks(texts):
        first, *rest = (text for _, text in block)
        if hexes:
            bare = [(number, ROLLED.sub(r"\1", text)) for number, text in block]
            lines += weighted(bare, WEIGHT_FIRST, ";")
        elif rest[1:] and "," not in first and all(map(WEIGHT_LAST.fullmatch, rest)):
            lines += weighted(block, WEIGHT_LAST, "")
        elif usual and is_parted(block, usual):
            lines += delimited.read(block, usual)
        elif rest and delimited.separator_of(block, "\t") == "\t":
            lines += delimited.read(block, "\t")
        elif is_lined_up(block):
            lines += delimited.read([(n, SPACES.sub("\t", text)) for n, text in block], "\t")
        elif lines and first.lstrip().startswith("^") and not rest:
            lines[-1].id = first.strip()[1:]
        else:
            lines += markdown.read(stacked(block))
    return lines


def blocks(texts: Numbered) -> Iterator[Numbered]:
    """The runs of lines between blank ones, without their comments."""
    for filled, run in groupby(texts, lambda line: bool(line[1])):
        block = list(run) if filled else []
        pairs = pairwise([(0, ""), *block])
        if kept := [line for above, line in pairs if not is_comment(line[1], above[1])]:
            yield kept


def is_comment(text: str, above: str) -> bool:
    """Whether a line after # is a remark. A heading is brief, or opens its paragraph."""
    if text.startswith("//"):
        return True
    if not text.startswith("# ") or "\t" in text or "|" in text:
        return False
    said = text[2:].strip()
    few_words = title_name(said).count("-") < 3
    if above.startswith("# "):
        return not (is_title(said) and few_words and said[0].isupper())
    return not (is_brief(said) and (few_words or not (above or said[0].islower())))


def is_parted(block: Numbered, separator: str) -> bool:
    """Whether a paragraph has its file's separator, and not just the commas of its sentences."""
    sentences = all(text.endswith(".") and not BARE.match(text) for _, text in block)
    return any(separator in text for _, text in block) and not (sentences and separator in ",;")


def is_lined_up(block: Numbered) -> bool:
    """Whether spaces alone part its columns, of which the first two are both rolls."""
    rows = [SPACES.split(text.strip()) for _, text in block]
    alike = rows[2:] and rows[0][2:] and all(len(row) == len(rows[0]) for row in rows)
    return bool(alike) and mostly(span(row[0]) and span(row[1]) for row in rows[1:])


def weighted(block: Numbered, row: re.Pattern[str], title_mark: str) -> Iterator[TextLine]:
    """Titles and their rows, with the header that they imply."""
    for number, text in block:
        if found := row.fullmatch(text):
            yield TextLine(number, [found["weight"], found["text"]], ",")
        elif text.startswith(title_mark):
            yield TextLine(number, [text.removeprefix(title_mark).lstrip("# ")], heading=2)
            yield TextLine(number, ["Weight", "Result"], ",", header=True)


def stacked(block: Numbered) -> Numbered:
    """The lines, with lists that are printed side by side put one under another."""
    rows = [text for _, text in block if BARE.match(text)]
    starts = Counter(found.end() for text in rows for found in COLUMN.finditer(text))
    shared = sorted(at for at, count in starts.most_common(8) if count > 1)
    cuts = [at for at in shared if not any(runs_across(text, at) for text in rows)]
    columns: list[Numbered] = [[] for _ in range(len(cuts) + 1)]
    for number, text in block:
        # A line that runs across the columns, such as a title, stays whole.
        own = [] if any(runs_across(text, at) for at in cuts) else cuts
        for column, (start, end) in zip(columns, pairwise([0, *own, None]), strict=False):
            if part := text[start:end].rstrip():
                column.append((number, part))
    for column in columns[1:]:
        # A gap keeps its title or header from running on from the column before.
        if column and not BARE.match(column[0][1]):
            column.insert(0, (column[0][0], ""))
    return [line for column in columns for line in column]


def runs_across(text: str, at: int) -> bool:
    return bool(text[at - 2 : at].strip())
