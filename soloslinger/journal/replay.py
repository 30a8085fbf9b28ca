"""The state that entries add up to, kept from one load to the next while their text is the same."""

from collections.abc import Callable, Iterable
from pathlib import Path

from soloslinger.engine.files import read_entry
from soloslinger.journal import delta, entry
from soloslinger.journal.entry import Front

# The entries from a full one onwards, each with its file.
Recent = list[tuple[Path, Front]]


class Replay:
    """A cache of parsed entries and their state. Files are always read, so no edit is missed."""

    def __init__(self) -> None:
        # Each file's bytes and what was made of them, for the entries of the latest load.
        self.parsed: dict[str, tuple[bytes, tuple[Path, Front]]] = {}
        self.recent: Recent = []
        self.data: delta.Data = {}

    def read(self, files: Iterable[str], parse: Callable[[str, Path], Front]) -> Recent:
        """The entries of those files, which are given newest first, back to a full one."""
        parsed = {}
        for file in files:
            known, data = self.parsed.get(file), read_entry(file)
            if not known or known[0] != data:
                known = data, (path := Path(file), parse(entry.decoded(data), path))
            parsed[file] = known
            if known[1][1].full:
                break
        self.parsed = parsed
        return [found for _, found in reversed(parsed.values())]

    def sizes(self) -> list[int]:
        """The bytes of each entry that was last read, oldest first."""
        return [len(data) for data, _ in reversed(self.parsed.values())]

    def state_after(self, recent: Recent) -> delta.Data:
        """The state, which is only lent: the next call changes it."""
        done, self.recent = self.recent, []
        kept = zip(done, recent, strict=False)
        if not (0 < len(done) <= len(recent) and all(old[1] is new[1] for old, new in kept)):
            done, self.data = [], {}
        for _, front in recent[len(done) :]:
            delta.apply(self.data, front.state, front.unset)
        self.recent = recent
        return self.data


last = Replay()
