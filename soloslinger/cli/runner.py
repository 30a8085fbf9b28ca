"""The one runner: load the campaign, play an action, save it, show it, and invite prose."""

import json
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any

from msgspec import to_builtins

from soloslinger import games
from soloslinger.cli import commits, turn, unsaved
from soloslinger.cli.options import Options
from soloslinger.cli.terminal import entries, screen
from soloslinger.cli.terminal.entries import Scroll
from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Player, Warden
from soloslinger.journal import drafts, locate
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.chain import Link
from soloslinger.journal.entry import Body, Entry
from soloslinger.journal.settings import FORMAT, Settings
from soloslinger.story import content
from soloslinger.story.country import land
from soloslinger.story.tale import Tale


class Runner:
    campaign: Campaign
    state: Tale
    last: Link

    def __init__(self, options: Options, folder: Path | None, settings: Settings) -> None:
        self.options = options
        self.folder = folder
        self.settings = settings
        self.game = games.load(settings.game)
        tables = Library(*self.game.SHELVES, own=folder and folder / "tables")
        self.tables = options.sitting.tables.setdefault(tables.fingerprint(), tables)
        for tag in settings.avoid:
            content.check_tag(self.tables, tag)
        self.scroll = Scroll()
        self.written: list[Link] = []
        # What the player has typed that is not saved yet.
        self.unsaved: list[str] = []
        self.faces = None if options.dice is None else dice.read_faces(options.dice)
        if self.faces is None and settings.dice == "physical" and options.seed is None:
            self.faces = []

    @classmethod
    def open(cls, options: Options) -> "Runner":
        with unsaved.still_in_pipe(options):
            campaign = Campaign(locate.required(options.campaign))
            runner = cls(options, campaign.folder, campaign.settings)
        runner.campaign = campaign
        return runner

    @classmethod
    def open_if_any(cls, options: Options) -> "Runner":
        """Outside a campaign, it has the default game's tables and no folder."""
        with unsaved.still_in_pipe(options):
            if not locate.current(options.campaign):
                return cls(options, None, Settings(FORMAT, "", games.DEFAULT))
        return cls.open(options)

    def load(self) -> Tale:
        self.state, self.last = self.campaign.load(self.game.State)
        return self.state

    def warden(self, answers: dict[str, Any], *, locked: bool = False) -> Warden:
        w = Warden(
            self.tables,
            answers=answers,
            faces=self.faces,
            seed=self.options.seed,
            player=self.player(locked),
            defaults=self.options.yes,
            settings={key: getattr(self.settings, key) for key in self.settings.__struct_fields__},
        )
        # What follows in the same command must not repeat these rolls.
        self.faces = None if self.faces is None else []
        if self.options.seed is not None:
            self.options.seed += 1_000_003
        return w

    def player(self, locked: bool) -> Player | None:
        if not self.options.interactive:
            return None
        from soloslinger.cli.terminal.prompts import Prompts

        def waiting() -> AbstractContextManager[None]:
            self.scroll.catch_up()
            return self.lock_lifted() if locked else nullcontext()

        return Prompts(waiting, self.unsaved)

    @contextmanager
    def lock_lifted(self) -> Iterator[None]:
        with self.campaign.unlocked():
            yield
        if self.campaign.links()[-1].key != self.last.key:
            raise Refused("The journal moved on while you were deciding. Run the command again.")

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
        except BaseException as error:
            # At a terminal, Ctrl-C is the player's own choice to drop an answer.
            if not (isinstance(error, KeyboardInterrupt) and self.options.interactive):
                given = [] if isinstance(error, Refused) else [prose]
                unsaved.hand_back(error, self.unsaved + given)
            raise
        self.unsaved.clear()

    def act(self, name: str, answers: dict[str, Any], prose: str | None = None) -> None:
        if prose is None:
            prose = self.prose()
            self.offer_drafts()
        with self.committing():
            w = self.step(name, answers, prose)
            try:
                while w.page.then and w.asking and not self.options.sitting.looping:
                    self.draw_fight()
                    w = self.step(w.page.then, {}, "")
            except KeyboardInterrupt:
                # The entries so far are saved; only the step that was backed out of is dropped.
                self.load()
            else:
                if not prose:
                    self.invite(w)
        self.close()

    def offer_drafts(self) -> None:
        # `play` offers them itself, once, as it opens.
        if self.options.interactive and not self.options.sitting.looping:
            from soloslinger.cli import writing

            writing.offer_drafts(self.options)

    def look(self, name: str, answers: dict[str, Any]) -> None:
        w = self.warden(answers)
        games.action(self.game, name)(self.load(), w)
        if self.options.json:
            screen.say(json.dumps(to_builtins(w.page.data)))
        else:
            print(entries.whole(Body(w.page.title, ["", *w.page.lines])))

    def improvise(self, name: str, answers: dict[str, Any]) -> None:
        """Play an action with no campaign to write it in."""
        if self.prose():
            with self.keeping_words():
                raise Refused(
                    "There is no campaign to keep your words in. Start one, or leave -m off."
                )
        w = self.warden(answers)
        games.action(self.game, name)(None, w)
        w.check_dice_used()
        w.page.kind = name
        self.show(turn.to_entry(w.page, {}, {}))
        if not self.options.json:
            print(entries.whole(Body(w.page.title, ["", *w.page.lines]), None).lstrip("\n"))

    def step(self, name: str, answers: dict[str, Any], prose: str) -> Warden:
        with self.keeping_words(prose), self.campaign.locked():
            state, w = self.load(), self.warden(answers, locked=True)
            new = turn.play(self.game, state, w, name, self.last.number, self.scroll.watch)
            self.save(new, prose)
        self.show(new[-1])
        return w

    def save(self, new: list[Entry], prose: str) -> None:
        new[-1].body.prose = prose
        self.written += self.campaign.append(self.last, new)
        self.last = self.written[-1]

    @contextmanager
    def committing(self) -> Iterator[None]:
        """Commit what has been written once its prose is in, however the command ends."""
        try:
            yield
        finally:
            if self.written:
                commits.commit(self.campaign, self.written)

    def show(self, entry: Entry) -> None:
        if not self.options.json:
            self.scroll.catch_up(entry.body.prose)
            return
        front, body = entry.front, entry.body
        number = self.last.number if self.folder else None
        path = str(self.campaign.journal.absolute() / self.last.file) if self.folder else None
        data: dict[str, Any] = {"number": number, "kind": front.kind, "title": body.title}
        data |= {"outcome": front.outcome, "rolls": front.rolls, "state": front.state}
        data |= {"body": body.markdown(), "path": path}
        screen.say(json.dumps(data))

    def stamp(self) -> str:
        return f"{land.when(self.state)}, {land.where(self.state, self.tables)}"

    def draw_sheet(self) -> None:
        from soloslinger.cli.terminal import sheets

        sheets.draw(self.game.sheet(self.state, self.tables), self.stamp())

    def draw_fight(self) -> None:
        if (sheet := self.game.sheet(self.state, self.tables)).foes:
            from soloslinger.cli.terminal import sheets

            sheets.draw_status(sheet)

    def invite(self, w: Warden) -> None:
        """Ask for a line of prose. The rolls are saved already, so backing out costs nothing."""
        if not (w.asking and w.page.theme) or w.page.then == "fight":
            return
        from soloslinger.cli.terminal import prompts

        questions = f"questions-{w.page.theme}"
        question = w.colour.text(questions) if questions in self.tables.index else ""
        draft = drafts.new(self.campaign.folder, drafts.ADD, self.last)
        with (
            suppress(KeyboardInterrupt),
            prompts.prose(question or "What happens?", draft) as prose,
        ):
            if prose.strip() and not self.options.sitting.diverts(prose):
                self.unsaved.append(prose)
                with self.keeping_words(), self.campaign.locked():
                    self.campaign.add_prose(self.last, prose, question)

    def close(self) -> None:
        quiet = self.options.json or self.options.sitting.looping or self.options.sitting.scripted
        if not quiet and (hint := self.game.hint(self.state)):
            screen.say("\n" + screen.wrapped(hint), dim=True)
