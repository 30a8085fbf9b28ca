"""The drifter's sheet, and the values whose changes each entry lists."""

from typing import Any

from soloslinger.engine.library import Library
from soloslinger.engine.words import capital, counted, sentence
from soloslinger.games.meridian import bestiary, gear, hexcraft, traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import ATTRIBUTES, RANGES, State
from soloslinger.play.map import land
from soloslinger.play.people import tagalongs
from soloslinger.play.sheet import Meter, Sheet, as_data, flagged
from soloslinger.play.state import Gauges

GAUGES = ("blood", "nerve", "wounds", "doom", "shots", "bullets", "rations", "dollars", "level")


def gauges(state: State) -> Gauges:
    hero = state.gunslinger
    own = {key.title(): getattr(hero, key) for key in (*GAUGES, *ATTRIBUTES)}
    own |= {"XP": hero.xp, "Gun": hero.gun.lower() or "none"}
    return {(hero.heir, label): value for label, value in own.items()}


def warnings(state: State, tables: Library) -> list[str]:
    hero, most = state.gunslinger, rules(tables).wounds
    if not hero.alive:
        return [hero.fate]
    last = ": the next may kill you" if hero.wounds == most - 1 else f" of {most}"
    flags = {
        counted(hero.wounds, "Wound") + last: hero.wounds,
        f"Grit -{hero.bled} until you sleep": hero.bled,
        "overloaded": gear.load(hero, tables) > traits.carry(hero, tables),
        "no food": not hero.rations,
    }
    return flagged(flags) + [c.lower() for c in hero.conditions]


def sheet(state: State, tables: Library) -> Sheet:
    hero, book = state.gunslinger, rules(tables)
    meters = [
        Meter("Blood", hero.blood, traits.max_blood(hero, tables)),
        Meter("Nerve", hero.nerve, traits.max_nerve(hero, tables)),
        Meter("Doom", hero.doom, book.doom, "slots"),
    ]
    if holds := gear.item(tables, hero.gun).shots:
        meters.append(Meter("Shots", hero.shots, holds, "cylinder"))
    counts = [f"Bullets {hero.bullets}", f"Rations {hero.rations}", f"${hero.dollars}"]
    counts += [f"Defense {traits.defense(hero, tables)}", f"Wounds {hero.wounds}/{book.wounds}"]
    counts.append(f"Carry {gear.load(hero, tables)}/{traits.carry(hero, tables)}")
    glosses = {row.text: row.data.get("gloss", "") for row in tables.table("doom-marks").rows}
    sections = {
        "Rolls": [", ".join(f"{a.title()} {hero.score(a):+}" for a in ATTRIBUTES)],
        "Gun": [gear.describe(tables, hero.gun)] if hero.gun else [],
        "Pack": [", ".join(gear.describe(tables, name) for name in hero.pack) or "Nothing"],
        "Features": hero.features,
        "Hexes": [
            f"{n} ({it.working}): {it.about}" for n, it in hexcraft.known(hero, tables).items()
        ],
        "Marks": [f"{mark}. {glosses.get(mark, '')}" for mark in hero.marks],
        "Scars": [capital(scar) for scar in hero.scars],
        "Bounty": bounty_lines(state, tables),
        "Past": [f"{sentence(hero.background)} {sentence(hero.burden)}"],
        "Tokens": [capital(hero.keepsake), capital(hero.oddity)],
        "Tagalongs": tagalongs.lines(state),
        "Gone before": state.fallen,
    }
    about = f"{hero.pronouns}, {hero.calling}, level {hero.level}, {hero.xp} XP"
    warned, standing = warnings(state, tables), foes(state, tables)
    return Sheet(hero.name, about, meters, counts, warned, sections, standing, ranges=RANGES)


def bounty_lines(state: State, tables: Library) -> list[str]:
    if bounty := state.open_bounty:
        return [f"${bounty.dollars}, at {land.directions(state, tables, bounty.at)}"]
    return []


def foes(state: State, tables: Library) -> list[Meter]:
    found = []
    for foe in state.fight.standing if state.fight else []:
        block = bestiary.stats(tables, foe.kind)
        top = max(block.blood, foe.blood)
        scores = [Meter("Wounds", foe.wounds, block.wounds)] if block.wounds > 1 else []
        found.append(Meter(foe.name, foe.blood, top, scores=scores, remarks=[f"{foe.range} range"]))
    return found


def sheet_data(state: State, tables: Library) -> dict[str, Any]:
    hero = state.gunslinger
    figures = {
        "max_blood": traits.max_blood(hero, tables),
        "max_nerve": traits.max_nerve(hero, tables),
        "defense": traits.defense(hero, tables),
        "carry": traits.carry(hero, tables),
    }
    always = ("fate", "features", "known_hexes", "conditions", "marks", "scars")
    data = as_data(state, always, **figures, gun={"name": hero.gun, "shots": hero.shots})
    if not state.open_bounty:
        data.pop("bounty", None)
    return data
