"""Results that share a line, as in "Moods: glad, sad, mad"."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from soloslinger.table_import.cells import delimited, markdown
from soloslinger.table_import.cells.grid import Cell, Column, Grid
from soloslinger.table_import.cells.lines import TextLine
from soloslinger.table_import.names import is_brief
from soloslinger.table_import.source import Source

LABELLED = re.compile(r"(?:([^:,;|]{1,60}): )?(.*)")
# A note's prose lists a few things too.
FEWEST, FEWEST_IN_A_NOTE = 3, 6
MOST_CLAUSES = 20


def most_in(line: TextLine) -> int:
    """How many results the line could hold, if that is more than a sentence has clauses."""
    signs = max(map(line.cells[0].count, "|;,"))
    return signs if signs > MOST_CLAUSES else 0


def are_lists(run: list[TextLine], source: Source) -> bool:
    """Whether each line is a list with a title of its own, or is that title."""
    found = [parted(line, source) for line in run]
    if run[1:] and all(label for label, _ in found):
        cause = f"{source.place(run[0].number)}: each of these lines is like a list with a title"
        return source.choose(cause, "groups", "lines") == "groups"
    full = [bool(results) for _, results in found]
    in_turn = full in ([True], [False, True] * (len(run) // 2))
    if not (in_turn and all(is_brief(line.text) for line in run[:-1:2])):
        return False
    # A short result and then one with a few commas look just like a title and its list.
    for title, (_, results) in zip(run[:-1:2], found[1::2], strict=True):
        if len(results) < FEWEST_IN_A_NOTE and not title.text.endswith(":"):
            cause = f"{source.place(title.number)}: this is like a title, with a list on one line"
            return source.choose(cause, "groups", "lines") == "groups"
    return True


def read(run: list[TextLine], source: Source) -> Iterator[Grid | TextLine]:
    for line in run:
        label, results = parted(line, source)
        if label or not results:
            yield replace(line, cells=[label or line.text])
        if results:
            place = source.place(line.number)
            yield Grid([Column("", [Cell(text, place) for text in results])], place, [line], "")


def parted(line: TextLine, source: Source) -> tuple[str, list[str]]:
    """The line's label and its results. A sentence has commas of its own."""
    signs = "|" if line.text.endswith((".", "!", "?", ":")) else "|;,"
    sign = next((sign for sign in signs if line.text.count(sign) > 1), "")
    if not (sign and (found := LABELLED.fullmatch(line.text))):
        return "", []
    results = next(delimited.records([(line.number, found[2])], sign)).filled
    fewest = FEWEST_IN_A_NOTE if source.path.suffix.lower() in markdown.SUFFIXES else FEWEST
    return (found[1] or "", results) if len(results) >= fewest else ("", [])
