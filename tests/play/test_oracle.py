import re
from collections import Counter
from itertools import product

import pytest

from soloslinger.engine.errors import Refused

D6 = range(1, 7)
ANSWERS = {
    2: "favour",
    **dict.fromkeys(range(3, 7), "favour with complication"),
    7: "complication",
    **dict.fromkeys(range(8, 12), "sorrow"),
    12: "sorrow with complication",
}


def answer(table, faces, **more):
    return table.do("ask", faces, question="Is the bridge still up?", **more).front.outcome


@pytest.mark.parametrize("faces", list(product(D6, D6)), ids=str)
def test_every_roll_has_its_answer(table, faces):
    assert answer(table, faces) == ANSWERS[sum(faces)]


def test_the_odds_are_lopsided(table):
    assert Counter(answer(table, faces) for faces in product(D6, D6)) == {
        "favour": 1,
        "favour with complication": 14,
        "complication": 6,
        "sorrow": 14,
        "sorrow with complication": 1,
    }


@pytest.mark.parametrize(("lean", "kept"), [("likely", slice(2)), ("unlikely", slice(1, 3))])
def test_a_lean_keeps_the_lowest_or_highest_two_of_three_dice(table, lean, kept):
    for faces in product(D6, D6, D6):
        assert answer(table, faces, **{lean: True}) == ANSWERS[sum(sorted(faces)[kept])], faces


def test_a_question_cannot_lean_both_ways(table):
    with pytest.raises(Refused, match="both"):
        answer(table, [1, 2, 3], likely=True, unlikely=True)


@pytest.mark.parametrize(
    ("faces", "complicated"),
    [([1, 1], False), ([1, 2], True), ([3, 4], True), ([4, 4], False), ([6, 6], True)],
)
def test_a_complication_is_drawn_only_where_the_answer_has_one(table, faces, complicated):
    answer(table, faces)
    assert bool(table.state.seen) == complicated


@pytest.mark.parametrize("faces", [[1, 1], [1, 2], [3, 4], [4, 4], [6, 6]])
def test_the_answer_is_never_a_yes_or_a_no(table, faces):
    answer(table, faces)
    assert not re.search(r"(?i)(^|[.*] ?)(yes|no)[.,!*]", table.entry.body.told[1])


def test_asking_records_the_question_and_costs_nothing(table):
    before = table.hero
    answer(table, [3, 4])
    assert table.entry.body.title == "Is the bridge still up?"
    assert (table.hero, table.state.day, table.state.phase) == (before, 1, "morning")
