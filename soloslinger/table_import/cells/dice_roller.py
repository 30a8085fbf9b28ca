"""Obsidian Dice Roller's rollers, such as `dice: 1d4[[Note#^id]]|Column`.

A roller is first marked with its note, id and column. Once every file has been read, and its tables
named, `linking` makes the mark a slot.
"""

import re
from urllib.parse import unquote

from soloslinger.engine.slots import is_dice
from soloslinger.table_import.names import short

ROLLER = re.compile(
    r"`?dice(?:-mod|\+|-)?: ?(?P<times>[\ddD+*() -]{0,30})"
    r"(?:\[\[(?P<wiki>[^\[\]|\\]*)(?:\\?\|[^\[\]]*)?\]\]|\[[^\[\]]*\]\((?P<url>[^()]*)\))"
    r"(?P<options>(?:\\?\|[^`|]{1,60})*)`?"
)
PLAIN_DICE = re.compile(r"`dice: ?([^`|\\]*+)[^`]*+`")
FLAGS = ("nodice", "form", "noform", "render", "norender", "line", "paren", "noparen", "xy")
# Markdown needs something between two rollers, so people put a space of no width.
GLUE = re.compile(r"(?<=\})(?:&#8203;?|&ZeroWidthSpace;|\u200b)(?=\{\^)")
MARK = re.compile(r"\{\^([^{}^]*)\^([^{}^]*)\^([^{}^]*)\^([^{}^]*)\}")


def mark_of(note: str, id: str = "", column: str = "", times: str = "") -> str:
    """The mark for a block of a note, or with no id for its one table. It keeps one folder."""
    path = "/".join(map(short, note.split("/")[-2:]))
    return f"{{^{path}^{short(id)}^{short(column)}^{times}}}"


def marked(text: str) -> str:
    """The text with its rollers marked, and `dice: 1d6` as plain dice."""

    def mark(roller: re.Match[str]) -> str:
        target = roller["wiki"] or unquote(roller["url"] or "").strip("<>")
        note, _, id = target.replace("^", "#").partition("#")
        options = [option.strip("\\ ") for option in roller["options"].split("|")]
        column = next((option for option in options if option and option not in FLAGS), "")
        # "3d" is three results, as "3" is.
        times = "".join(roller["times"].split()).rstrip("dD")
        if times and not is_dice(times):
            return roller[0]
        return mark_of(note.removesuffix(".md"), id, column, times)

    return PLAIN_DICE.sub(r"\1", GLUE.sub("", ROLLER.sub(mark, text)))
