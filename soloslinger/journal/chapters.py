"""Where the chapters begin. One that was added later is read before the entry that it names."""

from bisect import bisect_left

from soloslinger.engine import patterns
from soloslinger.journal.chain import Link
from soloslinger.journal.saved import AT, DAY, SavedEntry

BEGINS = patterns.compile(r"(?:Chapter [0-9]+ begins|A chapter begins before entry [0-9]+)\.")


def anchors(links: list[Link], chapters: list[SavedEntry]) -> dict[Link, Link]:
    """For each chapter that was added later, the entry that it goes before."""
    if not (added := [saved for saved in chapters if saved.before]):
        return {}
    by_key, ordered, found = {link.key: link for link in links}, sorted(links), {}
    for saved in added:
        # Should that entry be gone, the next one takes its place.
        number = min(int(saved.before.partition("-")[0]), saved.link.number)
        following = ordered[bisect_left(ordered, number, key=lambda link: link.number)]
        found[saved.link] = by_key.get(saved.before, following)
    return found


def arranged(links: list[Link], anchors: dict[Link, Link]) -> list[Link]:
    if not anchors:
        return links
    places = {link: at for at, link in enumerate(links)}
    moved = {chapter: places[anchor] - 0.5 for chapter, anchor in anchors.items()}
    return sorted(links, key=(places | moved).__getitem__)


def renumber(chapter: SavedEntry, number: int) -> None:
    """Give a chapter the number of its place in the tale, whichever it was written with."""
    body = chapter.body
    if body.title == f"Chapter {chapter.facts().chapter}":
        body.title = f"Chapter {number}"
    body.told = [f"Chapter {number} begins." if BEGINS.fullmatch(it) else it for it in body.told]
    chapter.chapter = number


def backdate(chapter: SavedEntry, anchor: SavedEntry) -> None:
    """Give a chapter the day and the time of the entry that it goes before."""
    if day := anchor.day:
        chapter.front = DAY.sub(f"\nday = {day}", chapter.front, count=1)
        told = chapter.body.told
        told[:1] = [f"Day {day}" if it.startswith("Day ") else it for it in told[:1]]
    if anchor.at:
        chapter.front = AT.sub(f"\nat = {anchor.at}", chapter.front, count=1)
