import pytest
from harness import Table, average

from soloslinger.games.lead import state as gunslingers
from soloslinger.games.shattering import state as gunhands
from soloslinger.play.scenes import returns, script
from soloslinger.play.state import Encounter


@pytest.mark.parametrize(
    ("game", "foe"), [("lead", "harrier"), ("meridian", "road agent"), ("shattering", "bandit")]
)
def test_a_stranger_named_in_a_parley_and_then_killed_is_dead(game, foe):
    table = Table(game)
    kinds = table.game.fights.roster(table.tables).muster([foe])
    met = Encounter("A rider", kinds, "unsure", talks=True)
    if game == "shattering":
        met = gunhands.Encounter("A rider", kinds, "unsure", talks=True)
    table.state.scene, table.state.encounter = None, met
    table.do("parley", move="chat")
    name, talked, killings = table.state.encounter.who, table.state, 0
    for seed in range(12):
        table.state = talked
        table.do("fight", seed=seed, auto=True)
        history = table.state.cast[name].history
        killed = any("you killed them" in line for line in history)
        assert history
        assert table.state.cast[name].gone == killed
        killings += killed
    assert killings


def open_scene(table, name, foes=(), **cast):
    """Open the scene of that name. With foes, it is an encounter's, as at a milestone."""
    state, w = table.state, table.warden()
    state.scene = None
    returns.open_named(state, w, name, script.named(table.tables, name), cast, "")
    if foes:
        state.encounter = gunslingers.Encounter("A guard", list(foes), "unsure", True)
        state.encounter.for_goal = True
        state.scene.purpose, state.scene.foes, state.scene.theirs = "milestone", list(foes), True


def killed(table, name, *, action="fight", **orders):
    """The entries of a fight that ends in that person's death, which the cast must know of."""
    start = table.state
    for seed in range(40):
        table.state = start
        table.do(action, seed=seed, **orders)
        told = "".join(entry.body.markdown() for entry in table.entries)
        if f"{name} is **dead**" in told and not table.state.fight:
            assert table.state.cast[name].gone
            return table.entries
    raise AssertionError(f"{name} never dies by name")


def test_the_foe_of_one_scene_is_the_foe_of_the_next_and_fights_by_name():
    table = average()
    open_scene(table, "pardon-hatbox", ["Thug", "Thug"], hunter="Obed Ware", rival="Mrs Stroud")
    table.do("choose", choice="spills")
    assert killed(table, "Obed Ware", auto=True)[0].body.title == (
        "A fight with Obed Ware and a thug"
    )


def test_one_who_is_killed_in_a_duel_is_dead():
    table = average()
    open_scene(table, "pardon-hatbox", ["Harrier"], hunter="Obed Ware", rival="Mrs Stroud")
    killed(table, "Obed Ware", action="duel")


@pytest.mark.parametrize(
    ("scene", "role", "choice"),
    [
        ("the-crooked-leg", "thief", "break it again"),
        ("the-first-crop", "keeper", "delicious"),
        ("the-red-muffler", "mother", "farther off"),
        ("the-hay-is-in", "harrier", "second cut"),
    ],
)
def test_one_who_comes_back_to_fight_can_be_killed(scene, role, choice):
    table = average("grit=18")
    open_scene(table, scene, **{role: "Ada Quill"})
    table.do("choose", [20], choice=choice)
    killed(table, "Ada Quill", auto=True)


def test_a_bystander_does_not_die_with_the_beast():
    table = average("grit=18")
    open_scene(table, "stag-larder", ["Thug"])
    table.do("fight", auto=True)
    assert "Hob Selvage" not in table.text
    assert not any(known.gone for known in table.state.cast.values())
