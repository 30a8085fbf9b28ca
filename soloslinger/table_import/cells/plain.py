"""Plain text as lines of cells. Each paragraph may have a layout of its own."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from soloslinger.table_import.cells import delimited, markdown
from soloslinger.table_import.cells.lines import TextLine
from soloslinger.table_import.names import is_title, title_name
from soloslinger.table_import.rolls import BARE, mostly

Block = list[tuple[int, str]]

WEIGHT_FIRST = re.compile(r"(?P<weight>\d{1,6}),(?P<text>.*)")
WEIGHT_LAST = re.compile(r"(?P<text>.*[^\d\s]),(?P<weight>\d{1,6})")
# Where a further column of rolls and results may start.
COLUMN = re.compile(r"(?<=\S)\s{2,}(?=\d\S*\s+[^\d\s])")


def read(texts: list[str]) -> list[TextLine]:
    # Hex Describe has ";title", and then "weight,result".
    hexes = any(a.startswith(";") and WEIGHT_FIRST.match(b) for a, b in pairwise(texts))
    separator = delimited.likeliest_separator(texts, spreadsheet=False)
    if separator and any(last > first for first, last, _ in delimited.records(texts, separator)):
        # A quoted cell may have blank lines of its own.
        return delimited.read(texts, separator)
    lines: list[TextLine] = []
    for block in blocks(texts):
        own = [text for _, text in block]
        if hexes:
            lines += hex_describe(block)
        elif own[2:] and "," not in own[0] and all(map(WEIGHT_LAST.fullmatch, own[1:])):
            lines += weighted(block, WEIGHT_LAST)
        elif parting := separator_of(own, separator):
            found = delimited.read(own, parting)
            for line in found:
                line.number, line.last = block[line.number - 1][0], block[line.last - 1][0]
                line.after_gap = line.after_gap or line is found[0]
            lines += found
        elif lines and own[0].lstrip().startswith("^") and not own[1:]:
            lines[-1].id = own[0].strip()[1:]
        else:
            lines += markdown.read(stacked(block))
    return lines


def blocks(texts: list[str]) -> Iterator[Block]:
    """The runs of lines between blank ones, without their comments."""
    for filled, run in groupby(enumerate(texts, 1), lambda line: bool(line[1])):
        block = list(run) if filled else []
        if kept := [line for line in block if not is_comment(line[1], line is block[0])]:
            yield kept


def is_comment(text: str, first: bool) -> bool:
    """Whether a line after # is a remark. A heading is brief, or opens its paragraph."""
    if text.startswith("// "):
        return True
    if not text.startswith("# ") or "\t" in text or "|" in text:
        return False
    brief = title_name(said := text[2:].strip()).count("-") < 3
    return not (is_title(said) and (brief or (first and not said[0].islower())))


def separator_of(texts: list[str], usual: str) -> str:
    """What parts a paragraph's cells, given what does so in most of its file."""
    prose = usual in (",", ";") and all(text[-1] == "." and not BARE.match(text) for text in texts)
    if usual and not prose and any(usual in text for text in texts):
        return usual
    tabbed = texts[1:] and mostly("\t" in text.strip() for text in texts)
    return delimited.likeliest_separator(texts, spreadsheet=False) if tabbed else ""


def hex_describe(block: Block) -> Iterator[TextLine]:
    for number, text in block:
        if text.startswith(";"):
            yield from weighted([(number, text[1:])], WEIGHT_FIRST)
        elif found := WEIGHT_FIRST.match(text):
            yield TextLine(number, [found["weight"], found["text"]], ",")


def weighted(block: Block, row: re.Pattern[str]) -> Iterator[TextLine]:
    """A title and its rows, with the header that they imply."""
    (number, title), *rows = block
    yield TextLine(number, [title.lstrip("# ")], heading=2)
    yield TextLine(number, ["Weight", "Result"], ",", header=True)
    for number, text in rows:
        if found := row.fullmatch(text):
            yield TextLine(number, [found["weight"], found["text"]], ",")


def stacked(block: Block) -> Block:
    """The lines, with lists that are printed side by side put one under another."""
    starts = Counter(
        found.end() for _, text in block if BARE.match(text) for found in COLUMN.finditer(text)
    )
    cuts = [
        at
        for at in sorted(at for at, count in starts.most_common(8) if count > 1)
        if all(not text[at - 2 : at].strip() for _, text in block if BARE.match(text))
    ]
    # A line that runs across the columns, such as a title, stays whole.
    whole = {n for n, text in block if any(text[at - 2 : at].strip() for at in cuts)}
    return [
        (number, part)
        for start, end in pairwise([0, *cuts, None])
        for number, text in block
        if (part := text[start:end].rstrip() if number not in whole else "" if start else text)
    ]
