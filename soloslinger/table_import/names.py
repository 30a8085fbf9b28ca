"""Which lines are titles, and the names that they give."""

from soloslinger.engine.words import slug, words
from soloslinger.table_import.rolls import DIE, ROLL_WORDS

LONGEST_NAME = 60
LONGEST_TITLE = 10
# Column headings that say nothing of what a table is about.
COMMON_WORDS = ROLL_WORDS | {"result", "results", "text", "entry", "outcome", "table", "value"}
DESCRIPTIONS = {
    *("description", "descriptions", "desc", "detail", "details", "effect", "effects", "note"),
    *("notes", "remarks", "comment", "comments", "meaning", "summary", "example", "examples"),
}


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
