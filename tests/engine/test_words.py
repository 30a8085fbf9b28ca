"""Words and sentences."""

import pytest

from soloslinger.engine.words import sentence


@pytest.mark.parametrize(
    ("text", "stop"), [('Say "end"', "."), ('"Go home."', ""), ("**Who?**", ""), ("Dust", ".")]
)
def test_a_sentence_gets_a_full_stop_unless_it_has_an_ending(text, stop):
    assert sentence(text) == text + stop
