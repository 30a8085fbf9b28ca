"""One of the Warden's paragraphs, with its results in bold and its dice set back."""

import re

from soloslinger.drawing.spans import Line
from soloslinger.engine import patterns
from soloslinger.engine.faces import DICE

BOLD = patterns.compile(r"\*\*(.+?)\*\*")


def spans(paragraph: str) -> Line:
    found: Line = []
    for at, part in enumerate(BOLD.split(paragraph)):
        if at % 2:
            found.append((part, "bold"))
        else:
            pieces = re.split(f"({DICE.pattern})", part)
            found += [(piece, "dim" if n % 2 else "") for n, piece in enumerate(pieces)]
    return found
