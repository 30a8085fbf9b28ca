"""The hex map as a widget, on which a hex is chosen with the arrows or the mouse."""

from itertools import groupby
from operator import itemgetter
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.strip import Strip

from soloslinger.drawing import maps
from soloslinger.drawing.maps import Canvas, Point
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.play.state import Adventure
from soloslinger.screen import lines
from soloslinger.screen.pane import Pane

# A character is about twice as tall as it is wide.
TALL = 2


class HexMap(Pane, can_focus=True):
    DEFAULT_CSS = "HexMap { width: 1fr; height: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "step(0, -1)", show=False),
        Binding("down", "step(0, 1)", show=False),
        Binding("left", "step(-1, 0)", show=False),
        Binding("right", "step(1, 0)", show=False),
        Binding("enter", "choose", show=False),
    ]

    class Drawn(Message):
        """The cursor or the hexes in view may have changed."""

    class Chosen(Message):
        def __init__(self, spot: str, *, again: bool) -> None:
            super().__init__()
            # `again` is whether the cursor was on it already.
            self.spot, self.again = spot, again

    def __init__(self) -> None:
        super().__init__()
        self.tale: Adventure | None = None
        self.cursor = self.centre = ""
        self.spots: list[str] = []
        self.labels: dict[str, str] = {}
        self.canvas: Canvas = {}
        self.origin = (0, 0)

    def show(self, tale: Adventure, tables: Library, labels: dict[str, str]) -> None:
        if not self.tale or self.tale.here != tale.here or self.cursor not in tale.hexes:
            self.cursor = tale.here
        self.tale, self.tables, self.labels, self.centre = tale, tables, labels, self.cursor
        self.redraw()

    def point_at(self, spot: str) -> None:
        self.cursor = spot
        self.redraw()

    def redraw(self) -> None:
        if not (self.tale and self.size.area):
            return
        width, height = self.size
        room = (max(width - len(maps.OUTLINE[0]), 0), max(height - len(maps.OUTLINE), 0))
        self.spots = maps.window(self.tale, self.centre, room)
        if self.cursor not in self.spots:
            self.centre = self.cursor
            self.spots = maps.window(self.tale, self.centre, room)
        try:
            self.canvas = maps.paint(self.tale, self.tables, self.spots, self.labels)
        except Refused as error:
            rows = lines.wrap(lines.text([(str(error), "")]), width)
            self.spots = []
            self.canvas = {
                (x, y): (c, "red") for y, row in enumerate(rows) for x, c in enumerate(row.plain)
            }
        across, down = maps.extent(self.canvas)
        self.origin = across[0] - (width - len(across)) // 2, down[0] - (height - len(down)) // 2
        if self.has_focus and self.spots:
            for point in inside(self.cursor):
                self.canvas[point] = self.canvas.get(point, maps.BLANK)[0], "bold reverse"
        self.draw([self.row(y, width) for y in range(height)])
        self.post_message(self.Drawn())

    def on_resize(self) -> None:
        self.redraw()

    def watch_has_focus(self, _has_focus: bool) -> None:
        super().watch_has_focus(_has_focus)
        self.redraw()

    def row(self, y: int, width: int) -> Strip:
        left, top = self.origin
        cells = [self.canvas.get((left + x, top + y), maps.BLANK) for x in range(width)]
        runs = groupby(cells, itemgetter(1))
        return lines.spans([("".join(map(itemgetter(0), run)), ink) for ink, run in runs])

    def action_step(self, east: int, south: int) -> None:
        """Go to the nearest known hex that lies that way, across any gap."""
        if not self.tale:
            return
        x, y = maps.corner(self.cursor)
        costs = {}
        for spot in maps.world(self.tale, self.cursor):
            across, down = maps.corner(spot)
            across, down = across - x, (down - y) * TALL
            if (ahead := across * east + down * south) > 0:
                # Left and right zigzag along a row, rather than drift up or down.
                aside = abs(across * south + down * east)
                costs[spot] = ahead + 2 * aside, (down > 0) == bool(y % 2)
        self.point_at(min(costs, key=costs.__getitem__, default=self.cursor))

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self.cursor, again=True))

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset_capture(self) + self.origin
        for spot in self.spots:
            if at in inside(spot):
                self.post_message(self.Chosen(spot, again=spot == self.cursor))
                self.point_at(spot)
                return


def inside(spot: str) -> list[Point]:
    x, y = maps.corner(spot)
    return [(x + across, y + down) for down in (1, 2) for across in range(1, maps.ACROSS)]
