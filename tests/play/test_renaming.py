"""A new name goes wherever the old one was, and what is written stays."""

from random import Random

import pytest
from harness import WITH_RULES, Table
from msgspec import to_builtins

from soloslinger.engine.errors import Refused
from soloslinger.games.shattering import bounties
from soloslinger.play.state import Later, Thread
from soloslinger.play.story import cast
from soloslinger.play.story.renaming import rename


def holders(value, name, path=()):
    """The path of every key and value that is the name, or a stat line under it."""
    if isinstance(value, dict | list | tuple):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from [path] if key == name else []
            yield from holders(inner, name, (*path, key))
    elif value == name or str(value).startswith(f"{name}: "):
        yield path


def test_promises_pins_and_laters_follow(table):
    table.do("add-cast", name="Ada", about="a seer")
    table.do("add-thread", name="Bring water", to="Ada")
    table.state.pins["Ada"] = ["She lies."]
    table.state.later = [Later("helped", 9, {"person": "Ada"})]
    table.take(rename("ada", "Bea Vane"))
    state = table.state
    assert (state.cast["Bea Vane"].about, state.pins) == ("a seer", {"Bea Vane": ["She lies."]})
    assert state.threads["Bring water"].promise.to == state.later[0].cast["person"] == "Bea Vane"
    assert not list(holders(to_builtins(state), "Ada"))


@pytest.mark.parametrize("game", WITH_RULES)
@pytest.mark.parametrize("seed", range(2))
def test_play_goes_on_with_everyone_renamed(game, seed):
    table, random = Table(game, seed=seed), Random(seed)
    for turn in range(60):
        people = [name for name, it in table.state.cast.items() if it.kind == "person"]
        for at, old in enumerate(dict.fromkeys([*people, *table.state.present()])):
            if old != table.hero.name:
                marks = table.state.landmarks().keys()
                table.take(rename(old, f"Zed {turn} {at}"))
                left = holders(to_builtins(table.state), old)
                # A bestiary's name for a creature is not the name of that one creature.
                assert [it for it in left if "kind" not in it and it[-2:-1] != ("foes",)] == []
                assert table.state.landmarks().keys() == marks
        if offers := [offer for offer in table.offers() if not offer.barred]:
            pressing = [offer for offer in offers if offer.kind in ("choice", "answer")]
            table.take(random.choice(pressing or offers).step, seed=turn, yes=True)


def test_an_outlaw_is_still_hunted_under_a_new_name():
    table = Table("shattering")
    bounties.post(table.state, table.warden())
    table.state.threads[table.state.bounty.thread] = Thread("open")
    old = table.state.bounty.name
    with pytest.raises(Refused, match="cannot hold"):
        table.take(rename(old, "Kid: the worst"))
    table.take(rename(old, "Kid Salt"))
    assert table.state.hunted().foes[0].startswith("Kid Salt: ")
    assert table.state.threads["Bring in Kid Salt"].status == "open"


def test_a_place_is_renamed_on_the_map(table):
    table.state.hexes[table.state.here] = "hamlet | Tollwater"
    table.take(rename("Tollwater", "Sweetwater"))
    names = cast.whole(table.state, table.warden())
    assert {"Tollwater", "Sweetwater"} & set(names) == {"Sweetwater"}


def test_prose_is_left_alone_and_undo_brings_the_name_back(cli):
    cli("cast", "add", "Ada", "-m", "Ada smiled.")
    cli("cast", "add", "Cy")
    for taken in ("cy", "Rebecca Kruse", "Ada"):
        assert "already" in cli.refused("cast", "rename", "Ada", taken)
    assert "extra" in cli.refused("cast", "rename", "Ada", "Vane", "Bea", status=2)
    before = [path.read_bytes() for path in cli.entries]
    cli("cast", "rename", "Ada", "ADA")
    assert [path.read_bytes() for path in cli.entries[:-1]] == before
    assert "ADA" in cli.json("cast", "list")
    cli("undo")
    assert "Ada" in cli.json("cast", "list")
