"""What a slot asks of a table: `{beast}`, `{Beast}`, `{beast.a}` or `{beast:1d4}`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import article, capital, plural, slug

LAST_Y = re.compile(r"(?<=[^aeiou])y$")


def many(noun: str) -> str:
    return noun + "es" if noun.endswith("sh") else plural(LAST_Y.sub("ie", noun))


FORMS: dict[str, Callable[[str], str]] = {
    "a": article,
    "s": many,
    "ed": lambda verb: LAST_Y.sub("i", verb).removesuffix("e") + "ed",
    "capital": capital,
    "title": lambda text: " ".join(map(capital, text.split(" "))),
    "upper": str.upper,
    "lower": str.lower,
}


class Call(NamedTuple):
    name: str
    capital: bool
    forms: tuple[str, ...]
    # The dice that say how many results to give, if not just one.
    times: str

    @property
    def most(self) -> int:
        return max(dice.parse(self.times).totals()[-1], 0) if self.times else 1

    def shaped(self, text: str) -> str:
        for form in self.forms:
            text = FORMS[form](text)
        return capital(text) if self.capital else text

    def __str__(self) -> str:
        named = ".".join([capital(self.name) if self.capital else self.name, *self.forms])
        return f"{{{named}:{self.times}}}" if self.times else f"{{{named}}}"


@lru_cache(maxsize=4096)
def call(inner: str) -> Call:
    """Read what is between a slot's braces."""
    named, _, times = inner.partition(":")
    if not (times and is_dice(times)):
        named, times = inner, ""
    name, *forms = named.split(".")
    if not FORMS.keys() >= set(forms):
        name, forms = named, []
    return Call(slug(name), inner[0].isupper(), tuple(forms), times)


def is_dice(text: str) -> bool:
    try:
        dice.parse(text)
    except Refused:
        return False
    return True
