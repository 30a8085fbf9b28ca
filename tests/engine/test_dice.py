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
    ],
)
def test_notation(notation, faces, total):
    assert rolled(notation, faces) == total


@pytest.mark.parametrize(
    ("notation", "says"),
    [
        *((text, "is not dice") for text in ("", "d", "2d6 3", "2d6+", "d٦", "fish")),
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


@given(st.text("0123456789dDkhlF%!+- ", max_size=12) | st.text())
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
