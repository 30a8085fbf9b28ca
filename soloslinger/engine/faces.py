"""The dice in a line that the Warden has told: finding them, and leaving them out."""

import re

from soloslinger.engine import patterns

# Notation as far as its first die, as in "2d6" or "10x[d4".
START = r"(?<!\w)[\[\dx+-]{0,60}d[\d%fF]"
# A bracket that shows faces, such as "(2d6: 4, 5)" or "(d20: 19 against 7)".
DICE = patterns.compile(rf"\([^()]*{START}\S*:\s[^()]*\)")
THROW = patterns.compile(rf"{START}\S*:\s(-?\d+(?:,\s-?\d+)*)(?:,\sso\s(-?\d+))?")


def quiet(line: str) -> str:
    """The line with its faces left out. A roll against a target stays, as does a modifier."""
    return re.sub(rf"( ?)({DICE.pattern})", lambda it: shortened(it[1], it[2]), line).strip()


def shortened(space: str, bracket: str) -> str:
    """What is left of a bracket of dice, with the space before it."""
    if " against " in bracket:
        return space + THROW.sub(as_total, bracket)
    # One that is a sentence, as "(Weather d6: 3.)" is, says only what was rolled for.
    if bracket.endswith(".)"):
        return ""
    clauses = re.split("[,;] ", THROW.sub("\0", bracket[1:-1]))
    kept = ", ".join(clause for clause in clauses if "\0" not in clause)
    return f"{space}({kept})" if kept else ""


def as_total(throw: re.Match[str]) -> str:
    """What a throw came to, where the line says. Otherwise it takes the notation to tell."""
    plain = re.fullmatch(r"d\d+:\s\d+", throw[0])
    return throw[2] or (throw[1] if plain else throw[0])
