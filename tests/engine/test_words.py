"""Words and sentences."""

import pytest

from soloslinger.engine.words import sentence, slug


@pytest.mark.parametrize(
    ("text", "stop"), [('Say "end"', "."), ('"Go home."', ""), ("**Who?**", ""), ("Dust", ".")]
)
def test_a_sentence_gets_a_full_stop_unless_it_has_an_ending(text, stop):
    assert sentence(text) == text + stop


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("ゴブリンの名前", "ゴブリンの名前"),
        ("ﾊﾟﾝ", "パン"),
        ("भूत कथा।", "भूत-कथा"),
        ("ผี น้ำ", "ผี-น้\u0e4d\u0e32"),
        ("괴물", "괴물"),
        ("⚔️ Épées_à 1️⃣", "epees-a-1"),
    ],
)
def test_a_name_keeps_the_signs_that_spell_it(text, name):
    assert slug(text) == slug(name) == name
