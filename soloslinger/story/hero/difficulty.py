"""The number that a roll must reach, where the player gives it among their words."""

import re
from collections.abc import Mapping

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import match

NUMBER = re.compile(r"(?i)(dc ?|against )?([0-9]{1,2})(?: +|$)")
# Anything lower is counting something, as in "3 riders close in".
LOWEST = 5


def named(text: str, grades: Mapping[str, int]) -> int | None:
    """The target, if that is all that the text is."""
    return int(found[2]) if (found := NUMBER.fullmatch(text)) else grades.get(text.lower())


def leading(text: str, grades: Mapping[str, int]) -> tuple[int | None, str]:
    """The target that the words start with, and the rest. "Hard going" is only words."""
    if (target := named(text, grades)) is not None:
        return target, ""
    if (found := NUMBER.match(text)) and (found[1] or int(found[2]) >= LOWEST):
        return int(found[2]), text[found.end() :]
    return None, text


def given(w: Warden, text: str, grades: Mapping[str, int]) -> tuple[int | None, str]:
    """The same, except that --difficulty comes first and leaves the words whole."""
    if not (flag := w.said("difficulty")):
        return leading(text, grades)
    target = named(flag, grades)
    return grades[match(flag, grades, "difficulty")] if target is None else target, text
