"""Content tags, and the player's list of those to avoid."""

from soloslinger.engine.files import read_text
from soloslinger.engine.library import Library
from soloslinger.engine.words import find, fold, match


def tags(tables: Library) -> list[str]:
    return tables.record("content", dict[str, list[str]])["tags"]


def check_tag(tables: Library, tag: str) -> str:
    """The tag that is meant. A misspelt one would silently avoid nothing, so it is refused."""
    if known := find(tag, tags(tables), partly=False):
        return known
    if any(f'"{fold(tag)}"' in fold(read_text(path)) for path in tables.own_files()):
        return tag
    return match(tag, tags(tables), "avoidable content", partly=False)
