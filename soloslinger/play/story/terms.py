"""The game's terms, each with a line for a player who has no rulebook."""

import re
from collections.abc import Collection, Sequence

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.play.actions import Offer

# Any more are left until they next come up.
MOST_AT_ONCE = 3


class Term(Struct):
    """A term's meaning, and the phrases that show that it matters. In those, # is any number."""

    cues: list[str]
    means: str

    def is_in(self, text: str) -> bool:
        cues = (r"\d+".join(map(re.escape, cue.split("#"))) for cue in self.cues)
        return any(re.search(rf"(?:\b|(?=\W)){cue}(?:\b|(?<=\W))", text) for cue in cues)


def fresh(
    tables: Library, told: Sequence[str], offers: Sequence[Offer], known: Collection[str]
) -> list[str]:
    """The lines not yet known, for terms in a scene's choices, what was told and the rest."""
    # What is folded away or barred is not being weighed yet.
    shown = [it for it in offers if not (it.group or it.barred or it.kind == "standing")]
    choices = [it for it in shown if it.kind == "choice"]
    terms = tables.record("terms", dict[str, Term])
    lines = {f"{name}: {term.means}": term for name, term in terms.items()}
    texts = ["\n".join(map(str, part)).replace("**", "") for part in (choices, told, shown)]
    found = [
        line for text in texts for line, it in lines.items() if line not in known and it.is_in(text)
    ]
    return list(dict.fromkeys(found))[:MOST_AT_ONCE]
