"""The tables and records that a file would add to a campaign, and their names."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from soloslinger.engine import slots
from soloslinger.engine.errors import Refused
from soloslinger.engine.generator import SLOT
from soloslinger.engine.library import Library, headers
from soloslinger.engine.tables import ROW_KEYS, Table, from_toml
from soloslinger.engine.words import fold
from soloslinger.play.scenes import script
from soloslinger.play.scenes.checking import is_scene
from soloslinger.table_import import overrides, reading, toml_text
from soloslinger.table_import.cells import dice_roller
from soloslinger.table_import.names import short
from soloslinger.table_import.source import Source
from soloslinger.table_import.validator import check_count

# Braces that our TOML would read as a choice, or as an escape.
NOT_TEXT = re.compile(r"\{(?=[^{}]*\|)[^{}]*\}|(?<=\{)\{[^{}]+\}(?=\})")
# Other tools put {} or [[]] round the dice that are to be rolled. {d20} may name a table.
DICE = r"((?:\d+[-+*x])?\d+d\d+(?:[-+*x]\d+){0,3})"
BRACED_DICE = re.compile(rf"(?<!\{{)\$?\{{{DICE}\}}|\[\[{DICE}\]\]")


class AddOptions(Struct):
    """The --name, --die, --override and --read-as of `table add`."""

    name: str = ""
    die: str = ""
    override: bool = False
    read_as: tuple[str, ...] = ()


class Candidate(Struct):
    """A table, or a record such as `foes`, that is sound in itself and not yet added."""

    name: str
    file: Path
    section: dict[str, Any]
    table: Table | None
    notes: list[str] = []
    # The whole text of the file, if that is our TOML.
    source: str = ""
    # The Obsidian block id that rollers know it by.
    block: str = ""


def read(
    source: Source, options: AddOptions, library: Library, check: Callable[[Library], None]
) -> Iterator[Candidate | Refused]:
    """Each table of the file, or why not. `check` is the game's own test of its records."""
    path = source.path
    if path.suffix.lower() != ".toml":
        return imported(source, options, library.beside(None))
    if options.name or options.die:
        raise Refused(f"{path} is added as it is. Put the name and the dice in the file.")
    return as_written(source, options, library, check)


def imported(
    source: Source, options: AddOptions, built_in: Library
) -> Iterator[Candidate | Refused]:
    found = reading.read(source, options.die)
    names, sound = {}, []
    for each in found:
        if isinstance(each, Refused):
            yield each
            continue
        table, raw = each
        name, translated = table.name, False
        if options.name:
            name = short(options.name if len(found) == 1 else f"{options.name} {name}")
        if name in built_in.index and not options.override:
            raw.notes.append(f"The game has its own {name}. To override that, give --override.")
            name = f"my-{name}"
        elif name in built_in.index:
            try:
                translated = overrides.stand_in(table, name, built_in)
            except Refused as error:
                yield error
                continue
        if translated:
            raw.notes.append("It is a translation: each row does what the built-in row does.")
        else:
            for row in table.rows:
                row.text = NOT_TEXT.sub(r"{\g<0>}", BRACED_DICE.sub(r"\1\2", row.text))
        names[table.name] = name
        sound.append(each)
    for table, raw in sound:
        rename(table, names)
        section = toml_text.written(table)
        yield Candidate(table.name, source.path, section, table, raw.notes, block=raw.block)


def rename(table: Table, names: dict[str, str]) -> None:
    """Give the table, and those that its rows call, the new names that they have."""
    table.name = names.get(table.name, table.name)
    for row in table.rows:
        row.text = SLOT.sub(lambda slot: renamed(slot, names), row.text)


def renamed(slot: re.Match[str], names: dict[str, str]) -> str:
    """The slot, with the new name of the table that it calls."""
    inner = slot["inner"]
    if not inner or "|" in inner or dice_roller.MARK.match(slot[0]):
        return slot[0]
    call = slots.call(inner)
    new = call._replace(name=names.get(call.name, call.name), kept=names.get(call.kept, call.kept))
    return slot[0] if new == call else str(new)


def as_written(
    source: Source, options: AddOptions, library: Library, check: Callable[[Library], None]
) -> Iterator[Candidate | Refused]:
    text, path = source.text, source.path
    found, named, built_in = toml_text.parsed(text, path), headers(text), library.beside(None)
    check_count(len(found), source)
    candidates = []
    for name, section in found.items():
        try:
            if name not in named or not isinstance(section, dict) or not name:
                raise Refused(f'{path}: "{name}" is under no header. Put it under [a-name].')
            table = table_in(name, section, path, built_in)
            candidates.append(Candidate(name, path, section, table, source=text))
        except Refused as error:
            yield error
    if ruled := {candidate.name for candidate in candidates if is_ruled(candidate)}:
        # These may call on the file's new tables, as a site does on its rooms.
        tried = ruled | {it.name for it in candidates if it.name not in built_in.index}
        try:
            check(trial := library.trying(path, toml_text.only(text, path, tried)))
            library = trial
        except Refused as error:
            yield error if str(error).startswith(str(path)) else Refused(f"{path}: {error}")
            candidates = [candidate for candidate in candidates if candidate.name not in ruled]
    for candidate in candidates:
        try:
            overriding = candidate.table if candidate.name in built_in.index else None
            if overriding and (why := overrides.doubt(overriding, built_in, library)):
                if not options.override:
                    raise Refused(f"{why} Mend it, rename the table, or insist with --override.")
                candidate.notes.append(why)
            yield candidate
        except Refused as error:
            yield error


def is_ruled(candidate: Candidate) -> bool:
    """Whether it is a record or has scenes, which are for the game to check."""
    return not candidate.table or any(is_scene(row.data) for row in candidate.table.rows)


def table_in(name: str, section: dict[str, Any], path: Path, built_in: Library) -> Table | None:
    """The section's table, or nothing for a sound record."""
    where = f"{path}, table {name}"
    if name in built_in.index and not built_in.is_table(name):
        if "rows" in section:
            raise Refused(f"{where}: the rules look {name} up, so it cannot have rows. Rename it.")
        # Scenes are the player's to name and shape, and are checked as scenes.
        if name != script.NAMED:
            overrides.conform(section, [built_in.record(name, dict[str, Any])], where, name)
        return None
    for key in section:
        if key != "dice" and fold(key) in ("die", "dice"):
            raise Refused(f'{where}: "{key}" is not a key. Write dice.')
    table = from_toml(name, section, str(path))
    for row in table.rows:
        if slips := [key for key in overrides.rule_keys([row]) if fold(key) in ROW_KEYS]:
            raise Refused(f'{row.place}: "{slips[0]}" is not a key. Write {fold(slips[0])}.')
    return table
