"""Foes' stat lines, whether ours or the player's."""

import re
from functools import lru_cache

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.words import clip, match
from soloslinger.games.meridian.rules import rules
from soloslinger.play import stat_lines
from soloslinger.play.foes import Roster

EXAMPLE = '"Mud Bride: 8 Defense, 10 Blood, 2 Wounds, +2 attack, claws d6+1"'
HOW = f"An attack needs its dice, and no number is below 0: {EXAMPLE}. See: soloslinger rules foes"
MOST_DICE = 20
TRAITS = ("ranged", "occult", "harrowing", "person")
STATS = "defen[sc]e|blood|wounds?|attack|armou?r|cover|morale|fear"
NUMBER = r"\+?([0-9]+)\b"
STAT = re.compile(rf"(?i)(?<![\w+-]){NUMBER} *({STATS})\b|\b({STATS})[ :=]*{NUMBER}")
ATTACK = re.compile(r"(?i)(.*?)[ (]*(?<![a-z0-9])([0-9]*d[0-9][^()]*)\)?")
SPELLING = {"defence": "defense", "wound": "wounds", "armor": "armour"}


class Description(Struct):
    """A foe as the `foes` table has it."""

    stats: str
    look: str = ""


class Stats(Struct):
    name: str
    described: Description
    defense: int
    blood: int
    wounds: int = 1
    attack: int = 0
    armour: int = 0
    cover: int = 0
    # What 2d6 must reach for it to stand. With none, it never runs.
    morale: int = 0
    fear: int = 0
    weapon: str = "blow"
    damage: str = "d6"
    traits: set[str] = set()


def known(tables: Library) -> dict[str, Description]:
    return tables.record("foes", dict[str, Description])


def roster(tables: Library) -> Roster:
    return Roster(
        known(tables), STAT, lambda kind: stats(tables, kind).name, EXAMPLE, "2 road agents"
    )


def terror(tables: Library, kinds: list[str]) -> int:
    """The fear that the worst of these foes brings, if any does."""
    return max((stats(tables, kind).fear for kind in kinds), default=0)


def stranger_line(tables: Library) -> str:
    """The figures of anyone who has none of their own."""
    cure = "Mend `stranger` in your rules table."
    return known(tables)[match(rules(tables).stranger, known(tables), "foe", cure)].stats


@lru_cache(maxsize=256)
def stats(tables: Library, kind: str) -> Stats:
    if kind in known(tables):
        return read_line(kind, known(tables)[kind])
    if not (first := STAT.search(kind)):
        # It was named from a table of the player's, which has since lost it.
        return read_line(kind, Description(stranger_line(tables)))
    name = " ".join(kind[: first.start()].strip(" ,:-").split())
    return read_line(name or "Foe", Description(kind[first.start() :]))


def read_line(name: str, described: Description) -> Stats:
    stat_lines.check_length(name, described.stats)
    found = [(stat.lower(), number) for stat, number in stat_lines.scores(STAT, described.stats)]
    scores = {SPELLING.get(stat, stat): number for stat, number in found}
    if "defense" not in scores or not scores.get("blood") or scores.get("wounds") == 0:
        raise Refused(f"{clip(name)} needs Defense, and Blood and Wounds above 0, as in {EXAMPLE}.")
    if max(scores.values()) > stat_lines.HIGHEST:
        raise Refused(f"{clip(name)}'s numbers may go up to {stat_lines.HIGHEST}.")
    foe = Stats(name, described, 0, 0)
    for stat, number in scores.items():
        setattr(foe, stat, number)
    # A weapon and its dice may be parted by a comma: "Attack: iron hook, 1d6+2".
    rest = re.sub(
        r"(?i)attack *:|(?<=[a-z]),(?= *[0-9]*d[0-9])", "", STAT.sub(";", described.stats)
    )
    for part in filter(None, (part.strip(" .") for part in re.split("[,;]", rest))):
        if attack := ATTACK.fullmatch(part):
            try:
                cup = dice.parse(attack[2])
            except Refused:
                raise Refused(f'{clip(name)}: "{clip(attack[2])}" is not dice. {HOW}') from None
            if sum(term.count for term in cup.terms) > MOST_DICE:
                raise Refused(f"An attack may have up to {MOST_DICE} dice.")
            foe.weapon = attack[1].strip().lower() or foe.weapon
            foe.damage = cup.notation
        else:
            foe.traits.add(match(part, TRAITS, "trait", HOW))
    return foe
