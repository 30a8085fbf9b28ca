"""The one reading of the journal: its entries as scenes, and its scenes as chapters."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct

from soloslinger import story
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import sentence
from soloslinger.export.lettering import CHANGES
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.journal.reading import Leaf, Span
from soloslinger.story.notes import UNTITLED

T = TypeVar("T")
# Told what is being done and, if it goes by entries, how many are done.
Progress = Callable[[str, int | None], None]

READING = "Reading the journal"
FIGHTS = ("fight", "duel")
ROUND = re.compile(r"Round ([0-9]+)")
BEGINS = re.compile(r"(Chapter [0-9]+) begins\.")
BOOKKEEPING = {"set", "roll", *(k for k, to in story.ACTIONS.items() if to.startswith("memory:"))}
# An entry of any other kind is bookkeeping too, if it rolls nothing and tells no more than this.
FEW_WORDS = 16
# A tale with no chapters is parted at the first dawn after this many scenes.
PART = 60


class Told(Struct):
    """One paragraph of the Warden's."""

    label: str
    lines: list[str]


class Beat(Struct):
    """What the dice did, and then what the player made of it."""

    told: list[Told]
    prose: str


class Scene(Struct):
    kind: str
    title: str
    day: int
    stamp: str
    beats: list[Beat] = []
    leaves: list[Leaf] = []
    # "Chapter 3", if it begins one.
    chapter: str = ""
    # With the prose alone: whether it is a chapter's first words, or a later day's.
    opens: bool = False
    pause: bool = False

    @property
    def written(self) -> bool:
        return any(beat.prose for beat in self.beats)

    @property
    def own_title(self) -> bool:
        """Whether the heading is the player's, and so stays when the dice go."""
        return self.kind in ("note", "chapter")


class Chapter(Struct, Generic[T]):
    label: str
    title: str
    scenes: list[T] = []
    days: list[int] = []

    @property
    def when(self) -> str:
        return days_between(self.days)

    @property
    def heading(self) -> str:
        return ": ".join(filter(None, (self.label, self.title)))


def days_between(days: Iterable[int]) -> str:
    if not (known := sorted(set(days) - {0})):
        return ""
    return f"Days {known[0]} to {known[-1]}" if len(known) > 1 else f"Day {known[0]}"


class Book:
    def __init__(self, campaign: Campaign, span: Span, dice: bool, progress: Progress) -> None:
        self.campaign = campaign
        self.span = span
        self.dice = dice
        self.progress = progress
        self.title = campaign.settings.title.strip() or "Untitled"
        # The entries that have been read, and what the player should hear about the result.
        self.links: list[Link] = []
        self.notices: list[str] = []

    def leaves(self) -> Iterator[Leaf]:
        for leaf in reading.tale(self.campaign, self.span):
            self.links.append(leaf.link)
            self.progress(READING, len(self.links) if self.span.whole else None)
            if not leaf.front:
                path = self.campaign.journal / leaf.link.file
                self.notices.append(f"{path} is damaged. What could be read of it is kept.")
            yield leaf
        if not self.links:
            raise Refused("No entry is in that range. See what there is with: soloslinger read")

    def scenes(self) -> Iterator[Scene]:
        """They are made as they are read, as the entries' front matter is too much to hold."""
        stamp, day, written = "", None, False
        for scene in gather(self.leaves()):
            if scene.kind == "chapter":
                stamp, day = "", None
            if scene.written:
                scene.opens, scene.pause = day is None, day not in (None, scene.day)
                day, written = scene.day, True
            if scene.stamp != stamp and (scene.written or (scene.title and scene.beats)):
                stamp = scene.stamp
            else:
                scene.stamp = ""
            if self.dice:
                yield scene
            elif scene.written or scene.kind == "chapter":
                scene.title, scene.stamp = scene.title if scene.own_title else "", ""
                scene.beats = [Beat([], beat.prose) for beat in scene.beats if beat.prose]
                yield scene
        if not (self.dice or written):
            self.notices.append("There is no prose in it. Leave off --prose to have the dice.")

    def chapters(self, setting: Callable[[Scene], T]) -> list[Chapter[T]]:
        """The whole tale, with each scene as the format sets it."""
        chapters: list[Chapter[T]] = [Chapter("", "")]
        for scene in self.scenes():
            if scene.kind == "chapter":
                chapters.append(Chapter(scene.chapter, scene.title))
                scene.title = ""
            chapters[-1].scenes.append(setting(scene))
            chapters[-1].days.append(scene.day)
        first, *rest = chapters
        from_start = self.links[0].number == 1
        if not rest:
            return parts(first, titled=not from_start)
        first.title = "Prologue" if from_start else first.when
        return chapters if first.scenes else rest


def parts(whole: Chapter[T], titled: bool) -> list[Chapter[T]]:
    found: list[Chapter[T]] = []
    for scene, day in zip(whole.scenes, whole.days, strict=True):
        if not found or (len(found[-1].scenes) >= PART and day != found[-1].days[-1]):
            found.append(Chapter("", ""))
        found[-1].scenes.append(scene)
        found[-1].days.append(day)
    if titled or len(found) > 1:
        for part in found:
            part.title = part.when
    return found


def gather(leaves: Iterable[Leaf]) -> Iterator[Scene]:
    """A fight's rounds make one scene, and so does a run of bookkeeping."""
    scene, fight = None, "A fight"
    for leaf in leaves:
        kind, title, (stamp, lines) = leaf.kind, leaf.body.title, stamped(leaf)
        told, new = paragraphs(lines), Scene(kind, title, leaf.day, stamp)
        if kind == "chapter":
            begins = BEGINS.fullmatch(lines[0]) if lines else None
            new.chapter, told = (begins[1], told[1:]) if begins else ("", told)
            new.chapter = "" if new.chapter == title else new.chapter
        elif kind == "note":
            new.title = "" if title == UNTITLED else title
        elif kind == "fight" and ROUND.fullmatch(title):
            told, new.title = [Told(title, lines)], f"{fight}, continued"
            new = scene if scene and scene.kind in FIGHTS else new
        elif kind in FIGHTS:
            fight = title
        elif bookkeeping(leaf, kind, lines):
            told = [Told("" if title in " ".join(lines) else title, lines)]
            new.kind, new.title = "bookkeeping", ""
            new = scene if scene and scene.kind == new.kind and scene.day == new.day else new
        if scene and scene is not new:
            yield scene
        extend(scene := new, leaf, told)
    if scene:
        yield scene


def stamped(leaf: Leaf) -> tuple[str, list[str]]:
    """When and where it was, and the rest of what the Warden told."""
    told = list(filter(None, leaf.body.told))
    return (told[0], told[1:]) if leaf.day else ("", told)


def paragraphs(lines: list[str]) -> list[Told]:
    """A closing list of changes runs on from what caused them."""
    told = [Told("", [line]) for line in lines]
    if len(told) > 1 and CHANGES.fullmatch(lines[-1]):
        told[-2:] = [Told("", lines[-2:])]
    return told


def bookkeeping(leaf: Leaf, kind: str, lines: list[str]) -> bool:
    if kind in BOOKKEEPING:
        return True
    if not kind or "\nrolls" in leaf.front:
        return False
    return sum(len(line.split()) for line in lines if "→" not in line) <= FEW_WORDS


def extend(scene: Scene, leaf: Leaf, told: list[Told]) -> None:
    scene.leaves.append(leaf)
    prose = leaf.body.prose if leaf.body.prose.strip() else ""
    for paragraph in told:
        paragraph.label = paragraph.label and sentence(paragraph.label)
    if scene.beats and not scene.beats[-1].prose:
        scene.beats[-1].told += told
        scene.beats[-1].prose = prose
    elif told or prose:
        scene.beats.append(Beat(told, prose))
