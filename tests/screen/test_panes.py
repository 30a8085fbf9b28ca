"""The story pane, the side pane and the views, in a small app of their own."""

import asyncio

import pytest
from textual.app import App
from textual.containers import Horizontal

from soloslinger import turn
from soloslinger.engine.warden import Page
from soloslinger.play.map import hexes
from soloslinger.play.story import writing
from soloslinger.runner import Runner
from soloslinger.screen import story
from soloslinger.screen.brief import Brief
from soloslinger.screen.hexmap import HexMap, inside
from soloslinger.screen.side import Side, StatusLines
from soloslinger.screen.story import Story
from soloslinger.screen.views import MapView, PeopleView, SheetView

MARKUP = "[bold]so[/] [@click=app.quit]$x[/] **far**"


class Host(App):
    def __init__(self, folder):
        super().__init__(ansi_color=True)
        self.runner, self.chosen = Runner.open(folder, {}), []
        self.story, self.side, self.status = Story(), Side(), StatusLines()

    def compose(self):
        yield Horizontal(self.story, self.side)
        yield self.status

    def on_side_hex_chosen(self, event):
        self.chosen.append(event.spot)

    async def catch_up(self):
        self.runner.load()
        self.story.show(self.runner.campaign)
        self.side.show(brief := Brief(self.runner, self.side.brief))
        self.status.show(brief)
        await self.pilot.pause()

    async def open(self, view):
        await self.push_screen(view(self.runner), self.chosen.append)
        await self.pilot.pause()

    def strips(self, widget=None):
        x, y, width, height = (widget or self.screen).region
        rows = self.screen._compositor.render_strips()[y : y + height]
        return [row.crop(x, x + width) for row in rows]

    def seen(self, widget=None):
        return "\n".join(row.text.rstrip() for row in self.strips(widget))

    def marked(self, widget):
        return [it.text for row in self.strips(widget) for it in row if it.style.reverse]


def hosted(game="lead", size=(100, 30)):
    """Run the test, which takes the command line and the app, inside the app."""

    def decorate(test):
        async def run(shell):
            app = Host(shell.folder)
            async with app.run_test(size=size) as app.pilot:
                await app.catch_up()
                await test(shell, app)

        def plain(shell):
            if game == "lead":
                shell.start()
            else:
                shell("new", "Dust Road", "--seed", 1, "--game", game)
            asyncio.run(run(shell))

        return plain

    return decorate


def write_notes(app, count):
    runner = app.runner
    runner.load()
    new = []
    for number in range(count):
        step = writing.note(f"Page {number}.")
        new += turn.play(runner.game, runner.state, runner.warden(), step, 0, id)
    runner.save(new, "")


@hosted()
async def test_a_players_text_is_never_markup(cli, app):
    cli("note", f"{MARKUP} \x1b[2J")
    cli("thread", "add", "[red]Pay[/]", "--to", "[b]Ada")
    await app.catch_up()
    assert f"{MARKUP} \ufffd[2J" in app.seen(app.story)
    assert "[red]Pay[/]" in app.seen(app.side)
    await app.open(PeopleView)
    assert "[b]Ada" in app.seen()


@hosted(size=(200, 60))
async def test_long_lines_keep_to_a_books_measure_and_lose_nothing(cli, app):
    cli("note", "ж" * 300 + " 馬" * 200)
    await app.catch_up()
    seen = app.seen(app.story)
    assert (seen.count("ж"), seen.count("馬")) == (300, 200)
    assert max(len(line.strip()) for line in seen.splitlines()) == story.MEASURE


@hosted()
async def test_the_story_follows_an_undo_and_an_outside_edit(cli, app):
    cli("note", "The mule is grey.")
    cli("note", "A mistake.")
    await app.catch_up()
    assert "A mistake." in app.seen()
    cli("undo")
    cli.entries[-1].write_text(cli.entries[-1].read_text("utf-8").replace("grey", "roan"), "utf-8")
    await app.catch_up()
    assert "A mistake." not in app.seen()
    assert "The mule is roan." in app.seen()


@hosted()
async def test_an_entry_that_takes_an_undone_ones_place_is_shown(cli, app):
    cli("note", "A mistake.")
    await app.catch_up()
    cli("undo")
    cli("note", "Better.")
    await app.catch_up()
    assert "A mistake." not in app.seen()
    assert "Better." in app.seen()


@hosted("none")
async def test_scrolling_back_passes_every_entry_and_keeps_few(cli, app):
    write_notes(app, count := 3 * story.MOST_KEPT)
    await app.catch_up()
    seen = app.seen()
    assert "Page 0." not in seen
    while "The story begins" not in seen:
        app.story.action_page_up()
        seen += "\n".join(row.text for row in app.story.drawn)
    assert all(f"Page {number}." in seen for number in range(count))
    assert len(app.story.kept) <= story.MOST_KEPT


@hosted("none")
async def test_the_reader_keeps_their_place_until_there_is_a_new_entry(cli, app):
    write_notes(app, 60)
    await app.catch_up()
    app.story.focus()
    await app.pilot.press("home", "down", "pagedown")
    before = app.seen(app.story)
    await app.catch_up()
    assert app.seen(app.story) == before
    assert "The story goes on below" in before
    cli("note", "Onward.")
    await app.catch_up()
    assert app.seen(app.story).endswith("Onward.")


@hosted(size=(80, 12))
async def test_a_turn_too_long_for_the_pane_says_so(cli, app):
    cli("note", "Word.\n" * 30)
    await app.catch_up()
    assert "more lines of this turn" in app.seen(app.story).splitlines()[0]


@hosted()
async def test_unsaved_pages_give_way_to_the_entry(cli, app):
    app.story.pending([Page("ask", "At the ford", lines=["The water is **high** (d6: 4)."])])
    await app.pilot.pause()
    assert "The water is high (d6: 4)." in app.seen()
    app.story.dice = False
    await app.pilot.pause()
    assert "The water is high." in app.seen()
    cli("note", "Across.")
    await app.catch_up()
    assert "At the ford" not in app.seen()


@hosted()
async def test_a_saved_card_is_drawn_with_its_number(cli, app):
    cli("card", "--drawn", "tower reversed")
    await app.catch_up()
    for row in ("XVI", "THE TOWER", "reversed"):
        assert f"│{row.center(15)}│" in app.seen()


@hosted()
async def test_a_changed_value_stands_out_until_the_next_entry(cli, app):
    assert app.marked(app.status) == []
    cli("set", "lead=77")
    for _ in range(2):
        await app.catch_up()
        assert app.marked(app.status) == ["77"]
        assert "77" in app.marked(app.side)
    cli("note", "Later.")
    await app.catch_up()
    assert app.marked(app.status) == []


@hosted()
async def test_the_side_has_the_quest_the_rival_and_promises(cli, app):
    cli("thread", "add", "The letter", "--to", "Ada", "--days", 2)
    await app.catch_up()
    seen = app.seen(app.side)
    assert "Quest ○○○○○" in seen
    assert f"{app.runner.state.rival.name} ○○○○" in seen
    assert "The letter  due in 2 days" in seen


@hosted()
async def test_foes_take_the_maps_place(cli, app):
    assert "@" in app.seen(app.side)
    cli("fight", "2 wolves", "--range", "long", "--do", "shoot", "--seed", 1)
    await app.catch_up()
    seen = app.seen(app.side)
    assert "@" not in seen
    assert app.runner.state.fight.standing
    for foe in app.runner.state.fight.standing:
        assert seen.index(f"{foe.range.title()} range ─") < seen.index(foe.name)
        assert foe.name in app.seen(app.status)


@hosted()
async def test_a_click_on_the_sides_map_chooses_a_hex(cli, app):
    [goal], chart = app.runner.state.landmarks(), app.side.query_one(HexMap)
    (x, y), (left, top) = inside(goal)[0], chart.origin
    await app.pilot.click(chart, (x - left, y - top))
    await app.pilot.pause()
    assert app.chosen == [goal]


@hosted(size=(80, 24))
async def test_the_map_tells_of_a_hex_and_rides_to_it(cli, app):
    state = app.runner.state
    [goal] = state.landmarks()
    await app.open(MapView)
    await app.pilot.press("enter")
    assert app.chosen == []
    await app.pilot.press("tab")
    assert hexes.bearing(state.here, goal) in app.seen()
    await app.pilot.press("enter")
    assert app.chosen == [goal]


@hosted()
async def test_the_arrows_go_to_the_hex_that_lies_that_way(cli, app):
    state = app.runner.state
    state.hexes = dict.fromkeys([state.here, *hexes.ring(state.here, 1)], state.hexes[state.here])
    await app.open(MapView)
    await app.pilot.press("right", "left", "up", "enter")
    assert app.chosen == [hexes.neighbour(state.here, "n")]


@hosted()
async def test_a_terrain_that_the_tables_lack_is_named(cli, app):
    state = app.runner.state
    state.hexes[hexes.neighbour(state.here, "n")] = "moon | Tycho"
    app.side.redraw()
    await app.pilot.pause()
    assert '"moon"' in app.seen(app.side)
    await app.open(MapView)
    assert '"moon"' in app.seen()


@pytest.mark.parametrize("game", ["lead", "frontier", "meridian", "shattering", "none"])
def test_every_game_has_its_panes_and_views(shell, game):
    @hosted(game)
    async def look(cli, app):
        cli("thread", "add", "The letter", "--to", "Ada", "--days", 1)
        await app.catch_up()
        sheet = app.runner.sheet()
        assert "due tomorrow" in app.seen(app.side)
        assert "The letter" in app.seen(app.status)
        wanted = {SheetView: sheet.name, MapView: "North is up"} if sheet else {MapView: "no map"}
        for view, words in (wanted | {PeopleView: "Ada"}).items():
            await app.open(view)
            assert words in app.seen()
            await app.pilot.press("escape")
        assert len(app.screen_stack) == 1

    look(shell)
