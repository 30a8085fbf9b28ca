"""The links between the notes that are added together."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby

from soloslinger.engine.library import Library
from soloslinger.engine.slots import Call
from soloslinger.table_import import toml_text
from soloslinger.table_import.candidates import Candidate, rename
from soloslinger.table_import.cells.dice_roller import MARK
from soloslinger.table_import.names import id_name, short


def link(candidates: list[Candidate], library: Library) -> None:
    """Name for their files the tables that share a name, and turn rollers into slots."""
    imported = [(it, it.table) for it in candidates if it.table and not it.source]
    uses = Counter(candidate.name for candidate in candidates)
    for _, group in groupby(imported, lambda pair: pair[0].file):
        own = list(group)
        names = {it.name: apart(it) for it, _ in own if uses[it.name] > 1}
        for candidate, table in own if names else ():
            rename(table, names)
            candidate.name, candidate.section = table.name, toml_text.written(table)
    blocks = {(short(it.file.stem), it.block): it.name for it, _ in imported if it.block}
    sizes = Counter(candidate.file for candidate, _ in imported)
    blocks |= {(short(it.file.stem), ""): it.name for it, _ in imported if sizes[it.file] == 1}
    texts = (row.text for _, table in imported for row in table.rows)
    links = Links(blocks, texts, library)
    for candidate, table in imported:
        if rows := [row for row in table.rows if MARK.search(row.text)]:
            for row in rows:
                row.text = links.slots(row.text, short(candidate.file.stem))
            candidate.section = toml_text.written(table)


def apart(candidate: Candidate) -> str:
    """A name with its file's in it or, if it is its file's already, its folder's."""
    file, name = candidate.file, candidate.name.removeprefix("my-")
    return short(f"{file.parent.name if short(file.stem) == name else file.stem} {name}")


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
