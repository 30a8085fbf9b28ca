"""Foes' stat lines, whether the book's or the player's."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from soloslinger.engine import dice, patterns
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.words import find, match, stems
from soloslinger.games.lead.gear import items
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import RANGES, Ability, Range
from soloslinger.play import stat_lines
from soloslinger.play.foes import Roster

EXAMPLE = '"Malachai: 8 Grit, 12 STR, 10 DEX, revolver (d6)"'
TRAITS = ("person", "harrier", "gunslinger", "mindless", "ambush", "immune", "ranged", "coward")
STATS = "grit|def|str|dex|hrt|lck"
STAT = patterns.compile(rf"\b(?:([0-9]+) *({STATS})\b|({STATS})[ :=]*([0-9]+))", re.IGNORECASE)
PART = patterns.compile(r"([^,;()]*)(?:\(([^()]*)\))?")


class Power(Struct, frozen=True):
    text: str
    when: Literal["opening", "wound"]
    effect: Literal["poison", "fatigue", "stun", "weaken", "lose", "leech"]
    save: Ability | None = None
    ability: Ability = "STR"
    dice: str = "1"


class Profile(Struct):
    """A foe as the bestiary gives it."""

    stats: str
    look: str = ""
    habit: str = ""
    # It can be reasoned with, though it is no person.
    speaks: bool = False
    abilities: list[str] = []
    tags: list[str] = []


class Attack(Struct, frozen=True):
    name: str
    damage: str
    blast: bool
    reach: Range
    gun: bool = False

    @property
    def poisons(self) -> bool:
        return "poison" in self.name.split()


class Stats(Struct):
    name: str
    profile: Profile
    grit: int
    STR: int
    DEX: int
    HRT: int
    DEF: int
    attacks: list[Attack] = []
    traits: set[str] = set()
    powers: dict[str, Power] = {}


def profiles(tables: Library) -> dict[str, Profile]:
    return tables.record("foes", dict[str, Profile])


@lru_cache(maxsize=256)
def stats(tables: Library, kind: str) -> Stats:
    """What a bestiary name or a stat line stands for."""
    if profile := profiles(tables).get(kind):
        return read_line(tables, kind, profile)
    if not (first := STAT.search(kind)):
        if known := find(kind, profiles(tables), partly=False):
            return stats(tables, known)
        # The player's tables have lost it since it was met.
        return replace(stats(tables, group(tables, "")[0]), name=kind)
    name, colon, line = kind.partition(":")
    if not colon or STAT.search(name) or name.strip().lower().endswith(tuple(STATS.split("|"))):
        name, line = kind[: first.start()], kind[first.start() :]
    typed = read_line(tables, " ".join(name.strip(" ,-").split()) or "Foe", Profile(line))
    if any(weapon_reach(tables, attack.name) for attack in typed.attacks):
        typed.traits.add("person")
    if {"harrier", "gunslinger"} & set(stems(typed.name)):
        typed.traits |= {"person", "harrier"}
    return typed


def read_line(tables: Library, name: str, profile: Profile) -> Stats:
    line = profile.stats
    book = rules(tables)
    stat_lines.check_length(name, line)
    scores = {stat.upper(): number for stat, number in stat_lines.scores(STAT, line)}
    scores.setdefault("HRT", scores.get("LCK", book.average_ability))
    if "GRIT" not in scores or not scores.get("STR"):
        raise Refused(f"{name} needs Grit and STR, as in {EXAMPLE}.")
    if max(scores.values()) > stat_lines.HIGHEST or scores.get("DEF", 0) > book.most_defence:
        raise Refused(
            f"{name} may have up to {book.most_defence} DEF and {stat_lines.HIGHEST} of the rest."
        )
    dex, heart = (scores.get(ability, book.average_ability) for ability in ("DEX", "HRT"))
    foe = Stats(name, profile, scores["GRIT"], scores["STR"], dex, heart, scores.get("DEF", 0))
    # An attack may be written without its brackets: revolver d6.
    line = re.sub(r"(?i)(?<=[a-z]) +(\d*d\d+(?:\+d\d+)?(?: blast)?) *(?=,|$)", r" (\1)", line)
    for ability in profile.abilities:
        read_part(tables, foe, ability, "")
    for words, bracket in PART.findall(STAT.sub(",", line).lower()):
        words = re.sub(r"^(?:or|and) ", "", words.strip(" ."))
        if words or bracket:
            read_part(tables, foe, words or "attack", bracket)
    if not foe.attacks and "detachment" in foe.traits:
        foe.attacks.append(Attack("weight of numbers", book.detachment, blast=True, reach="close"))
    elif not foe.attacks:
        foe.attacks.append(Attack("bare hands", book.bare_hands, blast=False, reach="close"))
    return foe


def read_part(tables: Library, foe: Stats, words: str, bracket: str) -> None:
    """Give the foe one piece of its stat line: an attack, a trait or a power."""
    powers = tables.record("powers", dict[str, Power])
    notation = re.match(r"\s*(\d*d\d+(?:\s*\+\s*\d*d?\d+)*)", bracket)
    if notation and not re.search(r"\b(?:str|dex|hrt|lck)\b", bracket):
        said = [reach for reach in RANGES if reach in bracket]
        reach = said[0] if said else weapon_reach(tables, words) or "close"
        gun = any(stems(name)[0] in stems(words) for name in rules(tables).firearms)
        foe.attacks.append(Attack(words, keep_higher(notation[1]), "blast" in bracket, reach, gun))
        if words in powers:
            foe.powers[words] = powers[words]
        if foe.attacks[-1].poisons:
            foe.powers["poison"] = powers["poison"]
        return
    way_out = f"An attack needs its die, as in {EXAMPLE}."
    known = match(words, [*TRAITS, "detachment", *powers], "ability", way_out)
    if known in powers:
        foe.powers[known] = powers[known]
    elif known in ("harrier", "gunslinger"):
        foe.traits |= {known, "person", "harrier"}
    else:
        foe.traits.add(known)


def keep_higher(notation: str) -> str:
    """An attack's dice. In a stat line, d6+d6 is two dice of which the higher counts."""
    notation = re.sub(r"^1?(d\d+)\+1?\1$", r"2\1kh1", notation.replace(" ", ""))
    if len(dice.parse(notation).terms) != 1:
        raise Refused(f"An attack has one die, or two alike such as d6+d6, not {notation}.")
    return notation


def weapon_reach(tables: Library, attack: str) -> Range | None:
    """How far the attack reaches, if it is made with a weapon rather than tooth or claw."""
    arms = rules(tables).arms | rules(tables).firearms | items.reaches(tables)
    reaches = [reach for name, reach in arms.items() if set(stems(name)) <= set(stems(attack))]
    return max(reaches, key=RANGES.index, default=None)


def roster(tables: Library) -> Roster:
    return Roster(profiles(tables), STAT, lambda kind: stats(tables, kind).name, EXAMPLE)


def group(tables: Library, foes: str) -> list[str]:
    """The kind of each foe that a table's row names. Where it names none, one stranger."""
    return roster(tables).muster([foes or rules(tables).stranger])
