"""The road, and long rides."""

from itertools import pairwise

import pytest
from harness import WITH_RULES, Table, average
from msgspec import to_builtins

from soloslinger.engine.errors import Refused
from soloslinger.journal import delta
from soloslinger.play.encounters import meetings
from soloslinger.play.map import hexes
from soloslinger.play.state import Encounter, Thread

NORTH, FAR = "0,-1", "0,-4"
# The event die, the weather die, and the need that an expiration brings.
WEATHER, EXTREME = 3, 1
HEAT = [WEATHER, EXTREME]


def bound_north(game="lead", known=False):
    """With business four hexes north, over desert that is on the map."""
    table = average() if game == "lead" else Table(game)
    for step in range(1, 5):
        marks = "" if known else " | unseen"
        table.state.hexes[f"0,-{step}"] = f"desert | Mile {step}{marks}"
    table.state.threads = {"Find the well": Thread("open", at=FAR)}
    table.state.scene = None
    if game == "lead":
        table.state.goals = {}
    return table


def labels(entries):
    return [roll.split()[0] for entry in entries for roll in entry.front.rolls]


def test_a_new_hex_by_road_is_two_phases_and_one_event():
    table = bound_north()
    table.do("travel", HEAT, way="north", road=True)
    assert (table.state.here, table.state.phase) == (NORTH, "afternoon")
    assert [labels([entry]) for entry in table.entries] == [[], ["Event", "Weather"]]


def test_a_visited_hex_by_road_is_one_phase():
    table = bound_north(known=True)
    table.do("travel", HEAT, way="north", road=True)
    assert (table.state.here, table.state.phase) == (NORTH, "midday")


def test_night_on_the_road_is_slept_and_the_first_half_is_kept():
    table = bound_north().set("phase=evening")
    table.do("travel", way="north", road=True, seed=1)
    assert [entry.front.kind for entry in table.entries] == ["travel", "rest", "travel"]
    assert (table.state.here, table.state.when()) == (NORTH, "Day 2, midday")


@pytest.mark.parametrize("game", WITH_RULES)
@pytest.mark.parametrize("seed", range(8))
def test_the_road_is_never_lost(game, seed):
    table = bound_north(game)
    table.do("travel", to=FAR, road=True, seed=seed, yes=True)
    assert "Lost" not in labels(table.entries)
    assert table.state.here.startswith("0,")


@pytest.mark.parametrize("road", [True, False])
def test_only_the_road_is_safe_from_ambush(road):
    table = bound_north(known=True)
    table.do("travel", HEAT, way="north", road=True)
    table.do("travel", HEAT, way="north", road=road)
    met = Encounter("Riders", ["thug"], "unsure")
    meetings.react(table.state, table.warden(), met, ambush=True)
    assert (met.reaction, met.ambush) == ("hostile", not road)


def test_there_is_no_exploring_by_road(table):
    with pytest.raises(Refused, match="leave off --road"):
        table.do("travel", way="explore", road=True)


def test_the_offers_tell_the_two_ways_apart():
    road, country = [it for it in bound_north().offers() if it.label == "Ride for Mile 4"]
    assert road.step.kwargs["road"]
    assert road.stakes.endswith("by road, about 2 days")
    # Hamlet and desert each lose the way 2 times in 6.
    assert country.stakes.endswith(f"across country, about 1 day, lost {1 - (4 / 6) ** 4:.0%}")


def test_known_ground_needs_only_one_offer():
    assert sum(it.label == "Ride for Mile 4" for it in bound_north(known=True).offers()) == 1


def test_quiet_phases_are_one_entry_that_keeps_every_roll_and_change():
    joined = 0
    for seed in range(30):
        table = bound_north(known=True)
        data, rations = to_builtins(table.state), table.hero.rations
        table.do("travel", to=FAR, seed=seed)
        for entry in table.entries:
            delta.apply(data, entry.front.state, entry.front.unset)
            for label, old, new in entry.front.changes:
                if label.lower() == "rations":
                    assert old == rations
                    rations = new
        assert (data, rations) == (to_builtins(table.state), table.hero.rations)
        ridden = hexes.distance(hexes.ORIGIN, table.state.here)
        assert labels(table.entries).count("Event") == ridden
        quiet = [entry.body.title == "Riding for Mile 4" for entry in table.entries]
        assert (True, True) not in pairwise(quiet)
        joined += sum(quiet)
    assert joined


def test_with_real_dice_each_phase_is_an_entry():
    table = bound_north(known=True)
    table.do("travel", HEAT * 4, to=FAR)
    assert len(table.entries) == 4


def test_a_trouble_that_you_set_out_with_waits_for_nightfall():
    for seed in range(10):
        table = bound_north(known=True)
        table.hero.pack += ["Anvil"] * 12
        table.do("travel", to=FAR, seed=seed)
        assert "your pack is full" not in table.text or table.state.phase == "night"


def test_a_sign_that_was_passed_by_can_be_followed_later():
    table = bound_north()
    table.state.omens = ["feature"]
    table.set("phase=evening").do("travel", way="north", road=True, seed=1)
    table.state.here, table.state.encounter = hexes.ORIGIN, None
    table.do("travel", way="explore")
    assert "You follow the sign" in table.text
    assert hexes.at(table.state).finds


def test_the_road_has_a_fresh_line_for_every_hex_of_three_quests():
    # A Quest's milestones are 2, 3, 4, 5 and 6 hexes off.
    table, seen = Table(), {}
    w = table.warden()
    assert len({w.random.text("road-lines", seen) for _ in range(3 * 20)}) == 3 * 20
