import re

import pytest
from harness import library

from soloslinger.engine.errors import Refused

FOCUS = "Observe, Aim, Craft, Greet, Shoot, Traverse, Kill, Mediate, Grieve, Protect"
EMOTION = "Wondrous, Hopeful, Contemplative, Melancholy, Crestfallen, Forlorn, Wrathful, Bleak"
FROM_FOUR = (
    "The Hierophant, The Lovers, The Chariot, Strength, The Hermit, Wheel of Fortune, Justice, "
    "The Hanged Man, Death, Temperance, The Devil, The Tower, The Star, The Moon, The Sun, "
    "Judgement, The World"
)
ARCANA = [
    ([1], "The Fool"),
    ([2, 1], "The Magician"),
    ([2, 2], "The High Priestess"),
    ([3, 1], "The Empress"),
    ([3, 2], "The Emperor"),
    *(([face], name) for face, name in enumerate(FROM_FOUR.split(", "), 4)),
]


def phrase(table, *faces):
    return table.do("card", faces).front.outcome


def test_the_books_example(table):
    assert phrase(table, 4, 5, 12) == "Greet Crestfallen Death"


@pytest.mark.parametrize(("face", "focus"), list(enumerate(FOCUS.split(", "), 1)))
def test_every_focus(table, face, focus):
    assert phrase(table, face, 1, 12) == f"{focus} Wondrous Death"


@pytest.mark.parametrize(("face", "emotion"), list(enumerate(EMOTION.split(", "), 1)))
def test_every_emotion(table, face, emotion):
    assert phrase(table, 1, face, 12) == f"Observe {emotion} Death"


@pytest.mark.parametrize(("faces", "name"), ARCANA)
def test_all_22_arcana_come_up_with_a_reading(table, faces, name):
    assert phrase(table, 1, 1, *faces) == f"Observe Wondrous {name}"
    assert f"**{name}.** " in table.text


@pytest.mark.parametrize(
    ("faces", "die"),
    [([11, 1, 1], "d10"), ([1, 9, 1], "d8"), ([1, 1, 21], "d20"), ([1, 1, 2, 3], "d2")],
)
def test_the_dice_are_d10_d8_d20_and_d2_in_that_order(table, faces, die):
    with pytest.raises(Refused, match=rf"{die}\b"):
        phrase(table, *faces)


def test_no_focus_ends_on_the_word_that_a_cards_theme_begins_with():
    tables = library("lead")
    decks = [section for deck in ("majors", "minors") for _, section in tables.sections(deck)]
    themes = [card["theme"] for deck in decks for card in deck.values()]
    glosses = [row.data["gloss"] for row in tables.table("focus").rows]
    read = [gloss.format(card=theme) for gloss in glosses for theme in themes]
    assert not [line for line in read if re.search(r"\b(\w+) (an?|the) \1\b", line)]
