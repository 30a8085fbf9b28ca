"""Keeping a promise by reaching its place. Nothing is claimed that has not been told."""

import re
import tomllib
from pathlib import Path

import pytest
from harness import Table, library

from soloslinger.engine.library import Library
from soloslinger.play.map import land
from soloslinger.play.people import promises
from soloslinger.play.scenes import stage
from soloslinger.play.state import CastMember, Promise

SUCCESSOR = "Find a successor for the hot spring's last nun"
# Being there is all that these ask.
MEETINGS = "Meet |Be where |Win the second bet"


def kept(text, scene="", rooted=False, tables=None):
    table = Table()
    table.tables = tables or table.tables
    state = table.state
    state.scene, state.cast["Ada"] = None, CastMember("person", rooted=rooted)
    promise = Promise("Ada", state.day + 5, scene, cast={"person": "Ada"})
    promises.make(state, table.warden(), text, promise)
    state.here = state.threads[text].at
    return table.set("lead=50")


def promised(data):
    """The words of each promise, anywhere in a file's data, that has no scene for its keeping."""
    if isinstance(data, dict):
        oath = data.get("promise")
        if isinstance(oath, str):
            yield oath
        elif oath and "kept" not in oath:
            yield oath["text"]
        data = list(data.values())
    for part in data if isinstance(data, list) else ():
        yield from promised(part)


@pytest.mark.parametrize("game", ["lead", "frontier", "meridian", "shattering"])
def test_every_promise_of_a_deed_tells_how_it_is_done(game):
    folders = [Path(__file__).parents[2] / "tables" / name for name in ("story", game)]
    files = [path.read_text("utf-8") for folder in folders for path in folder.glob("*.toml")]
    texts = {text for file in files for text in promised(tomllib.loads(file))}
    errands = promises.keepings(library(game))
    assert {text for text in texts if not re.match(MEETINGS, text)} <= errands.keys()
    assert {it.where for it in errands.values()} <= {"", *land.trail(library(game)).terrains}


def test_the_deed_is_told_before_it_is_claimed_and_thanks_come_days_later():
    table = kept(SUCCESSOR)
    assert table.text.index("a widow with chilblains") < table.text.index(SUCCESSOR)
    assert land.in_hamlet(table.state, table.tables)
    assert (table.state.cast["Ada"].regard, table.state.scene) == (2, None)
    assert [(it.scene, it.day > table.state.day) for it in table.state.later] == [("kept", True)]


def test_someone_who_cannot_leave_their_place_does_not_come_to_thank_you():
    assert not kept(SUCCESSOR, rooted=True).state.later


@pytest.mark.parametrize("scene", ["the-gate", ""])
def test_with_no_deed_written_only_the_arrival_is_claimed_and_its_scene_opens(scene):
    table = kept("Deliver the sealed canteen", scene)
    assert "You have come in time" in table.text and "Deliver the sealed" not in table.text
    assert (table.state.cast["Ada"].regard, bool(table.state.scene)) == (2, True)


def test_how_a_promise_is_done_may_name_whom_it_was_made_to():
    Path("tables").mkdir()
    Path("tables/p.toml").write_text('[promises.Go]\ndone = "{Person} will be glad."\n', "utf-8")
    tables = Library(*Table().game.folders, own=Path("tables").absolute())
    assert "Ada will be glad." in kept("Go", tables=tables).text


@pytest.mark.parametrize(("line", "cause"), [('text = "Hi"', "text"), ('where = "bog"', "where")])
def test_a_faulty_promise_is_refused_when_it_is_added(cli, line, cause):
    Path("p.toml").write_text(f"[promises.Go]\n{line}\n", "utf-8")
    assert cause in cli.refused("table", "add", "p.toml")


def carrying_the_packet():
    table = Table()
    state, w = table.state, table.warden()
    [row] = [it for it in w.tables.table("openings").rows if "sexton" in it.data.get("cast", {})]
    state.scene = None
    stage.from_row(state, w, "openings", row)
    cast = state.scene.cast
    table.do("choose", choice="1")
    return table, cast, table.state.threads["Deliver the dead gunslinger's packet"]


def test_a_promise_is_kept_with_the_role_that_it_was_made_to():
    table, cast, thread = carrying_the_packet()
    table.state.here = thread.at
    table.set("lead=50")
    regards = [table.state.cast[cast[role]].regard for role in ("sexton", "seeker")]
    assert (regards, table.state.scene.row) == ([2, -1], "the-packets-address")
    assert "You know" not in table.text


def test_a_promise_closed_far_from_its_place_does_not_bring_that_places_scene():
    table, _, _ = carrying_the_packet()
    table.do("close-thread", name="Deliver")
    assert "**kept**" in table.text
    assert not table.state.scene
    assert "the-packets-address" not in [later.scene for later in table.state.later]
