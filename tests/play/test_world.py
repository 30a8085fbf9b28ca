"""The size, variety and safety of the world's tables."""

import re
from collections import Counter
from random import Random

import pytest
from harness import average, library
from lead import roll
from lead.roll import COYOTES, ENCOUNTER, FEATURE, NO_FOOD, UNSURE, WEATHER
from random_play import WAYS

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.bestiary import roster, stats
from soloslinger.play.map import hexes, land
from soloslinger.play.story import content

TABLES = library("lead")
TERRAINS = list(land.trail(TABLES).terrains)
EVENT = re.compile(
    r"\*\*(?:Encounter|Sign|Locality|Discovery|Hidden feature)\*\* \(d6: \d\)\. (.*)"
)
NAMES = [name for name in TABLES.index if "rows" in TABLES.sections(name)[-1][1]]


@pytest.mark.parametrize("terrain", TERRAINS)
def test_each_terrain_has_its_rows(terrain):
    topics = ["encounters", "signs", "localities", "discoveries", "features"]
    assert [len(TABLES.table(f"{terrain}-{t}").rows) for t in topics] == [20, 12, 12, 12, 12]


def test_the_books_six_encounters_can_be_rolled_alone(table):
    table.settings["encounters"] = "book"
    with pytest.raises(Refused, match="d6, which cannot show 7"):
        table.do("travel", [NO_FOOD, ENCOUNTER, *roll.encounter(7)], way="forage")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("ways", [WAYS, WAYS[:6], ["n"]], ids=["mixed", "wandering", "straight"])
def test_a_thirty_day_trek_hardly_repeats(seed, ways):
    random, table, told = Random(seed), average(), Counter()
    while table.state.day <= 30:
        table.state.encounter = table.state.fight = None
        table.set("fate=alive", "str=10", "dex=10", "hrt=10", "rations=3")
        night = table.state.phase == "night"
        answers = {"kind": "night"} if night else {"way": random.choice(ways)}
        table.do("rest" if night else "travel", seed=random.random(), **answers)
        told.update(re.split(r" \(| You get", text)[0] for text in EVENT.findall(table.text))
    assert told.total() > 60
    assert 1 - len(told) / told.total() < 0.1


def test_every_row_carries_known_tags_and_those_of_its_foes():
    for row in (row for name in NAMES for row in TABLES.table(name).rows):
        groups = [part.get("foes") for part in (row.data, *row.data.get("milestones", []))]
        kinds = roster(TABLES).muster([", ".join(filter(None, groups))])
        needed = {tag for kind in kinds for tag in stats(TABLES, kind).profile.tags}
        assert needed <= set(row.tags) <= set(content.tags(TABLES)), row.place


@pytest.mark.parametrize("real_dice", [False, True])
def test_avoided_rows_never_come_up(table, real_dice):
    table.settings["avoid"] = content.tags(TABLES)
    for name in NAMES:
        for face in range(1, 21) if any(row.tags for row in TABLES.table(name).rows) else []:
            w = table.warden([min(face, len(TABLES.table(name).rows))] if real_dice else None, face)
            assert not w.table("Row", name)[0].tags


def test_new_keeps_the_avoid_list_and_refuses_a_misspelt_tag(shell):
    assert "Did you mean spiders?" in shell.refused("new", "Dust Road", "--avoid", "spidres")
    shell("new", "Dust Road", "--avoid", "Spider, body horror")
    assert '"spiders",\n    "body-horror"' in (shell.folder / "campaign.toml").read_text()


def ride(faces, *changes):
    """Ride for the first milestone, two hexes off, over ground that is known and so never lost."""
    table = average(*changes)
    [goal] = table.state.goals
    assert hexes.distance(hexes.ORIGIN, goal) == 2
    between = hexes.neighbour(hexes.ORIGIN, hexes.towards(hexes.ORIGIN, goal)[0])
    table.state.hexes[between] = "desert | Halfway"
    hexes.unmark(table.state, hexes.UNSEEN, goal)
    table.do("travel", faces, to="quest")
    return table, between, goal


def test_a_long_ride_goes_on_through_weather_until_it_arrives():
    table, _, goal = ride(WEATHER)
    assert (table.state.here, len(table.entries), table.state.encounter.for_goal) == (goal, 2, True)


def test_a_long_ride_stops_for_an_encounter():
    table, between, _ = ride([ENCOUNTER, COYOTES, *UNSURE])
    assert (table.state.here, table.state.encounter.foes) == (between, ["Coyote", "Coyote"])


def test_a_long_ride_stops_at_a_hidden_feature():
    table, between, _ = ride([FEATURE])
    assert (table.state.here, len(hexes.at(table.state).finds)) == (between, 1)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        (["deprived=yes"], "you are deprived"),
        (["fatigue=7"], "your pack is full"),
        (["phase=evening", "rations=0"], "you have no food for the night"),
        (["phase=evening", "poisoned=yes"], "you are poisoned"),
    ],
)
def test_a_long_ride_draws_up_for_a_decision(changes, reason):
    table, between, _ = ride(WEATHER, *changes)
    assert table.state.here == between
    assert f"You draw up: {reason}." in table.text


def test_a_long_ride_sleeps_at_night(table):
    table.set("phase=night")
    table.do("travel", to="quest", seed=1)
    assert [entry.front.kind for entry in table.entries[:2]] == ["rest", "travel"]
