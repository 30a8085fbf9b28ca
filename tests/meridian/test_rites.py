"""The known drifter has Weird +1, 7 rations and $3."""

import pytest
from meridian.drifters import drifter, fighting
from meridian.faces import REPAID, SNAKE_EYES, die, natural

from soloslinger.engine.errors import Refused


@pytest.mark.parametrize(("roll", "doom"), [(9, 1), (8, 4)])
def test_a_rite_takes_the_day_and_an_offering_and_risks_doom(roll, doom):
    table = drifter("doom=3")
    table.do("rite", natural(roll), what="swept tracks")
    hero = table.hero
    assert (hero.doom, hero.rations, hero.dollars, table.state.phase) == (doom, 6, 2, "night")


@pytest.mark.parametrize(
    ("what", "dice", "after"),
    [
        ("empty chair", natural(7) + die(2, 3), (6, 1, 0, 11)),
        ("small funeral", natural(11), (1, 0, 1, 11)),
        ("dangerous lay the miller to rest", natural(9), (1, 1, 0, 11)),
        ("empty chair", SNAKE_EYES + REPAID + die(4), (1, 1, 1, 7)),
    ],
)
def test_what_a_rite_does(what, dice, after):
    table = drifter("nerve=1", "wounds=1")
    table.do("rite", dice, what=what)
    assert (table.hero.nerve, table.hero.wounds, table.hero.doom, table.hero.blood) == after


@pytest.mark.parametrize("change", ["rations=0", "dollars=0", "phase=night"])
def test_a_rite_needs_time_and_components(change):
    with pytest.raises(Refused, match="A rite"):
        drifter(change).do("rite", what="empty chair")


def test_a_rite_is_no_combat_spell():
    with pytest.raises(Refused, match="fight"):
        fighting().do("rite", what="empty chair")
