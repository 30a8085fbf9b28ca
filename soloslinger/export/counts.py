"""How many words the player has written in each chapter of the book."""

from datetime import date
from itertools import filterfalse

from msgspec import Struct

from soloslinger.export import comments
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.reading import Span


class ChapterCount(Struct):
    # What comes before the first chapter is chapter 0.
    number: int
    title: str
    # The entry that holds its title.
    entry: int | None
    words: int = 0
    # Those of them in entries that were written today.
    today: int = 0


def words(prose: str) -> int:
    """The words of some prose. Comments do not count, nor do marks that stand alone."""
    every = comments.strip(prose).split()
    marked = filterfalse(str.isalnum, every)
    return len(every) - sum(not any(map(str.isalnum, word)) for word in marked)


def by_chapter(campaign: Campaign, today: date) -> list[ChapterCount]:
    counts = list[ChapterCount]()
    for saved in reading.tale(campaign, Span()):
        if saved.chapter:
            counts.append(ChapterCount(saved.chapter, saved.body.title, saved.link.number))
        elif not counts:
            counts.append(ChapterCount(0, "Prologue", None))
        if written := words(saved.body.prose):
            counts[-1].words += written
            # The date is as it was where the entry was written.
            if (at := saved.at) and at.date() == today:
                counts[-1].today += written
    return counts
