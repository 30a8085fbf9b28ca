"""A file that is being read: its text, the lines that found a use, and what it leaves in doubt."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import groupby
from pathlib import Path

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import LARGEST_TABLE, line_of, read_bytes
from soloslinger.engine.tables import span_text
from soloslinger.engine.words import clip, listing

READINGS = {
    "weights": "the numbers are weights",
    "rolls": "the numbers are rolls",
    "text": "the numbers are part of the results",
    "tables": "each column is a table",
    "joined": "the columns describe one result",
    "lines": "each line is a result",
    "paragraphs": "each paragraph is a result",
    "prose": "the paragraphs are prose",
    "all": "every chart and list is a table",
    "groups": "each group is a table, under its title",
    "remarks": "the marked lines are to be passed over",
    "headings": "each heading is a result, with what is under it",
}
# Rules, fences, block ids and Excel's word on the separator only give a file its shape.
NO_WORDS = re.compile(r"[\W_]*|[\s>]*(?:\^[\w-]+|(?:```|~~~)\w*|sep=.)\s*")


class NoTable(Refused):
    """A file that holds no table, as many in a folder do."""


class Ambiguous(Refused):
    """A file that can be read in several ways, of which the player must choose one."""

    def __init__(self, cause: str, readings: Iterable[str]) -> None:
        self.cause, self.readings = cause, list(readings)
        ways = "; ".join(f"--read-as {name} if {READINGS[name]}" for name in self.readings)
        super().__init__(f"{cause}. Give {ways}.")


class Source:
    def __init__(self, path: Path, read_as: Collection[str] = ()) -> None:
        self.path, self.read_as = path, read_as
        self.text = decoded(path)
        # The lines that have not become a row, a title or a header.
        self.unused: dict[int, str] = {}
        # Where each part begins that could be a table, and seems not to be.
        self.charts: list[str] = []
        # JSON's keys that found no use, as it is not read by lines.
        self.keys: list[str] = []

    def expect(self, texts: list[str]) -> None:
        """Take every line with words for passed over, until it is used."""
        self.unused = {n: text for n, text in enumerate(texts, 1) if not NO_WORDS.fullmatch(text)}

    def use(self, numbers: Iterable[int]) -> None:
        for number in numbers:
            self.unused.pop(number, None)

    def place(self, number: int) -> str:
        return f"{self.path}, line {number}"

    def told(self, *readings: str) -> str:
        """Whichever of the readings the player chose, if any."""
        return next((reading for reading in readings if reading in self.read_as), "")

    def choose(self, cause: str, *readings: str) -> str:
        if not (chosen := self.told(*readings)):
            raise Ambiguous(cause, readings)
        return chosen

    def notes(self) -> Iterator[str]:
        """What was passed over."""
        if self.charts:
            lines = listing(place.rpartition(", ")[2] for place in self.charts)
            yield (
                f"{self.path}: passed over what begins at {lines}, as it names no dice."
                " To add it as well, give --read-as all."
            )
        if self.keys:
            keys = listing(f'"{clip(key)}"' for key in dict.fromkeys(self.keys))
            yield f"{self.path}: passed over {clip(keys, 200)}."
        if self.unused:
            yield f"{self.path}: passed over {self.unused_lines()}."

    def unused_lines(self) -> str:
        runs = groupby(enumerate(self.unused), lambda pair: pair[1] - pair[0])
        numbers = ([number for _, number in run] for _, run in runs)
        spans = ", ".join(span_text(run[0], run[-1]) for run in numbers)
        first, *others = self.unused.values()
        lines, more = ("lines", " and more") if others else ("line", "")
        return f'{lines} {spans} ("{clip(first.strip())}"{more})'


def decoded(path: Path) -> str:
    from charset_normalizer import from_bytes

    matches = from_bytes(
        read_bytes(path, LARGEST_TABLE),
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        # A table is mostly figures and punctuation, which would count against any encoding.
        threshold=float("inf"),
        preemptive_behaviour=False,
    )
    if not matches:
        raise NoTable(f"{path} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    # Nearly any bytes are Windows-1252, so it comes last.
    text = str(min(matches, key=lambda match: match.encoding == "cp1252"))
    if "\0" in text:
        line = line_of(text, text.index("\0"))
        raise NoTable(f"{path}, line {line}: this is not text. Save the file as CSV or plain text.")
    return text
