"""Finding the cast's names in the tale, in one pass however many there are."""

import re
from collections import Counter
from collections.abc import Iterator
from unicodedata import normalize

from msgspec import Struct

from soloslinger.engine.words import fold

# Chinese and Japanese have no spaces, so each of their characters counts as a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
SHORTEST = 3


class Branch(Struct):
    """The names that begin with some words: those that end there, and the rest by next word."""

    # Each name's number, and whether it counts only with a capital.
    ends: list[tuple[int, bool]] = []
    onward: dict[str, "Branch"] = {}


def words(text: str) -> list[str]:
    return WORD.findall(normalize("NFC", text))


class Finder:
    def __init__(self) -> None:
        self.root = Branch()

    def add(self, number: int, name: str) -> None:
        branch, parts = self.root, words(name)
        for part in parts:
            branch = branch.onward.setdefault(fold(part), Branch())
        # Hope is somebody, and hope is not.
        branch.ends.append((number, len(parts) == 1 and parts[0][0].isupper()))

    def find(self, text: str) -> Iterator[int]:
        """The number of each name in the text."""
        under_way: list[Branch] = []
        for word in words(text):
            folded = fold(word)
            if not (under_way or folded in self.root.onward):
                continue
            under_way = [it.onward[folded] for it in (*under_way, self.root) if folded in it.onward]
            for branch in under_way:
                yield from (n for n, capital in branch.ends if word[0].isupper() or not capital)


def short_names(people: list[list[str]], others: list[str], tale: str) -> dict[str, list[str]]:
    """Each person's first and last names, if nobody shares them and they are no common words.

    A person is a list of names, with today's first.
    """
    shared = Counter(word for names in (*people, others) for word in set(words(" ".join(names))))
    common = {*words(tale), "the"}
    return {
        names[0]: [
            word
            for name in names
            for word in (*words(name)[:1], *words(name)[1:][-1:])
            if len(word) >= SHORTEST and word[0].isupper()
            if shared[word] == 1 and word.lower() not in common
        ]
        for names in people
    }
