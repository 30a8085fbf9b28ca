from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused


def rolled(notation, faces):
    left = list(faces)
    roll = dice.parse(notation).roll(lambda count, sides: [left.pop(0) for _ in range(count)])
    assert not left
    return roll.total


@pytest.mark.parametrize(
    ("notation", "faces", "total"),
    [
        ("d20", [17], 17),
        ("2d6-1", [3, 4], 6),
        (" 2 D 6 − 1 ", [3, 4], 6),
        ("4d12+10", [7, 8, 9, 6], 40),
        ("4d6kh3", [1, 5, 3, 6], 14),
        ("4d6dl1", [1, 5, 3, 6], 14),
        ("3d6kl2", [6, 2, 3], 5),
        ("d%", [100], 100),
        ("d66", [1, 3], 13),
        ("4dF", [1, 2, 3, 3], 1),
        ("3d6!", [6, 2, 6, 6, 1, 4], 25),
        ("d8+2d4-d6+3", [8, 1, 2, 6], 8),
        ("7", [], 7),
        ("1d10*10", [7], 70),
        ("3d6 × 10", [1, 2, 3], 60),
        ("(2d6+6)*5", [3, 4], 65),
        ("2+d6x3-(d4-1)", [5, 3], 15),
        ("d4xd6", [3, 5], 15),
        ("4d6r1", [1, 5, 1, 6, 1, 2, 3], 16),
        ("2d6ro<3", [2, 5, 1], 6),
        ("4d6r1kh3", [1, 2, 3, 4, 6], 13),
        ("4d6kh3r1", [1, 2, 3, 4, 6], 13),
        ("5d10>=8", [8, 7, 10, 1, 9], 3),
        ("5d10>8+1", [8, 7, 10, 1, 9], 3),
        ("3d6<=2", [1, 2, 3], 2),
        ("2d10!>=8", [10, 3, 8], 2),
        ("d666", [1, 6, 3], 163),
        ("d0666", [600], 600),
    ],
)
def test_notation(notation, faces, total):
    assert rolled(notation, faces) == total


@pytest.mark.parametrize(
    ("notation", "says"),
    [
        *((text, "is not dice") for text in ("", "d", "2d6 3", "2d6+", "d٦", "fish")),
        *((text, "is not dice") for text in ("(d6", "d6)", "()", "d6x", "2(d6)", "d20+5>=15")),
        ("d6r<7", "not all of them"),
        ("d6r7", "must reroll some"),
        ("d1000000r>1", "too many dice"),
        ("(600d6)x(600d6)", "too many dice"),
        ("(" * 21 + "d6" + ")" * 21, "too many brackets"),
        ("d6" + "x1000000" * 3, "multiplies to too much"),
        ("d0", "at least one die"),
        ("0d6", "at least one die"),
        ("d1!", "cannot explode"),
        ("2d6kh3", "must keep from 1 to 2"),
        ("999999999d6", "too many dice"),
    ],
)
def test_nonsense_is_refused(notation, says):
    with pytest.raises(Refused, match=says):
        dice.parse(notation)


@given(st.text("0123456789dDkhlF%!+- x()>=", max_size=12) | st.text())
def test_any_text_gives_dice_or_our_own_error(text):
    try:
        cup = dice.parse(text)
    except Refused:
        return
    assert cup.roll(lambda count, sides: [1] * count).total in cup.totals()


@given(st.integers(1, 20), st.integers(1, 20), st.integers(-9, 9))
def test_plain_dice_run_from_all_ones_to_all_top_faces(count, sides, flat):
    totals = dice.parse(f"{count}d{sides}{flat:+}").totals()
    assert list(totals) == list(range(count + flat, count * sides + flat + 1))


def test_a_ten_sided_die_shows_its_ten_as_nought():
    assert [dice.check_face(0, sides, "Roll") for sides in (10, 100)] == [10, 100]
    with pytest.raises(Refused, match="a d6, which cannot show 0"):
        dice.check_face(0, 6, "Roll")


@pytest.mark.parametrize(
    ("line", "rolls"),
    [
        ("d20+5, 2d6; d%", ["d20+5", "2d6", "d%"]),
        ("d20 d6 + 1 2d8 (d4+1)*2", ["d20", "d6+1", "2d8", "(d4+1)x2"]),
        ("2 d6 + 1 d4", ["2d6+1d4"]),
        ("4d6 dl1", ["4d6dl1"]),
    ],
)
def test_a_line_may_have_several_rolls(line, rolls):
    assert [cup.notation for cup in dice.several(line)] == rolls


@pytest.mark.parametrize("line", ["d1,000", "2d6 3", "d6,", "600d6, 600d6"])
def test_a_line_of_rolls_is_refused_whole(line):
    with pytest.raises(Refused):
        dice.several(line)


def test_totals_leave_out_what_cannot_come_up():
    assert list(dice.parse("(d3+1)*10").totals()) == [20, 30, 40]
    assert list(dice.parse("d2x10+d2").totals()) == [11, 12, 21, 22]
    assert list(dice.parse("2d3r1").totals()) == [4, 5, 6]
    assert len(dice.parse("d666").totals()) == 216


def test_random_formulas_come_to_what_arithmetic_says():
    random = Random(17)

    def formula(depth):
        """Notation, the same with each throw's worth in its place, and the faces."""
        if depth and random.random() < 0.7:
            (a, x, first), (b, y, second) = formula(depth - 1), formula(depth - 1)
            shape = random.choice(["{}+{}", "{}-{}", "{}*{}", "({}+{})", "({}-{})"])
            return shape.format(a, b), shape.format(x, y), first + second
        faces = [random.randint(2, 6) for _ in range(3)]
        return random.choice(
            [
                ("3d6", sum(faces), faces),
                ("3d6r1", sum(faces), [1, *faces]),
                ("3d6>=5", faces.count(5) + faces.count(6), faces),
                ("4", 4, []),
            ]
        )

    for _ in range(300):
        notation, arithmetic, faces = formula(3)
        total = eval(str(arithmetic))
        assert rolled(notation, faces) == dice.total_of(notation, faces) == total
        assert total in dice.parse(notation).totals()
