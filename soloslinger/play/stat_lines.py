"""What the games' stat lines have in common: their numbers, and their limits."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip

HIGHEST = 99
LONGEST = 1000


def check_length(name: str, line: str) -> None:
    if len(line) > LONGEST:
        raise Refused(f"{clip(name)}'s stat line is over {LONGEST:,} characters. Shorten it.")


def scores(stat: re.Pattern[str], line: str) -> list[tuple[str, int]]:
    """Each stat with its number. The pattern's groups are those of "8 Grit", then of "Grit 8"."""
    return [
        (name or name_first, int(number_first or number))
        for number_first, name, name_first, number in stat.findall(line)
    ]
