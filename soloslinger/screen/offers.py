"""Things to pick: a list with chances and stakes beside it, and a row of keys."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from rich.table import Table
from rich.text import Text
from textual import events
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from soloslinger.engine.words import printable
from soloslinger.screen.seam import Row

KEY = Style(color="red", bold=True)
MARKED = Style(color="default", reverse=True, dim=False)
STEPS = {"up": -1, "down": 1}
GAP = 2
# From so many lines there is room to spare.
TALL = 34


class Picked(Message):
    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key


class Offers(OptionList, can_focus=False):
    """The keyboard stays with the box below, which passes the arrows on."""

    DEFAULT_CLASSES = "-empty"
    rows: Sequence[Row] = ()
    # The width that the columns were worked out for.
    laid_for = 0

    def show(self, rows: Sequence[Row]) -> None:
        if list(rows) != list(self.rows):
            self.rows = rows
            self.set_class(not rows, "-empty")
            self.lay_out()
        self.highlighted = None

    def on_resize(self) -> None:
        if self.size.width != self.laid_for:
            highlighted = self.highlighted
            self.lay_out()
            self.highlighted = highlighted

    def lay_out(self) -> None:
        self.laid_for = self.size.width or self.laid_for
        keys, labels, chances, stakes = (
            max((cell_len(getattr(row, part)) for row in self.rows), default=0)
            for part in ("key", "label", "chance", "stakes")
        )
        short = self.app.size.height < TALL
        # Stakes that will be cut to fit have no claim on the labels' room.
        whole = [row for row in self.rows if row.key.isdecimal() or not short]
        needed = max((cell_len(row.stakes) for row in whole), default=stakes)
        # One column is left for the scroll bar.
        room = max((self.laid_for or self.app.size.width - 2) - keys - chances - 3 * GAP - 1, 20)
        labels = min(labels, max(room - needed, room // 2))
        widths = (keys, labels, chances, min(stakes, room - labels))
        self.set_options(Option(columns(row, widths, short)) for row in self.rows)

    def render_line(self, y: int) -> Strip:
        """OptionList's own style for the mark does not reach inside a table."""
        strip, at = super().render_line(y), self.scroll_offset.y + y
        marked = at < len(self._lines) and self._lines[at][0] == self.highlighted
        return Strip(Segment.apply_style(strip, post_style=MARKED)) if marked else strip

    def step(self, by: int) -> None:
        (self.action_cursor_down if by > 0 else self.action_cursor_up)()

    def point_at(self, key: str) -> None:
        self.highlighted = next((at for at, row in enumerate(self.rows) if row.key == key), None)

    @property
    def pointed(self) -> Row | None:
        return None if self.highlighted is None else self.rows[self.highlighted]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        self.post_message(Picked(self.rows[event.option_index].key))


def columns(row: Row, widths: tuple[int, ...], short: bool) -> Table:
    """Where room is short, only a numbered row may take more than a line."""
    cut = short and not row.key.isdecimal()
    styles: list[str | Style] = ["dim"] * 4 if row.barred else [KEY, "", "bold", "dim"]
    grid, cells = Table.grid(), list[Text]()
    texts = (row.key.rjust(widths[0]), row.label, row.chance.rjust(widths[2]), row.stakes)
    for text, style, width in zip(texts, styles, widths, strict=True):
        if width:
            if cells:
                grid.add_column(width=GAP if len(cells) > 1 else 1)
                cells.append(Text())
            grid.add_column(width=width, no_wrap=cut, overflow="ellipsis" if cut else "fold")
            cells.append(Text.assemble((printable(text), style)))
    grid.add_row(*cells)
    return grid


class Keys(Widget):
    """Keys and their labels, flowed across as few lines as will hold them."""

    rows: Sequence[Row] = ()

    def show(self, rows: Sequence[Row]) -> None:
        if rows != self.rows:
            self.rows = rows
            self.refresh(layout=True)

    def lines(self, width: int) -> list[Text]:
        items = [
            Text.assemble((row.key, KEY), printable(f" {row.label}"), meta={"key": row.key})
            for row in self.rows
        ]
        # The gaps close up if that is all it takes to fit one line.
        tight = sum(len(item) + 1 for item in items) - 1
        gap = Text(" " if tight <= width < tight + len(items) - 1 else "  ")
        lines: list[Text] = []
        for item in items:
            if lines and len(lines[-1] + gap + item) <= width:
                lines[-1] += gap + item
            else:
                lines.append(item)
        return lines

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.lines(width))

    def render(self) -> Text:
        return Text("\n").join(self.lines(self.size.width))

    def on_click(self, event: events.Click) -> None:
        if key := event.style.meta.get("key"):
            self.post_message(Picked(key))
