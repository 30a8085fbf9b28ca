"""Items. In the pack each is one line: a name from the book, or "Name (qualities)"."""

import re
from functools import lru_cache

from msgspec import Struct

from soloslinger.engine import patterns
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.words import capital, find, match, words
from soloslinger.games.lead.state import RANGES, Range
from soloslinger.play.scenes import uses

# What the rules let an item do, as against what it is like.
USES = (
    "spent",
    "aid",
    "repairs",
    "rouses",
    "snares",
    "compass",
    "pouches",
    "shelter",
    "mount",
    "bag",
    "bow",
)
QUALITIES = (
    *("small", "petty", "bulky", "rare", "treasure", "armour", "warm", "slow"),
    *("dual", "two-handed", "blast", "relic", *USES),
)
LINE = patterns.compile(r"(.*?)\s*(?:\(([^()]*)\))?\s*", re.DOTALL)


class Listing(Struct):
    qualities: str = ""
    about: str = ""


class Item(Struct):
    name: str
    line: str
    written: str
    about: str = ""
    damage: str = ""
    reach: Range = "close"
    defence: int = 0
    carries: int = 0
    qualities: set[str] = set()

    @property
    def slots(self) -> int:
        if self.qualities & {"small", "petty", "mount"}:
            return 0
        return 2 if "bulky" in self.qualities else 1

    @property
    def wearable(self) -> bool:
        return bool(self.defence or self.qualities & {"armour", "warm"})


def listings(tables: Library) -> dict[str, Listing]:
    return tables.record("items", dict[str, Listing])


def catalogue(tables: Library) -> list[Item]:
    return [item(tables, name) for name in listings(tables)]


def reaches(tables: Library) -> dict[str, Range]:
    return {thing.name: thing.reach for thing in catalogue(tables) if thing.damage}


@lru_cache(maxsize=1024)
def item(tables: Library, line: str) -> Item:
    book = listings(tables)
    found = LINE.fullmatch(line)
    assert found
    name, written = " ".join(found[1].split()), found[2]
    if not name:
        raise Refused('An item needs a name, as in "Bone knife (d6, small)".')
    # The book's own brackets, as in Rope (25') or Mule (+6 slots), say nothing new.
    if written and re.fullmatch(r"\d+ ?(?:['’]|ft|person)|unreliable|gewgaw|manual", written):
        written = None
    if known := find(name, book):
        listed = with_qualities(
            tables, Item(known, known, book[known].qualities, book[known].about)
        )
        # "duster" is the book's duster, but "skull" may be anyone's.
        meant = find(name, [known], partly=False) or listed.damage or listed.wearable
        if meant and set(words(written or "")) <= set(words(listed.written)):
            return listed
    name = capital(name)
    return with_qualities(
        tables, Item(name, f"{name} ({written})" if written else name, written or "")
    )


def with_qualities(tables: Library, made: Item) -> Item:
    for part in filter(None, (part.strip() for part in made.written.lower().split(","))):
        if die := re.fullmatch(r"1?(d[1-9][0-9]?)", part):
            made.damage = die[1]
        elif defence := re.fullmatch(r"\+?([0-9]) ?def", part):
            made.defence = int(defence[1])
        elif slots := re.fullmatch(r"\+([0-9]{1,2}) ?slots?", part):
            made.carries = int(slots[1])
        else:
            way_out = "Use the likes of d6, 1 DEF, +2 slots, small or bulky."
            word = match(part, [*QUALITIES, *RANGES, *uses.known(tables)], "quality", way_out)
            made.reach = next((reach for reach in RANGES if reach == word), made.reach)
            made.qualities.add(word)
    return made
