"""Every scene that we wrote is sound, and every choice of it plays, in every game that has it."""

import pytest
from harness import WITH_RULES, library

from soloslinger import games
from soloslinger.play.scenes import checking


@pytest.mark.parametrize("game", WITH_RULES)
def test_no_built_in_scene_has_a_fault(game):
    tables = library(game)
    assert list(checking.faults(games.load(game), tables, tables.index)) == []
