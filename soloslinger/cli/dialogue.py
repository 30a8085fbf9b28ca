"""One command's dealings with the player: ask, have the runner act, show it, and invite prose."""

import json
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

from msgspec import to_builtins

from soloslinger import games, turn
from soloslinger.cli import unsaved
from soloslinger.cli.options import Options
from soloslinger.cli.terminal import entries, fullscreen, printing
from soloslinger.cli.terminal.entries import Scroll
from soloslinger.engine import dice
from soloslinger.engine.errors import BackedOut, Barred, Refused
from soloslinger.engine.warden import Page, Player, Warden
from soloslinger.journal import drafts, locate
from soloslinger.journal.entry import Body, Entry
from soloslinger.journal.settings import FORMAT, Settings
from soloslinger.play.actions import Step
from soloslinger.play.state import Adventure, Story
from soloslinger.runner import Runner

# The parts of a state that bring something to choose when they change.
CHOICES = {"scene", "ground", "lessons", "ending"}
# So many of the latest journaling questions are not asked again.
REMEMBERED = 30
# The runner whose commits are put off, if any, with the subject for changes that are no new entry.
uncommitted: list[tuple[Runner, str]] = []


def act(options: Options, step: Step) -> None:
    """Play the step, and write its entry."""
    Dialogue.open(options).act(step)


def look(options: Options, step: Step) -> None:
    """Play a step that only looks, and print it. No entry is written."""
    dialogue = Dialogue.open(options)
    page = dialogue.runner.look(step, dialogue.warden())
    if options.json:
        printing.say(json.dumps(to_builtins(page.data)))
    else:
        print(entries.whole(Body(page.title, ["", *page.lines])))


def act_anywhere(options: Options, step: Step) -> None:
    """Play a step that needs no state. Outside a campaign it is only printed."""
    dialogue = Dialogue.open_if_any(options)
    if dialogue.runner.folder:
        dialogue.act(step)
    else:
        dialogue.print_only(step)


def open_runner(options: Options) -> Runner:
    runner = Runner.open(locate.required(options.campaign), options.session.tables)
    runner.seen = options.session.seen
    return runner


class Dialogue:
    def __init__(self, options: Options, runner: Runner) -> None:
        self.options, self.runner = options, runner
        # A scene has opened or moved on, so its choices are worth showing.
        self.in_scene = False
        # What the player has typed that is not saved yet.
        self.unsaved: list[str] = []
        self.faces = None if options.dice is None else dice.read_faces(options.dice)
        if self.faces is None and runner.settings.dice == "physical" and options.seed is None:
            self.faces = []
        # Whoever rolls real dice will want to check them against what they typed.
        self.scroll = Scroll(quiet=options.session.looping and self.faces is None)

    @classmethod
    def open(cls, options: Options) -> "Dialogue":
        return cls(options, open_runner(options))

    @classmethod
    def open_if_any(cls, options: Options) -> "Dialogue":
        """A dialogue in the campaign or, if there is none, with the default game's tables."""
        if locate.current(options.campaign):
            return cls.open(options)
        return cls(options, Runner(Settings(FORMAT, "", games.DEFAULT), None, {}))

    def warden(self, *, locked: bool = False) -> Warden:
        options = self.options
        w = self.runner.warden(self.faces, options.seed, self.player(locked), options.yes)
        # What follows in the same command must not repeat these rolls.
        self.faces = None if self.faces is None else []
        if options.seed is not None:
            options.seed += 1_000_003
        return w

    def player(self, locked: bool) -> Player | None:
        if not self.options.interactive:
            return None
        from soloslinger.cli.terminal.prompts import Prompts

        def keys(options: Collection[str]) -> dict[str, str]:
            if not self.options.session.looping:
                return {}
            from soloslinger.cli.loop import letters

            return letters.of_moves(options)

        def waiting() -> AbstractContextManager[None]:
            self.scroll.catch_up()
            if fullscreen.window and locked:
                fullscreen.window.acting = self.runner
            return self.runner.waiting() if locked else nullcontext()

        return Prompts(waiting, self.unsaved, keys)

    def prose(self) -> str:
        if self.options.note != "-":
            return self.options.note or ""
        self.unsaved.append(text := self.options.piped_text())
        return text

    @contextmanager
    def keeping_words(self, prose: str = "") -> Iterator[None]:
        """Hand back any words that a failure would otherwise take with it."""
        try:
            yield
        except BackedOut:
            # It is the player's own choice to drop an answer.
            raise
        except BaseException as error:
            given = [] if isinstance(error, Refused) else [prose]
            unsaved.hand_back(error, self.unsaved + given)
            raise
        self.unsaved.clear()

    def act(self, step: Step, prose: str | None = None) -> None:
        if prose is None:
            prose = self.prose()
            self.offer_drafts()
        with self.committing():
            w = self.take(step, prose)
            try:
                while w.page.then and w.asking and not self.options.session.looping:
                    self.draw_fight()
                    w = self.take(self.following(w.page), "")
            except BackedOut:
                # The entries so far are saved; only the step that was backed out of is dropped.
                self.runner.load()
            else:
                if not prose:
                    self.invite(w)
        session = self.options.session
        if self.options.json or session.looping or session.scripted:
            return
        if self.in_scene:
            from soloslinger.cli import recap

            recap.show_choices(self.runner)
        if hint := self.hint():
            printing.say("\n" + printing.wrapped(hint), dim=True)

    def take(self, step: Step, prose: str) -> Warden:
        if window := fullscreen.window:
            # A step that fails leaves its runner's state half changed.
            window.acted = None
        with self.keeping_words(prose):
            w = self.warden(locked=True)
            try:
                new = self.runner.act(step, w, prose, self.scroll.watch)
            except Barred as error:
                raise Refused(f"{error} {self.hint()}".strip()) from None
        if window:
            window.acted = self.runner
        self.in_scene |= any(entry.front.state.keys() & CHOICES for entry in new)
        if step.action.takes_ruleset and isinstance(state := self.runner.state, Adventure):
            self.in_scene |= state.here in state.sites
        self.show(new[-1])
        return w

    def following(self, page: Page) -> Step:
        """The step that a player at a terminal is taken on to."""
        from soloslinger.cli.loop import menu
        from soloslinger.play.encounters import parley
        from soloslinger.play.fights import fight
        from soloslinger.play.ruleset import Orders

        if page.then == "encounter":
            return menu.ask(self.runner)
        return fight.fight(Orders()) if page.then == "fight" else parley.parley()

    def hint(self) -> str:
        if not (reason := self.runner.state.waiting()):
            return ""
        from soloslinger.cli import offers

        return offers.hint(reason, self.runner.offers())

    def offer_drafts(self) -> None:
        # `play` offers them itself, once, as it opens.
        if self.options.interactive and not self.options.session.looping:
            from soloslinger.cli.writing import recovery

            recovery.offer_drafts(self.options)

    def print_only(self, step: Step) -> None:
        """Play a step with no campaign to write it in."""
        if self.prose():
            with self.keeping_words():
                raise Refused(
                    "There is no campaign to keep your words in. Start one, or leave -m off."
                )
        w = self.warden()
        w.turn_page(step.action.kind)
        step.play(self.runner.game, Story(day=1), w)
        w.check_dice_used()
        if self.options.json:
            self.show(turn.to_entry(w.page, {}, {}))
        else:
            print(entries.whole(Body(w.page.title, ["", *w.page.lines]), None).lstrip("\n"))

    @contextmanager
    def committing(self) -> Iterator[None]:
        """Commit what has been written once its prose is in, however the command ends."""
        try:
            yield
        finally:
            if self.runner.written:
                commit(self.runner)

    def show(self, entry: Entry) -> None:
        if not self.options.json:
            self.scroll.catch_up(entry.body.prose)
            if self.options.session.looping and self.runner.folder:
                from soloslinger.cli.loop import explaining

                explaining.explain(self.runner, entry.body.told, self.options.session)
            return
        front, body, runner = entry.front, entry.body, self.runner
        number = runner.last.number if runner.folder else None
        path = str(runner.campaign.journal.absolute() / runner.last.file) if runner.folder else None
        data: dict[str, Any] = {"number": number, "kind": front.kind, "title": body.title}
        data |= {"outcome": front.outcome, "rolls": front.rolls, "state": front.state}
        data |= {"body": body.markdown(), "path": path}
        printing.say(json.dumps(data))

    def draw_fight(self) -> None:
        if (sheet := self.runner.sheet()) and sheet.foes:
            from soloslinger.cli.terminal import sheets

            sheets.draw_status(sheet)

    def invite(self, w: Warden) -> None:
        """Ask for a line of prose. The rolls are saved already, so backing out costs nothing."""
        if not w.asking:
            return
        from soloslinger.play.story import journaling

        asked = self.options.session.asked
        invitation = journaling.invitation(w.page, self.runner.state, w, asked)
        asked[:] = [*asked[-REMEMBERED:], invitation.question]
        if fullscreen.window:
            fullscreen.window.invitation = (invitation.question, self.runner.last.key)
        if fullscreen.window or not invitation.matters:
            return
        from soloslinger.cli.terminal import prompts

        campaign, question = self.runner.campaign, invitation.question
        draft = drafts.new(campaign.folder, drafts.ADD, self.runner.last)
        with suppress(BackedOut), prompts.prose(question or "What happens?", draft) as prose:
            if prose.strip() and not self.options.session.diverts(prose):
                self.unsaved.append(prose)
                with self.keeping_words(), campaign.locked():
                    campaign.add_prose(self.runner.last, prose, question)


def commit(runner: Runner, otherwise: str = "") -> None:
    """Commit now or, on the play screen, once the result has been drawn."""
    if fullscreen.window:
        # It takes over the entries that wait, so that earlier runners and their states can go.
        runner.written[:0] = [
            it for old, _ in uncommitted if old is not runner for it in old.written
        ]
        uncommitted[:] = [(runner, otherwise)]
    elif failure := try_commit(runner, otherwise):
        printing.complain(failure)


def try_commit(runner: Runner, otherwise: str, newest: int = 0) -> Refused | None:
    """Commit, and give any failure. The entries are safe on disk whatever git says."""
    try:
        runner.commit(otherwise, newest)
    except (Refused, OSError) as error:
        return Refused(f"Saved, but not committed. {error}")
    return None
