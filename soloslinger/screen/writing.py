"""The box under the story, with the line that says what Enter will do."""

from collections.abc import Callable
from typing import Protocol

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from soloslinger.engine.words import printable
from soloslinger.journal.drafts import Draft
from soloslinger.screen.box import Box
from soloslinger.screen.offers import STEPS, TALL, Keys, Offers
from soloslinger.screen.seam import Commands, Meaning

PLACEHOLDER = "Write, ask a question, or type a number, a letter or a command"
IDLE = "Type an offer's key and Enter, or use ↑↓. Writing is up to you."
HINT_STYLES = {"prose": "not dim green", "run": "not dim bold", "view": "not dim bold"}


class Game(Protocol):
    commands: Commands

    def meaning(self, line: str) -> Meaning: ...
    def new_draft(self) -> Draft | None: ...
    def pick(self, line: str) -> None: ...
    def start(self, job: Callable[[], bool], then: Callable[[bool], None]) -> None: ...


class Writing(VerticalGroup):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.offers = game, Offers()
        self.box, self.hint = Box(placeholder=PLACEHOLDER), Static(IDLE, classes="hint")
        self.footer = Keys()
        self.box.takes = self.takes
        self.box.new_draft = lambda: None if self.picking else game.new_draft()

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(Static("›", classes="prompt"), self.box)
        yield from (self.hint, self.footer)

    @property
    def picking(self) -> bool:
        return bool(self.box.text.strip()) and self.game.meaning(self.box.text).picks

    def invite(self, question: str) -> None:
        self.box.placeholder = Content(printable(question) or PLACEHOLDER)

    def on_text_area_changed(self) -> None:
        self.explain()

    def explain(self) -> None:
        if line := self.box.text.strip():
            meaning = self.game.meaning(line)
            self.offers.point_at(line.lower())
            self.say(meaning.hint, HINT_STYLES.get(meaning.kind, "not dim red"))
        else:
            self.offers.point_at("")
            self.say(IDLE)

    def say(self, hint: str, style: str = "") -> None:
        short = self.app.size.height < TALL
        # Where room is short, the hint takes the place of the keys while there is one to give.
        self.hint.display, self.footer.display = (
            hint != IDLE or not short,
            hint == IDLE or not short,
        )
        self.hint.update(Text(printable(hint), style), layout=False)

    def takes(self, key: str) -> bool:
        text = self.box.text
        if key in STEPS and not text.strip():
            self.offers.step(STEPS[key])
            if row := self.offers.pointed:
                self.say(self.game.meaning(row.key).hint, HINT_STYLES["run"])
        elif key == "enter" and not text.strip():
            if row := self.offers.pointed:
                self.game.pick(row.key)
        elif key == "tab":
            self.complete(text)
        elif key in ("enter", "ctrl+s", "ctrl+r") and text.strip():
            self.enter(text, key)
        else:
            return False
        return True

    def enter(self, text: str, key: str) -> None:
        meaning = self.game.meaning(text)
        if key == "ctrl+s" or (key == "enter" and meaning.kind == "prose"):
            self.hand_over(text, lambda: self.game.commands.add_prose(text))
        elif meaning.picks and meaning.kind != "nothing":
            self.box.clear()
            self.game.pick(text)
        elif meaning.run:
            self.hand_over(text, meaning.run)
        elif meaning.picks:
            # The next key takes its place. Joined to it, the two would be kept as prose.
            self.box.select_all()

    def hand_over(self, text: str, job: Callable[[], bool]) -> None:
        """The words stay in their draft until the job is done. If it fails, they come back."""
        self.box.keep()
        draft = self.box.release()
        self.box.clear()

        def do() -> bool:
            # Here and not in `then`, which is never called if the screen closes meanwhile.
            if (done := job()) and draft:
                draft.discard()
            return done

        def then(done: bool) -> None:
            if not done:
                self.box.fill("\n\n".join(filter(None, [text, self.box.text])))
                if self.box.keep() and draft:
                    draft.discard()

        self.game.start(do, then)

    def complete(self, text: str) -> None:
        if "\n" in text or not self.box.cursor_at_end_of_text:
            return
        found, word = self.game.commands.completions(text), text.rpartition(" ")[2]
        if len(found) == 1:
            self.box.insert(f"{found[0][len(word) :]} ")
        elif found:
            self.say("  ".join(found))
