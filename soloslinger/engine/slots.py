"""What a slot asks of a table: `{beast}`, `{Beast}`, `{beast.a}` or `{beast:1d4}`.

`{pet:=beast}` and `{pet:="mule"}` show nothing, and keep their result for a later `{pet}`.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import article, capital, plural, slug

LAST_Y = re.compile(r"(?<=[^aeiou])y$")
KEEPING = r'([^\W_][\w-]*):=(?:"(.*)"|([^="]+))'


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
    # The name that its result is kept under, if it is not to be shown yet.
    kept: str = ""
    # That result, if no table is to give it.
    text: str = ""

    @property
    def most(self) -> int:
        return max(dice.parse(self.times).totals()[-1], 0) if self.times else 1

    def shaped(self, text: str) -> str:
        for form in self.forms:
            text = FORMS[form](text)
        return capital(text) if self.capital else text

    def __str__(self) -> str:
        named = ".".join([capital(self.name) if self.capital else self.name, *self.forms])
        inner = f'"{self.text}"' if self.kept and not self.name else named
        inner += f":{self.times}" if self.times else ""
        return f"{{{self.kept}:={inner}}}" if self.kept else f"{{{inner}}}"


@lru_cache(maxsize=4096)
def call(inner: str) -> Call:
    """Read what is between a slot's braces."""
    if ":=" in inner and (keeping := re.fullmatch(KEEPING, inner)):
        asked = call(keeping[3]) if keeping[3] else Call("", False, (), "", text=keeping[2])
        return asked._replace(kept=slug(keeping[1]))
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
