"""Which lines are titles, and the names that they give."""

import re

from soloslinger.engine.words import slug, words
from soloslinger.table_import.rolls import DIE, ROLL_WORDS

LONGEST_NAME = 60
LONGEST_TITLE = 10
CREDIT = re.compile(
    r"://|www\.|©|^\W*(?:(?:posted|written|made|compiled) by |(?:source|note|author)s?:"
    r"|copyright|version \d)",
    re.IGNORECASE,
)
NOT_TITLE = re.compile(rf"{CREDIT.pattern}|^\W*by |\w@\w|\{{|^#[\w!]| #[^\W\d]", re.IGNORECASE)
BEFORE_DIE = re.compile(r"(?:[(\[:–—-]|roll(?: an?)?)\s*$", re.IGNORECASE)
ROLLED = re.compile(rf"(?:\broll (?:an? )?)?{DIE.pattern}", re.IGNORECASE)
# Column headings that say nothing of what a table is about.
COMMON_WORDS = {
    *ROLL_WORDS,
    *("result", "results", "text", "entry", "outcome", "output", "table", "rolltable", "value"),
}
DESCRIPTIONS = {
    *("description", "descriptions", "desc", "detail", "details", "effect", "effects", "note"),
    *("notes", "remarks", "comment", "comments", "meaning", "summary", "example", "examples"),
}


def is_brief(text: str) -> bool:
    return len(text.split()) <= LONGEST_TITLE and not text.endswith((".", "!", ",", ";"))


def is_title(text: str) -> bool:
    """Whether a line above a table is its title, and not an address, a credit or a note."""
    # Forums write "d6 The inn is known for..." above its list.
    if not is_brief(text.removesuffix("...")) or NOT_TITLE.search(text):
        return False
    # A title's die is at one end, in brackets or after "roll".
    before, *after = DIE.split(text, maxsplit=1)
    return not (after and words(after[0]) and words(before)) or bool(BEFORE_DIE.search(before))


def title_name(title: str) -> str:
    """The name that a heading gives, without its die. "Roll 1d6" and "Result" give none."""
    parts = words(ROLLED.sub("", title))
    return "" if set(parts) - {"the"} <= COMMON_WORDS else short(" ".join(parts))


def id_name(id: str) -> str:
    """The name that an Obsidian block id gives. "table" and Obsidian's own "4fa07c" give none."""
    made_up = re.fullmatch(r"(?=.*\d.*[a-z]|[a-f]*\d)[a-z\d]{6}|[^aeiouy\W]{6}|\d+", id)
    return "" if made_up or not title_name(id.rstrip("0123456789")) else short(id)


def short(name: str) -> str:
    # Folding can uncover a capital, and the library will fold the name once more.
    whole = slug(slug(name))
    cut = whole[: LONGEST_NAME + 1]
    return whole if len(whole) <= LONGEST_NAME else cut.rpartition("-")[0] or cut[:-1]
