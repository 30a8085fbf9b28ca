"""What the player is told agrees with what happens. Everyone has 2 in every stat."""

import re

import pytest
from shattering.dice import CHEST, DIES, FALLS, MISS, SLOW, WORST_RETURN, short_of
from shattering.gunhands import DUMMY, GUNNER, fight, ready, slain

from soloslinger.engine.errors import Refused
from soloslinger.games.shattering.trail import encounter, meeting
from soloslinger.play.state import Room, Site, Visit

FIGURES = r"to beat|draws?\b|\+\d+\.|\d XP|\*\*(passed|failed)"


def facing_two():
    table = ready()
    foes = [DUMMY, "Stump: club, relentless, in cover"]
    table.do("fight", [], foes=foes, do="aim", range="medium", target=["Post"])
    return table


def stakes(table, label):
    return next(offer.stakes for offer in table.offers() if offer.label == label)


def test_aim_starts_afresh_when_its_target_is_gone():
    table = facing_two()
    assert stakes(table, "Aim") == "+8 to your next shot"
    table.foes[0].out = "yielded"
    assert stakes(table, "Aim") == "+5 to your next shot"


def test_each_target_shows_its_own_chance():
    table = facing_two()
    table.foes[1].cover = True
    # At close range: +2 and +5 of aim against 10, and +2 against 15.
    shown = table.shown("At whom?", "fight", do="shoot")
    assert shown == ["Post (90%, close range)", "Stump (40%, close range, in cover)"]


def test_there_is_no_riding_in_a_site():
    table = fight(ready("horse=Roan"), [], DUMMY, "aim")
    assert "Ride at a canter" in [offer.label for offer in table.offers()]
    rooms = {"a1": Room("The hall")}
    table.state.sites["0,0"] = Site("mine", "The Pit", "Rats", rooms, "a1", "a1")
    table.state.visit = Visit("0,0", "a1")
    assert "Ride at a canter" not in [offer.label for offer in table.offers()]
    with pytest.raises(Refused, match="no room to ride"):
        table.do("fight", do="trot")


def test_a_fights_figures_are_no_part_of_its_story():
    table = fight(ready("horse=Roan"), [SLOW, MISS], GUNNER, "aim")
    assert "17 to beat" in table.text and not re.search(FIGURES, table.story)
    table.do("fight", [short_of(10), MISS], do="trot")
    assert "You ask for a trot." in table.story and not re.search(FIGURES, table.story)


def test_with_nobody_to_race_there_is_no_figure_to_beat():
    assert "to beat" not in fight(ready(), [], DUMMY, "aim").text


def test_the_xp_of_a_death_is_no_part_of_its_story():
    table = slain(1)
    assert "is not finished" in table.story and not re.search(FIGURES, table.story)
    table.do("return", [WORST_RETURN], what="1")
    assert "The grave keeps you" in table.story and "against the grave" not in table.story


def test_the_encounter_die_is_no_part_of_the_story():
    table = ready()
    w = table.warden()
    meeting.roll_encounter(table.state, w)
    assert w.page.lines[0].startswith(w.page.bookkeeping[0])


def test_the_dead_are_not_pointed_to_a_doctor():
    table = ready()
    table.do("wound", [CHEST, FALLS, DIES])
    assert not any(mark.startswith("Doctor") for mark in table.state.landmarks().values())


def test_each_way_to_the_doctor_is_offered_once_with_its_time():
    table = ready()
    table.state.hexes["0,1"], table.state.here = "desert | Kiln Flat", "0,1"
    table.hero.wounded = True
    rides = [it.stakes for it in table.offers() if it.stakes.startswith("Doctor")]
    assert len(rides) == 1 and rides[0].endswith("by road, 1 phase")


def test_a_rolls_terms_name_what_is_added_to_it():
    table = ready("horse=Roan")
    table.state.encounter = encounter.stranger(table.warden(), "Vane")
    assert stakes(table, "Run") == "DEX against 10, with +5"
