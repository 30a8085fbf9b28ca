"""The full-size views of the map, the sheet and the people."""

from typing import ClassVar, TypeVar

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from soloslinger.drawing import maps, sheets, told
from soloslinger.drawing.sheets import text
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import capital, sentence
from soloslinger.play.map import hexes, land
from soloslinger.play.sites import plan
from soloslinger.play.state import Adventure
from soloslinger.play.story import cast, threads
from soloslinger.runner import Runner
from soloslinger.screen import lines
from soloslinger.screen.hexmap import HexMap

T = TypeVar("T")
LEGEND = 32


class View(ModalScreen[T]):
    DEFAULT_CSS = """
    View { background: ansi_default; color: ansi_default; }
    View > VerticalScroll {
        align-horizontal: center;
        scrollbar-size-vertical: 1;
        scrollbar-color: ansi_bright_black;
        scrollbar-background: ansi_default;
        & > Static { width: 100%; max-width: 84; padding: 1 1 0 1; }
    }
    View > .keys { dock: bottom; height: 1; padding: 0 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape,q", "dismiss", show=False)]

    def __init__(self, runner: Runner) -> None:
        super().__init__()
        self.runner, self.state = runner, runner.state

    def compose(self) -> ComposeResult:
        try:
            return list(self.contents())
        except Refused as error:
            return self.page(text(str(error), "red"))

    def contents(self) -> ComposeResult:
        raise NotImplementedError

    def page(self, content: RenderableType) -> ComposeResult:
        yield VerticalScroll(Static(content))
        yield Static(keys({"Esc": "back", "↑↓": "scroll"}), classes="keys")


class SheetView(View[None]):
    def contents(self) -> ComposeResult:
        sheet = self.runner.sheet()
        lacking = text("A story with no rules has no sheet.")
        yield from self.page(sheets.panel(sheet, self.runner.stamp()) if sheet else lacking)


class PeopleView(View[None]):
    def contents(self) -> ComposeResult:
        state, known = self.state, cast.whole(self.state, self.runner.warden())
        groups: dict[str, list[str]] = {"People": [], "Threads": [], "Places": [], "Gone": []}
        for name, it in known.items():
            group = "Gone" if it.gone else "People" if it.kind == "person" else "Places"
            groups[group].append(cast.line(state, name, it))
        groups["Threads"] = [threads.line(state, *it) for it in threads.still_open(state).items()]
        parts: list[RenderableType] = []
        for title, members in groups.items():
            if members:
                parts += [text(title, "bold red")]
                parts += [Padding(lines.text(told.spans(it)), (0, 0, 1, 2)) for it in members]
        yield from self.page(Group(*parts) if parts else text("You have met nobody yet."))


class MapView(View[str | None]):
    """It is dismissed with the spot to ride to, if one is chosen. In a site it shows the plan."""

    DEFAULT_CSS = f"""
    MapView {{ align: center middle; }}
    MapView > Horizontal {{ max-width: 140; max-height: 44; }}
    MapView #legend {{
        width: {LEGEND + 2}; height: 1fr; padding: 0 1; content-align: left middle;
    }}
    MapView #about {{
        height: 4; max-width: 140; padding: 0 1; border-top: solid ansi_bright_black;
    }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("tab", "next_place(1)", show=False),
        Binding("shift+tab", "next_place(-1)", show=False),
        Binding("m", "country", show=False),
    ]

    def __init__(self, runner: Runner, spot: str = "") -> None:
        """With a `spot` it opens on that hex, even in a site."""
        super().__init__(runner)
        self.spot, self.map = spot, HexMap()

    def contents(self) -> ComposeResult:
        if not isinstance(state := self.state, Adventure):
            yield from self.page(text("A story with no rules has no map."))
        elif state.site and not self.spot:
            heading, *rest = plan.lines(state, self.runner.warden())
            yield VerticalScroll(Static(Text("\n").join([text(heading, "bold"), *map(text, rest)])))
            yield Static(keys({"Esc": "back", "m": "the country round about"}), classes="keys")
        else:
            tables, spots = self.runner.tables, maps.world(state, state.here)
            self.key = maps.terrain_key(state, tables, spots)
            self.map.show(state, tables, maps.lettered(state, tables, spots))
            self.map.point_at(self.spot or state.here)
            yield Horizontal(self.map, Static(id="legend"))
            yield Static(id="about")
            told_keys = {
                "Esc": "back",
                "←↑↓→": "choose",
                "Tab": "next place",
                "Enter": "ride there",
            }
            yield Static(keys(told_keys), classes="keys")

    async def action_country(self) -> None:
        if isinstance(self.state, Adventure) and not self.map.tale:
            self.spot = self.state.here
            await self.recompose()
            self.map.focus()

    def action_next_place(self, by: int) -> None:
        if places := list(self.map.labels):
            at = places.index(self.map.cursor) if self.map.cursor in places else 0
            self.map.point_at(places[(at + by) % len(places)])

    def on_hex_map_drawn(self) -> None:
        if tale := self.map.tale:
            self.query_one("#about", Static).update(self.about(tale, self.map.cursor))
            self.query_one("#legend", Static).update(self.legend(tale))

    def on_hex_map_chosen(self, event: HexMap.Chosen) -> None:
        event.stop()
        if event.again and self.map.tale and event.spot != self.map.tale.here:
            self.dismiss(event.spot)

    def about(self, tale: Adventure, spot: str) -> Text:
        terrain = land.terrain(tale, self.runner.tables, spot).name
        facts = [f"{terrain}, {hexes.way_to(tale, spot)}"]
        facts += [] if hexes.visited(tale, spot) else ["only heard of"]
        notes = [", ".join(maps.contents(tale, spot)), *tale.traces.get(spot, [])]
        notes += [name for name, it in threads.still_open(tale).items() if it.at == spot]
        notes.append(", ".join(n for n, it in tale.cast.items() if it.at == spot and not it.gone))
        said = " ".join(sentence(capital(note)) for note in notes if note)
        name = hexes.at(tale, spot).name
        return lines.text([(name, "bold"), (f"  {', '.join(facts)}\n", "dim"), (said, "")])

    def legend(self, tale: Adventure) -> Text:
        found = []
        for spot, label in self.map.labels.items():
            name = (hexes.at(tale, spot).name, "reverse" if spot == self.map.cursor else "")
            why = tale.landmarks().get(spot, "").partition(": ")[0]
            line = lines.text([(f"{label} ", "bold"), name, (f"  {why}", "dim")])
            found.append(lines.cut(line, LEGEND))
        key = map(lines.text, self.key)
        found += [
            Text(),
            *lines.flow(key, LEGEND),
            Text(),
            *lines.wrap(lines.text(maps.MARKS), LEGEND),
        ]
        return Text("\n").join(found)


def keys(labels: dict[str, str]) -> Text:
    return Text("   ").join(
        Text.assemble((key, "bold"), (f" {label}", "dim")) for key, label in labels.items()
    )
