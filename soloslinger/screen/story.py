"""The story pane: the journal as it will read.

Only the entries in view are read, so a long journal costs no more to draw than a short one.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.cache import LRUCache
from textual.reactive import var
from textual.strip import Strip

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Page
from soloslinger.engine.words import counted
from soloslinger.journal.campaign import Campaign
from soloslinger.screen import lines
from soloslinger.screen.pane import Pane
from soloslinger.screen.passages import Passages
from soloslinger.screen.typesetting import typeset

MEASURE = 76
MOST_KEPT = 100
WHEEL = 3

# A passage, and a line of it.
Place = tuple[int, int]


class Story(Pane, can_focus=True):
    DEFAULT_CSS = "Story { width: 1fr; height: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "scroll_up", show=False),
        Binding("down", "scroll_down", show=False),
        Binding("pageup", "page_up", show=False),
        Binding("pagedown", "page_down", show=False),
        Binding("home", "scroll_home", show=False),
        Binding("end", "scroll_end", show=False),
    ]

    dice = var(True, init=False)

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.passages = Passages()
        # The first line in view, or None while the pane follows the end.
        self.top: Place | None = None
        self.kept: LRUCache[tuple[str, int, bool], list[Strip]] = LRUCache(MOST_KEPT)

    def show(self, campaign: Campaign) -> None:
        """Catch up with the journal. A new or undone entry brings the end into view."""
        # The app reports a journal that cannot be listed, and what was there stays in view.
        with suppress(Refused, OSError):
            if self.passages.update(campaign):
                self.top = None
        self.redraw()

    def pending(self, pages: Sequence[Page]) -> None:
        """Show pages that are not saved yet, until others or a new entry take their place."""
        if pages or self.passages.unsaved:
            self.passages.hold(pages)
            self.top = None if pages else self.top
            self.redraw()

    def watch_dice(self) -> None:
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    @property
    def measure(self) -> int:
        return min(self.size.width, MEASURE)

    def strips(self, index: int) -> list[Strip]:
        passage = self.passages[index]
        if (key := (repr(passage), self.measure, self.dice)) not in self.kept:
            self.kept[key] = list(map(lines.strip, typeset(passage, self.measure, dice=self.dice)))
        return self.kept[key]

    def onwards(self, start: Place) -> Iterator[tuple[Place, Strip]]:
        for index in range(start[0], len(self.passages)):
            strips = self.strips(index)
            first = min(start[1], len(strips)) if index == start[0] else 0
            yield from (((index, at), strips[at]) for at in range(first, len(strips)))

    def back(self, start: Place, count: int) -> Place:
        """The place so many lines earlier, or the beginning."""
        index, line = start[0], start[1] - count
        while line < 0 < index:
            index -= 1
            line += len(self.strips(index))
        return index, max(line, 0)

    def last_top(self) -> Place:
        """The first line in view when the end is."""
        return self.back((len(self.passages), 0), self.size.height)

    def redraw(self) -> None:
        if not (self.size.area and self.passages.links):
            return
        end = self.last_top()
        if self.top and self.top >= end:
            self.top = None
        top = self.top or end
        rows = [strip for _, strip in islice(self.onwards(top), self.size.height)]
        if self.top:
            rows[-1:] = [self.hint(f"↓ Day {self.passages.day(top[0])}. The story goes on below")]
        elif top > (turn := (self.passages.first_fresh, 1)):
            above = sum(len(self.strips(index)) for index in range(turn[0], top[0])) + top[1]
            rows[:1] = [self.hint(f"↑ {counted(above, 'more line')} of this turn: Page Up")]
        margin = Strip.blank(max(self.size.width - MEASURE, 0) // 2, Style())
        self.draw([Strip.join([margin, row]) for row in rows])

    def hint(self, words: str) -> Strip:
        return lines.strip(Text(words.rjust(self.measure), "dim italic"))

    def move(self, by: int) -> None:
        """Scroll so many lines on or, below 0, back."""
        top = self.top or self.last_top()
        if by < 0:
            self.top = self.back(top, -by)
        else:
            self.top = next((place for place, _ in islice(self.onwards(top), by, None)), None)
        self.redraw()

    def action_scroll_up(self) -> None:
        self.move(-1)

    def action_scroll_down(self) -> None:
        self.move(1)

    def action_page_up(self) -> None:
        self.move(-max(self.size.height - 2, 1))

    def action_page_down(self) -> None:
        self.move(max(self.size.height - 2, 1))

    def action_scroll_home(self) -> None:
        self.top = (0, 0)
        self.redraw()

    def action_scroll_end(self) -> None:
        self.top = None
        self.redraw()

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        event.stop()
        self.move(-WHEEL)

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        event.stop()
        self.move(WHEEL)
