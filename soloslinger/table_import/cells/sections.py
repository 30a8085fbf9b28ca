"""A text file as sections: the grids under each of its headings."""

import re
from collections.abc import Iterator
from itertools import groupby, zip_longest

from soloslinger.engine.errors import Refused
from soloslinger.table_import.cells import (
    delimited,
    dice_roller,
    lists,
    markdown,
    markup,
    plain,
    tabular,
)
from soloslinger.table_import.cells.grid import Grid, Section
from soloslinger.table_import.cells.lines import RULE, TextLine
from soloslinger.table_import.cells.markup import Clean
from soloslinger.table_import.limits import MOST_LINES
from soloslinger.table_import.names import is_heading
from soloslinger.table_import.rolls import DIE, STOPPED
from soloslinger.table_import.source import NoTable, Source

SPREADSHEETS = (".csv", ".tsv", ".tab", ".psv")
PAGE = re.compile(r"\s*(?:<(?:!doctype|html|table|\?xml)\b|\{\\rtf|%PDF)", re.IGNORECASE)
FRONT_MATTER = re.compile(r"\A---[ \t]*\r?\n(?=[\w -]+[:^!])((?s:.*?))\n---[ \t\r]*$", re.MULTILINE)
COMMENT = re.compile(r"(?ms)^<!--(?:(?!<!--).)*?-->")


def read(text: str, source: Source) -> Iterator[Section]:
    lines, is_markdown = read_lines(text, source)
    clean = markup.from_markdown if is_markdown else dice_roller.marked
    # Beside real tables, plain lines are likely to be prose.
    among_tables = any(line.separator or (is_markdown and is_item(line)) for line in lines)
    source.use(line.number for line in lines if line.heading)
    for headings, section in under_headings(lines, clean):
        yield Section(headings, list(grids(section, source, clean, among_tables)))


def read_lines(text: str, source: Source) -> tuple[list[TextLine], bool]:
    """The lines that are not blank, and whether their text is Markdown."""
    text, suffix = re.sub(r"\r\n?", "\n", text), source.path.suffix.lower()
    if text.count("\n") > MOST_LINES:
        raise Refused(f"{source.path} is over the limit of {MOST_LINES:,} lines. Split it.")
    if PAGE.match(text) and suffix not in markdown.SUFFIXES:
        raise NoTable(f"{source.path} is HTML, RTF or PDF. Copy its table into a text file.")
    source.expect(text.split("\n"))
    for unread in (FRONT_MATTER, COMMENT):
        text = unread.sub(lambda found: "\n" * found[0].count("\n"), text)
    texts = [line.rstrip() for line in text.split("\n")]
    if suffix in markdown.SUFFIXES or (
        suffix not in SPREADSHEETS and any(map(RULE.fullmatch, texts))
    ):
        return markdown.read(enumerate(texts, 1)), True
    if hint := re.fullmatch(r"sep=([\t;|,:])", texts[0]):
        return delimited.read(["", *texts[1:]], hint[1]), False
    if suffix not in SPREADSHEETS:
        return plain.read(texts), False
    if separator := delimited.likeliest_separator(texts, spreadsheet=True):
        return delimited.read(texts, separator), False
    records = list(delimited.records(texts, "\t"))
    source.use(n for first, last, _ in records for n in range(first + 1, last + 1))
    return markdown.read((first, " ".join(cells)) for first, _, cells in records), False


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


def grids(
    section: list[TextLine], source: Source, clean: Clean, among_tables: bool
) -> Iterator[Grid]:
    above = None
    is_markdown = clean is markup.from_markdown
    runs = [list(group) for _, group in groupby(section, lambda line: bool(line.separator))]
    for run, after in zip_longest(runs, runs[1:]):
        if not run[0].separator:
            # Plain lines that lead into a table, or share its heading in Markdown, are about it.
            about = runs[1:] and (is_markdown or (after and not after[0].after_gap))
            if not about or any(is_item(line) or line.id for line in run):
                yield from lists.grids(run, source, clean, among_tables)
            above = None if is_item(run[-1]) else run[-1]
            continue
        for piece in tabular.pieces(run):
            title = clean(above.cells[0]) if above else ""
            for grid in tabular.grids(piece, title, source, clean):
                if above and is_heading(title) and grid.title.startswith(title):
                    source.use(above.numbers)
                yield from tabular.parted(grid)
            above = None
