"""The screen's parts, and drawing how things stand in them."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalGroup, VerticalScroll
from textual.screen import Screen
from textual.widgets import Static

from soloslinger.engine import background
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import capital, printable
from soloslinger.play.state import Adventure
from soloslinger.runner import Runner
from soloslinger.screen.asking import Asking
from soloslinger.screen.brief import Brief
from soloslinger.screen.header import Header, WordCount
from soloslinger.screen.offers import ROOMY, TALL, Keys
from soloslinger.screen.passages import news
from soloslinger.screen.reader import coloured
from soloslinger.screen.seam import Row, Standing
from soloslinger.screen.side import Side, StatusLines
from soloslinger.screen.story import Story
from soloslinger.screen.window import Printed
from soloslinger.screen.writing import Writing

# From so many columns there is room for the side pane. Beyond the widest, lines are hard to read.
WIDE, WIDEST = 100, 140
KEYS = {"F1": "help", "F2": "ask", "F3": "card", "F4": "try", "F5": "map", "F6": "sheet"}
KEYS |= {"F7": "people", "F8": "journal", "F9": "dice", "^Q": "leave"}
# The letters of what those keys, or the box, do as well. Where room is short they go unlisted.
TWINNED = set("aciwms")
# More offers than this would leave a short screen too little of the story.
CROWD = 6


class Layout(Screen[None]):
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (WIDE, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-cramped"), (ROOMY, "-short"), (TALL, "-tall")]

    def __init__(self, writing: Writing, asking: Asking) -> None:
        super().__init__()
        self.writing, self.asking, self.offers = writing, asking, writing.offers
        self.header, self.story, self.side = Header(), Story(), Side()
        self.status, self.odds, self.notice = StatusLines(), Static(id="odds"), Static()
        self.notices = VerticalScroll(self.notice, id="notices", can_focus=False)
        self.letters, self.footer = Keys(id="letters"), writing.footer
        self.choices = VerticalGroup(self.odds, self.offers, self.letters)
        self.story.can_focus = False
        self.standing: Standing | None = None
        self.brief: Brief | None = None
        self.count = WordCount()

    def compose(self) -> ComposeResult:
        with Vertical(id="page"):
            yield from (self.header, self.status)
            with Horizontal(id="panes"):
                with Vertical():
                    yield self.story
                    yield VerticalGroup(self.notices, self.choices, id="offered")
                    yield Static("Esc brings back your choices.", id="reading")
                yield self.side
            yield from (self.writing, self.asking)

    def on_mount(self) -> None:
        self.list_keys()
        self.set_asking(False)

    def on_resize(self) -> None:
        self.list_keys()
        self.writing.explain()

    def on_descendant_focus(self) -> None:
        """Whatever is clicked, typing still goes to the box."""
        if self.focused not in (self.asking.box, self.writing.box):
            self.set_asking(self.asking.display)

    def set_asking(self, asking: bool) -> None:
        self.asking.display = asking
        self.writing.display = self.choices.display = not asking
        self.set_focus(self.asking.box if asking else self.writing.box, scroll_visible=False)

    def page(self, by: int) -> None:
        """Scroll a page. On a short screen, the offers first give their room to the story."""
        if by < 0 and not (self.has_class("-tall") or self.has_class("-reading")):
            self.add_class("-reading")
        elif by < 0:
            self.story.action_page_up()
        elif self.story.top:
            self.story.action_page_down()
        else:
            self.stop_reading()

    def stop_reading(self) -> None:
        self.remove_class("-reading")

    def list_keys(self) -> None:
        wide, height = self.app.size.width >= WIDE, self.app.size.height
        offers, letters = (
            (self.standing.offers, self.standing.letters) if self.standing else ([], [])
        )
        cramped = height < ROOMY
        if cramped and self.standing and in_a_scene(self.standing.runner):
            brief = [row for row in offers if not row.key.isdecimal()]
        else:
            brief = run_together(offers, cramped)
        letters = [row for row in letters if (wide and height >= TALL) or row.key not in TWINNED]
        self.offers.show([row for row in offers if row not in brief])
        self.footer.show([Row(key, name) for key, name in KEYS.items() if wide or name != "dice"])
        self.letters.show(told_apart(brief) + letters)

    def show(self, standing: Standing | None) -> None:
        before, self.standing = self.standing, standing
        self.story.pending([])
        self.list_keys()
        self.writing.explain()
        self.header.status = "saved" if standing else ""
        if standing:
            self.header.tale = standing.runner.settings.title
            self.header.stamp = standing.runner.stamp()
        self.header.refit()
        if not standing:
            return
        runner = standing.runner
        self.add_class("-playing")
        self.story.show(runner.campaign)
        # What has just changed stands out until something else does.
        if not before or (before.runner.last, before.runner.state) != (runner.last, runner.state):
            self.brief, self.odds.display = Brief(runner, self.brief), False
        if self.brief and self.brief is not self.side.brief:
            self.show_brief(self.brief)
        self.call_after_refresh(self.reckon_later, runner)

    def show_brief(self, brief: Brief) -> None:
        self.side.show(brief)
        self.status.show(brief)

    def show_fight(self, acting: Runner | None) -> None:
        """A fight asks for its first move before it is saved, and the foes must be in view."""
        if acting and isinstance(acting.state, Adventure) and acting.state.fight:
            self.show_brief(Brief(acting, self.brief))

    def reckon_later(self, runner: Runner) -> None:
        work: Any = partial(self.reckon, runner)
        self.run_worker(work, exclusive=True)

    async def reckon(self, runner: Runner) -> None:
        """What takes a moment to work out follows the drawing, unless play has moved on."""
        await asyncio.sleep(0.1)
        with suppress(Refused, OSError):
            odds = await background.run(partial(in_words, runner))
            if self.standing and self.standing.runner is runner:
                if odds:
                    self.odds.update(Text(printable(odds)))
                self.odds.display = bool(odds)
                count = partial(self.count.total, runner.campaign)
                self.header.words = await background.run(count)
                self.header.refit()

    def tell(self, printed: Printed) -> None:
        parts = [coloured(printed.said), Text(printable(printed.complaints), "bold red")]
        if any(parts) or self.notices.display:
            self.notice.update(Text("\n").join(filter(None, parts)))
            self.notices.display = any(parts)


def run_together(offers: list[Row], short: bool) -> list[Row]:
    """The lettered offers that get no line of their own: those with least to weigh."""
    labels, crowded = [row.label for row in offers], short and len(offers) > CROWD
    return [
        row
        for row in offers
        if not (row.key.isdecimal() or row.chance)
        and (not row.stakes or (crowded and labels.count(row.label) == 1))
    ]


def in_a_scene(runner: Runner) -> bool:
    """Whether a scene's own choices are what there is to weigh."""
    state = runner.state
    return isinstance(state, Adventure) and bool(state.scene) and not state.fight


def told_apart(rows: list[Row]) -> list[Row]:
    """The rows, with a repeated label replaced by the first of its stakes that differs."""
    first = {row.label: row for row in reversed(rows)}
    found = []
    for row in rows:
        differs = news(row.stakes, first[row.label].stakes).partition(", ")[0]
        found.append(replace(row, label=capital(differs) or row.label))
    return found


def in_words(runner: Runner) -> str:
    """The odds against whoever is waiting or being fought."""
    if isinstance(runner.state, Adventure) and runner.state.fight:
        return f"From here you win about {runner.chance_to_win():.0%} of such fights."
    return runner.danger()
