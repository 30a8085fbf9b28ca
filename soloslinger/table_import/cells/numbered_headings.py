"""Headings with numbers, which may be the rows of one table, each with its prose or its list."""

import re
from itertools import pairwise

from soloslinger.table_import.cells.lines import INDENT, TextLine
from soloslinger.table_import.cells.markup import leading_on
from soloslinger.table_import.names import is_brief
from soloslinger.table_import.rolls import STOPPED, mostly, span
from soloslinger.table_import.source import Source

# Markdown's lowest level of heading.
LOWEST = 6


def as_items(lines: list[TextLine], source: Source) -> None:
    """Make a list of them, if the player says so. What is under each is the rest of its item."""
    if titles := over_lists(lines):
        numbers, others = {line.number for line in titles}, ["groups"]
    elif numbers := over_prose(lines):
        others = ["all", "prose"]
    else:
        return
    cause = f"{source.place(min(numbers))}: these headings are numbered as rows are"
    reading = source.choose(cause, "headings", *others)
    for line in titles:
        line.heading = LOWEST
        if reading == "groups":
            line.cells = [STOPPED.sub("", line.text, count=1)]
    if reading != "headings":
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


def over_lists(lines: list[TextLine]) -> list[TextLine]:
    """The titles of an outline: each has a number, and then a list that is numbered another way."""
    numbered = [it for it in lines if not (it.heading or it.separator) and STOPPED.match(it.text)]
    if not numbered:
        return []
    titles = [line for line in numbered if is_level(line, numbered[0])]
    led = [
        line
        for line, below in pairwise(numbered)
        if is_level(line, numbered[0]) and not is_level(below, line) and number_of(below) == 1
    ]
    counted = all(number_of(b) > number_of(a) for a, b in pairwise(titles))
    return titles if titles[1:] and titles == led and counted else []


def is_level(line: TextLine, other: TextLine) -> bool:
    """Whether a numbered line has the same marks as the other, and is indented no further."""
    return marks_of(line) == marks_of(other) and line.indent < other.indent + INDENT


def marks_of(line: TextLine) -> str:
    found = STOPPED.match(line.text)
    return re.sub(r"[-–\d\s]", "", found[0]) if found else ""


def number_of(line: TextLine) -> int:
    found = STOPPED.match(line.text)
    return roll.low if found and (roll := span(found["roll"])) else 0
