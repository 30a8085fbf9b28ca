"""The one reader of entries that lack a key, so that its fact is only in the Warden's words."""

import re

from soloslinger.engine import patterns
from soloslinger.journal.entry import Body, Draw

DAY = patterns.compile(r"Day ([0-9]{1,9})")
ROUND = patterns.compile(r"Round ([0-9]{1,9})")
BEGINS = patterns.compile(r"Chapter ([0-9]{1,9}) begins\.")
CHANGES = patterns.compile(r"(?:[^.,:→]++→[^.,→]++[.,])+")
CARD = patterns.compile(r"\*\*([^*]+?)( reversed)?\.\*\*")
# For entries with no `bookkeeping`: the kinds that are nothing else, and how the rest show it.
BOOKKEEPING = {
    *("buy", "sell", "take", "drop", "wear", "reload", "repay", "set", "roll", "save", "mend"),
    *("add-cast", "remove-cast", "add-thread", "close-thread", "pin"),
    *("add-clock", "tick-clock", "remove-clock"),
}
SUMS = (
    r"[0-9] → |save \*\*|[0-9] (?:damage|Fatigue|Lead|rations?|hex(?:es)?)\b|Grit\b(?!,)| for [0-9]"
)
OPENINGS = (
    r"Reaction|Want:|Day [0-9]+ dawns|You (?:head|keep the way|eat a|have your)"
    r"|Your (?:next|armour)|Nothing finds|It costs|Gun:|Pack:|\*\*[\w ]+\*\* \(d6: [0-9]\)\.$"
    r"|\*\*(?:Rumour|Milestone)|You (?:take it:|thumb in)|The range is|Explore here|A thread is"
)


def is_bookkeeping(sentence: str) -> bool:
    return bool(re.search(SUMS, sentence) or re.match(OPENINGS, sentence))


def day(body: Body) -> int:
    found = DAY.match(body.told[0]) if body.told else None
    return int(found[1]) if found else 0


def fight_round(body: Body) -> int:
    found = ROUND.fullmatch(body.title)
    return int(found[1]) if found else 0


def chapter(body: Body) -> int:
    return next((int(found[1]) for found in map(BEGINS.fullmatch, body.told) if found), 0)


def ledgers(body: Body) -> list[str]:
    """The lines that only list changes."""
    return [line for line in body.told if "→" in line and CHANGES.fullmatch(line)]


def cards(body: Body) -> list[Draw]:
    return [Draw(found[1], bool(found[2])) for found in map(CARD.search, body.told) if found]


def values_told(label: str, told: str) -> list[str]:
    """Each number that the Warden gave for that value, or that it was changed to."""
    return re.findall(rf"(?i)\b{re.escape(label)} (?:\d+ → )?(\d+)\b", told)
