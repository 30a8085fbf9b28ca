"""A complication suits where it comes: on the trail, inside a site or in a fight."""

from pathlib import Path

import pytest
from harness import average

from soloslinger.engine.library import Library
from soloslinger.play.state import Room, Site, Visit

GENERAL = ["complications", "echo-person", "echo-thread", "echo-quest", "echo-clock"]
SEVEN = [3, 4]


@pytest.fixture
def table():
    table = average()
    table.do("add-cast", name="Dr. Vane")
    table.do("add-thread", name="The stolen bell")
    table.do("add-clock", name="The posse", size=100)
    return table


def go_inside(table):
    here, rooms = table.state.here, {"a1": Room("The adit")}
    table.state.sites[here] = Site("mine", "Dunn's Mine", "", rooms, "a1", "a1")
    table.state.scene, table.state.visit = None, Visit(here, "a1")


def start_fight(table):
    table.do("fight", foes=["Post: 90 Grit, 10 STR, 1 DEX, 18 HRT, nip (d4)"], next=True)


def tables_drawn(table):
    table.state.seen = {}
    for seed in range(80):
        table.do("ask", SEVEN, seed=seed)
        assert "{" not in table.text
    return set(table.state.seen)


@pytest.mark.parametrize(
    ("steps", "ending"),
    [
        ([], ""),
        ([go_inside], "-site"),
        ([start_fight], "-fight"),
        ([go_inside, start_fight], "-fight"),
    ],
)
def test_each_place_has_its_own_complications_and_echoes(table, steps, ending):
    for step in steps:
        step(table)
    assert tables_drawn(table) == {name + ending for name in GENERAL}


@pytest.mark.parametrize(
    ("own", "used"),
    [
        (["complications"], "complications"),
        (["complications", "complications-fight"], "complications-fight"),
    ],
)
def test_the_players_own_complications_come_before_ours(table, own, used):
    Path("tables").mkdir()
    for name in own:
        Path(f"tables/{name}.toml").write_text(f'[{name}]\nrows = ["Rain.", "Hail."]\n', "utf-8")
    table.tables = Library(*table.game.folders, own=Path("tables").absolute())
    start_fight(table)
    assert [name for name in tables_drawn(table) if name.startswith("complications")] == [used]
