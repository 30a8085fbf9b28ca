"""The sheet, and the values whose changes each entry lists."""

from typing import Any

from soloslinger.engine.library import Library
from soloslinger.engine.words import article, capital, counted, sentence
from soloslinger.games.shattering.gear import canteen
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import RANGES, STARVING, STATS, Fighter, Foe, Gun, State
from soloslinger.games.shattering.weapons import make, make_name
from soloslinger.play.map import land
from soloslinger.play.people import portraits, tagalongs
from soloslinger.play.sheet import Meter, Sheet, as_data, extremes, flagged
from soloslinger.play.state import Gauges

COUNTS = ("cartridges", "rations", "xp", "dollars", "bandages")


def label(key: str) -> str:
    return "XP" if key == "xp" else capital(key)


def gauges(state: State) -> Gauges:
    hero = state.gunslinger
    own: dict[str, object] = {"Gun": hero.gun.name.lower(), "Shots": hero.gun.shots}
    own["Mount"] = "yes" if hero.horse else "no"
    for key in (*STATS, *COUNTS, "water", "hunger", "thirst", "debt"):
        own[label(key)] = getattr(hero, key)
    # An heir is someone else, whose numbers are not changes to these.
    return {(hero.deeds.heir, name): value for name, value in own.items()}


def condition(fighter: Fighter) -> list[str]:
    flags = {
        fighter.down: fighter.down,
        "in cover": fighter.cover,
        "aiming": fighter.aim,
        counted(fighter.bruises, "bruise"): fighter.bruises,
    }
    return flagged(flags)


def warnings(state: State, tables: Library) -> list[str]:
    hero, death = state.gunslinger, rules(tables).death
    if hero.fate != "alive":
        return ["dead"]
    bleeding = [f"bleeding out (STR against {death + hero.tally})"] if hero.bleeding else []
    flags = {
        f"wounded (STR against {death + hero.tally} at dawn)": hero.wounded and not hero.bleeding,
        f"{'starving' if hero.hunger >= STARVING else 'hunger'} {hero.hunger}": hero.hunger,
        f"{'dying of thirst' if hero.parched else 'thirst'} {hero.thirst}": hero.thirst,
        "undead": hero.undead,
        f"at a {hero.gait}": hero.gait != "walk",
    }
    return bleeding + condition(hero) + flagged(flags) + extremes(state)


def remarks(foe: Foe) -> list[str]:
    said = [f"{foe.range} range"]
    if foe.bleeding:
        said.append("bleeding out")
    said += condition(foe)
    if foe.lost:
        said.append("maimed")
    return said


def shots(name: str, fighter: Fighter, tables: Library) -> Meter:
    held, top = (fighter.gun.shots, make(tables, fighter.gun).shots) if fighter.gun else (0, 0)
    said = remarks(fighter) if isinstance(fighter, Foe) else []
    return Meter(name, held, max(held, top), "cylinder", remarks=said)


def gun_line(gun: Gun, tables: Library) -> str:
    line, like = f"{gun.name}, to {make(tables, gun).range} range", make_name(tables, gun)
    lost = f". Your tables no longer have it, so it shoots like {article(like.lower())}"
    return line if like.lower() == gun.name.lower() else line + lost


def undeath_lines(state: State, tables: Library) -> list[str]:
    if undead := state.gunslinger.undead:
        due = rules(tables).death + undead.tally
        return [sentence(undead.goal), f"A day without pursuing it: STR against {due}."]
    return []


def sheet(state: State, tables: Library) -> Sheet:
    hero = state.gunslinger
    meters = [shots("Shots", hero, tables), Meter("Water", hero.water, canteen(hero, tables))]
    meters += [Meter(stat, max(hero.bonus(stat), 0), getattr(hero, stat)) for stat in STATS]
    keys = (*COUNTS, "debt") if hero.debt else COUNTS
    counts = [f"{label(key)} {getattr(hero, key)}" for key in keys]
    horse = f"{hero.horse}, blown until dawn" if hero.blown else hero.horse
    sections = {
        "Drive": [sentence(hero.drive)],
        "Undead": undeath_lines(state, tables),
        "Ahead": [
            f"{what.partition(': ')[0]} at {land.directions(state, tables, spot)}"
            for spot, what in state.landmarks().items()
        ],
        "Gun": [gun_line(hero.gun, tables)],
        "Horse": [horse] if hero.horse else [],
        "Pack": [", ".join(hero.pack) or "Nothing"],
        "Lost": [capital(", ".join(hero.lost))] if hero.lost else [],
        "Tagalongs": tagalongs.lines(state),
        "Looks": [portraits.portrait(tables, hero.traits)],
        "Gone before": state.fallen,
    }
    standing = state.fight.standing if state.fight else []
    foes = [shots(foe.name, foe, tables) for foe in standing]
    about = f"{hero.pronouns}, {hero.background}, {counted(hero.age, 'year')} old"
    warned = warnings(state, tables)
    return Sheet(hero.name, about, meters, counts, warned, sections, foes, ranges=RANGES)


def sheet_data(state: State, tables: Library) -> dict[str, Any]:
    always = ("fate", "hunger", "thirst", "bleeding", "wounded", "lost", "undead", "debt")
    return as_data(state, always)
