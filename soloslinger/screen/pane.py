"""Widgets that draw their own lines, which is several times quicker than Textual's way."""

from collections.abc import Sequence

from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget


class Pane(Widget):
    ALLOW_SELECT = False
    drawn: Sequence[Strip] = ()

    def draw(self, strips: Sequence[Strip]) -> None:
        """Show these lines. Only those that differ are sent to the terminal."""
        before, self.drawn, width = self.drawn, strips, self.size.width
        lines = range(max(len(before), len(strips)))
        if changed := [Region(0, y, width, 1) for y in lines if before[y:][:1] != strips[y:][:1]]:
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual works these out afresh whenever it is asked, which is too slow for every line.
        self.ink, self.columns = self.rich_style, self.size.width
        return super().render_lines(crop)

    def line(self, y: int) -> Strip:
        return self.drawn[y] if y < len(self.drawn) else Strip([])

    def render_line(self, y: int) -> Strip:
        return self.line(y).adjust_cell_length(self.columns, self.ink).apply_style(self.ink)


class Fitted(Pane):
    """A pane that is as tall as its lines are, at the width that it is given."""

    DEFAULT_CSS = "Fitted { height: auto; }"
    fitted_to = 0

    def fit(self, width: int) -> list[Strip]:
        raise NotImplementedError

    def refit(self) -> None:
        if self.fitted_to:
            before = len(self.drawn)
            self.draw(self.fit(self.fitted_to))
            if len(self.drawn) != before:
                self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        if width != self.fitted_to:
            self.fitted_to, self.drawn = width, self.fit(width)
        return len(self.drawn)
