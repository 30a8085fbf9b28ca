"""Adding candidates to the player's tables, without costing the player any other."""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import count, groupby
from pathlib import Path
from typing import Any

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import LARGEST_TABLE, MEGABYTE, read_text
from soloslinger.engine.library import Library, headers
from soloslinger.engine.words import clip, fold, listing
from soloslinger.table_import import candidates, linking, nesting, toml_text
from soloslinger.table_import.candidates import AddOptions, Candidate
from soloslinger.table_import.source import Ambiguous, NoTable, Source

Found = list[Candidate | Refused]
# Given what is in doubt and what each reading gives, it returns the player's choice, if any.
Ask = Callable[[str, dict[str, Found]], str]


class Added(Struct):
    candidate: Candidate
    path: Path
    # "added", "replaced" or "unchanged".
    how: str


class Batch(Struct):
    """One use of `table add`: the files' candidates, and then what became of it."""

    candidates: list[Candidate] = []
    problems: list[Exception] = []
    added: list[Added] = []
    # The lines and files that were passed over.
    notes: list[str] = []


def gather(
    files: list[Path],
    options: AddOptions,
    library: Library,
    check: Callable[[Library], None],
    ask: Ask | None = None,
) -> Batch:
    batch, claims = Batch(), dict[tuple[str, str], Path]()
    found: Found = []
    read = partial(candidates.read, options=options, library=library, check=check)
    for path in dict.fromkeys(each for file in files for each in within(file)):
        try:
            if path.exists() and not path.is_file():
                raise Refused(f"{path} is neither a file nor a folder with files in it.")
            source, tables = settled(path, options.read_as, read, ask)
            found += tables
            batch.notes += source.notes()
        except (Refused, OSError) as error:
            if isinstance(error, NoTable) and path not in files:
                batch.notes.append(f"{path}: passed over, as it has no table.")
            else:
                batch.problems.append(error)
    if not (found or batch.problems):
        batch.problems.append(Refused(f"There is no table in {listing(map(str, files))}."))
    batch.problems += [each for each in found if isinstance(each, Refused)]
    sound = [each for each in found if isinstance(each, Candidate)]
    linking.link(sound, library)
    for candidate in sound:
        # Two files may add to one record, but not give the same table or entry.
        claimed = [
            (candidate.name, key) for key in ({""} if candidate.table else keys(candidate.section))
        ]
        if rivals := [claims[claim] for claim in claimed if claim in claims]:
            cause = f"{candidate.file}: {rivals[0]} has {candidate.name} too"
            batch.problems.append(Refused(f"{cause}. Add one by itself, under another name."))
        else:
            claims |= dict.fromkeys(claimed, candidate.file)
            batch.candidates.append(candidate)
    return batch


def within(path: Path) -> list[Path]:
    """A folder's files at any depth, but for hidden ones; or else the path itself."""
    found = (each for each in path.rglob("[!.]*") if each.is_file())
    shown = (e for e in found if not any(p.startswith(".") for p in e.relative_to(path).parts))
    return (sorted(shown) if path.is_dir() else []) or [path]


def settled(
    path: Path,
    read_as: tuple[str, ...],
    read: Callable[[Source], Iterator[Candidate | Refused]],
    ask: Ask | None,
) -> tuple[Source, Found]:
    """The file and its tables, once the player has settled whatever is in doubt."""
    try:
        return (source := Source(path, read_as)), list(read(source))
    except Ambiguous as doubt:
        if not ask:
            raise
        readings: dict[str, Found] = {}
        for reading in doubt.readings:
            try:
                readings[reading] = list(read(Source(path, (*read_as, reading))))
            except Refused as error:
                readings[reading] = [error]
        if (chosen := ask(doubt.cause, readings)) not in readings:
            raise Refused(f"{path} was left out.") from None
        return settled(path, (*read_as, chosen), read, ask)


def keys(section: Any) -> set[str]:
    return set(map(fold, section)) if isinstance(section, dict) else set()


def holders(candidate: Candidate, library: Library) -> dict[Path, Any]:
    """The player's files that have the table, or entries of the record, and what they have."""
    paths = [path for path in library.index.get(candidate.name, []) if path.parent == library.own]
    try:
        held = {
            path: section for path, section in library.sections(candidate.name) if path in paths
        }
    except Refused:
        return dict.fromkeys(paths)
    return {p: s for p, s in held.items() if candidate.table or keys(s) & keys(candidate.section)}


def in_the_way(batch: Batch, library: Library) -> list[str]:
    """The names that only replacing would let in."""
    return [
        candidate.name
        for candidate in batch.candidates
        if any(section != candidate.section for section in holders(candidate, library).values())
    ]


def plan(
    batch: Batch, library: Library, replace: Collection[str], file_name: Callable[[str], str]
) -> dict[Path, bytes | None]:
    """What to write in each file, or None to remove it. The batch is told what that will do."""
    # The folder may have changed while the player was being asked.
    library = library.beside(library.own)
    assert library.own
    wanted = [
        candidate for candidate in batch.candidates if admitted(candidate, library, replace, batch)
    ]
    # A table that is refused leaves the old one of its name, which may close another loop.
    while faults := dict(
        nesting.faults({each.name: each.table for each in wanted if each.table}, library)
    ):
        batch.problems += faults.values()
        wanted = [candidate for candidate in wanted if candidate.name not in faults]
    changes: dict[Path, bytes | None] = {}
    taken = {path.name.casefold() for path in library.own.glob("*")}
    # Our own TOML stays in one file, and any other table has a file to itself.
    for _, group in groupby(
        wanted, lambda candidate: candidate.file if candidate.source else candidate.name
    ):
        unit = list(group)
        try:
            data, freed = contents(unit), vacated(unit, library, changes)
        except Refused as error:
            batch.problems.append(error)
            continue
        changes |= freed
        taken -= {path.name.casefold() for path, left in freed.items() if left is None}
        stem = file_name(unit[0].file.stem if unit[0].source else unit[0].name)
        names = (f"{stem}-{number}.toml" if number > 1 else f"{stem}.toml" for number in count(1))
        path = library.own / next(name for name in names if name.casefold() not in taken)
        # Where case does not count, the file that was freed is this very one.
        path = next((p for p in changes if p.name.casefold() == path.name.casefold()), path)
        taken.add(path.name.casefold())
        changes[path] = data
        batch.added += [
            Added(each, path, "replaced" if holders(each, library) else "added") for each in unit
        ]
    annotate(batch, library)
    return changes


def admitted(
    candidate: Candidate, library: Library, replace: Collection[str], batch: Batch
) -> bool:
    held = holders(candidate, library)
    for path, section in held.items():
        if not candidate.table and keys(section) - keys(candidate.section):
            shared = clip(listing(sorted(keys(section) & keys(candidate.section))))
            cause = f"{candidate.file}: {path} has {shared} among other {candidate.name}"
            batch.problems.append(Refused(f"{cause}. Make the change there."))
            return False
        if section != candidate.section and candidate.name not in replace:
            cause = f"{candidate.file}: you have {candidate.name} already, in {path}"
            other = "" if candidate.source else ", or --name to keep both"
            batch.problems.append(Refused(f"{cause}. Give --replace to replace it{other}."))
            return False
    if held and candidate.name not in replace:
        batch.added.append(Added(candidate, list(held)[-1], "unchanged"))
        return False
    return True


def contents(unit: list[Candidate]) -> bytes:
    first = unit[0]
    if first.source:
        text = toml_text.only(first.source, first.file, {each.name for each in unit})
    else:
        text = toml_text.text_of({first.name: first.section})
    # JSON can hold half of a character, which no UTF-8 file can.
    if len(data := text.encode(errors="replace")) > LARGEST_TABLE:
        limit = f"{LARGEST_TABLE // MEGABYTE} MB"
        raise Refused(
            f"{first.file}: as TOML, {first.name} is over the limit of {limit}. Split it."
        )
    return data


def vacated(
    unit: list[Candidate], library: Library, changes: dict[Path, bytes | None]
) -> dict[Path, bytes | None]:
    """What is left of each file that holds a table now being replaced."""
    leaving: dict[Path, set[str]] = {}
    for candidate in unit:
        for path in holders(candidate, library):
            leaving.setdefault(path, set()).add(candidate.name)
    left: dict[Path, bytes | None] = {}
    for path, names in leaving.items():
        text = (changes[path] or b"").decode() if path in changes else read_text(path)
        staying = headers(text) - names
        left[path] = toml_text.only(text, path, staying).encode() if staying else None
    return left


def annotate(batch: Batch, library: Library) -> None:
    built_in, new = library.beside(None), {added.candidate.name for added in batch.added}
    tables = (table for added in batch.added if (table := added.candidate.table))
    new |= {call.kept for table in tables for row in table.rows for call in nesting.calls_of(row)}
    for added in batch.added:
        candidate = added.candidate
        if candidate.name in built_in.index:
            theirs = keys(dict.fromkeys(built_in.keys(candidate.name)))
            shared = [key for key in candidate.section if fold(key) in theirs]
            what = candidate.name if candidate.table else clip(listing(shared))
            undo = f"take it out of {added.path}" if candidate.source else f"delete {added.path}"
            if what:
                candidate.notes.append(
                    f"It now overrides the built-in {what}. To undo that, {undo}."
                )
        elif candidate.table:
            called = {name for row in candidate.table.rows for name in nesting.called(row) if name}
            if missing := sorted(called - new - library.index.keys()):
                slots = clip(listing(f"{{{name}}}" for name in missing), 200)
                candidate.notes.append(
                    f"Until you add a table of that name, this stays text: {slots}."
                )
