"""The sheet, and the values whose changes each entry lists."""

from typing import Any

from msgspec import to_builtins

from soloslinger.engine.library import Library
from soloslinger.engine.words import capital, counted, sentence
from soloslinger.games.shattering.rules import make, rules
from soloslinger.games.shattering.state import STARVING, STATS, Body, Foe, State
from soloslinger.story.country import land
from soloslinger.story.folk import people
from soloslinger.story.hero.sheet import Meter, Sheet
from soloslinger.story.tale import Gauges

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


def condition(body: Body, tables: Library) -> list[str]:
    due = rules(tables).death + body.tally
    flags = {
        f"bleeding out (STR against {due})": body.bleeding,
        body.down: body.down,
        "in cover": body.cover,
        "aiming": body.aim,
        counted(body.bruises, "bruise"): body.bruises,
    }
    return [text for text, on in flags.items() if on]


def warnings(state: State, tables: Library) -> list[str]:
    hero, death = state.gunslinger, rules(tables).death
    if hero.fate != "alive":
        return ["dead"]
    flags = {
        f"wounded (STR against {death + hero.tally} at dawn)": hero.wounded and not hero.bleeding,
        f"{'starving' if hero.hunger >= STARVING else 'hunger'} {hero.hunger}": hero.hunger,
        f"{'dying of ' * hero.parched}thirst {hero.thirst}": hero.thirst,
        "undead": hero.undead,
        f"at a {hero.gait}": hero.gait != "walk",
        "extreme heat": "heat" in state.weather,
        "extreme cold": "cold" in state.weather,
    }
    return condition(hero, tables) + [text for text, on in flags.items() if on]


def foe_note(foe: Foe, tables: Library) -> str:
    hurt = [text.partition(" (")[0] for text in condition(foe, tables)]
    return ", ".join([f"{foe.range} range", *hurt, *["maimed"] * bool(foe.lost)])


def shots(name: str, body: Body, tables: Library, note: str = "") -> Meter:
    held, top = (body.gun.shots, make(tables, body.gun).shots) if body.gun else (0, 0)
    return Meter(name, held, top, "cylinder", note)


def sheet(state: State, tables: Library) -> Sheet:
    # Imported here because every command loads this module, and few draw the sheet.
    from soloslinger.games.shattering.gear import canteen
    from soloslinger.story.folk import tagalongs

    hero, undead, gun = state.gunslinger, state.gunslinger.undead, state.gunslinger.gun
    meters = [shots("Shots", hero, tables), Meter("Water", hero.water, canteen(hero, tables))]
    meters += [Meter(stat, max(hero.bonus(stat), 0), getattr(hero, stat)) for stat in STATS]
    counts = [f"{label(key)} {getattr(hero, key)}" for key in COUNTS + ("debt",) * bool(hero.debt)]
    due = rules(tables).death + (undead.tally if undead else 0)
    sections = {
        "Drive": [sentence(hero.drive)],
        "Undead": [sentence(undead.goal), f"A day without pursuing it: STR against {due}."]
        if undead
        else [],
        "Ahead": [
            f"{what.partition(': ')[0]} at {land.directions(state, tables, spot)}"
            for spot, what in state.landmarks().items()
        ],
        "Gun": [f"{gun.name}, to {make(tables, gun).range} range"],
        "Horse": [hero.horse + ", blown until dawn" * hero.blown] if hero.horse else [],
        "Pack": [", ".join(hero.pack) or "Nothing"],
        "Lost": [capital(", ".join(hero.lost))] if hero.lost else [],
        "Tagalongs": tagalongs.lines(state),
        "Looks": [people.portrait(tables, hero.traits)],
        "Fallen": state.fallen,
    }
    standing = state.fight.standing if state.fight else []
    foes = [shots(foe.name, foe, tables, foe_note(foe, tables)) for foe in standing]
    about = f"{hero.pronouns}, {hero.background}, {counted(hero.age, 'year')} old"
    filled = {title: lines for title, lines in sections.items() if lines}
    return Sheet(hero.name, about, meters, counts, warnings(state, tables), filled, foes)


def sheet_data(state: State, tables: Library) -> dict[str, Any]:
    hero, data = state.gunslinger, to_builtins(state)
    always = ("fate", "hunger", "thirst", "bleeding", "wounded", "lost", "undead", "debt")
    data["gunslinger"] |= {key: to_builtins(getattr(hero, key)) for key in always}
    fight = state.fight and data["fight"] | {"foes": to_builtins(state.fight.standing)}
    return {"encounter": None, **data, "fight": fight}
