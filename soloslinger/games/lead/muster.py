"""Groups of this game's foes."""

from soloslinger.engine.library import Library
from soloslinger.games.lead.bestiary import EXAMPLE, STAT, pages, stats
from soloslinger.games.lead.state import Foe, Range
from soloslinger.story.fighting.groups import Roster


def roster(tables: Library) -> Roster:
    return Roster(pages(tables), STAT, lambda kind: stats(tables, kind).name, EXAMPLE)


def muster(tables: Library, phrases: list[str]) -> list[str]:
    return roster(tables).muster(phrases)


def group_name(tables: Library, kinds: list[str]) -> str:
    return roster(tables).group_name(kinds)


def line_up(tables: Library, kinds: list[str], distance: Range) -> list[Foe]:
    names = roster(tables).numbered(kinds)
    return [
        Foe(name, kind, stats(tables, kind).grit, stats(tables, kind).STR, distance)
        for name, kind in zip(names, kinds, strict=True)
    ]
