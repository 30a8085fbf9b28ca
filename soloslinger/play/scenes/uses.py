"""What items are good for: the uses that scenes and `try` call on."""

import re
from functools import lru_cache

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.words import stems, words
from soloslinger.play.state import Adventure


class Use(Struct):
    # It completes "You have ...", as in "nothing to climb with".
    lacking: str
    # The neutral names of the abilities that it can help in a `try`.
    abilities: list[str]
    # How an item helps, where that is not plain.
    how: str = ""


def known(tables: Library) -> dict[str, Use]:
    return tables.record("uses", dict[str, Use])


def name_of(line: str) -> str:
    """An item's name, without what its brackets say."""
    return re.sub(r"\s*\([^()]*\)\s*$", "", line)


@lru_cache(maxsize=1024)
def of(tables: Library, line: str) -> list[str]:
    """The uses of a pack's line: those in its brackets, and those of the fullest name in it."""
    listed = tables.record("item-uses", dict[str, list[str]])
    name = name_of(line)
    held = [other for other in listed if set(stems(other)) <= set(stems(line))]
    best = max(held, key=lambda other: (len(stems(other)), len(other)), default="")
    if "damaged" in (said := words(line[len(name) :])):
        return []
    typed = [word for word in said if word in known(tables)]
    return list(dict.fromkeys(typed + listed.get(best, [])))


def told(state: Adventure, tables: Library, tool: str, wanted: list[str]) -> str:
    """A sentence on how that knack or item helps with one of those uses."""
    lines = (line for line in state.gunslinger.pack if name_of(line) == tool)
    use = next((use for line in lines for use in of(tables, line) if use in wanted), "")
    how = known(tables)[use].how if use in known(tables) else ""
    return (how or "You have your {tool} for this.").replace("{tool}", tool.lower())


def edge(tool: str) -> int:
    """What a fitting tool, if there is one, adds to a roll."""
    return 1 if tool else 0


def tool(state: Adventure, tables: Library, wanted: list[str]) -> str:
    """The knack or item that is best for one of those uses, if any has one.

    An item's first use is what it is made for, so a shovel digs before a spoon does.
    """
    lines = [*state.knacks, *state.gunslinger.pack] if wanted else []
    fits = [
        (rank, wanted.index(use), at)
        for at, line in enumerate(lines)
        for rank, use in enumerate(of(tables, line))
        if use in wanted
    ]
    return name_of(lines[min(fits)[-1]]) if fits else ""
