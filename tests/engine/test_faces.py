import pytest

from soloslinger.engine.faces import quiet


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("**Hit** (2d6: 1, 5). 6 damage (d8: 6).", "**Hit**. 6 damage."),
        ("Aged 30 (d10: 3; 4d12+10: 3, 2, 3, 12).", "Aged 30."),
        ("**65** ([2d6+6]x5: 3, 4), **20** (10xd4: 2; 2d10>=8: 9, 1).", "**65**, **20**."),
        ("It falls due. (Lead d20: 20.)", "It falls due."),
        ("STR save **failed** (d20: 19 against 7).", "STR save **failed** (19 against 7)."),
        ("**Passed** (2d20kl1: 19, 3 against 7).", "**Passed** (2d20kl1: 19, 3 against 7)."),
        ("**Hit** (2d6+1: 4, 5, so 10 against 8).", "**Hit** (10 against 8)."),
        ("**Wary** (2d6: 2, 5, +1 for regard).", "**Wary** (+1 for regard)."),
        ("You lose 2 Blood (d6: 3, less 1).", "You lose 2 Blood (less 1)."),
        ("**Snake** (3 Grit, bite (d4)). Rope (bulky).", None),
    ],
)
def test_faces_are_left_out_unless_the_roll_is_the_point(line, shown):
    assert quiet(line) == (shown or line)
