"""A campaign goes on when the player's tables lose something that is in play."""

import pytest
from shattering.dice import (
    KILLING_SHOT,
    MISS,
    SLOW,
)
from shattering.gunhands import answers, in_the_wild, ready

from soloslinger.engine.errors import Refused
from soloslinger.games.shattering.state import Encounter
from soloslinger.play.fights.odds import odds


def facing(kind):
    table = in_the_wild()
    table.state.encounter = Encounter("Trouble", [kind], "hostile")
    return table


def sheet(table):
    return table.game.sheets.sheet(table.state, table.tables)


def test_a_lost_foe_has_a_strangers_figures_under_its_own_name():
    table = facing("Mudlark")
    assert "Stalk" in answers(table)
    table.do("encounter", [SLOW, MISS, MISS], answer="fight", do="shoot")
    assert "no longer have Mudlark" in table.text
    assert [(foe.name, foe.ACC, foe.gun.name) for foe in table.foes] == [("Mudlark", 2, "Revolver")]
    assert [meter.label for meter in sheet(table).foes] == ["Mudlark"]
    assert table.do(odds).body.title == "Against a mudlark"


def test_a_foe_does_without_a_lost_weapon_but_no_new_foe_may_name_it():
    table = facing(foe := "Vane: 3 STR, blunderbuss")
    table.do("encounter", KILLING_SHOT, answer="fight", do="shoot")
    assert table.outcome == "victory"
    with pytest.raises(Refused, match="blunderbuss"):
        table.do("fight", foes=[foe], do="shoot")


def test_a_lost_gun_shoots_like_a_revolver():
    table = ready()
    table.hero.gun.name, table.hero.gun.shots = "Blunderbuss", 1
    assert "shoots like a revolver" in sheet(table).sections["Gun"][0]
    table.do("reload")
    assert (table.hero.gun.name, table.hero.gun.shots) == ("Blunderbuss", 6)


@pytest.mark.parametrize(("foes", "why"), [("", "at least one"), ("Vane: kazoo", "kazoo")])
def test_set_refuses_foes_that_could_not_be_fought(foes, why):
    with pytest.raises(Refused, match=why):
        facing("Drifter").set(f"encounter.foes={foes}")


def test_a_lost_terrain_says_how_to_put_it_back():
    table = ready()
    table.state.hexes["0,0"] = "bog | Sump"
    with pytest.raises(Refused, match=r"Sump.*bog.*trail\.terrains"):
        table.do("rest", kind="breather")
