"""Long random campaigns, through the real runner and a real folder."""

from random import Random

import pytest
from harness import WITH_RULES, step
from msgspec import to_builtins
from random_play import any_action

from soloslinger.engine.errors import Refused
from soloslinger.runner import Runner

TURNS = 250
# Values that are not counts.
SIGNED = {"honor", "attributes", "regard", "edge"}


def numbers(data):
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from () if key in SIGNED else numbers(value)
    elif isinstance(data, int):
        yield data


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", WITH_RULES)
def test_the_folder_always_equals_the_state_and_undo_goes_back(shell, game, seed):
    random = Random(seed)
    shell("new", "Dust Road", "--game", game, "--seed", seed)
    runner = Runner.open(shell.folder, {})
    before, played = runner.load(), 0
    for turn in range(TURNS):
        last = runner.last
        kind, given = any_action(game, random, before)
        try:
            w = runner.warden(seed=turn, defaults=True)
            runner.act(step(game, kind, **given), w, "", id)
        except Refused as refusal:
            assert "out of bounds" not in str(refusal)
            assert (runner.load(), runner.last) == (before, last)
            continue
        played += 1
        in_memory = runner.state
        assert runner.load() == in_memory
        assert min(numbers(to_builtins(in_memory))) >= 0
        if random.random() < 0.1:
            for _ in range(runner.last.number - last.number):
                runner.undo()
            assert runner.load() == before
        else:
            before = in_memory
    assert played > TURNS // 3
