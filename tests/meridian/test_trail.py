"""Days, nights, encounters and towns."""

import re

import pytest
from harness import library
from meridian.drifters import drifter, in_the_open

from soloslinger.engine.errors import Refused
from soloslinger.games import meridian
from soloslinger.games.meridian import bestiary
from soloslinger.games.meridian.trail import events
from soloslinger.story.folk.meetings import Scene

NO_FOOD, UNSURE, QUIET = [6], [3, 4], [6]


@pytest.mark.parametrize(
    ("faces", "event"),
    [
        ([1], "unease"),
        ([2, 4, 3], "weather"),
        ([3], "sign"),
        ([4, 4, *UNSURE], "living"),
        ([5, 1, *UNSURE, 4, 3], "unquiet"),
    ],
)
def test_each_day_has_one_event_on_a_d6(faces, event):
    table = in_the_open()
    table.do("travel", NO_FOOD + faces, way="forage")
    assert (table.outcome, table.state.phase, table.hero.blood) == (event, "night", 11)
    assert bool(table.state.encounter) == (event in ("living", "unquiet"))


@pytest.mark.parametrize(
    "terrain", ["desert", "mountain", "wildwood", "sprawl", "hamlet", "station"]
)
def test_every_hidden_feature_can_be_found_and_earns_xp(terrain):
    table = drifter()
    for seed in range(len(table.tables.table(f"{terrain}-features").rows)):
        table.state.hexes["0,0"], table.state.encounter = f"{terrain} | Here", None
        events.discovery(table.state, table.warden(seed=seed))
        assert table.hero.xp == seed + 1


def test_bad_weather_costs_blood():
    table = in_the_open()
    table.do("travel", [*NO_FOOD, 2, 3, 3, 4], way="forage")
    assert table.hero.blood == 7


def test_travel_at_night_makes_camp_first():
    table = in_the_open("phase=night")
    table.do("travel", [*NO_FOOD, 1], way="forage")
    assert [entry.front.kind for entry in table.entries] == ["rest", "travel"]
    assert (table.state.day, table.hero.rations) == (2, 6)


@pytest.mark.parametrize(("change", "days"), [("rations=49", 1), ("rations=50", 2)])
def test_a_load_past_carry_slows_you(change, days):
    table = drifter(change)
    table.do("travel", way="n")
    assert table.state.day == days


@pytest.mark.parametrize(
    ("task", "faces", "blood", "nerve", "rations"),
    [
        ("mend", [3, *QUIET], 6, 2, 6),
        ("settle", [3, *QUIET], 2, 6, 6),
        ("watch", [], 2, 2, 6),
        ("hunt", [1, 4, *QUIET], 2, 2, 10),
        ("breather", [1, 2], 3, 4, 7),
    ],
)
def test_a_camp_allows_one_task(task, faces, blood, nerve, rations):
    table = in_the_open("blood=2", "nerve=2")
    table.do("rest", faces, kind=task)
    assert (table.hero.blood, table.hero.nerve, table.hero.rations) == (blood, nerve, rations)


def test_a_night_without_food_hurts():
    table = drifter("rations=0")
    table.do("rest", [2, 3], kind="night")
    assert (table.hero.blood, table.hero.nerve) == (9, 5)


def test_a_healer_takes_dollars_or_a_price():
    table = drifter("wounds=2", "conditions=Crippled")
    with pytest.raises(Refused, match="--price"):
        table.do("rest", kind="week")
    table.do("rest", [1], kind="week", price=True)
    assert (table.hero.wounds, table.hero.conditions, table.state.day) == (0, [], 8)
    assert any(name.startswith("The price") for name in table.state.threads)


def test_a_broken_nerve_runs_from_the_encounter():
    table = in_the_open("nerve=1")
    table.do("travel", [*NO_FOOD, 5, 1, *UNSURE, 1, 2, 1, 1], way="forage")
    assert (table.state.encounter, table.hero.conditions) == (None, [])


def test_a_bargain_with_the_unquiet_is_doom():
    table = in_the_open()
    table.do("travel", [*NO_FOOD, 5, 5, *UNSURE, 4, 4], way="forage")
    table.do("encounter", [2, 3], answer="deal")
    assert (table.hero.dollars, table.hero.doom) == (8, 1)


def test_a_bounty_waits_two_hexes_off_and_pays():
    table = drifter("presence=9")
    table.do("job")
    bounty = table.state.bounty
    table.state.here = bounty.at
    table.do("travel", [4, 4], way="explore")
    table.do("encounter", [4, 4], answer="talk")
    assert (table.hero.dollars, table.hero.xp, table.state.bounty) == (3 + bounty.dollars, 2, None)


def test_the_store_sells_by_the_dollar_and_buys_at_half():
    table = drifter("dollars=23")
    table.do("buy", item="7 bullets")
    table.do("buy", item="rifle")
    table.do("sell", item="revolver")
    hero = table.hero
    assert (hero.gun, hero.shots, hero.bullets, hero.dollars) == ("Rifle", 5, 25, 6)


def test_our_encounters_name_real_foes_and_roll_real_dice():
    tables = library("meridian")
    meridian.check_tables(tables)
    for name in ("living-encounters", "unquiet-encounters"):
        assert tables.table(name).dice == "d20"
        for row in tables.table(name).rows:
            kinds = bestiary.roster(tables).muster([row.read(Scene).foes])
            assert bool(bestiary.terror(tables, kinds)) == name.startswith("unquiet")


def test_no_table_speaks_of_another_games_things():
    tables = library("meridian")
    # The rows of `left-for-dead` come up only in the game that has a Die of Fate.
    names = [name for name in tables.index if tables.has_table(name) and name != "left-for-dead"]
    texts = [row.text for name in names for row in tables.table(name).rows]
    assert not [t for t in texts if re.search(r"your Lead|HRT|slip door|Quest|harrier|Fatigue", t)]


def test_it_plays_through_the_command_line(shell):
    shell("new", "Dust Road", "--game", "meridian", "--seed", 1, "--set", "wits=2")
    assert (
        shell.json("save", "wits", "--boon", "--difficulty", "hard", "--dice", "1,4,4")["outcome"]
        == "success"
    )
    assert "We Deal in Lead" in shell.refused("duel", "thug")
    assert "Snake Eyes" in shell("rules", "hexes")
    shell("fight", "2 penitents", "--auto", "--seed", 1)
    assert shell.json("sheet")["fight"] is None
    for form in ("md", "html", "lonelog"):
        assert "2 penitents" in shell("export", "--to", form, "-o", "-")


def test_things_are_dropped_by_number_and_so_is_the_gun():
    table = drifter()
    table.do("take", item="3 rope")
    for thing in ("2 rope", "revolver", "2 rations"):
        table.do("drop", item=thing)
    assert (table.hero.pack, table.hero.gun, table.hero.rations) == (["Knife", "rope"], "", 5)


def test_what_lasts_until_dawn_ends_on_a_two_day_ride():
    table = drifter("conditions=Crippled, Unplaced")
    table.do("travel", way="n")
    assert table.state.day == 2
    assert "Unplaced" not in table.hero.conditions


def test_wits_help_with_snares_as_with_foraging():
    def catches(wits):
        tables = [in_the_open(f"wits={wits}") for _ in range(40)]
        for seed, table in enumerate(tables):
            table.do("rest", seed=seed, kind="hunt")
        return sum(table.hero.rations > 6 for table in tables)

    assert catches(2) > catches(1)
