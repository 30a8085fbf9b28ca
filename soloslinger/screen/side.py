"""The side pane, which follows the situation, and its two-line form for a narrow screen."""

from collections.abc import Sequence

from msgspec.structs import replace
from rich.text import Text
from textual.app import ComposeResult
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from soloslinger.drawing.sheets import text
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import clip
from soloslinger.play.people import relations
from soloslinger.play.sheet import Aim
from soloslinger.play.sites import alarm, plan
from soloslinger.play.state import Adventure, Story
from soloslinger.play.story import threads
from soloslinger.screen import lines
from soloslinger.screen.brief import Brief, hanging, stands_out
from soloslinger.screen.hexmap import HexMap
from soloslinger.screen.pane import Fitted

LEAST_MAP = 5
TALLEST_MAP = 23
LONGEST_AIM = 56
ROOM_FOR_ABOUT = 22
WAITING = "★"


class Rows(Fitted):
    """Lines that have been fitted to the width already."""

    rows: Sequence[Text] = ()

    def fill(self, rows: list[Text]) -> None:
        self.rows = rows
        self.refit()

    def fit(self, width: int) -> list[Strip]:
        return list(map(lines.strip, self.rows))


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

    def show(self, brief: Brief) -> None:
        self.brief = brief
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
        roomy = height >= ROOM_FOR_ABOUT and not (brief.sheet and brief.sheet.foes)
        aims = [line for aim in brief.aims for line in aim_lines(brief, aim, width, roomy)]
        if not isinstance(state, Adventure):
            self.above.fill(fitted(parted(aims, *remembered(state, width)), height))
            return
        middle = brief.foes(width) or site_plan(state, brief.warden, width, height - len(hero) - 1)
        above = fitted(parted(hero, middle), height)
        room = height - len(above) - (0 if middle else LEAST_MAP)
        below = fitted([Text(), *aims], room) if aims and room > 2 else []
        if not middle:
            above += [Text()] if room - len(below) > 2 else []
            waiting = dict.fromkeys((aim.at for aim in brief.aims if aim.at), WAITING)
            self.map.show(state, brief.warden.tables, waiting | {state.here: "@"})
        self.map.display = not middle
        self.above.fill(above)
        self.below.fill(below)


class StatusLines(Fitted):
    brief: Brief | None = None

    def show(self, brief: Brief) -> None:
        self.brief = brief
        self.refit()

    def fit(self, width: int) -> list[Strip]:
        if not (brief := self.brief):
            return []
        (leading, rest), counts = brief.meters(figures=True), brief.counts()
        figures = [*leading, *counts[:2], *rest, *counts[2:]]
        # What has just changed is the last to be left out.
        while len(figures) > 1 and Text("  ").join(figures).cell_len > width:
            steady = [at for at, figure in enumerate(figures) if not stands_out(figure)]
            del figures[steady[-1] if steady else -1]
        rows = [Text("  ").join(figures), situation(brief, width)]
        return [lines.strip(lines.cut(row, width)) for row in rows if row]


def situation(brief: Brief, width: int) -> Text:
    """Warnings, then the foes or else the aims. Their notes are dropped until it all fits."""
    state, foes = brief.state, brief.sheet.foes if brief.sheet else []
    items = [[warning] for warning in brief.warnings()]
    if foes:
        items += [[brief.foe(foe), text(foe.remarks[0], "dim")] for foe in foes]
    else:
        if isinstance(state, Adventure) and state.site:
            items.append([text(alarm.describe(state.site))])
        items += [brief.aim(short(aim)) for aim in sorted(brief.aims, key=lambda it: not it.urgent)]

    def line() -> Text:
        return Text.assemble((" · ", "dim")).join(Text(" ").join(item) for item in items)

    for item in reversed(items):
        if line().cell_len > width:
            del item[1:]
    return line()


def aim_lines(brief: Brief, aim: Aim, width: int, roomy: bool) -> list[Text]:
    """An aim's name and note, with what it is between them if there is room."""
    name, *note = brief.aim(short(aim))
    if not (roomy and aim.about):
        return hanging([name, *note], width)
    parts = [text(clip(aim.about, 2 * LONGEST_AIM), "italic"), *note]
    below = (line for part in parts for line in lines.wrap(part, width - len(lines.INDENT)))
    return [name, *(Text.assemble(lines.INDENT, line) for line in below)]


def short(aim: Aim) -> Aim:
    return replace(aim, label=clip(aim.label, LONGEST_AIM))


def parted(*groups: list[Text]) -> list[Text]:
    """The groups, with a blank line between each and the next."""
    return [line for group in groups if group for line in (Text(), *group)][1:]


def fitted(rows: list[Text], height: int) -> list[Text]:
    return rows if len(rows) <= height else [*rows[: height - 1], Text("…", "dim")]


def site_plan(state: Adventure, w: Warden, width: int, height: int) -> list[Text]:
    """The plan of the site that the hero is in. If it is too tall, the part round the hero."""
    if not ((site := state.site) and state.visit and state.room):
        return []
    found = lines.flow([text(site.name, "bold"), text(alarm.describe(site), "dim")], width)
    rows = plan.drawing(site, state.visit.room, width, named=False)
    y = next(y for y, row in enumerate(rows) if "[@" in row)
    room = max(height - len(found) - 1, 1)
    top = max(min(y - room // 2, len(rows) - room), 0)
    margin = " " * ((width - max(map(len, rows))) // 2)
    drawn = [text(margin + row) for row in rows[top : top + room]]
    for row in drawn:
        row.highlight_regex("[─│]+", "dim")
        row.highlight_regex(r"\[@.]", "bold reverse")
    key = [text(f"@  {state.room.title}"), *(text(clue, "dim") for clue in plan.clues(site, w))]
    return parted(found, drawn, [lines.cut(line, width) for line in key])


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
