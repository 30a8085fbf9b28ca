"""Which of the Warden's sentences are bookkeeping.

An entry names each by a few digits of its checksum. That is short, holds when paragraphs are moved,
and lets go of a sentence once the player has reworded it.
"""

from collections.abc import Iterable
from zlib import crc32

from soloslinger.engine import patterns

# It runs to a stop and any closing marks that a space follows. "Dr." and "J." end nothing.
SENTENCE = patterns.compile(
    r"""\S.*?(?:(?<!\b[A-Z])(?<!\b[DMS][rst])(?<!\bMrs)[.!?][*")]*+(?= )|$)"""
)


def sentences(text: str) -> list[str]:
    return SENTENCE.findall(text)


def mark(sentence: str) -> str:
    return f"{crc32(sentence.encode(errors='replace')):08x}"[:5]


def marks(texts: Iterable[str]) -> str:
    """The value of an entry's `bookkeeping`."""
    return " ".join(dict.fromkeys(mark(each) for text in texts for each in sentences(text)))
