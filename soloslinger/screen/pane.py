"""A widget that draws its own lines."""

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class Pane(Widget):
    ALLOW_SELECT = False

    def line(self, y: int) -> Strip:
        raise NotImplementedError

    def render_lines(self, crop: Region) -> list[Strip]:
        # Textual works these out afresh whenever it is asked, which is too slow for every line.
        self.ink, self.columns = self.rich_style, self.size.width
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self.line(y).adjust_cell_length(self.columns, self.ink).apply_style(self.ink)
