"""The first step: a text file to sheets of cells.

`lines` parts each line into cells. A run of lines with several cells is read by `grids`, and a run
with one by `lists`. Both give the same thing, a `Sheet`, once `markup` has bared the words.
"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from soloslinger.engine.importing.cells import grids, lines, lists, markup
from soloslinger.engine.importing.cells.lines import Line
from soloslinger.engine.importing.cells.markup import Clean
from soloslinger.engine.importing.cells.sheet import Section, Sheet
from soloslinger.engine.importing.rolls import DIE, STOPPED


def sections(text: str, path: Path) -> Iterator[Section]:
    read, markdown = lines.read(text, path)
    clean = markup.from_markdown if markdown else markup.rollers
    # Beside real tables, a Markdown file's plain lines are likely to be prose.
    among_tables = markdown and any(line.separator or is_item(line) for line in read)
    for headings, section in under_headings(read, clean):
        yield Section(headings, list(sheets(section, path, clean, among_tables)))


def is_item(line: Line) -> bool:
    return line.bullet or bool(STOPPED.match(line.cells[0]))


def under_headings(read: list[Line], clean: Clean) -> Iterator[tuple[list[str], list[Line]]]:
    """The lines between headings, with the headings that they come under."""
    headings: dict[int, str] = {}
    section: list[Line] = []
    for line in read:
        if not line.heading:
            section.append(line)
        # Foundry's Roll Table Importer has "d20 Title", and then "### its description".
        elif not (len(section) == 1 and not line.after_gap and DIE.match(section[0].cells[0])):
            yield list(headings.values()), section
            headings = {level: text for level, text in headings.items() if level < line.heading}
            headings[line.heading], section = clean(line.cells[0]), []
    yield list(headings.values()), section


def sheets(section: list[Line], path: Path, clean: Clean, among_tables: bool) -> Iterator[Sheet]:
    title = ""
    for is_table, group in groupby(section, lambda line: bool(line.separator)):
        run = list(group)
        if not is_table:
            yield from lists.sheets(run, path, clean, among_tables)
            title = "" if is_item(run[-1]) else clean(run[-1].cells[0])
            continue
        for piece in grids.pieces(run):
            yield from grids.sheets(piece, title, path, clean)
            title = ""
