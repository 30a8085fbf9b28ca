"""Prose that is not in the journal yet: a file in drafts/, whose name says what it is for."""

import os
import re
import time
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from soloslinger.engine.files import inside, read_entry
from soloslinger.journal import disk
from soloslinger.journal.chain import Link

# A draft is a new note, more prose for an entry, or a rewriting of an entry's prose.
NOTE, ADD, EDIT = "note", "add", "edit"
NAME = re.compile(rf"[^.]+\.({NOTE}|{ADD}|{EDIT})(?:-([0-9]+-[a-z0-9]+))?\.md")


class Draft(Struct, frozen=True):
    path: Path
    purpose: str
    # The key of the entry that it is for, unless it is a note.
    key: str

    def read(self) -> str:
        return read_entry(self.path).decode("utf-8-sig", "surrogateescape")

    def write(self, text: str) -> None:
        disk.write(self.path, text.encode(errors="surrogateescape"), often=True)

    def discard(self) -> None:
        with suppress(OSError):
            disk.remove(self.path)
            self.path.parent.rmdir()

    def set_aside(self) -> Path:
        """Rename the draft so that it is kept but waits no longer. Gives its new path."""
        disk.move(self.path, kept := self.path.with_suffix("").with_suffix(".md"))
        return kept


def new(folder: Path, purpose: str = NOTE, link: Link | None = None) -> Draft:
    """A draft in that campaign. It has no file until it is written."""
    stamp = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(2).hex()}"
    name = f"{stamp}.{purpose}-{link.key}.md" if link else f"{stamp}.{purpose}.md"
    return Draft(folder / "drafts" / name, purpose, link.key if link else "")


def waiting(folder: Path) -> list[Draft]:
    """The campaign's drafts that were neither saved nor set aside, oldest first."""
    paths = sorted(inside(folder / "drafts").glob("*.md"))
    found = [Draft(p, name[1], name[2] or "") for p in paths if (name := NAME.fullmatch(p.name))]
    return [draft for draft in found if draft.read().strip()]
