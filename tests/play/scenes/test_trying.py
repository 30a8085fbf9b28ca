import pytest
from harness import WITH_RULES, Table

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.gear import items
from soloslinger.play.scenes import script, uses
from soloslinger.play.state import CastMember, Later


@pytest.fixture
def table(table):
    table.state.scene = None
    return table


def attempt(table, dice=None, **given):
    return table.do("try", dice, yes=True, **{"idea": "I climb it", "save": "dex"} | given)


def test_outside_a_scene_it_takes_a_phase(table):
    attempt(table, [10], to="edge")
    assert (table.state.phase, table.state.edge) == ("midday", 1)


def test_an_edge_is_advantage_on_one_roll(table):
    attempt(table, [10], to="edge")
    attempt(table, [20, 10], to="learn")
    assert (table.outcome, table.state.edge) == ("success", 0)


@pytest.mark.parametrize("game", WITH_RULES)
@pytest.mark.parametrize("answer", ["talk", "hide"])
def test_an_edge_counts_in_an_encounter_and_is_spent_there(game, answer):
    table = Table(game, seed=1)
    table.state.encounter = table.game.encounters.stranger(table.warden(), "Vane")
    table.state.encounter.reaction = "unsure"

    def offer():
        return next(it for it in table.offers() if it.label.lower().startswith(answer))

    plain = offer().chance
    table.state.edge = 1
    assert offer().chance > plain
    table.take(offer().step)
    assert table.state.edge == 0


def test_a_container_is_no_help_to_mere_strength(table):
    table.hero.pack.append("Gourd (hold, stow, shelter)")
    attempt(table, [10], to="learn", save="str", item="gourd")
    assert "no help with this" in table.text


def test_only_a_fitting_item_helps_and_a_miss_loses_it(table):
    table.hero.pack += ["Rope", "Guitar"]
    attempt(table, [10], to="learn", item="guitar")
    attempt(table, [20, 10], to="learn", item="rope")
    table.set("dex=1")
    attempt(table, to="learn", item="rope", seed=1)
    assert table.outcome == "failure"
    assert [name for name in ("Rope", "Guitar") if name in table.hero.pack] == ["Guitar"]


def test_there_is_one_try_for_each_obstacle():
    table = Table()
    table.do("table", [2], name="desert-encounters")
    attempt(table, [1], to="edge")
    with pytest.raises(Refused, match="already"):
        attempt(table, to="pass")


def test_there_must_be_something_to_pass(table):
    with pytest.raises(Refused, match="Nothing is in your way"):
        attempt(table, to="pass")


@pytest.mark.parametrize("game", WITH_RULES)
@pytest.mark.parametrize("seed", range(6))
def test_success_and_failure_both_change_the_state(game, seed):
    table = Table(game, seed=seed)
    attempt(table, to="gain", seed=seed)
    assert table.entry.front.state


def test_every_item_has_a_use(table):
    names = [item.name for item in items.catalogue(table.tables)]
    assert len(names) > 50
    # These three have rules of their own.
    idle = {name for name in names if not uses.of(table.tables, name)}
    assert idle == {"Bandolier", "Compass", "Longbow"}


@pytest.mark.parametrize(
    ("scene", "label", "useless", "useful"),
    [
        ("sanatorium-rooms", "Finish the hem", "Grease", "Sewing kit"),
        ("caves-rooms", "Dive for the watch", "Bandolier", "Fishing line and hook"),
        ("caves-rooms", "Put your back under the boulder", "First aid kit", "Crowbar"),
        ("mountain-features", "Sing the responses for her", "Tobacco", "Guitar"),
    ],
)
def test_an_item_helps_only_with_what_it_could(table, scene, label, useless, useful):
    rows = [row for row in table.tables.table(scene).rows if "choices" in row.data]
    [choice] = [it for row in rows for it in script.of_row(row).choices if it.label == label]
    for item, helps in ((useless, ""), (useful, useful)):
        table.hero.pack = [item]
        assert uses.tool(table.state, table.tables, choice.solves + choice.helps) == helps


def test_the_journal_says_how_an_item_helps_where_that_is_not_plain(table):
    table.hero.pack = ["Coffee", "Rope"]
    assert "offer your coffee" in uses.told(table.state, table.tables, "Coffee", ["soothe"])
    assert uses.told(table.state, table.tables, "Rope", ["climb"]) == "You have your rope for this."


def test_an_item_of_the_players_has_the_uses_in_its_brackets(table):
    assert uses.of(table.tables, "Grandmother's quilt (shelter, soothe)") == ["shelter", "soothe"]


def test_an_idea_keeps_its_heading_when_a_scene_follows_at_once():
    table = Table()
    table.state.cast["Ada"] = CastMember("person")
    table.state.later = [Later("kept", 1, {"person": "Ada"}, now=True)]
    table.do("try", [1], idea="I slip out the *back*", save="dex", to="pass", yes=True)
    assert table.state.scene.cast["person"] == "Ada"
    assert table.entry.body.title == "I slip out the *back*"
