"""Running commands off the screen's thread, one at a time, and reading the campaign after each."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from msgspec import Struct

from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.screen.seam import Commands, Standing
from soloslinger.screen.watching import Watch
from soloslinger.screen.window import Printed, Window


class Outcome(Struct):
    done: bool
    printed: Printed
    # None if the campaign cannot be read, and then `printed` says why.
    standing: Standing | None = None


class Jobs:
    """The campaign's lock keeps out other processes and not other threads, so there is only one."""

    def __init__(self, commands: Commands, window: Window) -> None:
        self.commands, self.window = commands, window
        self.thread = ThreadPoolExecutor(1)
        self.watch: Watch | None = None
        # What was printed too late to be shown.
        self.unseen: list[str] = []

    def start(self, job: Callable[[], bool], then: Callable[[Outcome], object]) -> None:
        """`then` is called on the jobs' thread."""
        if not self.window.closed:
            self.thread.submit(lambda: then(self.play(job)))

    def commit(self, failed: Callable[[Printed], object]) -> None:
        """Commit while play goes on. `failed` is called on the jobs' thread."""

        def report() -> None:
            self.attempt(self.commands.report_commits)
            if (printed := self.printed()).complaints:
                failed(printed)

        def ended() -> None:
            # Once the thread is shut down, `finish` does the reporting.
            with suppress(RuntimeError):
                self.thread.submit(report)

        if not self.window.closed:
            self.thread.submit(self.commands.start_commit, ended)

    def play(self, job: Callable[[], bool]) -> Outcome:
        self.window.acted = None
        outcome = Outcome(bool(self.attempt(job)), Printed())
        self.window.pages, self.window.acting = [], None

        def look() -> None:
            if not (folder := self.commands.folder()):
                return
            self.watch = watch = Watch(folder)
            try:
                outcome.standing = self.commands.look()
            finally:
                watch.add_entries(outcome.standing.runner.campaign if outcome.standing else None)

        self.attempt(look)
        outcome.printed = self.printed()
        return outcome

    def attempt(self, job: Callable[[], object]) -> object:
        with self.window.capturing():
            try:
                return job()
            except (Refused, OSError) as error:
                self.commands.complain(error)
            except BackedOut:
                pass
            except Exception as error:
                self.commands.complain(Refused(f"That failed, by a fault in the game: {error!r}"))
        return None

    def printed(self) -> Printed:
        printed = self.window.printed()
        if self.window.closed and printed.complaints:
            self.unseen.append(printed.complaints)
        return printed

    def finish(self) -> None:
        """Back out of any question, and wait for the rest and for the commit."""
        self.window.close()
        self.thread.shutdown()
        self.attempt(self.commands.commit)
        self.printed()
