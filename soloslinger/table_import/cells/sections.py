"""A text file as grids, each with its title and the headings that it comes under."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, zip_longest

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import line_of
from soloslinger.table_import.cells import (
    bare,
    delimited,
    dice_roller,
    inline,
    lists,
    markdown,
    markup,
    numbered_headings,
    plain,
    tabular,
)
from soloslinger.table_import.cells.grid import Grid
from soloslinger.table_import.cells.lines import RULE, TextLine
from soloslinger.table_import.limits import MOST_CELLS, MOST_LINES
from soloslinger.table_import.names import is_title, title_name
from soloslinger.table_import.rolls import DIE, STOPPED, named_die
from soloslinger.table_import.source import NoTable, Source

PAGE = re.compile(r"\s*(?:<(?:!doctype|html|table|\?xml)\b|\{\\rtf|%PDF)", re.IGNORECASE)
FRONT_MATTER = re.compile(
    r"\A---[ \t]*\n(?=[\w -]+[:^!]|\n[a-z_]+: )((?s:.*?))\n---[ \t]*$", re.MULTILINE
)
FILING = re.compile(r"(?:category|source|tags?|author): ", re.IGNORECASE)
COMMENT = re.compile(r"(?ms)^<!--(?:(?!<!--).)*?-->")


def read(text: str, source: Source) -> Iterator[Grid]:
    """The file's grids. The source is told of each line that is in a grid, or heads one."""
    lines, is_markdown = read_lines(text, source)
    if sum(len(line.cells) + inline.most_in(line) for line in lines) > MOST_CELLS:
        raise Refused(f"{source.path} is over the limit of {MOST_CELLS:,} cells. Split it.")
    clean = markup.from_markdown if is_markdown else dice_roller.marked
    for line in lines:
        line.written, line.cells = line.cells[0], list(map(clean, line.cells))
    numbered_headings.as_items(lines, source)
    has_tables = any(line.separator or (is_markdown and is_item(line)) for line in lines)
    for headings, section in under_headings(lines):
        for grid in titled(parts(section, source, is_markdown, has_tables)):
            grid.headings = headings
            source.use(number for line in [*headings, *grid.lines] for number in line.numbers)
            yield grid


def read_lines(text: str, source: Source) -> tuple[list[TextLine], bool]:
    """The lines that are not blank, and whether their text is Markdown."""
    suffix = source.path.suffix.lower()
    if text.count("\n") > MOST_LINES:
        raise Refused(f"{source.path} is over the limit of {MOST_LINES:,} lines. Split it.")
    if PAGE.match(text) and suffix not in markdown.SUFFIXES:
        raise NoTable(f"{source.path} is HTML, RTF or PDF. Copy its table into a text file.")
    # A picture or two may be laid out in HTML, in a note whose own tables are lists.
    if text.count("<tr") > 2 and "|" not in text:
        place = source.place(line_of(text, text.index("<tr")))
        raise NoTable(
            f"{place}: this note has HTML tables. Copy their text into a file of its own."
        )
    source.expect(text.split("\n"))
    for unread in (FRONT_MATTER, COMMENT):
        text = unread.sub(lambda found: "\n" * found[0].count("\n"), text)
    texts = [line.rstrip() for line in text.split("\n")]
    numbered = list(enumerate(texts, 1))
    if hint := re.fullmatch(r"sep=([\t;|,:])", texts[0]):
        return delimited.read(numbered[1:], hint[1]), False
    if suffix in delimited.SUFFIXES or (
        suffix not in markdown.SUFFIXES and delimited.is_list(texts)
    ):
        return delimited.spreadsheet(numbered), False
    if suffix in markdown.SUFFIXES or any(map(RULE.fullmatch, texts)):
        return markdown.read(numbered), True
    return plain.read(numbered), False


def is_item(line: TextLine) -> bool:
    return line.bullet or bool(STOPPED.match(line.text))


def under_headings(lines: list[TextLine]) -> Iterator[tuple[list[TextLine], list[TextLine]]]:
    """The lines between headings, after the headings that they come under."""
    headings: list[TextLine] = []
    section: list[TextLine] = []
    for line in lines:
        if not line.heading:
            section.append(line)
        elif not is_subtitle(line, headings, section):
            yield headings, section
            outer = [heading for heading in headings if heading.heading < line.heading]
            headings, section = [*outer, line], []
    yield headings, section


def is_subtitle(line: TextLine, headings: list[TextLine], section: list[TextLine]) -> bool:
    """Whether a heading only says more of the title on the line above."""
    if section:
        # Foundry's Roll Table Importer has "d20 Title", and then "### its description".
        return len(section) == 1 and not line.after_gap and bool(DIE.match(section[0].text))
    far_below = headings and line.heading > headings[-1].heading + 1
    return bool(far_below and FILING.match(line.text))


def parts(
    section: list[TextLine], source: Source, is_markdown: bool, has_tables: bool
) -> Iterator[Grid | TextLine]:
    """The section's grids, and the lines between them."""
    runs = [list(group) for _, group in groupby(section, lambda line: bool(line.separator))]
    for run, after in zip_longest(runs, runs[1:]):
        # Lines that lead into a table, or share its heading in Markdown, may be about it.
        beside_table = len(runs) > 1 if is_markdown else bool(after and not after[0].after_gap)
        if run[0].separator:
            yield from tabular.read(run, source)
        elif items := lists.items_in(run, beside_table):
            yield from lists.read(items, source)
        elif not (beside_table or (is_markdown and has_tables)) and inline.are_lists(run, source):
            yield from inline.read(run, source)
        elif bare.is_prose(run, source, beside_table, has_tables):
            yield from run
        else:
            yield from bare.read(run, source)


def titled(parts: Iterable[Grid | TextLine]) -> Iterator[Grid]:
    """The grids, each with the name and the die that the lines just above it give."""
    above: list[TextLine] = []
    for part in parts:
        if isinstance(part, TextLine):
            # A spreadsheet may have several rows of titles. Of plain lines, the nearest counts.
            if not part.separator:
                above = []
            above.append(part)
            continue
        part.above = [line.text for line in above]
        # The name and the die may have a line each, as in "Finds" over "Roll 2d6".
        for line in reversed(above):
            die = named_die(line.text)
            if is_title(line.text) and (die or not part.title):
                part.title = part.title or (line.text if title_name(line.text) else "")
                part.die = part.die or die
                part.lines.append(line)
        yield part
        above = []
