"""Headings with numbers, which may be the rows of one table, each with its prose."""

from soloslinger.table_import.cells.lines import INDENT, TextLine
from soloslinger.table_import.cells.markup import leading_on
from soloslinger.table_import.names import is_brief
from soloslinger.table_import.rolls import STOPPED, mostly
from soloslinger.table_import.source import Source


def as_items(lines: list[TextLine], source: Source) -> None:
    """Make a list of them, if the player says so. What is under each is the rest of its item."""
    if not (numbers := over_prose(lines)):
        return
    cause = f"{source.place(min(numbers))}: these headings are numbered as rows are"
    if source.choose(cause, "headings", "all", "prose") != "headings":
        return
    level = 0
    for line in lines:
        if line.number in numbers:
            level, line.heading, line.cells = line.heading, 0, [leading_on(line.text)]
        elif 0 < line.heading <= level:
            level = 0
        elif level:
            line.heading, line.indent = 0, line.indent + INDENT


def over_prose(lines: list[TextLine]) -> set[int]:
    """The lines of the headings that have numbers, if they are over prose and not over tables."""
    found = [at for at, line in enumerate(lines) if line.heading and STOPPED.match(line.text)]
    rolled = (it.separator or STOPPED.match(it.text) for it in lines if not it.heading)
    below = [line for at in found for line in lines[at + 1 : at + 2]]
    if len(found) < 3 or any(rolled) or mostly(it.bullet or is_brief(it.text) for it in below):
        return set()
    return {lines[at].number for at in found}
