"""An entry as the story reads it.

Its facts are picked from the front matter a line at a time. That is far quicker than parsing the
TOML, and an entry whose TOML is broken still has them.
"""

import re
from datetime import datetime
from functools import lru_cache

import msgspec
from msgspec import Struct

from soloslinger.engine import patterns
from soloslinger.journal import entry, older
from soloslinger.journal.chain import Link
from soloslinger.journal.entry import Body, Changes, Draw, Front

KIND = patterns.compile(r"""\nkind\s*=\s*["']([^"'\n]*)""")
AT = patterns.compile(r"\nat *= *([0-9][-+:.0-9TZ ]*[0-9Z])")
BEFORE = patterns.compile(r"""\nbefore *= *["']([0-9]{1,9}-[a-z0-9]{4})""")
DAY = patterns.compile(r"\nday *= *([0-9]{1,9})")
ROUND = patterns.compile(r"\nround *= *([0-9]{1,9})")
CHAPTER = patterns.compile(r"\nchapter *= *([0-9]{1,9})")
CHANGES = patterns.compile(r"\nchanges *= *(.*)")
BOOKKEEPING = patterns.compile(r'\nbookkeeping *= *"([0-9a-f ]*)')
# A scene or an encounter is in the state with its title when it opens, on one line or as a section.
TITLE = r'title = ("(?:[^"\\\n]|\\.)*")'
OPENED = [
    patterns.compile(rf"\n(?:{key} = \{{.*? |\[state\.{key}\]\n(?:[^\[\n].*\n)*?){TITLE}")
    for key in ("scene", "encounter")
]
# On one line, such a list is JSON too.
READ_CHANGES = msgspec.json.Decoder(Changes).decode


class Facts(Struct, gc=False):
    """What an export needs to know of an entry."""

    kind: str
    day: int
    # The round of a fight, and the chapter that it begins, or else 0.
    round: int
    chapter: int
    # The Warden's lines that only list changes.
    ledgers: list[str]


class SavedEntry(Struct, gc=False):
    link: Link
    # Unparsed, and empty if it is not fenced properly.
    front: str
    body: Body
    # A chapter's number in the tale, where that has been counted.
    chapter: int = 0

    @property
    def kind(self) -> str:
        found = KIND.search(self.front)
        return found[1] if found else ""

    @property
    def head(self) -> str:
        """The front matter above the state, which has a day and a round of its own."""
        return self.front.partition("[state")[0]

    @property
    def day(self) -> int:
        return number(DAY, self.head) or older.day(self.body)

    @property
    def at(self) -> datetime | None:
        found = AT.search(self.head)
        try:
            return datetime.fromisoformat(found[1]) if found else None
        except ValueError:
            return None

    @property
    def hidden(self) -> bool:
        return "hidden" in self.front and entry.is_hidden(self.front)

    @property
    def before(self) -> str:
        found = BEFORE.search(self.head)
        return found[1] if found else ""

    @property
    def bookkeeping(self) -> list[str]:
        """The marks of the Warden's sentences that are no part of the story."""
        found = BOOKKEEPING.search(self.head)
        return found[1].split() if found else []

    @property
    def scene(self) -> str:
        """The title of the scene or the encounter that it opens, if any."""
        front = self.front.replace("\r", "")
        found = next(filter(None, (opened.search(front) for opened in OPENED)), None)
        try:
            return msgspec.json.decode(found[1], type=str) if found else ""
        except ValueError:
            return ""

    def facts(self) -> Facts:
        kind, head, body = self.kind, self.head, self.body
        if day := DAY.search(head):
            chapter = self.chapter or number(CHAPTER, self.front) if kind == "chapter" else 0
            fight_round = number(ROUND, head) if "round" in head else 0
            changes = CHANGES.search(head)
            ledgers = list(ledger(changes[1])) if changes else []
            return Facts(kind, int(day[1]), fight_round, chapter, ledgers)
        chapter = older.chapter(body) if kind == "chapter" else 0
        return Facts(kind, older.day(body), older.fight_round(body), chapter, older.ledgers(body))

    def cards(self, parsed: Front | None) -> list[Draw]:
        if parsed and parsed.day:
            return parsed.cards
        return older.cards(self.body) if self.kind == "card" else []


def number(key: re.Pattern[str], front: str) -> int:
    found = key.search(front)
    return int(found[1]) if found else 0


@lru_cache(maxsize=1024)
def ledger(changes: str) -> tuple[str, ...]:
    """The Warden's line for a list of changes, unless that is damaged. The same ones recur."""
    try:
        return (entry.ledger(READ_CHANGES(changes)),)
    except ValueError:
        return ()
