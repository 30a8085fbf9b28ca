"""What was named from the player's tables must not stop play once those are deleted."""

import pytest
from meridian.drifters import POST, drifter

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.play.fights import odds
from soloslinger.play.ruleset import Orders
from soloslinger.play.state import Encounter

# The foe's name is part of one of ours, the Ash Dog, which must not take its place.
OWN = """
[foes]
Dog = { stats = "8 Defense, 30 Blood" }
[items]
Culverin = { damage = "d6", reach = "far", shots = 4 }
[hexes]
Salt = { working = "small", harms = "d6" }
[traits]
Dizzy = { forces = "freeze" }
"""


@pytest.fixture
def own(tmp_path):
    """A drifter who has those tables."""
    (tmp_path / "own.toml").write_text(OWN)
    table = drifter("blood=99")
    table.tables = Library(*table.game.folders, own=tmp_path)
    return table


def delete_tables(table):
    table.tables = table.tables.beside(None)


def chance_of_winning(table):
    return odds.simulate(table.game, table.state, table.warden(), [], Orders(), 20).win


def test_a_lost_foe_fights_on_with_a_strangers_figures(own):
    own.do("fight", foes=["dog"], do="aim")
    delete_tables(own)
    assert [foe.label for foe in own.game.sheets.sheet(own.state, own.tables).foes] == ["Dog"]
    assert chance_of_winning(own) == 1
    own.do("fight", auto=True)
    assert "Your tables no longer have Dog" in own.text
    assert own.outcome == "victory"


def test_a_lost_foe_can_still_be_faced(own):
    own.state.encounter = Encounter("A dog", ["Dog"], "hostile")
    delete_tables(own)
    answers = [offer.label for offer in own.offers() if offer.kind == "answer"]
    assert answers == ["Talk it down", "Hide or sneak", "Run", "Fight"]
    assert chance_of_winning(own) == 1
    own.do("encounter", answer="fight", do="aim")
    assert [(foe.name, foe.blood) for foe in own.foes] == [("Dog", 6)]


def test_a_foe_that_is_set_in_other_words_is_not_taken_for_lost(own):
    own.state.encounter = Encounter("A dog", ["Dog"], "hostile")
    own.set("encounter.foes=ash dogs")
    assert own.state.encounter.foes == ["Ash Dog"]


def test_a_lost_gun_names_the_cure_and_the_plan_does_without_it(own):
    own.set("gun=culverin").do("fight", foes=[POST], do="aim")
    delete_tables(own)
    with pytest.raises(Refused, match=r"no longer have the gun Culverin.*set gun="):
        own.do("fight", do="shoot")
    assert "Shoot" not in [offer.label for offer in own.offers()]
    own.do("fight", auto=True)
    assert own.outcome == "victory"
    assert own.set("gun=revolver").hero.shots == 6


def test_a_lost_hex_or_condition_does_nothing(own):
    own.set("hexes=salt", "conditions=dizzy").do("fight", foes=[POST], do="aim")
    delete_tables(own)
    assert "Hexes" not in own.game.sheets.sheet(own.state, own.tables).sections
    assert "Hex" not in [offer.group for offer in own.offers()]
    own.do("fight", do="shoot")
    assert own.hero.shots == 5
    assert own.set("conditions=").hero.conditions == []
