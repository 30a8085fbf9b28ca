"""A table as its file has it, before its rolls are read, and what to call it."""

import re
from collections import Counter

from msgspec import Struct

from soloslinger.engine.words import slug, words

LONGEST_NAME = 60
LONGEST_TITLE = 10
DIE = re.compile(
    r"(?<![\w.])(?:\d*d(?:\d+|%)|\d+df)!?(?:[kd][hl]?\d+)?"
    r"(?: ?[-+−] ?(?:\d*d\d+|\d+(?! ?\w)))*(?!\w)",
    re.IGNORECASE,
)
ROLL_WORDS = {"roll", "rolls", "die", "dice", "d", "range", "no", "number", "total", "percent"}
# Column headings that say nothing of what a table is about.
COMMON_WORDS = ROLL_WORDS | {"result", "results", "text", "entry", "outcome", "table", "value"}


class Entry(Struct):
    roll: str | None
    text: str
    place: str
    again: int = 0


class Draft(Struct):
    name: str
    place: str
    die: str
    entries: list[Entry]
    # What tells it apart from others of its name.
    parent: str = ""


class Sheet(Struct):
    """One list or rectangle of cells, with the title above it and its Obsidian block id."""

    title: str
    id: str
    drafts: list[Draft]


def named_die(text: str) -> str:
    return found[0] if (found := DIE.search(text)) else ""


def is_roll_label(text: str) -> bool:
    """Whether it is the heading of a column of rolls, such as Roll, # or dice: 1d6."""
    rest = words(DIE.sub("", text))
    return bool(text) and set(rest) <= ROLL_WORDS and (bool(words(text)) or text in ("#", "%"))


def is_title(text: str) -> bool:
    return len(text.split()) <= LONGEST_TITLE and not text.endswith((".", "!", ",", ";"))


def title_name(title: str) -> str:
    """The name that a heading gives, without its die. "Roll 1d6" and "Result" give none."""
    parts = words(DIE.sub("", title))
    return "" if set(parts) <= COMMON_WORDS else short(" ".join(parts))


def short(name: str) -> str:
    # Folding can uncover a capital, and the library will fold the name once more.
    whole = slug(slug(name))
    cut = whole[: LONGEST_NAME + 1]
    return whole if len(whole) <= LONGEST_NAME else cut.rpartition("-")[0] or cut[:-1]


def tell_apart(drafts: list[Draft]) -> None:
    """Give namesakes their parents' names where those differ, and numbers where they do not."""
    parents = Counter(name for name, _ in {(draft.name, draft.parent) for draft in drafts})
    for draft in drafts:
        if parents[draft.name] > 1:
            draft.name = short(f"{draft.parent} {draft.name}")
    taken, met = {draft.name for draft in drafts}, Counter[str]()
    for draft in drafts:
        met[base := draft.name] += 1
        while met[base] > 1 and (numbered := f"{base}-{met[base]}") in taken:
            met[base] += 1
        if met[base] > 1:
            taken.add(numbered)
            draft.name = numbered
