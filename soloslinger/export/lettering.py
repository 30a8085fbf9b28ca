"""Plain text on its way into a book: made printable, and sorted into its voices."""

import re
from collections.abc import Iterator
from typing import Literal

# What a terminal would obey, XML would refuse or UTF-8 cannot hold.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
QUOTED = re.compile(r"""(?<![^\s(*])(?:"([^"]*)"|'([^']*)'(?!\w))""")
MARKED = re.compile(r"\*\*(.+?)\*\*|\([^()]*\)")
ASIDE = re.compile(r" ?\([^()]*\)")
THROW = re.compile(r"\b(\d{0,12}d[\d%f][^\s:]{0,60}): (-?\d+(?:, -?\d+)*)")
CHANGES = re.compile(r"(?:[^.,:→]+→[^.,→]+[.,])+")

Voice = Literal["plain", "result", "dice"]


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def line(text: str) -> str:
    return " ".join(printable(text).split())


def typeset(text: str) -> str:
    """A title or a name, on one line and with a printer's quotation marks."""
    curled = QUOTED.sub(lambda q: f"‘{q[2]}’" if q[1] is None else f"“{q[1]}”", line(text))
    return curled.replace("'", "’")


def without_rolls(told: list[str]) -> list[str]:
    """The Warden's lines, less the dice and the closing list of changes."""
    kept = (text for text in told if not CHANGES.fullmatch(text))
    return [ASIDE.sub(lambda aside: "" if THROW.search(aside[0]) else aside[0], t) for t in kept]


def voices(told: list[str]) -> Iterator[tuple[Voice, str]]:
    """The Warden's lines as one paragraph, with the results and the arithmetic picked out."""
    for number, text in enumerate(map(typeset, told)):
        # The two ends of a change stay on one line.
        text, at = " " * bool(number) + text.replace(" → ", "\xa0→\xa0"), 0
        if CHANGES.fullmatch(text):
            yield "dice", text
            continue
        for found in MARKED.finditer(text):
            if found[1] or THROW.search(found[0]):
                yield "plain", text[at : found.start()]
                yield ("result", found[1]) if found[1] else ("dice", found[0])
                at = found.end()
        yield "plain", text[at:]
