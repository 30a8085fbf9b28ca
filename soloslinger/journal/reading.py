"""Reading the journal as a story. No TOML is parsed, so a broken entry still has its say."""

import re
import sys
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip, match
from soloslinger.journal import chain, entry
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.journal.entry import Body

KIND = re.compile(r"""^kind\s*=\s*["']([^"'\n]*)""", re.MULTILINE)
DAY = re.compile(r"Day ([0-9]{1,9})")
RANGE = re.compile(r"([0-9]{0,9})\s*(?:(-|–|\.\.|to)\s*([0-9]{0,9}))?")


class Leaf(Struct):
    link: Link
    front: str
    body: Body

    @property
    def kind(self) -> str:
        found = KIND.search(self.front)
        return found[1] if found else ""

    @property
    def day(self) -> int:
        found = DAY.match(self.body.told[0]) if self.body.told else None
        return int(found[1]) if found else 0


class Span(Struct):
    """Which part of the tale is wanted. Numbers may be ranges: 3, 3-5, 3- or -5."""

    chapter: str | None = None
    day: str | None = None
    entries: str | None = None
    kinds: list[str] | None = None

    @property
    def whole(self) -> bool:
        return not (self.chapter or self.day or self.entries or self.kinds)


def leaves(folder: Path, links: Iterable[Link]) -> Iterator[Leaf]:
    for link in links:
        try:
            front, markdown = entry.split(entry.read(folder / link.file))
        except (Refused, OSError) as error:
            yield Leaf(link, "", Body(f"Entry {link.number} cannot be read", ["", str(error)]))
        else:
            yield Leaf(link, front or "", entry.parse_body(markdown))


def tale(campaign: Campaign, span: Span) -> Iterator[Leaf]:
    """The entries within the span, in the order that they read."""
    found = leaves(campaign.journal, chain.story_order(campaign.links()))
    if span.whole:
        return found
    everything = list(found)
    titles = [leaf.body.title for leaf in everything if leaf.kind == "chapter"]
    chapter = (span.chapter or "").strip()
    if chapter and not RANGE.fullmatch(chapter):
        chapter = str(titles.index(match(chapter, titles, "chapter")) + 1)
    chapters, days, entries = (numbers(text) for text in (chapter, span.day, span.entries))
    present = sorted({leaf.kind for leaf in everything})
    typed = [kind for text in span.kinds or [] for kind in text.split(",")]
    kinds = {
        match(kind, present, "entry of kind", f"There are: {', '.join(present)}.") for kind in typed
    }
    # What comes before the first chapter is chapter 0.
    within = accumulate(int(leaf.kind == "chapter") for leaf in everything)
    return (
        leaf
        for leaf, number in zip(everything, within, strict=True)
        if number in chapters and leaf.day in days and leaf.link.number in entries
        if not kinds or leaf.kind in kinds
    )


def numbers(text: str | None) -> range:
    if not (found := RANGE.fullmatch((text or "").strip())):
        raise Refused(f'"{clip(text or "")}" is not a number or a range. Try 3, or 3-5.')
    low, high = found[1], found[3] if found[2] else found[1]
    return range(int(low or 0), int(high or sys.maxsize - 1) + 1)
