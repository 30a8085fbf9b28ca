"""Finding words in the story, whatever their case or accents."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from unicodedata import normalize

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import fold
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.reading import Span

CONTEXT = 60
MOST_EXCERPTS = 3


class Excerpt(Struct):
    before: str
    match: str
    after: str


class Hit(Struct, omit_defaults=True):
    number: int
    day: int
    title: str
    excerpts: list[Excerpt]
    hidden: bool = False


def plain(text: str) -> str:
    return fold(
        text if text.isascii() else text.replace("’", "'").replace("“", '"').replace("”", '"')
    )


def unmarked(text: str) -> str:
    """The text on one line, and without the marks of emphasis."""
    return " ".join(re.sub(r"\*|\b_+|_+\b", "", text).split())


def letters(text: str) -> bytes:
    """The text's ASCII, far quicker than `plain`. What this cannot find, that would not."""
    if not text.isascii():
        text = normalize("NFKD", text.casefold())
    return text.encode("ascii", "ignore").lower()


def search(campaign: Campaign, span: Span, phrases: list[str]) -> Iterator[Hit]:
    typed = (plain(unmarked(text)).strip('"') for text in phrases)
    if not (wanted := list(filter(None, typed))):
        raise Refused("Give a word to search for.")
    pieces = re.split("[ '\"]", " ".join(wanted))
    # Words in other scripts have no such letters, and need the slower look.
    clue = max(map(letters, pieces), key=len)

    def likely(markdown: str) -> bool:
        return clue in letters(markdown) if clue else all(p in plain(markdown) for p in pieces)

    for saved in reading.entries(campaign.journal, reading.select(campaign, span), likely):
        body = saved.body
        # The player's own words come first, as the likelier thing to be looking for.
        parts = (body.prose, body.title, *body.told)
        lines = list(map(unmarked, parts))
        found = [[e for line in lines for e in excerpt(line, phrase)] for phrase in wanted]
        if all(found):
            shown = [each[0] for each in found] + [e for each in found for e in each[1:]]
            yield Hit(saved.link.number, saved.day, body.title, shown[:MOST_EXCERPTS], saved.hidden)


def excerpt(line: str, phrase: str) -> list[Excerpt]:
    """The first place where the line has the phrase, if it does."""
    folded = plain(line)
    if (start := folded.find(phrase)) < 0:
        return []
    end = start + len(phrase)
    if not line.isascii():
        # Folding can change a character's length, as ß becomes ss.
        ends = list(accumulate(len(plain(char)) for char in line))
        start, end = (
            bisect_right(ends, start),
            max(bisect_right(ends, end), bisect_right(ends, start) + 1),
        )
    before, after = line[max(start - CONTEXT, 0) : start], line[end : end + CONTEXT]
    if start > CONTEXT:
        before = "…" + before.partition(" ")[2]
    if end + CONTEXT < len(line):
        after = after.rpartition(" ")[0] + "…"
    return [Excerpt(before, line[start:end], after)]
