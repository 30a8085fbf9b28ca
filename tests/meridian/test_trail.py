"""Days, nights, encounters and towns."""

import re

import pytest
from harness import Table, library
from meridian.drifters import drifter, in_the_open
from meridian.faces import (
    ANY_PRICE,
    BARGAINER,
    BOLTED,
    FOOD,
    HAUNT,
    LIVING,
    NO_FOOD,
    NOTHING_FOUND,
    QUIET,
    SIGN,
    STAND_IT,
    TRAVELLER,
    UNEASE,
    UNQUIET,
    UNSURE,
    WEATHER,
    die,
    frightened,
    natural,
)

from soloslinger.engine.errors import Refused
from soloslinger.games import meridian
from soloslinger.games.meridian import bestiary
from soloslinger.games.meridian.trail import events
from soloslinger.play.encounters.meetings import Who
from soloslinger.play.story import recap


@pytest.mark.parametrize(
    ("faces", "event"),
    [
        (UNEASE, "unease"),
        (WEATHER + STAND_IT, "weather"),
        (SIGN, "sign"),
        (LIVING + TRAVELLER + UNSURE, "living"),
        (UNQUIET + HAUNT + UNSURE + STAND_IT, "unquiet"),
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
    table.do("travel", NO_FOOD + WEATHER + natural(6) + die(4), way="forage")
    assert table.hero.blood == 7


def test_travel_at_night_makes_camp_first():
    table = in_the_open("phase=night")
    table.do("travel", NO_FOOD + UNEASE, way="forage")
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
        ("mend", die(3) + QUIET, 6, 2, 6),
        ("settle", die(3) + QUIET, 2, 6, 6),
        ("watch", [], 2, 2, 6),
        ("hunt", FOOD + die(4) + QUIET, 2, 2, 10),
        ("breather", die(1) + die(2), 3, 4, 7),
    ],
)
def test_a_camp_allows_one_task(task, faces, blood, nerve, rations):
    table = in_the_open("blood=2", "nerve=2")
    table.do("rest", faces, kind=task)
    assert (table.hero.blood, table.hero.nerve, table.hero.rations) == (blood, nerve, rations)


def test_a_night_without_food_hurts():
    table = drifter("rations=0")
    table.do("rest", die(2) + die(3), kind="night")
    assert (table.hero.blood, table.hero.nerve) == (9, 5)


def test_a_healer_takes_dollars_or_a_price():
    table = drifter("wounds=2", "conditions=Crippled")
    with pytest.raises(Refused, match="--price"):
        table.do("rest", kind="week")
    (offer,) = [offer for offer in table.offers() if "healer" in offer.label]
    table.take(offer.step, ANY_PRICE)
    assert (table.hero.wounds, table.hero.conditions, table.state.day) == (0, [], 8)
    assert any(name.startswith("The price") for name in table.state.threads)


def test_a_broken_nerve_runs_from_the_encounter():
    table = in_the_open("nerve=1")
    table.do("travel", NO_FOOD + UNQUIET + HAUNT + UNSURE + frightened(1) + BOLTED, way="forage")
    assert (table.state.encounter, table.hero.conditions) == (None, [])


def test_a_bargain_with_the_unquiet_is_doom():
    table = in_the_open()
    table.do("travel", NO_FOOD + UNQUIET + BARGAINER + UNSURE + natural(8), way="forage")
    table.do("encounter", die(2, 3), answer="deal")
    assert (table.hero.dollars, table.hero.doom) == (8, 1)


def test_a_bounty_waits_two_hexes_off_and_pays():
    table = drifter("presence=9")
    table.do("job")
    bounty = table.state.bounty
    table.state.here = bounty.at
    table.do("travel", natural(8), way="explore")
    table.do("encounter", natural(8), answer="talk")
    assert (table.hero.dollars, table.hero.xp, table.state.bounty) == (3 + bounty.dollars, 2, None)


def hunter():
    """A drifter who has taken a bounty and come to its hex, and the name of its thread."""
    table = drifter("presence=9")
    table.do("job")
    table.state.here = table.state.bounty.at
    return table, f"Bounty: {table.state.bounty.title}"


def collect(table):
    table.do("travel", natural(8), way="explore")
    table.do("encounter", natural(8), answer="talk")


def test_a_bounty_is_a_thread_until_it_is_paid():
    table, name = hunter()
    assert (table.state.threads[name].status, table.state.threads[name].at) == (
        "open",
        table.state.here,
    )
    assert "".join(recap.open_business(table.state, table.tables)).count("Bounty") == 1
    collect(table)
    assert table.state.threads[name].status == "closed"


@pytest.mark.parametrize("abandon", [False, True])
def test_a_bounty_is_off_once_its_thread_is_ended(abandon):
    table, name = hunter()
    table.do("close-thread", name=name, abandon=abandon)
    assert "Bounty" not in table.game.sheets.sheet(table.state, table.tables).sections
    assert "bounty" not in table.game.sheets.sheet_data(table.state, table.tables)
    assert table.state.landmarks() == {}
    table.do("travel", NOTHING_FOUND + UNEASE, way="explore")
    assert (table.outcome, table.state.encounter) == ("unease", None)


def test_a_bounty_with_no_thread_still_stands():
    table, name = hunter()
    del table.state.threads[name]
    dollars = table.state.bounty.dollars
    collect(table)
    assert (table.hero.dollars, name in table.state.threads) == (3 + dollars, False)


def test_a_second_bounty_abandons_the_first():
    table = drifter()
    table.do("job")
    table.do("job")
    threads = [it.status for name, it in table.state.threads.items() if name.startswith("Bounty")]
    assert threads == ["abandoned", "open"]


def test_a_long_ride_spends_the_night_on_the_fitting_task():
    table = in_the_open("phase=night", "nerve=2")
    table.state.hexes["0,1"] = "hamlet | Home"
    table.do("travel", die(3) + QUIET + UNEASE, to="Home")
    assert [entry.front.kind for entry in table.entries] == ["rest", "travel"]
    assert (table.hero.nerve, table.state.here) == (2 + 3 + 1, "0,1")


def test_a_number_may_follow_the_ware():
    table = drifter()
    table.do("buy", item="rations 3")
    assert (table.hero.rations, table.hero.dollars) == (7 + 4, 3 - 2)


def test_the_store_sells_by_the_dollar_and_buys_at_half():
    table = drifter("dollars=23")
    table.do("buy", item="7 bullets")
    table.do("buy", item="rifle")
    table.do("sell", item="revolver")
    hero = table.hero
    assert (hero.gun, hero.shots, hero.bullets, hero.dollars) == ("Rifle", 5, 25, 6)


def test_our_encounters_name_real_foes_and_roll_real_dice():
    tables = library("meridian")
    meridian.GAME.check_tables(tables)
    for name in ("living-encounters", "unquiet-encounters"):
        assert tables.table(name).dice == "d20"
        for row in tables.table(name).rows:
            kinds = bestiary.roster(tables).muster([row.read(Who).foes])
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
    assert (table.hero.pack, table.hero.gun, table.hero.rations) == (
        ["Knife", "Bedroll", "Canteen", "rope"],
        "",
        5,
    )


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


def test_taking_a_gun_off_does_not_take_it_up():
    table = Table("meridian")
    table.hero.pack.append("Rifle")
    with pytest.raises(Refused, match="Nothing is taken off"):
        table.do("wear", item="rifle", off=True)
