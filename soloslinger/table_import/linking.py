"""The links between the notes that are added together."""

from collections import Counter

from soloslinger.engine.library import Library
from soloslinger.table_import import toml_text
from soloslinger.table_import.candidates import Candidate
from soloslinger.table_import.cells.dice_roller import MARK, Links
from soloslinger.table_import.names import id_name, short


def link(candidates: list[Candidate], library: Library) -> None:
    """Name for their notes the tables that share a block id, and turn rollers into slots."""
    imported = [(it, it.table) for it in candidates if it.table and not it.source]
    uses = Counter(candidate.name for candidate in candidates)
    for candidate, table in imported:
        if uses[candidate.name] > 1 and candidate.name in (
            candidate.block,
            f"my-{candidate.block}",
        ):
            name = short(f"{candidate.file.stem} {id_name(candidate.block)}")
            candidate.name = table.name = name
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
