"""Names as people type them, and the little grammar that sentences need."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from soloslinger.engine import patterns
from soloslinger.engine.errors import Refused

FILLER = frozenset({"a", "an", "and", "the"})
SHORT_LIST = 12
CONTROL = patterns.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# The heading of a note that was given none.
UNTITLED = "Note"


def fold(text: str) -> str:
    """The text without case or accents."""
    if text.isascii():
        return text.lower()
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))


def words(text: str) -> list[str]:
    folded = fold(text).replace("'", "").replace("’", "")
    if folded.isascii():
        return re.findall(r"[^\W_]+", folded)
    whole = unicodedata.normalize("NFC", folded)
    return "".join(sign if spells(sign) else " " for sign in whole).split()


def spells(sign: str) -> bool:
    """Whether it is part of a word, as a vowel sign in Hindi is and the tail of an emoji is not."""
    return sign.isalnum() or (sign < "\u2000" and unicodedata.category(sign)[0] == "M")


def slug(text: str) -> str:
    return "-".join(words(text))


@lru_cache(maxsize=4096)
def stems(name: str) -> tuple[str, ...]:
    """The name's words, cut so that wolf and wolves, or sentry and sentries, come out alike."""
    kept = [word for word in words(name) if word not in FILLER] or words(name)
    return tuple(re.sub("y$", "i", re.sub("v$", "f", word.rstrip("es") or word)) for word in kept)


def find(name: str, known: Iterable[str], *, partly: bool = True) -> str | None:
    """The one known name that is meant, whatever the case, plural, spacing or word order."""
    names = list(known)
    if name in names:
        return name
    wanted = stems(name)
    if not wanted:
        return None
    squeezed = stems("".join(words(name)))
    tests = (
        lambda other: words(other) == words(name),
        lambda other: sorted(stems(other)) == sorted(wanted),
        lambda other: stems("".join(words(other))) == squeezed,
        lambda other: partly and set(wanted) <= set(stems(other)),
    )
    for test in tests:
        if hits := set(filter(test, names)):
            return hits.pop() if len(hits) == 1 else None
    return None


def match(
    name: str, known: Iterable[str], what: str, way_out: str = "", *, partly: bool = True
) -> str:
    """The known name that is meant, as `find` has it. A miss is refused with the nearest names."""
    names = list(dict.fromkeys(known))
    if (found := find(name, names, partly=partly)) is not None:
        return found
    if near := nearest(name, names):
        way_out = f"Did you mean {listing(near, 'or')}?"
    elif not way_out and 0 < len(names) <= SHORT_LIST:
        way_out = f"Choose {listing(names, 'or')}."
    raise Refused(f'There is no {what} "{clip(name)}". {way_out}'.strip())


def nearest(name: str, names: list[str]) -> list[str]:
    wanted = set(stems(name))
    if wider := [other for other in names if wanted and wanted <= set(stems(other))]:
        return wider[:SHORT_LIST]
    folded = {fold(other): other for other in names}
    return [folded[hit] for hit in get_close_matches(fold(clip(name)), folded, 1)]


def printable(text: str) -> str:
    """The text without the control codes that could steer a terminal."""
    return text if text.isprintable() else CONTROL.sub("\ufffd", text.replace("\r\n", "\n"))


def one_line(text: str) -> str:
    return " ".join(text.strip().splitlines())


def clip(text: str, length: int = 60) -> str:
    """The text on one line, short enough to quote in a message."""
    line = " ".join(text.split())
    if len(line) <= length:
        return line
    return (line[:length].rpartition(" ")[0] or line[: length - 1]) + "…"


def listing(items: Iterable[str], joiner: str = "and") -> str:
    *rest, last = list(items) or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def within_sentence(name: str) -> str:
    """A name such as "The pilot", where it does not begin a sentence."""
    return re.sub("^The ", "the ", name)


def article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in tuple('aeiou') else 'a'} {noun}"


def plural(noun: str) -> str:
    if noun.endswith(("kin", "swine")):
        return noun
    if noun.endswith("lf"):
        return noun[:-1] + "ves"
    return noun + ("es" if noun.endswith(("s", "x", "ch")) else "s")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 else plural(noun)}"


def in_days(days: int) -> str:
    if days <= 0:
        return "today"
    return "tomorrow" if days == 1 else f"in {days} days"


def sentence(text: str) -> str:
    """The text with a full stop, unless it has an ending of its own."""
    return text if text.rstrip('*"”').endswith((".", "!", "?", "…")) else text + "."


def lead_in(title: str) -> str:
    """A title in bold, as the first sentence of its paragraph."""
    return f"**{sentence(title)}**"
