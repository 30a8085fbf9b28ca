"""A text file as sections: the grids under each of its headings."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from soloslinger.engine.errors import Refused
from soloslinger.table_import.cells import delimited, dice_roller, lists, markdown, markup, tabular
from soloslinger.table_import.cells.grid import Grid, Section
from soloslinger.table_import.cells.lines import RULE, TextLine
from soloslinger.table_import.cells.markup import Clean
from soloslinger.table_import.limits import MOST_LINES
from soloslinger.table_import.rolls import DIE, STOPPED

MARKDOWN = (".md", ".markdown")
SPREADSHEETS = (".csv", ".tsv", ".tab", ".psv")
SUFFIXES = (*MARKDOWN, *SPREADSHEETS, ".txt", ".text", "")
FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?=[\w-]+:)(?s:.*?)\n---[ \t]*$", re.MULTILINE)


def read(text: str, path: Path) -> Iterator[Section]:
    lines, is_markdown = read_lines(text, path)
    clean = markup.from_markdown if is_markdown else dice_roller.marked
    # Beside real tables, a Markdown file's plain lines are likely to be prose.
    among_tables = is_markdown and any(line.separator or is_item(line) for line in lines)
    for headings, section in under_headings(lines, clean):
        yield Section(headings, list(grids(section, path, clean, among_tables)))


def read_lines(text: str, path: Path) -> tuple[list[TextLine], bool]:
    """The lines that are not blank, and whether their text is Markdown."""
    text, suffix = re.sub(r"\r\n?", "\n", text), path.suffix.lower()
    text = FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    if text.count("\n") > MOST_LINES:
        raise Refused(f"{path} is over the limit of {MOST_LINES:,} lines. Split it.")
    texts = [line.rstrip() for line in text.split("\n")]
    if suffix in MARKDOWN or (suffix not in SPREADSHEETS and any(map(RULE.fullmatch, texts))):
        return markdown.read(enumerate(texts, 1)), True
    if hint := re.fullmatch(r"sep=([\t;|,:])", texts[0]):
        texts[0] = ""
    if (
        separator := hint[1]
        if hint
        else delimited.likeliest_separator(texts, suffix in SPREADSHEETS)
    ):
        return delimited.read(texts, separator), False
    if suffix in SPREADSHEETS:
        return markdown.read(
            (n, " ".join(cells)) for n, cells in delimited.records(texts, "\t")
        ), False
    return markdown.read(enumerate(texts, 1)), False


def is_item(line: TextLine) -> bool:
    return line.bullet or bool(STOPPED.match(line.cells[0]))


def under_headings(
    lines: list[TextLine], clean: Clean
) -> Iterator[tuple[list[str], list[TextLine]]]:
    """The lines between headings, with the headings that they come under."""
    headings: dict[int, str] = {}
    section: list[TextLine] = []
    for line in lines:
        if not line.heading:
            section.append(line)
        # Foundry's Roll Table Importer has "d20 Title", and then "### its description".
        elif not (len(section) == 1 and not line.after_gap and DIE.match(section[0].cells[0])):
            yield list(headings.values()), section
            headings = {level: text for level, text in headings.items() if level < line.heading}
            headings[line.heading], section = clean(line.cells[0]), []
    yield list(headings.values()), section


def grids(section: list[TextLine], path: Path, clean: Clean, among_tables: bool) -> Iterator[Grid]:
    title = ""
    for is_table, group in groupby(section, lambda line: bool(line.separator)):
        run = list(group)
        if not is_table:
            yield from lists.grids(run, path, clean, among_tables)
            title = "" if is_item(run[-1]) else clean(run[-1].cells[0])
            continue
        for piece in tabular.pieces(run):
            yield from tabular.grids(piece, title, path, clean)
            title = ""
