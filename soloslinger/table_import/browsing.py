"""The tables that are there already, and any of them as TOML to start an override from."""

from functools import reduce
from typing import Any

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside, read_text
from soloslinger.engine.library import Library, headers, overlay
from soloslinger.engine.tables import Table, from_toml
from soloslinger.engine.words import find, slug
from soloslinger.table_import import toml_text


def own_tables(library: Library) -> tuple[dict[str, Table], list[Exception]]:
    """The player's tables and their faults. A broken file hides none of the others."""
    built_in, own, problems = library.beside(None), {}, list[Exception]()
    for path in library.own_files():
        try:
            found = toml_text.parsed(text := read_text(inside(path)), path)
        except (Refused, OSError) as error:
            problems.append(error)
            continue
        for name in sorted(found.keys() & headers(text)):
            try:
                if name not in built_in.index or built_in.is_table(name):
                    own[name] = from_toml(name, found[name], str(path))
            except Refused as error:
                problems.append(error)
    return dict(sorted(own.items())), problems


def records(library: Library) -> dict[str, dict[str, Any]]:
    """The records, which are looked up rather than rolled, with the player's changes."""
    names = (name for name, paths in library.index.items() if paths[0].parent != library.own)
    # `Library.record` keeps the shape that is first asked for, and that is the rules' to choose.
    layers = {name: [section for _, section in library.layers(name)] for name in names}
    return {name: reduce(overlay, each) for name, each in layers.items() if "rows" not in each[0]}


def looked_up(library: Library, typed: str) -> dict[str, Any]:
    """The record that is meant, such as foes, or its one entry, such as a coyote."""
    if library.has_table(slug(typed)):
        return {}
    if name := find(typed, every := records(library), partly=False):
        return {name: every[name]}
    found = {}
    for name, record in every.items():
        if key := find(typed, record, partly=False):
            found[name] = {key: record[key]}
    return found
