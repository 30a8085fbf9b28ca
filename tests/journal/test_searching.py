"""The quick look at each file never passes over an entry that has the words."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from soloslinger.journal import searching

LETTERS = st.text("abSé ßøﬁ→—…’'Мж\u0301\u2115,", min_size=1, max_size=6)


@given(before=LETTERS, words=LETTERS, after=LETTERS)
def test_the_sieve_passes_any_file_that_has_the_phrase(before, words, after):
    file = f'+++\nkind = "note"\n+++\n\n## Note\n\n> Day 1\n\n{before}{words}{after}\n'
    assert searching.sieve([searching.plain(words)])(file.encode())


@pytest.mark.parametrize("prose", ["Dust.", "Grit 3 → 2", "Café", "Москва"])
def test_the_sieve_passes_over_a_file_that_lacks_it(prose):
    assert not searching.sieve(["salt"])(f"+++\n+++\n\n{prose}".encode())


def test_a_word_in_the_front_matter_alone_is_not_found(cli):
    cli("note", "Dust.")
    assert json.loads(cli("search", "bookkeeping", "--json")) == []
