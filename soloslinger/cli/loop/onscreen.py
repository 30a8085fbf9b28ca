"""The commands, as the play screen calls on them."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path

from soloslinger import games
from soloslinger.cli import commands, dialogue, main
from soloslinger.cli.dialogue import open_runner
from soloslinger.cli.loop import explaining, meanings
from soloslinger.cli.options import Options, Session
from soloslinger.cli.terminal import fullscreen, printing, prompts
from soloslinger.cli.writing import recovery, revising
from soloslinger.engine import imports
from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.engine.words import printable
from soloslinger.journal import locate
from soloslinger.runner import Runner
from soloslinger.screen.seam import Meaning
from soloslinger.screen.window import Window

# Commands that move entries, leave the campaign or read git, whose commits cannot be put off.
AFTER_COMMITS = {"undo", "redo", "edit", "sync", "mend", "check", "use", "new", "table", "export"}
WELCOME = (
    "You are a gunslinger on a Quest across a broken world. You decide and, if you like, write."
    " The game rolls the dice, knows the rules and keeps the journal. It is a dark game."
)
# The campaign that comes with the source, which a newcomer does not mean to go on with.
EXAMPLE = "example"
BEGINNINGS = {
    "rolled": "Ride out now, with a gunslinger rolled for you",
    "made": "Choose the game, the gunslinger and what to leave out",
}


def draw_at_once() -> None:
    """Textual would wait for the next sixtieth of a second. Call this before importing it."""
    os.environ.setdefault("TEXTUAL_FPS", "500")


def play(session: Session) -> None:
    imports.catch_up()
    draw_at_once()
    from soloslinger.screen import process

    status, unseen = process.play(Commands(session))
    for text in unseen:
        print(printable(text), file=sys.stderr)
    if status:
        sys.exit(status)


class Commands:
    def __init__(self, session: Session) -> None:
        self.session = session
        session.looping = True
        # The campaign as it was last read.
        self.runner: Runner | None = None
        # Git has a thread of its own, so that play need not wait for it.
        self.git = ThreadPoolExecutor(1)
        self.commits: list[Future[Refused | None]] = []

    def attach(self, window: Window | None) -> None:
        fullscreen.window, printing.short_hints = window, bool(window)

    def begin(self) -> bool:
        """Find the campaign, or start one. Gives whether there is one to play."""
        named = self.session.campaign
        if not named or locate.is_campaign(named):
            self.session.campaign = locate.current(named)
        while not self.folder():
            known = [] if named else locate.known()
            tales = {f"use {name}": f"Go on with {name}" for name in known if name != EXAMPLE}
            if not tales:
                printing.say(printing.wrapped(WELCOME))
            ways = tales | BEGINNINGS
            if EXAMPLE in known:
                ways[f"use {EXAMPLE}"] = "Look at the example, a Quest that is over"
            way = prompts.pick("How will you begin?", ways)
            with suppress(BackedOut):
                self.run(self.beginning(way))
        return True

    def beginning(self, way: str) -> list[str]:
        if way == "rolled":
            return ["new", "--yes"]
        if way == "made":
            titles = {key: games.load(key).title for key in games.KEYS}
            titles["none"] = "No rules: a journal for any other game"
            return ["new", "--game", prompts.pick("Which game?", titles)]
        return ["use", "--", way.removeprefix("use ")]

    def folder(self) -> Path | None:
        folder = self.session.campaign
        return folder if folder and (self.runner or locate.is_campaign(folder)) else None

    def offer_drafts(self) -> bool:
        recovery.offer_waiting(self.options())
        return True

    def options(self) -> Options:
        """Options that use up none of the session's seeds."""
        it = self.session
        return Options(Session(it.campaign, looping=True, yes=it.yes, tables=it.tables))

    def look(self) -> meanings.Standing:
        window, runner = fullscreen.window, open_runner(self.options())
        assert window
        if window.acted:
            runner.take_over(window.acted)
        else:
            runner.load()
        self.runner, standing = runner, meanings.Standing(runner)
        if window.told is not None and not window.closed:
            explaining.show(runner, window.told, standing.menu.offers, self.session)
            window.told = None
        return standing

    def meaning(self, line: str, standing: meanings.Standing | None) -> Meaning:
        return meanings.of(line, standing, self.run)

    def run(self, args: list[str], seen: str = "") -> bool:
        session, playing = self.session, self.folder()
        if args[0] in AFTER_COMMITS:
            self.commit()
        if args[0] == "new" and playing:
            session.campaign = None
        session.seen = seen
        try:
            return not main.run(args, session)
        finally:
            session.campaign, session.seen = session.campaign or playing, ""
            if args[0] in AFTER_COMMITS:
                self.commit()

    def add_prose(self, prose: str) -> bool:
        """Add to the newest entry that the screen has shown."""
        assert fullscreen.window
        if not (runner := self.runner):
            return self.run(["note", "--", prose])
        question, key = fullscreen.window.invitation
        # A hook may set a changed file aside, and put it back over the new words.
        wait(self.commits)
        with runner.campaign.locked():
            runner.campaign.add_prose(
                runner.last, prose, question if key == runner.last.key else ""
            )
        fullscreen.window.invitation = ("", "")
        dialogue.commit(runner, f"Added to {revising.named(runner.campaign, runner.last)}")
        return True

    def commit(self) -> None:
        """Make the commits that were put off, and wait for them all."""
        self.hand_to_git(newest=0)
        wait(self.commits)
        self.report_commits()

    def start_commit(self, then: Callable[[], object]) -> None:
        if self.hand_to_git(self.runner.last.number if self.runner else 0):
            self.commits[-1].add_done_callback(lambda _: then())

    def hand_to_git(self, newest: int) -> bool:
        """Start a commit for each entry that waits for one. Gives whether there were any."""
        if not dialogue.uncommitted:
            return False
        runner, subject = dialogue.uncommitted.pop()
        self.commits.append(self.git.submit(dialogue.try_commit, runner, subject, newest))
        return True

    def report_commits(self) -> None:
        while self.commits and self.commits[0].done():
            if failure := self.commits.pop(0).result():
                printing.complain(failure)

    def complain(self, error: Exception) -> None:
        printing.complain(error)

    def listed(self) -> dict[str, list[str]]:
        return commands.by_panel()

    def completions(self, line: str) -> list[str]:
        from soloslinger.cli.terminal.line import CommandCompleter

        return CommandCompleter(main.root(), self.session).endings(line)
