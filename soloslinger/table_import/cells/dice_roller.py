"""Obsidian Dice Roller's rollers, such as `dice: 1d4[[Note#^id]]|Column`.

A roller is first marked with its note, id and column. Once every file has been read, and its tables
named, the mark becomes a slot.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import PurePosixPath
from urllib.parse import unquote

from soloslinger.engine.library import Library
from soloslinger.engine.slots import Call, is_dice
from soloslinger.table_import.names import id_name, short

ROLLER = re.compile(
    r"`?dice(?:-mod|\+|-)?: ?(?P<times>[\ddD+*() -]{0,30})"
    r"(?:\[\[(?P<wiki>[^\[\]|\\]*)(?:\\?\|[^\[\]]*)?\]\]|\[[^\[\]]*\]\((?P<url>[^()]*)\))"
    r"(?P<options>(?:\\?\|[^`|]{1,60})*)`?"
)
FLAGS = ("nodice", "form", "noform", "render", "norender", "line", "paren", "noparen", "xy")
# Markdown needs something between two rollers, so people put a space of no width.
GLUE = re.compile(r"(?<=\})(?:&#8203;?|&ZeroWidthSpace;|\u200b)(?=\{\^)")
MARK = re.compile(r"\{\^([^{}^]*)\^([^{}^]*)\^([^{}^]*)\^([^{}^]*)\}")


def mark_of(note: str, id: str = "", column: str = "", times: str = "") -> str:
    """The mark for a block of a note, or with no id for the note's one table."""
    return f"{{^{short(note)}^{short(id)}^{short(column)}^{times}}}"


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
        return mark_of(PurePosixPath(note).name.removesuffix(".md"), id, column, times)

    return re.sub(r"`dice: ?([^`]*)`", r"\1", GLUE.sub("", ROLLER.sub(mark, text)))


class Links:
    """Which table each mark means.

    `blocks` has the name of each table being added, by its note and block id. `texts` are those
    tables' rows, and `library` has the tables that are there already."""

    def __init__(
        self, blocks: dict[tuple[str, str], str], texts: Iterable[str], library: Library
    ) -> None:
        self.blocks, self.own, self.built_in = blocks, library.own_names(), library.beside(None)
        self.notes = defaultdict[str, set[str]](set)
        for note, id, *_ in [*blocks, *(mark for text in texts for mark in MARK.findall(text))]:
            self.notes[id] |= {note} - {""}

    def slots(self, text: str, here: str) -> str:
        def slot(mark: re.Match[str]) -> str:
            note, id, column, times = mark.groups()
            return str(Call(self.name(note or here, id, column), False, (), times))

        return MARK.sub(slot, text)

    def name(self, note: str, id: str, column: str) -> str:
        block = short(f"{id} {column}")
        if name := self.blocks.get((note, block)) or self.blocks.get((note, id)):
            return name
        name = self.awaited(note, id, column)
        # The author did not mean the game's table of that name.
        return f"my-{name}" if name in self.built_in.index and name not in self.own else name

    def awaited(self, note: str, id: str, column: str) -> str:
        """The name that a table has, or will be given, whose note is not among these files."""
        block = short(f"{id} {column}")
        whole = short(f"{note} {block}")
        if whole in self.own:
            return whole
        if not id_name(id):
            return short(f"{note} {column}")
        return whole if self.notes[id] - {note} else block
