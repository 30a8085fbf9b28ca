"""Lonelog, the solo community's notation: sessions of scenes, with the dice in fences."""

import json
import re
from datetime import date

from soloslinger.engine.errors import Refused
from soloslinger.export import comments, escaping, notation
from soloslinger.export.book import FIGHTS, ROUND, Book, Scene
from soloslinger.export.history import History
from soloslinger.export.lettering import line
from soloslinger.export.tags import Tags
from soloslinger.journal.entry import Front
from soloslinger.journal.reading import Leaf


class Log:
    def __init__(self, book: Book) -> None:
        self.book = book
        self.history = History(book.campaign)
        self.tags = Tags(self.history)
        self.blocks: list[str] = []
        # The lines of the fence that is being filled.
        self.lines: list[str] = []
        self.dates: list[date | None] = []
        self.scenes = 0
        self.stamp: str | None = None
        self.fighting = False
        self.problem = ""

    def add(self, scene: Scene) -> None:
        fight = scene.kind in FIGHTS and self.book.dice
        if fight or scene.kind == "chapter":
            self.stamp = None
        for leaf in scene.leaves:
            if not (self.book.dice or leaf.body.prose.strip() or scene.kind == "chapter"):
                continue
            front, tags = self.read(leaf)
            self.place(leaf, front)
            if scene.own_title and scene.title:
                heading = ": ".join(filter(None, (scene.chapter, scene.title)))
                self.write(f"#### {escaping.words(heading)}")
            self.lines += [""] * bool(self.lines)
            if fight:
                self.lines += ["[COMBAT]"] * (not self.fighting)
                number = ROUND.fullmatch(leaf.body.title)
                self.lines.append(f"Rd{number[1] if number else 1}")
                self.fighting = True
            if self.book.dice:
                self.lines += notation.lines(leaf, front, tags, self.history.tables)
            if leaf is scene.leaves[-1]:
                self.end_fight()
            if leaf.body.prose.strip():
                self.write(escaping.prose(leaf.body.prose))

    def read(self, leaf: Leaf) -> tuple[Front | None, list[str]]:
        front, tags = None, []
        try:
            front = self.history.front(leaf)
            if self.book.dice:
                tags = self.tags.changes(self.history.after(leaf.link, front), leaf.kind)
        except (Refused, OSError) as error:
            self.problem = self.problem or str(error)
        return front, tags

    def place(self, leaf: Leaf, front: Front | None) -> None:
        """Start a session on each real day, and a scene at each new time or place."""
        if not self.dates or (front and front.at.date() != self.dates[-1]):
            self.dates.append(day := front.at.date() if front else None)
            self.end_fight()
            self.write(f"## Session {len(self.dates)}" + f"\n*Date: {day}*" * bool(day))
            self.stamp = None
        stamp = notation.stamped(leaf)[0]
        if self.stamp is None or (stamp not in ("", self.stamp) and not self.fighting):
            self.scenes, self.stamp = self.scenes + 1, stamp
            context = escaping.words(notation.plain(stamp).replace("*", ""))
            self.write(f"### S{self.scenes} *{context or 'Somewhere'}*")

    def end_fight(self) -> None:
        self.lines += ["[/COMBAT]"] * self.fighting
        self.fighting = False

    def write(self, *blocks: str) -> None:
        if text := "\n".join(self.lines).strip():
            self.blocks.append(f"```lonelog\n{text}\n```")
        self.blocks += blocks
        self.lines = []


def render(book: Book) -> str:
    log = Log(book)
    for scene in book.scenes():
        log.add(scene)
    log.write()
    if log.problem and book.dice:
        book.notices.append(f"Some entries have no tags. {log.problem}")
    heroes = log.tags.heroes or log.history.heroes(book.entrances)
    facts = {
        "title": book.title,
        "ruleset": log.history.ruleset,
        "player": book.author,
        "pcs": ", ".join(filter(None, map(comments.strip, heroes))),
    }
    head = [f"{key}: {yaml(value)}" for key, value in facts.items() if value]
    if dates := sorted(filter(None, log.dates)):
        head += [f"start_date: {dates[0]}", f"last_update: {dates[-1]}"]
    opening = ["\n".join(["---", *head, "---"]), f"# {escaping.words(book.title)}"]
    return escaping.document(opening + log.blocks)


def yaml(text: str) -> str:
    """Quoted, and harmless even to a viewer that takes front matter for Markdown."""
    quoted = json.dumps(line(text), ensure_ascii=False)
    return re.sub(r"[<\[]", lambda mark: f"\\u{ord(mark[0]):04x}", quoted)
