"""Removing a table: it moves to a folder that is not read, from which it can be added again."""

import json
import shlex
from itertools import count
from pathlib import Path

from soloslinger.cli.adding import file_name
from soloslinger.cli.dialogue import commit
from soloslinger.cli.options import Options
from soloslinger.cli.terminal import printing
from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside, read_text
from soloslinger.engine.library import Library, headers
from soloslinger.engine.words import clip, listing, slug
from soloslinger.journal import disk
from soloslinger.runner import Runner
from soloslinger.table_import import browsing, nesting, toml_text

FOLDER = "removed"


def remove(options: Options, runner: Runner, typed: str) -> None:
    name = slug(typed)
    with runner.campaign.locked():
        library = runner.tables.beside(runner.tables.own)
        # Every file is taken apart before any is changed, as one may be refused.
        parts = {path: split_file(path, name) for path in files_with(library, name, typed)}
        kept = [set_aside(path, name, part) for path, part in parts.items()]
    notes = consequences(library.beside(library.own), name)
    if options.json:
        paths = [str(path.absolute()) for path in kept]
        printing.say(
            json.dumps({"name": name, "status": "removed", "paths": paths, "notes": notes})
        )
    else:
        printing.say(f"Removed {name}. It is kept in {listing(map(str, kept))}.")
        printing.say(
            f"To bring it back: soloslinger table add {shlex.join(map(Path.as_posix, kept))}"
        )
        for note in notes:
            printing.say(printing.wrapped(note))
    commit(runner, f"Remove from the tables: {name}")


def files_with(library: Library, name: str, typed: str) -> list[Path]:
    """The player's files that have the table. Only its whole name will do."""
    if paths := [path for path in library.index.get(name, []) if library.is_own(path)]:
        return paths
    if name in library.index:
        raise Refused(f"{name} is built in, and only your own tables can be removed.")
    raise Refused(f'You have no table "{clip(typed)}". See yours with: soloslinger table list')


def split_file(path: Path, name: str) -> tuple[str, str] | None:
    """The table's text and the rest of its file, if the file has other tables."""
    text = read_text(path)
    if headers(text) == {name}:
        return None
    others = toml_text.parsed(text, path).keys() - {name}
    return toml_text.only(text, path, {name}), toml_text.only(text, path, others)


def set_aside(path: Path, name: str, parts: tuple[str, str] | None) -> Path:
    folder, stem = inside(path.parent / FOLDER), file_name(name) if parts else path.stem
    taken = {other.name.casefold() for other in folder.glob("*")}
    names = (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml" for number in count(1))
    target = folder / next(each for each in names if each.casefold() not in taken)
    if parts:
        # The copy comes first, so that a crash cannot lose the table.
        disk.write(target, parts[0].encode())
        disk.write(path, parts[1].encode())
    else:
        disk.move(path, target)
    return target


def consequences(library: Library, name: str) -> list[str]:
    """What else changes, now that the library lacks the player's table."""
    if name in library.index:
        return [f"The built-in {name} is in use again."]
    callers = [
        table.name
        for table in browsing.own_tables(library)[0].values()
        if any(name in nesting.called(row) for row in table.rows)
    ]
    return [f"{{{name}}} now stays text in {clip(listing(callers), 200)}."] if callers else []
