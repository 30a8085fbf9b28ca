"""The links between the notes that are added together."""

from collections import Counter
from itertools import groupby

from soloslinger.engine.library import Library
from soloslinger.table_import import toml_text
from soloslinger.table_import.candidates import Candidate, rename
from soloslinger.table_import.cells.dice_roller import MARK, Links
from soloslinger.table_import.names import short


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
