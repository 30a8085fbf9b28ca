"""What the screen needs of the commands. It holds no rule and no menu of its own."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Literal, Protocol

from msgspec import Struct

from soloslinger.runner import Runner
from soloslinger.screen.window import Window


class Row(Struct, frozen=True):
    """An offer, or an answer to a question, as a line of a list."""

    key: str
    label: str
    chance: str = ""
    stakes: str = ""
    barred: bool = False


class Meaning(Struct):
    """What Enter would do with a line."""

    kind: Literal["run", "prose", "view", "nothing"]
    # The same, in words for the player.
    hint: str
    # Runs it, and gives whether it was done.
    run: Callable[[], bool] | None = None
    view: str = ""
    # The line only picks from the menu, so it holds none of the player's words.
    picks: bool = False


class Standing(Protocol):
    """How the campaign stood when it was last read."""

    runner: Runner
    # What the moment offers, and what is always there.
    offers: list[Row]
    letters: list[Row]


class Commands(Protocol):
    """The commands. They run one at a time, off the screen's thread, and ask through a Window."""

    def attach(self, window: Window | None) -> None: ...
    def begin(self) -> bool: ...
    def offer_drafts(self) -> bool: ...
    def folder(self) -> Path | None: ...
    def look(self) -> Standing: ...
    def meaning(self, line: str, standing: Any) -> Meaning: ...
    def run(self, args: list[str]) -> bool: ...
    def add_prose(self, prose: str) -> bool: ...
    def commit(self) -> None: ...
    def start_commit(self, then: Callable[[], object]) -> None: ...
    def report_commits(self) -> None: ...
    def complain(self, error: Exception) -> None: ...
    def listed(self) -> dict[str, list[str]]: ...
    def completions(self, line: str) -> list[str]: ...
