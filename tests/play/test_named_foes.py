import pytest
from harness import Table

from soloslinger.games.shattering import state as gunhands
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
