"""What the screen shows, and where, in windows of each size."""

import pytest
from screen_player import Player, awaited, journal


@pytest.mark.parametrize("size", [(80, 24), (200, 60)])
@awaited
async def test_the_keys_open_their_pages_and_the_offers_stay_in_view(cli, size):
    async with Player(size=(100, 30)) as player:
        await player.pilot.resize_terminal(*size)
        for key, words in {"f1": "How to play", "f6": "Grit", "f8": "Esc goes back"}.items():
            await player.press(key)
            assert words in player.text
            assert "^Q leave" not in player.text
            await player.press("escape")
        for row in player.app.standing.offers:
            label = "Across country" if (row.key, size) == ("x", (80, 24)) else row.label[:15]
            assert f"{row.key} {label}" in player.text
        assert "^Q leave" in player.text
        assert "Grit" in player.text
        assert "Quest ○" in player.text


@awaited
async def test_the_least_screen_leaves_the_story_room(cli):
    async with Player(size=(80, 24)) as player:
        assert "※" in player.text
        assert player.app.layout.story.size.height >= 12
        assert "^Q leave" in player.text


@awaited
async def test_the_least_screen_shows_an_arrival_whole_with_its_odds_and_offers(shell):
    shell("new", "Dust Road", "--yes", "--no-git", "--seed", 3)
    async with Player(size=(80, 24), seed=3) as player:
        await player.enter("g")
        assert player.app.standing.runner.state.encounter
        await player.until(lambda: player.app.layout.odds.display)
        assert player.app.layout.odds.size.height == 1
        rows = [row.strip() for row in player.text.split("\n")]
        assert any(row.startswith(journal()[-1].body.title) for row in rows[3:])
        for row in player.app.standing.offers:
            assert f"{row.key} {row.label}" in player.text
            assert row.chance in player.text


@pytest.mark.parametrize(("size", "listed"), [((80, 24), False), ((80, 28), True)])
@awaited
async def test_in_a_scene_the_least_screen_runs_the_lettered_offers_together(cli, size, listed):
    async with Player(size=size) as player:
        assert ("by road" in player.text) == listed
        assert ("x Across country" in player.text) != listed
        await player.type("g")
        assert "by road" in player.text


@awaited
async def test_on_the_least_screen_a_fights_moves_keep_their_stakes(cli):
    cli("fight", "3 thugs", "--seed", 1, "--yes")
    async with Player(size=(80, 24)) as player:
        assert "DEX save against" in player.text


@awaited
async def test_a_long_list_scrolls_to_its_mark_and_says_how_much_is_left(cli):
    async with Player(size=(80, 24)) as player:
        await player.enter("b")
        last = list(player.question.options.values())[-1].partition(" (")[0]
        assert last not in player.text
        assert "↓ and" in player.text
        await player.press("up")
        assert last in player.marked
        assert "↓ and" not in player.text


@awaited
async def test_a_fights_odds_follow_its_offers(cli):
    cli("fight", "3 thugs", "--seed", 1, "--yes")
    async with Player() as player:
        assert "Shoot" in player.text
        await player.until(lambda: "you win about" in player.text)


@awaited
async def test_under_no_color_everything_is_in_the_terminals_own_ink_and_paper(cli, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with Player() as player:
        strips = player.app.screen._compositor.render_strips()
        styles = [part.style for strip in strips for part in strip if part.style]
        colours = {colour for it in styles for colour in (it.color, it.bgcolor) if colour}
        assert {colour.name for colour in colours} == {"default"}


@pytest.mark.parametrize("key", ["escape", "pagedown", "down"])
@awaited
async def test_in_a_short_window_page_up_gives_the_offers_room_to_the_story(cli, key):
    cli("note", "First line.\n\n" + "More.\n\n" * 6)
    async with Player(size=(80, 24)) as player:
        assert "First line." not in player.text
        await player.press("pageup")
        assert "First line." in player.text
        assert "Undo" not in player.text
        await player.press(key)
        assert "Undo" in player.text
