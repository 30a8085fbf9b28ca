"""Game data, found by name in folders of TOML files and parsed only when it is needed."""

import os
import re
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from soloslinger.engine import patterns, tables
from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside, parse_toml, read_text
from soloslinger.engine.tables import Table
from soloslinger.engine.words import fold, slug

T = TypeVar("T")

PACKAGE = Path(__file__).parent.parent
HEADER = patterns.compile(r"""\n[ \t]*\[\[?[ \t]*("[^"\n]+"|'[^'\n]+'|[\w-]+)[ \t]*[.\]]""")
# Our own files are written to a rule, which lets a megabyte of them be searched in a millisecond.
BUILT_IN_HEADER = re.compile(rb"\n\[\[?([a-z0-9-]+)")


def shipped(folder: str) -> Path:
    """A wheel carries its data inside the package; a checkout has it alongside."""
    return PACKAGE / folder if (PACKAGE / folder).is_dir() else PACKAGE.parent / folder


def headers(text: str) -> set[str]:
    """The names in a TOML file, without the cost of parsing it."""
    return {slug(header) for header in set(HEADER.findall("\n" + text))}


class Library:
    def __init__(self, *folders: str, own: Path | None = None) -> None:
        """Built-in folders by name, and the player's. A later one overrides an earlier."""
        self.folders = [shipped("tables") / folder for folder in folders]
        self.own = own
        self._texts: dict[Path, str] = {}
        self._parsed: dict[Path, dict[str, Any]] = {}
        self._tables: dict[str, Table] = {}
        self._records: dict[str, Any] = {}

    def own_files(self) -> list[Path]:
        found = inside(self.own).glob("*.[tT][oO][mM][lL]") if self.own else []
        return sorted(path for path in found if not path.name.startswith((".", "~", "#")))

    def own_names(self) -> set[str]:
        """The names of which the player has a version."""
        return set(filter(self.has_own, self.index))

    def has_own(self, name: str) -> bool:
        return name in self.index and self.is_own(self.index[name][-1])

    def is_own(self, path: Path) -> bool:
        """Whether the file is the player's: in their folder, or being tried."""
        return path.parent not in self.folders

    def fingerprint(self) -> object:
        """Equal for two libraries that would read the same."""
        stats = [(path, path.stat()) for path in self.own_files()]
        return *self.folders, self.own, *((p, s.st_mtime_ns, s.st_size) for p, s in stats)

    @cached_property
    def index(self) -> dict[str, list[Path]]:
        """The files that hold each name, from their headers alone."""
        index: dict[str, list[Path]] = {}
        for folder in self.folders:
            for file in sorted(file for file in os.listdir(folder) if file.endswith(".toml")):
                path = folder / file
                for name in set(BUILT_IN_HEADER.findall(b"\n" + path.read_bytes())):
                    index.setdefault(name.decode(), []).append(path)
        for path in self.own_files():
            text = self._texts[path] = read_text(inside(path))
            for name in headers(text):
                index.setdefault(name, []).append(path)
        return index

    def beside(self, own: Path | None) -> "Library":
        """The same built-in folders, read afresh, with that folder of the player's or none."""
        return Library(*map(str, self.folders), own=own)

    def trying(self, path: Path, text: str) -> "Library":
        """The library as it would be with one more file."""
        trial = self.beside(self.own)
        for name in headers(text):
            trial.index.setdefault(name, []).append(path)
        trial._texts[path] = text
        return trial

    def sections(self, name: str) -> list[tuple[Path, Any]]:
        found = []
        for path in self.index.get(name, []):
            if path not in self._parsed:
                parsed = parse_toml(self._texts.get(path) or read_text(path), path)
                self._parsed[path] = {slug(key): value for key, value in parsed.items()}
            if name in self._parsed[path]:
                found.append((path, self._parsed[path][name]))
        if not found:
            raise Refused(f'There is no table "{name}". Add it, or mend the row that names it.')
        return found

    def is_table(self, name: str) -> bool:
        return has_rows(self.sections(name)[-1][1])

    def has_table(self, name: str) -> bool:
        return name in self.index and self.is_table(name)

    def table(self, name: str) -> Table:
        if name not in self._tables:
            path, section = self.sections(name)[-1]
            self._tables[name] = tables.from_toml(name, section, str(path))
        return self._tables[name]

    def layers(self, name: str) -> list[tuple[Path, Any]]:
        """A record's sections. A player's table may have had the name first, and is none of it."""
        found = self.sections(name)
        return [(p, it) for p, it in found if not (self.is_own(p) and has_rows(it))]

    def keys(self, name: str) -> list[str]:
        """What a record has entries for, in any file."""
        return [key for _, section in self.layers(name) for key in section]

    def record(self, name: str, shape: type[T]) -> T:
        """Data that is looked up rather than rolled. Overrides merge into it key by key."""
        if name not in self._records:
            merged: dict[str, Any] = {}
            for path, section in self.layers(name):
                merged = overlay(merged, section)
                self._records[name] = tables.convert(merged, shape, f"{path}, table {name}")
        return self._records[name]  # type: ignore[no-any-return]


def has_rows(section: object) -> bool:
    return isinstance(section, dict) and "rows" in section


def overlay(base: Any, over: Any) -> Any:
    if not (base and isinstance(base, dict) and isinstance(over, dict)):
        return over
    spelling = {fold(key): key for key in base}
    merged = dict(base)
    for key, value in over.items():
        known = spelling.get(fold(key), key)
        merged[known] = overlay(base.get(known), value)
    return merged
