"""The state that entries add up to, kept from one load to the next while their text is the same."""

from collections.abc import Callable
from pathlib import Path

from soloslinger.journal import delta, entry
from soloslinger.journal.entry import Front

# The entries from a full one onwards, each with its file.
Recent = list[tuple[Path, Front]]


class Replay:
    """Every file is read each time, so no edit is missed. Only the parsing and adding are saved."""

    def __init__(self) -> None:
        self.parsed: dict[Path, tuple[str, Front]] = {}
        self.recent: Recent = []
        self.data: delta.Data = {}

    def front(self, path: Path, parse: Callable[[str, Path], Front]) -> Front:
        text, known = entry.read(path), self.parsed.get(path)
        if not known or known[0] != text:
            known = self.parsed[path] = text, parse(text, path)
        return known[1]

    def state_after(self, recent: Recent) -> delta.Data:
        """The state, which is only lent: the next call changes it."""
        done, self.recent = self.recent, []
        kept = zip(done, recent, strict=False)
        if not (0 < len(done) <= len(recent) and all(old[1] is new[1] for old, new in kept)):
            done, self.data = [], {}
            self.parsed = {path: self.parsed[path] for path, _ in recent if path in self.parsed}
        for _, front in recent[len(done) :]:
            delta.apply(self.data, front.state, front.unset)
        self.recent = recent
        return self.data


last = Replay()
