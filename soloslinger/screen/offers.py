"""Things to pick: a list with chances and stakes beside it, and a row of keys."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual import events
from textual.message import Message
from textual.strip import Strip

from soloslinger.engine.words import printable
from soloslinger.screen import lines
from soloslinger.screen.pane import Fitted
from soloslinger.screen.seam import Row

KEY = "bold red"
MARKED = Style(color="default", reverse=True, dim=False)
STEPS = {"up": -1, "down": 1}
GAP = 2
# From so many lines there is room for every offer's stakes, and then room to spare.
ROOMY, TALL = 28, 34


class Picked(Message):
    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key


class Offers(Fitted):
    """The keyboard stays with the box below, which passes the arrows on."""

    rows: Sequence[Row] = ()
    pointed: Row | None = None
    # The row that each line is part of, and the first line in view.
    owners: Sequence[Row] = ()
    top = 0

    def show(self, rows: Sequence[Row]) -> None:
        self.point_at("")
        if rows != self.rows:
            self.rows, self.top = rows, 0
            self.refit()

    def fit(self, width: int) -> list[Strip]:
        found = list(laid_out(self.rows, width, self.app.size.height < ROOMY))
        self.owners = [row for row, _ in found]
        return [lines.strip(line) for _, line in found]

    def line(self, y: int) -> Strip:
        at, height = self.top + y, self.size.height
        if y == height - 1 and at + 1 < len(self.drawn):
            return lines.spans([(f"↓ and {len(set(self.owners[at:]))} more", "dim italic")])
        strip = super().line(at)
        if self.pointed in self.owners[at : at + 1]:
            return Strip(Segment.apply_style(strip, post_style=MARKED))
        return strip

    def on_resize(self) -> None:
        self.scroll_by(0)

    def scroll_by(self, by: int) -> None:
        self.top = max(min(self.top + by, len(self.drawn) - self.size.height), 0)
        self.refresh()

    def point_at(self, key: str) -> None:
        before, self.pointed = self.pointed, next((it for it in self.rows if it.key == key), None)
        if self.pointed != before:
            own = [at for at, row in enumerate(self.owners) if row == self.pointed] or [self.top]
            # The last line in view may be the one that says that there are more.
            self.scroll_by(
                min(max(own[-1] + 2 - self.size.height - self.top, 0), own[0] - self.top)
            )

    def step(self, by: int) -> None:
        if self.rows:
            at = self.rows.index(self.pointed) + by if self.pointed else min(by, 0)
            self.point_at(self.rows[at % len(self.rows)].key)

    def on_mouse_scroll_up(self) -> None:
        self.scroll_by(-1)

    def on_mouse_scroll_down(self) -> None:
        self.scroll_by(1)

    def on_click(self, event: events.Click) -> None:
        at = self.top + event.y
        if event.y == self.size.height - 1 and at + 1 < len(self.drawn):
            self.scroll_by(event.y)
        elif at < len(self.owners):
            self.post_message(Picked(self.owners[at].key))


def laid_out(rows: Sequence[Row], width: int, short: bool) -> Iterator[tuple[Row, Text]]:
    """Each row's lines. The terms make a column if they all fit so, or follow their labels."""
    keys, chances = (
        max((len(getattr(row, part)) for row in rows), default=0) for part in ("key", "chance")
    )
    room = width - keys - 1
    column = max((cell_len(row.label) for row in rows if row.chance or row.stakes), default=0)
    needed = max((cell_len(row.stakes) for row in rows if not is_cut(row, short)), default=0)
    tabled = column + GAP + (chances and chances + GAP) + needed <= room
    for row in rows:
        chance = row.chance.rjust(chances) if tabled else row.chance
        label = row.label + " " * (column - cell_len(row.label) if tabled else 0)
        parts = [(label, ""), (chance, "bold"), (row.stakes, "dim")]
        words = Text(" " * GAP).join(
            lines.text([(part, "dim" if row.barred else style)]) for part, style in parts if part
        )
        found = [lines.cut(words, room)] if is_cut(row, short) else lines.hang(words, room)
        key = (row.key.rjust(keys), "dim" if row.barred else KEY)
        for at, line in enumerate(found):
            yield row, Text.assemble(" " * keys if at else key, " ", line)


def is_cut(row: Row, short: bool) -> bool:
    """Where room is short, only a numbered row may take more than a line."""
    return short and not row.key.isdecimal()


class Keys(Fitted):
    """Keys with their labels and chances, flowed across as few lines as will hold them."""

    rows: Sequence[Row] = ()

    def show(self, rows: Sequence[Row]) -> None:
        if rows != self.rows:
            self.rows = rows
            self.refit()

    def fit(self, width: int) -> list[Strip]:
        items = [
            Text.assemble(
                (row.key, KEY),
                printable(f" {row.label}"),
                (f" {row.chance}".rstrip(), "bold"),
                meta={"key": row.key},
            )
            for row in self.rows
        ]
        # The gaps close up if that is all it takes to fit one line.
        tight = sum(len(item) + 1 for item in items) - 1
        gap = " " if tight <= width < tight + len(items) - 1 else "  "
        return [lines.strip(line) for line in lines.flow(items, width, gap)]

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.post_message(Picked(key))
