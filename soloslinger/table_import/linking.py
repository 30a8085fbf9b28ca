"""The links between the notes that are added together."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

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
    twins = Counter((candidate.name, short(candidate.file.stem)) for candidate in candidates)
    for file, group in groupby(imported, lambda pair: pair[0].file):
        own = list(group)
        clashing = [it for it, _ in own if uses[it.name] > 1]
        names = {it.name: apart(it, twins[it.name, short(file.stem)] > 1) for it in clashing}
        for candidate, table in own if names else ():
            rename(table, names)
            candidate.name, candidate.section = table.name, toml_text.written(table)
    sizes = Counter(candidate.file for candidate, _ in imported)
    blocks: dict[tuple[str, str], str] = {}
    for it, _ in imported:
        ids = ([it.block] if it.block else []) + ([""] if sizes[it.file] == 1 else [])
        for note in (short(it.file.stem), path_of(it.file)):
            blocks |= {(note, id): it.name for id in ids}
    texts = (row.text for _, table in imported for row in table.rows)
    links = Links(blocks, texts, library)
    for candidate, table in imported:
        if rows := [row for row in table.rows if MARK.search(row.text)]:
            for row in rows:
                row.text = links.slots(row.text, path_of(candidate.file))
            candidate.section = toml_text.written(table)


def path_of(file: Path) -> str:
    """A note as a mark has it, with its folder."""
    return f"{short(file.parent.name)}/{short(file.stem)}"


def apart(candidate: Candidate, has_twin: bool) -> str:
    """A name with its file's in it or, if that would not tell it apart, its folder's."""
    file, name = candidate.file, candidate.name.removeprefix("my-")
    by_folder = has_twin or short(file.stem) == name
    return short(f"{file.parent.name if by_folder else file.stem} {name}")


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
            self.notes[id] |= {note.rpartition("/")[2]} - {""}

    def slots(self, text: str, here: str) -> str:
        def slot(mark: re.Match[str]) -> str:
            note, id, column, times = mark.groups()
            return str(Call(self.name(note or here, here, id, column), False, (), times))

        return MARK.sub(slot, text)

    def name(self, path: str, here: str, id: str, column: str) -> str:
        folder, _, note = path.rpartition("/")
        # As in Obsidian, a link with no folder prefers a note beside its own.
        for where in (f"{folder or here.partition('/')[0]}/{note}", note):
            for block in (short(f"{id} {column}"), id):
                if name := self.blocks.get((where, block)):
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
