from itertools import product

import pytest
from harness import average

from soloslinger.engine.errors import Refused

D20 = range(1, 21)


def passed(table, *faces, ability="STR", **more):
    outcome = table.do("save", faces, ability=ability, **more).front.outcome
    return {"success": True, "failure": False}[outcome]


@pytest.mark.parametrize(
    ("score", "highest"),
    [(0, 1), (1, 1), (3, 3), (10, 10), (18, 18), (19, 19), (20, 19), (25, 19)],
)
def test_a_save_passes_at_or_under_the_score_but_1_always_and_20_never(score, highest):
    table = average(f"dex={score}")
    passing = [face for face in D20 if passed(table, face, ability="DEX")]
    assert passing == list(range(1, highest + 1))


@pytest.mark.parametrize(
    ("ability", "score"),
    [("STR", 6), ("dex", 11), ("HRT", 15), ("strength", 6), ("Dexterity", 11), ("heart", 15)],
)
def test_a_save_is_against_the_current_score_of_the_ability_named(ability, score):
    table = average("str=6", "dex=11", "hrt=15")
    assert passed(table, score, ability=ability)
    assert not passed(table, score + 1, ability=ability)


@pytest.mark.parametrize(("edge", "kept"), [("advantage", min), ("disadvantage", max)])
def test_advantage_keeps_the_lower_die_and_disadvantage_the_higher(table, edge, kept):
    for faces in product(D20, D20):
        assert passed(table, *faces, **{edge: True}) == (kept(faces) <= 10), faces


@pytest.mark.parametrize(
    ("score", "edge", "faces", "passes"),
    [
        (0, "advantage", [20, 1], True),
        (0, "disadvantage", [1, 2], False),
        (20, "advantage", [20, 19], True),
        (20, "disadvantage", [1, 20], False),
    ],
)
def test_only_the_kept_die_can_be_a_1_or_a_20(score, edge, faces, passes):
    assert passed(average(f"dex={score}"), *faces, ability="DEX", **{edge: True}) == passes


def test_advantage_and_disadvantage_cancel(table):
    assert passed(table, 10, advantage=True, disadvantage=True)


def test_a_failed_save_changes_nothing_by_itself(table):
    before = table.state
    assert not passed(table, 20)
    assert table.state == before


@pytest.mark.parametrize("ability", ["grit", "luck", ""])
def test_only_the_three_abilities_make_saves(table, ability):
    with pytest.raises(Refused):
        passed(table, 1, ability=ability)
