"""The screen as a running command sees it: somewhere to print, and someone to ask."""

import io
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from copy import deepcopy
from threading import Lock
from typing import Any, Literal, TypeVar, cast

from msgspec import Struct

from soloslinger.engine.errors import BackedOut
from soloslinger.engine.warden import Page
from soloslinger.journal.drafts import Draft
from soloslinger.runner import Runner

T = TypeVar("T")


class Question(Struct):
    kind: Literal["choose", "tick", "write", "prose"]
    text: str
    options: Mapping[str, str] = {}
    # The option to start on, what an empty answer stands for, or the prose to go on with.
    default: str = ""
    # Gives True, or what is wrong with the answer.
    check: Callable[[str], bool | str] | None = None
    draft: Draft | None = None
    # The key of each option, if they are not simply numbered.
    keys: Mapping[str, str] = {}


class Printed(Struct):
    """What a command has printed, with its colour codes."""

    said: str = ""
    complaints: str = ""


class Stream(io.TextIOWrapper):
    def __init__(self, terminal: bool) -> None:
        self.bytes, self.terminal = io.BytesIO(), terminal
        super().__init__(self.bytes, "utf-8", "replace", "\n", write_through=True)

    def isatty(self) -> bool:
        return self.terminal

    def take(self) -> str:
        text = self.bytes.getvalue().decode(errors="replace")
        self.seek(0)
        self.truncate()
        return text.strip("\n")


class Window:
    def __init__(
        self,
        send: Callable[[Question | Callable[[], Any], Future[Any]], None],
        width: Callable[[], int],
        short: Callable[[], bool],
    ) -> None:
        """`send` passes a request to the screen's thread, which settles the future."""
        self.send, self.width, self.short = send, width, short
        self.out, self.err = Stream(terminal=True), Stream(terminal=False)
        # Pages that are not saved yet, to be shown with the next question.
        self.pages: list[Page] = []
        # The runner of the action that is asking.
        self.acting: Runner | None = None
        # The journaling question, and the key of the entry that it is about.
        self.invitation = ("", "")
        # What has been told whose terms may want explaining, or None if that is done.
        self.told: Sequence[str] | None = []
        # The runner of the action that has just been saved.
        self.acted: Runner | None = None
        self.closed = False
        self.reply: Future[Any] = Future()
        self.lock = Lock()

    @contextmanager
    def capturing(self) -> Iterator[None]:
        with redirect_stdout(self.out), redirect_stderr(self.err):
            yield

    def printed(self) -> Printed:
        """What has been printed since this was last called."""
        return Printed(self.out.take(), self.err.take())

    def show(self, pages: list[Page]) -> None:
        self.pages = [deepcopy(page) for page in pages if page.lines]

    def ask(self, question: Question) -> Any:
        """Wait for the answer. Backing out, or leaving, raises BackedOut."""
        return self.wait(question)

    def lend(self, program: Callable[[], T]) -> T:
        """Run something that needs the terminal to itself."""
        return cast(T, self.wait(program))

    def wait(self, request: Question | Callable[[], Any]) -> Any:
        with self.lock:
            if self.closed:
                raise BackedOut
            self.reply = Future()
        self.send(request, self.reply)
        return self.reply.result()

    def close(self) -> None:
        with self.lock:
            self.closed = True
            if not self.reply.done():
                self.reply.set_exception(BackedOut())
