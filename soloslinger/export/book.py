"""The one reading of the journal: its entries as scenes, and its scenes as chapters."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

from msgspec import Struct

from soloslinger import story
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import sentence
from soloslinger.export import comments
from soloslinger.export.lettering import CHANGES, without_rolls
from soloslinger.journal import reading
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.journal.reading import Leaf, Span

T = TypeVar("T")
# Told what is being done and, if it goes by entries, how many are done.
Progress = Callable[[str, int | None], None]

READING = "Reading the journal"
FIGHTS = ("fight", "duel")
ROUND = re.compile(r"Round ([0-9]+)")
BEGINS = re.compile(r"(Chapter [0-9]+) begins\.")
MEMORY = {kind for kind, action in story.ACTIONS.items() if action.startswith("memory:")}
BOOKKEEPING = {"set", "roll", "table", "save", *MEMORY}
# An entry of any other kind is bookkeeping too, if it rolls nothing and tells no more than this.
FEW_WORDS = 16
# A tale with no chapters is parted at the first dawn after this many scenes.
PART = 60


class Told(Struct, gc=False):
    """One paragraph of the Warden's."""

    label: str
    lines: list[str]


class Beat(Struct, gc=False):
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
    # Whether it has any prose.
    written: bool = False
    # "Chapter 3", if it begins one.
    chapter: str = ""
    # With the prose alone: whether it is a chapter's first words, or a later day's.
    opens: bool = False
    pause: bool = False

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
    def __init__(
        self,
        campaign: Campaign,
        span: Span,
        dice: bool,
        rolls: bool,
        author: str,
        progress: Progress,
    ) -> None:
        self.campaign = campaign
        self.span = span
        # Whether it has what the Warden told and, if so, the arithmetic too.
        self.dice = dice
        self.rolls = rolls
        self.author = comments.strip(author).strip()
        self.progress = progress
        self.title = comments.strip(campaign.settings.title).strip() or "Untitled"
        # The entries that have been read, and those of them in which a hero first appears.
        self.links: list[Link] = []
        self.entrances: list[Link] = []
        # What the player should hear about the result.
        self.notices: list[str] = []

    def leaves(self) -> Iterator[Leaf]:
        damaged, counted = [], self.span.whole
        for number, leaf in enumerate(reading.tale(self.campaign, self.span)):
            self.links.append(leaf.link)
            if number % 100 == 0:
                self.progress(READING, number if counted else None)
            if not leaf.front:
                damaged.append(str(self.campaign.journal / leaf.link.file))
                # The reason names the file, whose name has every word of the title.
                leaf.body.told = [text for text in leaf.body.told if damaged[-1] not in text]
            body = leaf.body
            if comments.possible(f"{body.title}{''.join(body.told)}{body.prose}"):
                self.hide_comments(leaf)
            yield leaf
        if not self.links:
            raise Refused("No entry is in that range. See what there is with: soloslinger read")
        if damaged:
            more = f" and {len(damaged) - 1:,} more are" if damaged[1:] else " is"
            self.notices.append(
                f"{damaged[0]}{more} damaged. What could be read is kept."
                " Find the cure with: soloslinger check"
            )

    def hide_comments(self, leaf: Leaf) -> None:
        if comments.strip_body(leaf.body):
            self.notices.append(
                f"{self.campaign.journal / leaf.link.file} has a comment that is never closed,"
                " so the rest of its prose is left out. Close it with %% or -->."
            )

    def scenes(self) -> Iterator[Scene]:
        """They are made as they are read, as the entries' front matter is too much to hold."""
        stamp, day, written = "", None, False
        for scene in gather(self.leaves()):
            if scene.kind == "chapter":
                stamp, day = "", None
            elif scene.kind == "heir" or not self.entrances:
                self.entrances.append(scene.leaves[0].link)
            if scene.written:
                scene.opens, scene.pause = day is None, day not in (None, scene.day)
                day, written = scene.day, True
            if scene.stamp != stamp and (scene.written or (scene.title and scene.beats)):
                stamp = scene.stamp
            else:
                scene.stamp = ""
            if self.dice:
                yield scene if self.rolls else unrolled(scene)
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


def unrolled(scene: Scene) -> Scene:
    for beat in scene.beats:
        plain = (Told(told.label, without_rolls(told.lines)) for told in beat.told)
        beat.told = [told for told in plain if told.lines]
    return scene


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
    # The newest fight's title, and whether any other heading has come since.
    scene, fight, broken_off = None, "A fight", True
    for leaf in leaves:
        kind, title, day, lines = leaf.kind, leaf.body.title, leaf.day, leaf.body.told
        new = Scene(kind, title, day, lines[0] if day else "")
        lines = lines[1:] if day else lines
        # The journaling question that the prose answers keeps a paragraph to itself.
        asked = lines[-1:] if len(lines) > 1 and lines[-1].endswith("?") else []
        lines = lines[:-1] if asked else lines
        if kind == "chapter":
            begins = BEGINS.fullmatch(lines[0]) if lines else None
            new.chapter = begins[1] if begins and begins[1] != title else ""
            new.stamp, told = "", paragraphs(lines[bool(begins) :])
        elif kind == "note":
            new.title, told = "" if title == story.UNTITLED else title, paragraphs(lines)
        elif kind == "fight" and ROUND.fullmatch(title):
            new.title, told = f"{fight}, continued" * broken_off, [Told(f"{title}.", lines)]
            new = scene if scene and scene.kind in FIGHTS else new
        elif kind in FIGHTS:
            fight, told = title, paragraphs(lines)
        elif bookkeeping(leaf, kind, lines):
            told = [Told("" if title in " ".join(lines) else sentence(title), lines)]
            new.kind, new.title = "bookkeeping", ""
            new = scene if scene and scene.kind == new.kind and scene.day == day else new
        else:
            told = paragraphs(lines)
        if new.title:
            broken_off = new.kind not in FIGHTS
        if scene and scene is not new:
            yield scene
        extend(scene := new, leaf, [*told, Told("", asked)] if asked else told)
    if scene:
        yield scene


def paragraphs(lines: list[str]) -> list[Told]:
    """A closing list of changes runs on from what caused them."""
    told = [Told("", [line]) for line in lines if line]
    if len(told) > 1 and "→" in lines[-1] and CHANGES.fullmatch(lines[-1]):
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
    prose = "" if leaf.body.prose.isspace() else leaf.body.prose
    scene.written = scene.written or bool(prose)
    if scene.beats and not scene.beats[-1].prose:
        scene.beats[-1].told += told
        scene.beats[-1].prose = prose
    elif told or prose:
        scene.beats.append(Beat(told, prose))
