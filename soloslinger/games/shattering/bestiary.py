"""Foes, by name or as a typed stat line."""

import re
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.words import clip, find
from soloslinger.games.shattering import gear
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import GAITS, STATS, Foe, Gait, Range
from soloslinger.games.shattering.weapons import FISTS, Weapon, loaded, makes
from soloslinger.play import stat_lines
from soloslinger.play.foes import Roster

EXAMPLE = '"Vane: 2 STR, 3 DEX, 4 ACC, rifle"'
SCORE = re.compile(
    r"(?i)\+?([0-9]{1,3}) ?(STR|DEX|CHA|ACC)\b|\b(STR|DEX|CHA|ACC) ?\+?([0-9]{1,3})\b"
)
STAT = re.compile(f"{SCORE.pattern}|:")
TRAITS = (
    *("beast", "big", "prominent", "hostile", "relentless", "killer", "patient", "wary"),
    *("restless", "in cover"),
)


class FoeRecord(Struct):
    stats: str
    look: str = ""


class StatBlock(Struct):
    name: str
    figures: str
    look: str
    scores: dict[str, int]
    gun: str = ""
    weapon: Weapon = FISTS
    gait: Gait = "walk"
    traits: set[str] = set()
    # The parts of its stat line that the tables do not know, or no longer do.
    unknown: list[str] = []


def records(tables: Library) -> dict[str, FoeRecord]:
    return tables.record("foes", dict[str, FoeRecord])


@lru_cache(maxsize=256)
def stats(tables: Library, kind: str) -> StatBlock:
    """What a name or a stat line stands for. A kind that the tables have lost is a stranger."""
    if record := records(tables).get(kind):
        name, figures, look = kind, record.stats, record.look
    elif STAT.search(kind):
        name, _, figures = (part.strip() for part in kind.rpartition(":"))
        look = ""
    else:
        name, figures, look = kind, stranger(tables), ""
    block = StatBlock(name or "foe", figures, look, dict.fromkeys(STATS, rules(tables).usual_stat))
    block.scores |= {stat.upper(): number for stat, number in stat_lines.scores(SCORE, figures)}
    for part in re.split("[,;]", SCORE.sub(",", figures)):
        if part.strip(" ."):
            read(tables, block, part.strip(" ."))
    return block


def read(tables: Library, block: StatBlock, part: str) -> None:
    if part.lower() in TRAITS:
        block.traits.add(part.lower())
    elif gait := next((gait for gait in GAITS if gait == part.lower()), None):
        block.gait = gait
    elif gun := find(part, makes(tables), partly=False):
        block.gun = gun
    elif weapon := gear.as_weapon(tables, part):
        block.weapon = weapon
    else:
        block.unknown.append(part)


def stranger(tables: Library) -> str:
    """The figures of someone who has none of their own."""
    return stats(tables, roster(tables).one(rules(tables).stranger)).figures


def check(tables: Library, kind: str) -> None:
    """Refuse a stat line with a part that means nothing."""
    block = stats(tables, kind)
    if block.unknown:
        raise Refused(
            f'{clip(block.name)}: "{clip(block.unknown[0])}" is not a stat, a gun, a gait or a'
            f' trait. Write a foe like {EXAMPLE}, and a weapon like "claws (lethal)".'
            " See: soloslinger rules foes"
        )


def has(tables: Library, foe: Foe, trait: str) -> bool:
    return trait in stats(tables, foe.kind).traits


class CheckedRoster(Roster, kw_only=True):
    """A roster that checks foes as they are named, so that those in play outlast their tables."""

    tables: Library

    def muster(self, phrases: Sequence[str]) -> list[str]:
        kinds = super().muster(phrases)
        for kind in kinds:
            check(self.tables, kind)
        return kinds


def roster(tables: Library) -> Roster:
    return CheckedRoster(
        records(tables),
        STAT,
        lambda kind: stats(tables, kind).name,
        EXAMPLE,
        "2 bandits",
        tables=tables,
    )


def line_up(tables: Library, kinds: list[str], distance: Range) -> list[Foe]:
    foes = []
    for name, kind in roster(tables).line_up(kinds):
        block = stats(tables, kind)
        foe = Foe(name=name, kind=kind, range=distance, STR=0, DEX=0, CHA=0, ACC=0)
        for stat, score in block.scores.items():
            setattr(foe, stat, score)
        foe.gun = loaded(tables, block.gun) if block.gun else None
        foe.gait = block.gait
        foe.cover = "in cover" in block.traits
        foes.append(foe)
    return foes
