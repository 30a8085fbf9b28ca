"""A command's question, which takes the place of the offers and the box until it is answered."""

import re
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Static

from soloslinger.engine.errors import BackedOut
from soloslinger.engine.words import fold, printable
from soloslinger.journal.drafts import Draft
from soloslinger.screen.box import Box
from soloslinger.screen.offers import STEPS, Offers, Picked
from soloslinger.screen.seam import Row
from soloslinger.screen.window import Question

# An offer as one line: "Work the bag loose (DEX, 91%)".
TERMS = re.compile(r"(.+?) \(([^()]*?)(?:, )?(\d+%)?\)")
HINTS = {
    "choose": "Enter takes the marked one.  ↑↓, a key or a word marks one.  Esc goes back.",
    "tick": "Space marks one.  Enter goes on.  Esc goes back.",
    "write": "Enter answers.  Esc goes back.",
    "prose": "Enter saves it.  Ctrl-J starts a paragraph.  Esc leaves it out.",
}


class Asking(VerticalGroup):
    def __init__(self, new_draft: Callable[[], Draft | None], answered: Callable[[], None]) -> None:
        super().__init__()
        self.new_draft, self.answered = new_draft, answered
        self.title, self.hint = Static(classes="question"), Static(classes="hint")
        self.offers, self.box = Offers(), Box()
        self.box.takes = self.takes
        self.question: Question | None = None
        self.reply: Future[Any] = Future()
        # The options by the keys that they are listed under, and those that are marked.
        self.keys: dict[str, str] = {}
        self.ticked: set[str] = set()

    def compose(self) -> ComposeResult:
        yield self.title
        yield self.offers
        yield HorizontalGroup(Static("›", classes="prompt"), self.box)
        yield self.hint

    def pose(self, question: Question, reply: Future[Any]) -> None:
        self.question, self.reply, self.ticked = question, reply, set()
        self.keys = {
            question.keys.get(option, str(number)): option
            for number, option in enumerate(question.options, 1)
        }
        self.title.update(Text(printable(question.text)))
        self.hint.update(HINTS[question.kind])
        box, start = self.box, question.default if question.kind == "prose" else ""
        box.fill(start)
        box.draft, box.kept = question.draft, box.text
        worded = question.kind == "write" and not question.check
        box.new_draft = (lambda: question.draft) if not worded else self.new_draft
        box.placeholder = Content(printable(question.default if question.kind == "write" else ""))
        self.list_options()

    def list_options(self) -> None:
        """List those that fit what is typed, and mark the likeliest."""
        assert self.question
        typed, options = fold(self.box.text.strip()), self.question.options
        rows = [self.row(number, options[key]) for number, key in self.keys.items()]
        if typed not in self.keys:
            rows = [row for row in rows if typed in fold(options[self.keys[row.key]])]
        self.offers.show(rows)
        usual = [row.key for row in rows if self.keys[row.key] == self.question.default]
        begun = [row.key for row in rows if typed and fold(row.label).startswith(typed)]
        if rows:
            self.offers.point_at(typed if typed in self.keys else [*begun, *usual, rows[0].key][0])
        self.listed_for = self.box.text

    def row(self, number: str, label: str) -> Row:
        if self.question and self.question.kind == "tick":
            return Row(number, f"[{'x' if number in self.ticked else ' '}] {label}")
        terms = TERMS.fullmatch(label)
        return Row(number, terms[1], terms[3] or "", terms[2]) if terms else Row(number, label)

    def on_text_area_changed(self, event: Box.Changed) -> None:
        event.stop()
        self.catch_up()

    def catch_up(self) -> None:
        if self.question and self.keys and self.box.text != self.listed_for:
            self.list_options()

    def takes(self, key: str) -> bool:
        if not self.question:
            return False
        ticking = key == "space" and self.question.kind == "tick"
        if key == "escape":
            self.settle(None)
        elif key == "enter" and not self.keys:
            self.write(self.question)
        elif key == "enter" and self.question.kind == "tick":
            self.settle([key for number, key in self.keys.items() if number in self.ticked])
        elif key == "enter" or ticking:
            self.catch_up()
            if row := self.offers.pointed:
                self.pick(row.key)
            else:
                # Nothing fits what was typed, so the list comes back.
                self.box.fill("")
                self.list_options()
        elif key in STEPS and self.keys:
            self.offers.step(STEPS[key])
        else:
            return False
        return True

    def on_picked(self, event: Picked) -> None:
        event.stop()
        self.pick(event.key)

    def pick(self, number: str) -> None:
        if self.question and self.question.kind == "tick":
            self.ticked ^= {number}
            self.box.fill("")
            self.list_options()
            self.offers.point_at(number)
        elif number in self.keys:
            self.settle(self.keys[number])

    def write(self, question: Question) -> None:
        verdict = question.check(self.box.text) if question.check else True
        if isinstance(verdict, str):
            self.hint.update(Text(printable(verdict), "not dim bold red"))
        else:
            self.settle(self.box.text)

    def settle(self, answer: object) -> None:
        """Give the command its answer. None backs out."""
        if not (question := self.question):
            return
        if question.draft:
            self.box.keep()
        if (draft := self.box.release()) and not question.draft:
            draft.discard()
        self.question, self.box.new_draft = None, lambda: None
        self.box.fill("")
        self.answered()
        if answer is None:
            self.reply.set_exception(BackedOut())
        else:
            self.reply.set_result(answer)
