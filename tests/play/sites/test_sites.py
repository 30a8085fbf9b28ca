"""The rules of sites in docs/rules/shared.md, on the mill that docs/scenes.md shows."""

import re
from pathlib import Path

import pytest
from harness import WITH_RULES, Table, library
from msgspec import to_builtins

from soloslinger.engine.library import Library
from soloslinger.games.lead.state import Goal, Gunslinging
from soloslinger.journal import settings
from soloslinger.journal.campaign import Campaign
from soloslinger.play.sites import checking, finding, kinds, layout, plan
from soloslinger.play.state import Room, Site, Thread

PAGE = (Path(__file__).parents[3] / "docs/scenes.md").read_text("utf-8")
MILL = re.search(r"```toml\n(\[site-kinds.*?)```", PAGE, re.DOTALL)[1]
RATS = """
[[site-troubles.rows]]
title = "Rats"
sign = "Droppings."
stirs = ["A squeak.", "A scurry.", "A tide."]
text = "They come up through the floor."
choices = [
  { label = "Stamp", won.text = "They draw off." },
  { label = "Pipe them away", won = { text = "They follow.", done = true } },
]
"""
ROOMS = {"a1": "The sack floor", "b1": "The wheel pit", "a2": "The loft", "b2": "The counting room"}


def with_tables(table, text):
    Path("tables").mkdir(exist_ok=True)
    Path("tables/mill.toml").write_text(text, "utf-8")
    table.tables = Library(*table.game.folders, own=Path("tables").absolute())
    return table


def own(table):
    return [offer for offer in table.offers() if offer.kind == "choice"]


def labels(table):
    return [offer.label for offer in own(table)]


def take(table, *starts):
    for start in starts:
        table.take(next(it for it in own(table) if it.label.startswith(start)).step)
    return table.text


@pytest.fixture(params=WITH_RULES)
def mill(request):
    table = with_tables(Table(request.param), MILL + RATS)
    rooms = {cell: Room(title) for cell, title in ROOMS.items()}
    table.state.sites[table.state.here] = Site("mill", "Dunn's Mill", "Rats", rooms, "a1", "b2")
    table.state.scene = None
    take(table, "Go into Dunn's Mill")
    return table


def test_going_in_warns_opens_the_first_room_and_shows_the_clues(mill):
    assert "Droppings." in mill.text
    assert "One sack is still tied." in mill.text
    assert "The sack floor, Dunn's Mill" in mill.entry.body.told[0]
    ways = ["East: a slow knocking", "South: daylight", "Leave Dunn's Mill"]
    assert labels(mill) == ["Slit it", *ways]


def test_a_room_gives_once_and_one_passed_by_keeps_its_choices(mill):
    take(mill, "East", "West, back to: The sack floor")
    assert "A squeak." in take(mill, "Slit it")
    take(mill, "Leave", "Go into")
    assert "Slit it" not in labels(mill)
    assert mill.state.site.alarm == 1


def test_every_second_step_back_is_heard(mill):
    alarms = [take(mill, way) and mill.state.site.alarm for way in ["East", "West"] * 3]
    assert alarms == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize(("choice", "alarm"), [("Stamp", 2), ("Pipe", 0)])
def test_at_four_the_trouble_comes_and_the_ways_wait_for_it(mill, choice, alarm):
    mill.state.site.alarm = 3
    assert "up through the floor" in take(mill, "Slit it")
    assert labels(mill) == ["Stamp", "Pipe them away", "Run for the way out"]
    assert "up through the floor" in take(mill, "Run", "Go into")
    take(mill, choice)
    assert mill.state.site.alarm == alarm
    take(mill, "East", "West", "East")
    assert mill.state.site.alarm == (3 if alarm else 0)


def test_noise_is_warned_of_only_while_there_is_trouble_to_hear_it(mill):
    assert own(mill)[0].stakes == "noisy"
    mill.state.site.cleared = True
    assert own(mill)[0].stakes == ""


def test_a_room_that_the_trouble_interrupts_is_still_there_after(mill):
    mill.state.site.alarm = 3
    take(mill, "South", "North", "South", "Stamp", "North")
    assert "Slit it" in labels(mill)


def test_travelling_leaves_and_the_hex_offers_the_way_in_again(mill):
    mill.do("travel", way="forage", yes=True)
    assert not mill.state.visit
    mill.state.encounter = None
    assert "Go into Dunn's Mill" in labels(mill)


@pytest.mark.parametrize("mill", ["lead"], indirect=True)
@pytest.mark.parametrize(
    ("action", "given", "alarm"),
    [
        ("fight", {"foes": ["thug"], "next": True}, 2),
        ("rest", {"kind": "breather"}, 1),
        ("try", {"idea": "Listen", "to": "edge"}, 1),
    ],
)
def test_what_raises_the_alarm(mill, action, given, alarm):
    mill.set("dex=1", "str=18", "grit=6")
    mill.do(action, yes=True, **given)
    assert mill.state.sites[mill.state.here].alarm == alarm


def test_the_plan_shows_only_what_has_been_seen(mill):
    assert plan.drawing(mill.state.site, "a1", 78) == [
        "[@ The sack floor *]───(B?)",
        "          │",
        "        (A?)",
    ]
    take(mill, "East")
    drawn = plan.lines(mill.state, mill.warden(), 30)
    assert "B? a glint of brass" in drawn
    assert "counting" not in "".join(drawn)
    assert max(map(len, plan.drawing(mill.state.site, "b1", 30))) <= 30


def test_a_site_outlives_its_tables(mill):
    with_tables(mill, "")
    mill.state.site.alarm = 3
    take(mill, "East", "West", "East", "South", "Leave")
    assert not mill.state.visit


def test_every_site_has_a_fork_a_way_round_and_one_heart():
    table, sizes = Table(), set()
    for seed, kind in enumerate(list(kinds.known(table.tables)) * 10):
        site = finding.build(table.state, table.warden(seed=seed), kind)
        ways = {cell: set(layout.ways(site, cell).values()) for cell in site.rooms}
        reached = {site.door}
        for _ in ways:
            reached = reached.union(*(ways[cell] for cell in reached))
        assert reached == site.rooms.keys()
        # A connected graph with as many edges as nodes has a loop.
        assert sum(map(len, ways.values())) / 2 >= len(ways)
        assert site.heart not in ways[site.door]
        rows = {
            cell: kinds.titled(table.tables, f"{kind}-rooms", room.title)
            for cell, room in site.rooms.items()
        }
        assert [cell for cell, row in rows.items() if row.data.get("heart")] == [site.heart]
        assert len({room.title for room in site.rooms.values()}) == len(ways)
        sizes.add(len(ways))
    assert sizes == {4, 5, 6, 7}


@pytest.mark.parametrize("game", WITH_RULES)
@pytest.mark.parametrize(("choices", "least", "most"), [(True, 10, 30), (False, 0, 0)])
def test_one_hidden_feature_in_five_has_a_site(game, choices, least, most):
    table, found = Table(game), 0
    table.settings["choices"], start = choices, table.state
    start.hexes[start.here], start.omens = "desert | The Pan", ["feature"]
    for seed in range(100):
        table.state = start
        table.do("travel", way="explore", seed=seed, yes=True)
        found += bool(table.state.sites)
    assert least <= found <= most


@pytest.mark.parametrize("game", WITH_RULES)
def test_every_kind_can_be_played_at_random(game):
    for seed, kind in enumerate(kinds.known(library(game))):
        table = Table(game, seed=seed)
        w = table.warden(seed=seed)
        table.state.scene = None
        table.state.sites[table.state.here] = finding.build(table.state, w, kind)
        for turn in range(25):
            offers = [it for it in table.offers() if it.kind in ("choice", "answer")]
            offers = [it for it in offers if not it.barred]
            if not (offers and table.state.alive and table.state.here in table.state.sites):
                break
            table.take(w.random.pick(offers).step, seed=seed * 100 + turn, yes=True)
            assert not re.search(r"[{}]", table.text + "".join(labels(table)))
        assert any(room.seen for site in table.state.sites.values() for room in site.rooms.values())


def walk_to_the_heart(table):
    take(table, "Go into")
    site = table.state.site
    x, y = layout.locate(site.heart)

    def far(cell):
        return abs(layout.locate(cell)[0] - x) + abs(layout.locate(cell)[1] - y)

    while table.state.visit.room != site.heart:
        assert not table.state.encounter
        ways = layout.ways(site, table.state.visit.room)
        take(table, min(ways, key=lambda way: far(ways[way])).title())


@pytest.fixture
def hired(table):
    title = "Carry the discharge to the last sentry"
    table.state.threads[title] = Thread("open")
    table.state.goals[table.state.here] = Goal("job", title, 9, site="mill")
    return with_tables(table, MILL + RATS)


def test_a_job_waits_at_the_heart_and_arriving_rolls_no_dice(hired):
    hired.do("travel", [], way="explore")
    walk_to_the_heart(hired)
    assert "Halt" in hired.text
    assert "The job is done" in take(hired, "Relieve him")
    assert hired.hero.lead == 12 + 9
    assert not {"Move him", "Face what waits here"} & set(labels(hired))


def test_a_goal_that_is_left_can_be_faced_again(hired):
    hired.do("travel", [], way="explore")
    walk_to_the_heart(hired)
    hired.do("encounter", answer="leave", yes=True)
    assert "Halt" in take(hired, "Face what waits here")


def test_without_choices_a_goal_is_in_the_open(hired):
    hired.settings["choices"] = False
    hired.do("travel", [], way="explore")
    assert hired.state.encounter.for_goal
    assert not hired.state.sites


def test_an_outlaw_can_be_holed_up():
    outlaws = '[outlaws]\nrows = [{ text = "Shy.", stats = "2 STR", pay = 5, site = "mill" }]\n'
    table = with_tables(Table("shattering"), outlaws + MILL + RATS)
    table.state.bounty = None
    table.do("job", yes=True)
    table.state.here = table.state.bounty.at
    table.do("travel", [], way="explore")
    walk_to_the_heart(table)
    assert table.state.encounter.for_bounty


def test_our_sites_have_no_fault():
    for tables in map(library, WITH_RULES):
        assert list(checking.faults(tables, tables.index)) == []


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("heart = true", "", "no room is the heart"),
        ('"wildwood"', '"swamp"', 'no terrain is "swamp"'),
        ("The loft", "The wheel pit", "another row has the title"),
        ("mill-rooms", "mil-rooms", "it has no rooms"),
        ('title = "The loft"', "", "title"),
        ("names =", "name =", "name"),
        ('"A tide."', '"A tide.", "More."', "only 3 `stirs`"),
    ],
)
def test_check_names_the_file_and_the_fault(cli, old, new, fault):
    (cli.folder / "tables").mkdir(exist_ok=True)
    path = cli.folder / "tables/mill.toml"
    path.write_text(MILL + RATS, "utf-8")
    cli("check")
    path.write_text((MILL + RATS).replace(old, new), "utf-8")
    said = " ".join((cli("check", status=1) + cli.err).split())
    assert fault in said
    assert "mill.toml" in said


def test_from_the_command_line_with_undo(cli):
    def loaded():
        return to_builtins(Campaign(cli.folder, settings.read(cli.folder)).load(Gunslinging)[0])

    (cli.folder / "tables").mkdir(exist_ok=True)
    job = '[[jobs.rows]]\ntitle = "Oil"\ntext = "Oil."\nscene = "Rust"\npay = "1"\nsite = "mill"\n'
    (cli.folder / "tables/mill.toml").write_text(job + MILL + RATS, "utf-8")
    cli("town", "job", "--yes")
    spot = next(iter(at for at, goal in loaded()["goals"].items() if goal["kind"] == "job"))
    cli("set", f"here={spot}")
    assert "Go into" in cli("travel", "explore")
    outside = loaded()
    cli("choose", "Go into")
    inside, site = loaded(), cli.json("recap")["site"]
    assert site["name"].endswith("Mill")
    assert f"@ {site['room']}" in cli("map")
    assert "your trail" in cli("map", "--hexes")
    cli("choose", "Leave")
    assert cli.json("recap")["site"] is None
    cli("undo", "--yes")
    assert loaded() == inside
    cli("undo", "--yes")
    assert loaded() == outside
    cli("check")


def test_running_out_and_back_is_no_second_try_at_the_trouble(mill):
    mill.state.site.alarm = 3
    take(mill, "Slit it")
    mill.do("try", idea="I shout", to="edge", yes=True)
    take(mill, "Run", "Go into")
    assert next(it for it in mill.offers() if it.label == "Idea of your own").barred


def test_a_trouble_that_comes_again_gives_nothing_twice(mill):
    with_tables(mill, MILL + RATS.replace('won.text = "They draw off."', 'won.gain.rations = "1"'))
    mill.state.site.alarm = 3
    take(mill, "Slit it", "Stamp")
    mill.state.site.alarm = 3
    take(mill, "South", "North", "South")
    assert [bool(it.barred) for it in own(mill)] == [True, False, False]


@pytest.mark.parametrize("mill", ["lead"], indirect=True)
def test_with_no_quest_a_rooms_choices_are_only_its_ways(mill):
    mill.hero.quest = ""
    take(mill, "Slit it")
    assert labels(mill) == ["East: a slow knocking", "South: daylight", "Leave Dunn's Mill"]


def test_table_add_takes_a_whole_site_or_none_of_it(cli):
    Path("mill.toml").write_text(MILL.replace('"wildwood"', '"Wildwood"'), "utf-8")
    assert 'no terrain is "Wildwood"' in cli.refused("table", "add", "mill.toml")
    Path("mill.toml").write_text(MILL, "utf-8")
    assert "Added mill-rooms" in cli("table", "add", "mill.toml")


def test_a_room_is_named_by_its_heading_and_not_again_in_its_text(mill):
    take(mill, "South")
    assert mill.entry.body.title == "The loft"
    assert "Someone has slept here." in mill.entry.body.told


@pytest.mark.parametrize("mill", ["lead"], indirect=True)
def test_a_rest_that_brings_the_trouble_does_not_say_that_nothing_came(mill):
    mill.state.hexes[mill.state.here] = "desert | Dry Fork | known"
    mill.state.site.alarm = 3
    mill.do("rest", [6], kind="breather", yes=True)
    assert "up through the floor" in mill.text and "Nothing finds you" not in mill.text
    assert "Nothing wanders in" in mill.text
