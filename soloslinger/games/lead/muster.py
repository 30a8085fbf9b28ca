"""Groups of foes, from the words that name them and back again."""

import re
from collections import Counter

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.words import article, find, listing, match, plural
from soloslinger.games.lead.bestiary import EXAMPLE, STAT, STATS, pages, stats
from soloslinger.games.lead.state import Foe, Range

MOST_FOES = 50
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def muster(tables: Library, phrases: list[str]) -> list[str]:
    """The kind of each foe in phrases such as "2 thugs", "Spider, Giant" or a stat line."""
    kinds: list[str] = []
    words: list[str] = []
    for phrase in phrases:
        if not STAT.search(phrase):
            words += re.findall(r"(?<!\w)-\d+|[^\W_]+(?:['’-][^\W_]+)*|[,;]", phrase)
            continue
        kinds += named(tables, words)
        words, line = [], " ".join(phrase.split())
        several = re.match(rf"([0-9]{{1,9}}) ?x? (?!(?:{STATS})\b)(.*)", line, re.IGNORECASE)
        count, line = (int(several[1]), several[2]) if several else (1, line)
        stats(tables, line)
        kinds += [line] * checked(count)
    kinds += named(tables, words)
    checked(len(kinds) or 1)
    return kinds


def named(tables: Library, words: list[str]) -> list[str]:
    kinds: list[str] = []
    count = 1
    while words:
        word = words[0].lower()
        if word in (",", ";", "a", "an", "and", "the"):
            del words[0]
        elif kinds and re.fullmatch(r"x[0-9]{1,9}", word):
            kinds += kinds[-1:] * (checked(int(words.pop(0)[1:])) - 1)
        elif word in NUMBERS or re.fullmatch(r"-?[0-9]{1,9}x?", word):
            count = NUMBERS.index(word) + 1 if word in NUMBERS else int(word.rstrip("x"))
            if len(words) == 1:
                raise Refused(f'{count} of what? Put the number first, as in "2 thugs".')
            del words[0]
        else:
            kinds += [take_name(tables, words)] * checked(count)
            count = 1
            checked(len(kinds))
    return kinds


def take_name(tables: Library, words: list[str]) -> str:
    """The longest foe's name that the words start with, which is taken off them."""
    known = pages(tables)
    longest = max(len(name.split()) for name in known) + 1
    for partly in (False, True):
        for length in range(min(longest, len(words)), 0, -1):
            phrase = " ".join(words[:length])
            if name := find(phrase, known, partly=partly):
                del words[:length]
                return name
    unknown = re.split(r" (?:\d|[,;]|and )", " ".join(words[:longest]))[0]
    return match(unknown, known, "foe", f"Name one from the bestiary, or type {EXAMPLE}.")


def checked(count: int) -> int:
    if not 1 <= count <= MOST_FOES:
        raise Refused(f"A fight takes 1 to {MOST_FOES} foes. For a horde, type a Detachment.")
    return count


def line_up(tables: Library, kinds: list[str], distance: Range) -> list[Foe]:
    """Fresh foes, numbered where several share a name."""
    blocks = [stats(tables, kind) for kind in kinds]
    alike, so_far = Counter(block.name for block in blocks), Counter[str]()
    foes = []
    for kind, block in zip(kinds, blocks, strict=True):
        so_far[block.name] += 1
        name = f"{block.name} {so_far[block.name]}" if alike[block.name] > 1 else block.name
        foes.append(Foe(name, kind, block.grit, block.STR, distance))
    return foes


def group_name(tables: Library, kinds: list[str]) -> str:
    """Such as "2 thugs and a harrier"."""
    names = []
    for kind, count in Counter(kinds).items():
        name = stats(tables, kind).name
        if name != kind and not name.islower():
            names.append(name if count == 1 else f"{name} ×{count}")
        else:
            names.append(article(name.lower()) if count == 1 else f"{count} {plural(name.lower())}")
    return listing(names)
