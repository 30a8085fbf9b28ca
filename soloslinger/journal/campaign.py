"""A campaign folder: load its state, and add entries to it or take them back."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside, read_entry
from soloslinger.engine.tables import explain
from soloslinger.journal import (
    chain,
    copies,
    delta,
    disk,
    entry,
    faults,
    listing,
    listing_cache,
    locking,
    replay,
    settings,
)
from soloslinger.journal.chain import Link
from soloslinger.journal.entry import Basis, Entry, Front
from soloslinger.journal.replay import Recent
from soloslinger.journal.tracked import HOUSEKEEPING

T = TypeVar("T")

# Every so many entries is full, if those since the last one are so many times its size.
FULL_EVERY, FULL_AFTER = 50, 2
INDENT = "\t"


class Campaign:
    def __init__(self, folder: Path, assumed: settings.Settings | None = None) -> None:
        self.folder = folder
        self.settings = assumed or settings.read(folder)
        self.journal = folder / "journal"
        self.undone = folder / "undone"
        # The places found for entries that have lost their names, by file.
        self.placed: dict[str, Link] = {}
        # Every entry, as they were listed when the state was last read, and those added since.
        self.loaded: list[Link] = []
        self._lock_file = inside(folder / ".lock")

    @cached_property
    def _lock(self) -> "locking.SharedLock":
        """Found on first use, as a command that only reads need not load the means to lock."""
        return locking.at(self._lock_file)

    @classmethod
    def create(cls, folder: Path, chosen: settings.Settings, first: Entry) -> "Campaign":
        check_free(folder)
        link = chain.following(None, first.body.title)
        files = {
            f"journal/{link.file}": first.text(link, None, chosen.game),
            **HOUSEKEEPING,
            ".lock": "",
        }
        # The settings come last, as they are what makes the folder a campaign.
        data = {name: disk.encoded(text) for name, text in files.items()}
        data[settings.FILE] = disk.encoded(chosen.toml())
        folder.mkdir(parents=True, exist_ok=True)
        write_all({folder / name: text for name, text in data.items()})
        return cls(folder)

    @contextmanager
    def locked(self) -> Iterator[None]:
        self._lock.acquire()
        try:
            yield
        finally:
            self._lock.release()

    @contextmanager
    def unlocked(self) -> Iterator[None]:
        """Let other commands in while a person thinks."""
        self._lock.release()
        try:
            yield
        finally:
            self._lock.acquire()

    def listing(self) -> listing.Listing:
        return listing.read(self.journal, self.undone, self.placed)

    def links(self) -> list[Link]:
        """Every entry, in order. It refuses rather than leave one out."""
        found = self.listing()
        if obstacles := found.obstacles(self.journal):
            raise Refused(obstacles[0])
        if not found.links:
            raise Refused(f"{self.journal} has no entries. Restore them, or start a new campaign.")
        return found.links

    def front(self, link: Link, folder: Path) -> tuple[Path, Front]:
        path = folder / link.file
        return path, self.parse_front(entry.read(path), path)

    def parse_front(self, text: str, path: Path) -> Front:
        try:
            return entry.parse_front(text, path)
        except Refused:
            self.refuse_faults(text, path, dict)
            raise

    def refuse_faults(self, text: str, path: Path, shape: type) -> None:
        """Name the entry's first bad key or value, if it has one."""
        if found := faults.find(text, path, shape, self.settings.game):
            raise Refused(f"{path}: {found[0]}") from None

    def load(self, shape: type[T]) -> tuple[T, Link]:
        """The state after the newest entry, and that entry."""
        self.loaded = links = self.links()
        return self.fold(self.settled(links), shape), links[-1]

    def full_in(self) -> int:
        return full_in(self.loaded[-1].number, replay.last.sizes())

    def settled(self, links: list[Link]) -> Recent:
        """What `recent` gives, unless the journal has a fork or a gap that is not mended."""
        recent = self.recent(links, replay.last)
        problems = {} if listing_cache.last.has(links) else chain.problems(links)
        mended = recent[0][1].state.get("mended", ())
        for key, text in problems.items():
            if not (isinstance(mended, list) and key in mended):
                raise Refused(text)
        return recent

    def recent(self, links: list[Link], kept: replay.Replay | None = None) -> Recent:
        """The newest entry's line, from its last full entry or as far back as it can be traced."""
        within = os.path.join(self.journal, "")
        files = (within + link.file for link in chain.line(links))
        return (kept or replay.Replay()).read(files, self.parse_front)

    def fold(self, recent: Recent, shape: type[T]) -> T:
        try:
            return msgspec.convert(replay.last.state_after(recent), shape)
        except msgspec.ValidationError as error:
            problem = explain(error)
        # To name the file, find where the state took this fault.
        state: delta.Data = {}
        for path, front in recent:
            delta.apply(state, front.state, front.unset)
            try:
                msgspec.convert(state, shape)
            except msgspec.ValidationError as error:
                if explain(error) == problem:
                    culprit = path
                    break
        self.refuse_faults(entry.read(culprit), culprit, shape)
        raise Refused(f"{culprit}: {problem}. Correct it under [state].")

    def append(
        self, last: Link, entries: list[Entry], before: delta.Data | None = None
    ) -> list[Link]:
        """Add all the entries after the last one, or none. They went on from the state `before`."""
        if before is None:
            any_full = any(new.front.full for new in entries)
            before = state_after(self.recent(self.links(), replay.last)) if any_full else {}
        links, texts = [], []
        for new in entries:
            front, basis = new.front, None
            if front.full:
                changed = delta.paths(*delta.between(before, front.state))
                basis, before = Basis(delta.checksum(before), changed), {}
            before = delta.folded([(before, []), (front.state, front.unset)])
            links.append(last := chain.following(last, new.body.title))
            texts.append(disk.encoded(new.text(last, basis, self.settings.game)))
        write_all({self.journal / link.file: text for link, text in zip(links, texts, strict=True)})
        listing_cache.last.add(self.journal, self.loaded, links)
        self.loaded = self.loaded + links
        return links

    def add_prose(self, link: Link, prose: str, question: str = "") -> None:
        """Append to the entry as it is now, wherever its slug has been renamed to."""
        old = read_entry(path := inside(self.journal / self.now(link).file))
        # The question that was answered joins the Warden's words, while those are still the last.
        if (
            question
            and old.endswith(b"\n")
            and old.splitlines()[-1].startswith(b">")
            and not entry.body_of(entry.read(path)).prose
        ):
            old += disk.encoded(f">\n> {entry.one_line(question)}\n")
        disk.write(path, old + disk.encoded(entry.continuation(old[-4:].decode("latin-1"), prose)))

    def overwrite(self, link: Link, text: str, gone: str) -> None:
        """Give an entry a new text, leaving in undone/ the words that are gone from it."""
        if gone:
            disk.write(self.spare(link.file), gone.encode(errors="surrogateescape"))
        self.join(link)
        disk.write(self.journal / link.file, text.encode(errors="surrogateescape"))

    def join(self, link: Link) -> None:
        """Bring the words of an entry's copies into it. What each held is kept in undone/."""
        path, text = self.journal / link.file, copies.read(self.journal, link)
        if text != entry.read(path):
            self.keep(link.file)
            disk.write(path, text.encode(errors="surrogateescape"))
        for file in link.copies:
            self.keep(file)
            disk.remove(self.journal / file)

    def keep(self, file: str) -> None:
        """Keep a file's text in undone/.

        It is indented, or git would take it for the file moved, and send later edits after it.
        """
        lines = read_entry(self.journal / file).splitlines(keepends=True)
        disk.write(self.spare(file), b"".join(INDENT.encode() + line for line in lines))

    def now(self, link: Link) -> Link:
        if not (found := [other for other in self.links() if other.key == link.key]):
            raise Refused(f"Entry {link.number} has left the journal, so it was not changed.")
        return found[0]

    def undo(self) -> Link:
        links = self.links()
        if len(links) == 1:
            raise Refused("Only the first entry is left. To start afresh, use: soloslinger new")
        if chain.problems(links):
            self.settled(links)
        # Were undone/ ever empty, git could take a redo for the whole folder being renamed.
        if disk.work_tree(self.folder) and not (keep := self.undone / ".gitkeep").exists():
            disk.write(keep, b"")
        # A copy that was left behind would be taken for the entry.
        if (link := links[-1]).copies:
            self.join(link)
        disk.move(self.journal / link.file, self.unused(self.undone / link.proper_file))
        return replace(link, file=link.proper_file, copies=())

    def redo(self) -> Link:
        last = self.links()[-1]
        if not (waiting := [link for link in chain.links(self.undone) if link.parent == last.key]):
            raise Refused("There is nothing to redo: no undone entry follows the newest one.")
        link = max(waiting, key=lambda link: (self.undone / link.file).lstat().st_mtime_ns)
        disk.move(self.undone / link.file, self.journal / link.file)
        return link

    def unused(self, path: Path) -> Path:
        """The path, after setting aside whatever has it, so that no words are overwritten."""
        if inside(path.parent).is_dir() and (path.exists() or path.is_symlink()):
            disk.move(path, self.spare(path.name))
        return path

    def spare(self, file: str) -> Path:
        """A free name in undone/ for an entry's older text. Redo passes over these."""
        return self.undone / f"{Path(file).stem}.old-{chain.following(None, '').id}.md.txt"


def full_in(newest: int, sizes: list[int]) -> int:
    """How many entries on the next full one is, or 0 if none is due.

    The sizes are the bytes of the last full entry and of each one since. Weighing them keeps
    the bytes to an entry level, however large the state grows.
    """
    return FULL_EVERY - newest % FULL_EVERY if sum(sizes[1:]) >= FULL_AFTER * sizes[0] else 0


def state_after(recent: Recent) -> delta.Data:
    return delta.folded((front.state, front.unset) for _, front in recent)


def check_free(folder: Path) -> None:
    taken = folder.exists() and (
        not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir())
    )
    if taken:
        raise Refused(f"{folder} already exists. Choose another title, or another place with -C.")


def write_all(files: dict[Path, bytes]) -> None:
    written = []
    try:
        for path, data in files.items():
            if not path.exists():
                disk.write(path, data)
                written.append(path)
    except BaseException:
        for path in reversed(written):
            disk.remove(path)
        raise
