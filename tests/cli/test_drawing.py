import os

import pytest
from terminal import Terminal


def test_the_map_marks_you_the_trail_and_the_quest(cli):
    cli("travel", "s", "--dice", "6,1,4,4")
    drawn = cli("map")
    assert "/@.. \\" in drawn
    assert "\\_•__/" in drawn
    assert ": Quest" in drawn


def test_a_large_map_is_windowed_to_80_columns(cli, monkeypatch):
    monkeypatch.setattr("shutil.get_terminal_size", lambda: os.terminal_size((80, 24)))
    row = ", ".join(f'"{q},{-q // 2}" = "desert | Pan {q}"' for q in range(5, 60))
    path = cli.entries[0]
    path.write_text(path.read_text().replace("hexes = { ", f"hexes = {{ {row}, "))
    drawn = cli("map")
    assert "more hexes" in drawn
    assert max(map(len, drawn.partition("\n\n")[0].splitlines())) <= 80
    assert "@" not in cli("map", "Pan 50").partition("\n\n")[0]


@pytest.mark.parametrize("command", ["sheet", "map", "read", "recap", "card"])
def test_a_pipe_gets_no_colour_and_text_stays_text(cli, command):
    cli("set", "name=[red]Bo\x1b[2J", "-m", "\x1b]0;owned\x07")
    assert "\x1b" not in cli(command)
    assert "[red]Bo" in cli("sheet")


def test_a_card_is_drawn_as_a_card(cli):
    player = Terminal("card", "--yes", "--drawn", "the tower reversed")
    for text in ("╭──", "reversed", "THE TOWER", "XVI", "──╯"):
        player.see(text)
    assert player.status() == 0
