"""Long output, filling the screen. Only the lines in view are drawn, so a whole journal fits."""

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.screen import ModalScreen
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.widgets import Static

from soloslinger.engine.words import printable


def coloured(printed: str) -> Text:
    """What a command printed, with its colours and no other control code."""
    text = Text.from_ansi(printed)
    text.plain = printable(text.plain)
    return text


class Lines(ScrollView, can_focus=True):
    BINDINGS = [Binding("space", "page_down"), Binding("b", "page_up")]

    def __init__(self, printed: str, width: int) -> None:
        super().__init__()
        self.lines = printed.expandtabs().split("\n")
        self.virtual_size = Size(width, len(self.lines))

    def render_line(self, y: int) -> Strip:
        left, top = self.scroll_offset
        line = coloured(self.lines[top + y]) if top + y < len(self.lines) else Text()
        strip = Strip(line.render(self.app.console)).apply_style(self.rich_style)
        return strip.crop_extend(left, left + self.size.width, self.rich_style)


class Reader(ModalScreen[None]):
    BINDINGS = [Binding("escape,q,enter", "dismiss")]

    def __init__(self, printed: str, width: int) -> None:
        super().__init__()
        self.lines = Lines(printed, width)

    def compose(self) -> ComposeResult:
        yield self.lines
        yield Static("↑↓, PgUp, PgDn, Home and End scroll.  Esc goes back.", classes="hint")

    def on_mount(self) -> None:
        self.lines.focus()
