"""Names within sentences."""

import re

from soloslinger.engine.warden import Warden
from soloslinger.play.people import pronouns
from soloslinger.play.state import Story


def mid_sentence(text: str, *names: str) -> str:
    """The text, with a name such as "The pilot" capitalised only at the start of a sentence."""
    for name in names:
        if name.startswith("The "):
            text = re.sub(rf"(?<=[a-z,] )(\**)T(?={re.escape(name[1:])})", r"\1t", text)
    return text


def line(state: Story, w: Warden, table: str, name: str, *, bold: bool = False) -> str:
    """A row of the table that has not come up lately, told of someone."""
    person = f"**{name}**" if bold else name
    told = w.random.text(table, state.seen, person=person, **pronouns.of(state, name))
    return mid_sentence(told, name)
