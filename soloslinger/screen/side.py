"""The side pane, which follows the situation, and its two-line form for a narrow screen."""

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from soloslinger.drawing.sheets import text
from soloslinger.engine.words import clip
from soloslinger.play.people import relations
from soloslinger.play.sheet import Aim
from soloslinger.play.sites import alarm, plan
from soloslinger.play.state import Adventure, Story
from soloslinger.play.story import threads
from soloslinger.runner import Runner
from soloslinger.screen import lines
from soloslinger.screen.brief import Brief, hanging
from soloslinger.screen.hexmap import HexMap

LEAST_MAP = 5
TALLEST_MAP = 23
LONGEST_AIM = 56
WAITING = "★"


class Rows(Widget):
    """Lines that have been fitted to the width already."""

    DEFAULT_CSS = "Rows { height: auto; }"
    ALLOW_SELECT = False
    rows: tuple[Text, ...] = ()

    def show(self, rows: list[Text]) -> None:
        before, self.rows = self.rows, tuple(rows)
        self.refresh(layout=len(before) != len(rows))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.rows)

    def render_line(self, y: int) -> Strip:
        row = lines.strip(self.rows[y] if y < len(self.rows) else Text())
        return row.adjust_cell_length(self.size.width, self.rich_style).apply_style(self.rich_style)


class Side(Widget):
    DEFAULT_CSS = """
    Side { width: 36; height: 1fr; }
    """

    class HexChosen(Message):
        def __init__(self, spot: str) -> None:
            super().__init__()
            self.spot = spot

    def __init__(self, *, id: str | None = None, classes: str | None = None) -> None:
        super().__init__(id=id, classes=classes)
        self.brief: Brief | None = None
        self.above, self.map, self.below = Rows(), HexMap(), Rows()
        self.map.display, self.map.styles.max_height = False, TALLEST_MAP

    def compose(self) -> ComposeResult:
        yield from (self.above, self.map, self.below)

    def show(self, runner: Runner) -> None:
        self.brief, self.tables = Brief(runner, self.brief), runner.tables
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def on_hex_map_chosen(self, event: HexMap.Chosen) -> None:
        event.stop()
        self.post_message(self.HexChosen(event.spot))

    def redraw(self) -> None:
        if not ((brief := self.brief) and self.size.area):
            return
        (width, height), state = self.size, brief.state
        hero = brief.hero(width)
        aims = [line for aim in brief.aims for line in hanging(brief.aim(short(aim)), width)]
        if not isinstance(state, Adventure):
            self.above.show(fitted(parted(aims, *remembered(state, width)), height))
            return
        middle = brief.foes(width) or site_plan(state, width, height - len(hero) - 1)
        self.map.display = not middle
        self.above.show(above := fitted(parted(hero, middle), height) if middle else [*hero])
        room = height - len(above) - (0 if middle else LEAST_MAP)
        self.below.show(fitted([Text(), *aims], room) if aims and room > 1 else [])
        if not middle:
            waiting = dict.fromkeys((aim.at for aim in brief.aims if aim.at), WAITING)
            self.map.show(state, self.tables, waiting | {state.here: "@"})


class StatusLines(Rows):
    DEFAULT_CSS = "StatusLines { height: 2; }"
    brief: Brief | None = None

    def show(self, runner: Runner) -> None:  # type: ignore[override]
        self.brief = Brief(runner, self.brief)
        self.redraw()

    def on_resize(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        if not (brief := self.brief):
            return
        state, (drawn, rest) = brief.state, brief.meters()
        counts, foes = brief.counts(), brief.sheet.foes if brief.sheet else []
        second = brief.warnings()
        second += [Text.assemble(brief.foe(it), text(f" {it.remarks[0]}", "dim")) for it in foes]
        if isinstance(state, Adventure) and state.site and not foes:
            second.append(text(alarm.describe(state.site)))
        if not foes:
            second += [Text(" ").join(brief.aim(short(aim))) for aim in brief.aims]
        first = Text("  ").join([*drawn, *counts[:2], *rest, *counts[2:]])
        rows = [first, Text.assemble(("  ·  ", "dim")).join(second)]
        super().show([lines.cut(row, self.size.width) for row in rows if row])


def short(aim: Aim) -> Aim:
    return replace(aim, label=clip(aim.label, LONGEST_AIM))


def parted(*groups: list[Text]) -> list[Text]:
    """The groups, with a blank line between each and the next."""
    return [line for group in groups if group for line in (Text(), *group)][1:]


def fitted(rows: list[Text], height: int) -> list[Text]:
    return rows if len(rows) <= height else [*rows[: height - 1], Text("…", "dim")]


def site_plan(state: Adventure, width: int, height: int) -> list[Text]:
    """The plan of the site that the hero is in. If it is too big, the part round the hero."""
    if not ((site := state.site) and state.visit):
        return []
    found = lines.flow([text(site.name, "bold"), text(alarm.describe(site), "dim")], width)
    rows = plan.drawing(site, state.visit.room, width)
    y, x = next((y, row.index("[@")) for y, row in enumerate(rows) if "[@" in row)
    end, room = rows[y].index("]", x) + 1, max(height - len(found) - 1, 1)
    left = max(min((x + end - width) // 2, max(map(len, rows)) - width), 0)
    top = max(min(y - room // 2, len(rows) - room), 0)
    drawn = [text(row) for row in rows]
    for row in drawn:
        row.highlight_regex("[─│]+", "dim")
    drawn[y].stylize("bold", x, end)
    return parted(found, [row[left : left + width] for row in drawn[top : top + room]])


def remembered(state: Story, width: int) -> list[list[Text]]:
    """The open threads and the people, which are all that a story with no rules has."""
    groups = {
        "Threads": [name for name, it in threads.still_open(state).items() if not it.promise],
        "People": relations.at_large(state)[::-1],
    }
    found = [
        [text(title, "bold"), *(line for name in names for line in hanging([text(name)], width))]
        for title, names in groups.items()
        if names
    ]
    return found or [lines.wrap(text("Threads, people and clocks will gather here.", "dim"), width)]
