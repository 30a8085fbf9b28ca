import pytest

from soloslinger.engine import amounts


def at_most(text):
    return amounts.rolled(text, lambda cup: cup.totals()[-1])


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("2d6 coyotes", "12 coyotes"),
        ("D4+1 riders with sabres (d8) and 1d6 - 1 mules", "5 riders with sabres (d8) and 5 mules"),
        ("3d6 x 10 gold, 2d4gp and $1d4×1,000 reward", "180 gold, 8gp and $4000 reward"),
        ("(2d6+6)*5 feet of rope", "90 feet of rope"),
        ("A camp (1d4 tents)", "A camp (4 tents)"),
        ("1d4 {beast}", "4 {beast}"),
    ],
)
def test_dice_that_count_something_are_rolled(text, shown):
    assert at_most(text) == shown


@pytest.mark.parametrize(
    "text",
    [
        "A sabre (d8)",
        "Axe (1d8 slashing, bulky) and bow (d6 + d6 blast)",
        "Knife, d6 damage",
        "Take 2d6+1 fire damage",
        "Roll 1d6 twice",
        "A d20 carved from bone",
        "2d6 on the next table",
        "Unit R2D2 beeps",
        "5000d6 ants",
    ],
)
def test_other_dice_are_left_alone(text):
    assert at_most(text) == text
