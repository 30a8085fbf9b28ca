"""The Warden's paragraphs, whose markup is bold for a result and brackets for its dice."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from soloslinger.engine import patterns
from soloslinger.engine.faces import START
from soloslinger.export.typography import typeset

MARKED = patterns.compile(r"\*\*(.+?)\*\*|\([^()]*\)")
THROW = patterns.compile(rf"({START}[^\s:]{{0,60}}): (-?\d+(?:, -?\d+)*)")

Style = Literal["plain", "result", "dice"]


class Told(Struct, gc=False):
    """One paragraph of the Warden's."""

    label: str
    lines: list[str]
    # The lines of its entry that only list changes.
    ledgers: list[str]

    def styled(self) -> Iterator[tuple[Style, str]]:
        """The paragraph in pieces, with the results and the arithmetic picked out."""
        for number, line in enumerate(self.lines):
            # The two ends of a change stay on one line.
            text, at = (" " if number else "") + typeset(line).replace(" → ", "\xa0→\xa0"), 0
            if line in self.ledgers:
                yield "dice", text
                continue
            for found in MARKED.finditer(text):
                if found[1] or THROW.search(found[0]):
                    yield "plain", text[at : found.start()]
                    yield ("result", found[1]) if found[1] else ("dice", found[0])
                    at = found.end()
            yield "plain", text[at:]
