"""What an entry tells agrees with the state, and with the rest of the entry."""

import pytest
from harness import WITH_RULES, Table, average, library

from soloslinger.engine.words import lead_in
from soloslinger.games.lead.combat import aftermath
from soloslinger.games.lead.state import Companion
from soloslinger.play.encounters import meetings
from soloslinger.play.people import relations
from soloslinger.play.scenes import script
from soloslinger.play.state import Encounter


def facing(table, foes, name):
    met = table.state.encounter = table.game.encounters.stranger(table.warden(), name)
    met.title, met.who = "A rider", name
    met.foes = table.game.fights.roster(table.tables).muster([foes])
    table.state.scene = None
    return met.foes[0]


@pytest.mark.parametrize(
    ("game", "foe"), [("lead", "thug"), ("meridian", "road agent"), ("shattering", "bandit")]
)
def test_a_named_foe_has_their_figures_and_not_the_stock_looks(game, foe):
    table = Table(game)
    stock = table.game.fights.introduce(table.tables, facing(table, foe, "Obed Ware"))
    table.do("fight", auto=True)
    first = table.entries[0].body.markdown()
    assert "**Obed Ware** (" in first and stock.looks not in first


def test_the_rest_are_numbered_without_their_named_leader():
    for foes, names in (("2 thugs", ["Thug"]), ("3 thugs", ["Thug 1", "Thug 2"])):
        table = average()
        facing(table, foes, "Obed Ware")
        table.do("fight", do="improvise", range="long")
        assert [foe.name for foe in table.foes] == ["Obed Ware", *names]
        assert "Split knuckles" in table.text


@pytest.mark.parametrize("game", WITH_RULES)
def test_a_scene_that_heads_its_entry_is_not_named_again(game):
    table = Table(game)
    table.state.scene = None
    relations.enter(table.state, "Ada Quill")
    relations.expect(table.state, table.warden(), "helped", {"person": "Ada Quill"}, now=True)
    start, headed = table.state, 0
    for seed in range(12):
        table.state = start
        table.do("travel", way="explore", seed=seed, yes=True)
        headed += bool(table.state.scene and table.state.scene.title == table.entry.body.title)
        assert lead_in(table.entry.body.title) not in table.text
    assert headed


def test_a_lone_beast_is_an_it():
    table = average()
    table.state.omens, w = ["danger"], table.warden()
    meetings.react(table.state, w, Encounter("Tracks", ["Coyote"], "unsure"), ambush=True)
    assert w.page.lines == ["It is **hostile**, but you read the signs."]


def test_one_companion_is_not_friends():
    table = average()
    scores = {f"{top}{it}": 9 for top in ("", "max_") for it in ("grit", "STR", "DEX", "HRT")}
    table.state.company = [
        Companion(name="Ada Quill", kind="hireling", about="", weapon="d6", **scores)
    ]
    w = table.warden([20])
    aftermath.mishap(table.state, w, 9, "of a fall")
    assert w.page.lines[-1].endswith("Ada Quill drags you clear.")


def test_a_memory_says_whose_time_it_is_from():
    table = average()
    relations.remember(table.state, "Ada Quill", "you paid double")
    for _ in range(2):
        table.hero.fate = "dead"
        table.do("heir", who="stranger", yes=True)
    history = table.state.cast["Ada Quill"].history
    assert history == ["Day 1, in Rebecca Kruse's time: you paid double"]


@pytest.mark.parametrize(
    ("name", "title"),
    [
        ("jobs", "The greykin with the iron leg"),
        ("sprawl-encounters", "Six Floors Up"),
        ("sprawl-encounters", "Subject Nine"),
        ("station-encounters", "Passenger Information"),
        ("station-encounters", "The Receptionist"),
    ],
)
def test_what_could_not_pass_for_a_neighbour_never_comes_calling(name, title):
    scenes = [script.of_row(row) for row in library("lead").table(name).rows]
    [role] = [role for it in scenes for role in it.roles.values() if role.name == title]
    assert role.rooted
