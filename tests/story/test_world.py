"""The size, variety and safety of the world's tables."""

import re
from collections import Counter
from random import Random

import pytest
from harness import Table, average, library
from random_play import WAYS

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.muster import muster
from soloslinger.story import content
from soloslinger.story.country import hexes, land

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
        table.do("travel", [6, 1, 7], way="forage")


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
        kinds = muster(TABLES, [", ".join(filter(None, groups))])
        needed = {tag for kind in kinds for tag in stats(TABLES, kind).page.tags}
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


@pytest.mark.parametrize("seed", range(8))
def test_riding_to_a_place_stops_only_on_arrival_or_for_a_decision(seed):
    table = Table(seed=seed)
    [goal] = table.state.goals
    table.do("travel", to="quest", seed=seed)
    state = table.state
    assert (
        state.here == goal
        or state.encounter
        or state.fight
        or re.search("draw up|feature", table.text)
    )
    assert not any("encounter" in entry.front.state for entry in table.entries[:-1])
    assert hexes.distance(hexes.ORIGIN, goal) == 2


def test_a_long_ride_sleeps_at_night(table):
    table.set("phase=night")
    table.do("travel", to="quest", seed=1)
    assert [entry.front.kind for entry in table.entries[:2]] == ["rest", "travel"]
