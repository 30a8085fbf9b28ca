"""What was named from the player's tables goes on working once those are deleted."""

import pytest
from harness import average
from lead import roll
from lead.roll import MAXIMUM, MISS, UNSURE, WANTS_INFO

from soloslinger.engine.library import Library
from soloslinger.play.fights import odds
from soloslinger.play.ruleset import Orders

OWN = """
[foes.Dragon]
stats = "30 Grit, 3 DEF, 18 STR, breath (d12)"

[guns.Cannon]
damage = "d12"
shots = 3
range = "long"

[relics."Glass Eye"]
about = "It sees."
charges = 2

[beasts.Goat]
stats = "2 Grit, 8 STR, horns (d4)"
about = "It eats anything."
"""


@pytest.fixture
def table(tmp_path):
    (tmp_path / "own.toml").write_text(OWN)
    table = average()
    table.tables = Library(*table.game.folders, own=tmp_path)
    return table


def delete_tables(table):
    table.tables = Library(*table.game.folders)
    return table


def sheet(table):
    return table.game.sheets.sheet(table.state, table.tables)


def test_a_lost_foe_fights_on_with_a_strangers_knife_under_its_own_name(table):
    table.do("fight", MISS, foes=["dragon"], do="shoot")
    delete_tables(table).do("fight", [*MISS, *roll.foe_hit(4)], do="shoot")
    assert "no longer have Dragon" in table.text
    assert table.entry.front.rolls[-1] == "Dragon's knife d6: 4"
    assert [(foe.label, foe.value) for foe in sheet(table).foes] == [("Dragon", 30)]
    odds.odds(Orders()).play(table.game, table.state, w := table.warden())
    assert w.page.title == "Against a dragon"


def test_a_lost_foe_that_is_waiting_has_a_strangers_figures(table):
    table.do("meet", [*UNSURE, WANTS_INFO])
    delete_tables(table.set("encounter.foes=Dragon"))
    table.do("encounter", MISS, answer="fight", do="shoot")
    assert [(foe.name, foe.grit, foe.STR) for foe in table.foes] == [("Dragon", 3, 10)]


def test_a_lost_gun_fires_as_the_first_gun_and_is_inherited_as_one(table):
    delete_tables(table.set("gun=cannon"))
    assert sheet(table).warnings == ["gun not in your tables: fires as a six shooter"]
    table.do("fight", MAXIMUM, foes=["Post: 60 Grit, 10 STR"], do="shoot")
    assert table.foes[0].grit == 60 - 8
    table.set("str=0").do("heir", who="kin")
    assert table.hero.gun.name == "Six shooter"


def test_a_lost_relic_and_a_lost_beast_stay_with_you(table):
    table.do("take", item="glass eye")
    table.do("recruit", kind="goat", name="Nan")
    delete_tables(table).do("use-item", item="glass eye")
    assert (table.hero.relics, sheet(table).friends) == ({"Glass Eye": 1}, ["Nan"])
