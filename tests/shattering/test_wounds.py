"""Bleeding out, doctors, death and return, with the source's numbers."""

import re

import pytest
from shattering.dice import (
    ARM,
    CHEST,
    DIES,
    FALLS,
    HIT,
    LEFT,
    LEFT_FOR_DEAD,
    LEG,
    LIVES,
    MISS,
    SLOW,
    SOAKS_THROUGH,
    STANDS,
    WORST_RETURN,
    meets,
    short_of,
)
from shattering.gunhands import fight, in_the_wild, ready, slain, sleep

from soloslinger.engine.errors import Refused


def shot_in_the_chest():
    """The first roll against death, at 10, is just passed."""
    return fight(ready(), [SLOW, MISS, HIT, CHEST, STANDS, meets(10)])


def test_each_roll_against_death_is_one_harder():
    table = shot_in_the_chest()
    table.do("fight", [meets(11), MISS, MISS], do="shoot")
    table.do("fight", [short_of(12)], do="shoot")
    assert "so 11 against 12" in table.text
    assert table.outcome == "dead"


def test_another_bullet_anywhere_is_another_roll():
    table = shot_in_the_chest()
    table.do("fight", [meets(11), MISS, HIT, LEG, LEFT, STANDS, meets(12)], do="shoot")
    assert table.hero.tally == 3


@pytest.mark.parametrize(("way", "against"), [("bandage", 5), ("wrap", 10), ("pressure", 15)])
def test_first_aid(way, against):
    for face, bleeding in ((meets(against), False), (short_of(against), True)):
        table = shot_in_the_chest()
        table.do("fight", [LIVES, face, MISS], do="aid", item=way)
        assert (table.hero.bleeding, table.hero.wounded) == (bleeding, True)


def test_what_is_soaked_will_not_work_again():
    table = ready("bleeding=yes", "bandages=1")
    table.do("aid", [*[LIVES, SOAKS_THROUGH] * 3, LIVES, DIES])
    assert re.findall(r"CHA .*?against (\d+)", table.text) == ["5", "10", "15"]
    assert table.outcome == "dead"


def test_an_untreated_wound_rolls_against_death_each_day():
    table = in_the_wild("wounded=yes")
    sleep(table, [meets(10)])
    sleep(table, [short_of(11)])
    assert (table.outcome, table.state.day) == ("dead", 2)


def test_a_doctor_mends_the_wound_but_not_the_limb():
    table = ready()
    table.do("wound", [ARM, LEFT, FALLS])
    fee, days = [4, 4, 4], 2
    table.do("rest", [*fee, days], kind="doctor")
    hero = table.hero
    assert (hero.wounded, hero.lost, table.state.day) == (False, ["left arm"], 4)
    assert (hero.dollars, hero.debt) == (0, 2)


def test_a_wound_far_from_help_puts_a_doctor_within_three_hexes():
    table = in_the_wild()
    table.do("wound", [ARM, LEFT, FALLS])
    assert "3 hexes" in table.text
    with pytest.raises(Refused, match="no doctor here"):
        table.do("rest", kind="doctor")
    table.do("travel", to="doctor")
    assert table.hero.deeds.miles


def test_untrained_care_is_cha_20_and_failing_is_a_roll_against_death():
    table = ready("wounded=yes")
    table.do("tend", [short_of(20), meets(10)])
    assert (table.hero.wounded, table.hero.tally) == (True, 1)
    table.do("tend", [meets(20)])
    assert not table.hero.wounded


@pytest.mark.parametrize("spent", [1, 2, 3])
def test_each_xp_is_one_chance_in_four_of_returning(spent):
    (table := slain(3)).do("return", [spent], what=f"{spent} Find Vane")
    assert (table.hero.fate, table.hero.xp) == ("alive", 3 - spent)
    assert table.hero.undead.goal == "Find Vane"
    (table := slain(3)).do("return", [spent + 1], what=str(spent))
    with pytest.raises(Refused, match="for good"):
        table.do("return")


def test_the_undead_roll_on_each_day_not_spent_on_their_goal_and_failing_is_final():
    (table := slain(9)).do("return", [WORST_RETURN])
    sleep(table, [])
    sleep(table, [meets(10)])
    table.do("pursue")
    sleep(table, [])
    sleep(table, [short_of(11)])
    assert (table.hero.fate, table.hero.xp) == ("dead", 5)


def test_a_goal_attained_ends_undeath():
    (table := slain(4)).do("return", [WORST_RETURN], what="Find Vane")
    table.state.threads["Find Vane"].status = "closed"
    sleep(table, [])
    assert not table.hero.undead


@pytest.mark.parametrize(("xp", "who"), [(0, ""), (1, "wanderer"), (1, "stranger")])
def test_a_lost_wanderer_carries_on(xp, who):
    old = (table := slain(xp)).hero.name
    table.do("heir", seed=5, who=who)
    assert table.hero.fate == "alive"
    assert len(table.state.fallen) == 1
    assert table.state.cast[old].gone


def test_someone_left_for_dead_is_robbed_and_needs_a_doctor():
    table = fight(ready(), [SLOW, MISS, HIT, LEG, LEFT, FALLS], "drifter")
    table.do("fight", [LEFT_FOR_DEAD], do="shoot")
    assert (table.outcome, table.hero.dollars, table.hero.wounded) == ("defeat", 0, True)
