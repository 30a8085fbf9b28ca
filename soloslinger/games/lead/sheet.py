"""The gunslinger's sheet, and the values whose changes each entry lists."""

from typing import Any

from soloslinger.engine import dice
from soloslinger.engine.library import Library
from soloslinger.engine.words import capital, counted, in_days, listing, sentence
from soloslinger.games.lead import bestiary
from soloslinger.games.lead.company import joining
from soloslinger.games.lead.gear import guns, load, relics
from soloslinger.games.lead.quest import plots
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import ABILITIES, RANGES, STEPS, Foe, Scar, State
from soloslinger.play.map import hexes, land
from soloslinger.play.people import portraits, tagalongs
from soloslinger.play.sheet import Aim, Meter, Sheet, as_data, extremes, flagged
from soloslinger.play.state import Gauges

WAITS_ON = {
    "sleep": "until you camp or sleep",
    "healer": "until a week with a healer",
    "found": "until you find the caller",
    "ritual": "until a ritual",
    "critical": "until your next critical damage save",
}


def gauges(state: State) -> Gauges:
    hero = state.gunslinger
    own: dict[str, object] = {"Grit": hero.grit, "max Grit": hero.max_grit}
    for ability in ABILITIES:
        own |= {ability: getattr(hero, ability), f"max {ability}": getattr(hero, f"max_{ability}")}
    own |= {"Gun": hero.gun.name.lower(), "Shots": hero.gun.shots, "Lead": hero.lead}
    own |= {"Rations": hero.rations, "Fatigue": hero.fatigue, "Gold": hero.gold, "Debt": hero.debt}
    own |= {f"{name} charges": charges for name, charges in hero.relics.items()}
    # An heir is someone else, whose numbers are not changes to these.
    values: Gauges = {(hero.deeds.heir, label): value for label, value in own.items()}
    for ally in state.company:
        for score in ("grit", *ABILITIES):
            values[ally.name, f"{ally.name}'s {capital(score)}"] = getattr(ally, score)
    return values


def warnings(state: State, tables: Library) -> list[str]:
    hero = state.gunslinger
    if hero.fate != "alive":
        return [hero.fate]
    dying = hero.poisoned and dice.parse(rules(tables).poison).totals()[-1] >= hero.STR
    make = guns.make_name(tables, hero.gun)
    flags = {
        "helpless": not hero.able,
        "down": hero.out == "down",
        "pack full: Grit counts as 0": load.burdened(hero, tables),
        "deprived": hero.deprived,
        "exhausted": hero.exhausted,
        "poisoned": hero.poisoned and not dying,
        "poisoned: the next dawn could kill you": dying,
        "stunned": hero.stunned,
        "untrained": hero.untrained,
        f"gun {hero.gun.fault}": hero.gun.fault,
        f"gun not in your tables: fires as a {make.lower()}": make != hero.gun.name,
        f"next attack {hero.next_attack}": hero.next_attack,
        "Order broken": state.order and state.order.bond != "whole",
    }
    return flagged(flags) + extremes(state) + [s.name.lower() for s in hero.scars if s.until]


def sheet(state: State, tables: Library) -> Sheet:
    hero, order = state.gunslinger, state.order
    make = guns.make(tables, hero.gun)
    meters = []
    for score in ("grit", *ABILITIES):
        label = rules(tables).abilities.get(score, capital(score))
        meters.append(Meter(label, getattr(hero, score), getattr(hero, f"max_{score}")))
    meters.append(Meter("Shots", hero.gun.shots, make.shots, "cylinder"))
    meters.append(Meter("Slots", load.used(hero, tables), load.capacity(hero, tables), "slots"))
    counts = [f"Lead {hero.lead}", f"Rations {hero.rations}", f"Fatigue {hero.fatigue}"]
    counts.append(f"DEF {load.defence(hero, tables)}")
    counts += [f"{name} {n}" for name, n in (("Gold", hero.gold), ("Debt", hero.debt)) if n]
    gun = f"{capital(guns.describe(hero.gun))} ({guns.figures(tables, hero.gun)})"
    sections = {
        "Quest": ([sentence(hero.quest)] if hero.quest else []) + next_milestone(state, tables),
        "Rival": [str(state.rival)] if state.opposed else [],
        "Knacks": [", ".join(state.knacks)] if state.knacks else [],
        "Gun": [gun if state.armed else f"None: the {hero.gun.name.lower()} is lost"],
        "Pack": [", ".join(load.listed(hero, tables)) or "Nothing"],
        "Relics": [relics.describe(tables, hero, name) for name in hero.relics],
        "Scars": [scar_line(scar) for scar in hero.scars],
        "Company": [
            f"{a.name}, {joining.role(a)} ({joining.figures(tables, a)})" for a in state.company
        ],
        "Tagalongs": tagalongs.lines(state),
        "Order": [f"{order.name}, {order.bond}: {listing(order.members)}"] if order else [],
        "Looks": [portraits.portrait(tables, hero.traits)],
        "Gone before": state.fallen,
    }
    return Sheet(
        hero.name,
        about=f"{hero.pronouns}, {hero.background}, {counted(hero.age, 'year')} old",
        meters=meters,
        counts=counts,
        warnings=warnings(state, tables),
        sections=sections,
        foes=[foe_meter(tables, foe) for foe in state.fight.standing] if state.fight else [],
        friends=state.present(),
        aims=aims(state),
        ranges=RANGES,
    )


def foe_meter(tables: Library, foe: Foe) -> Meter:
    block = bestiary.stats(tables, foe.kind)
    top = max(block.grit, foe.grit)
    scores = [Meter("STR", foe.STR, block.STR)]
    return Meter(foe.name, foe.grit, top, scores=scores, remarks=[f"{foe.range} range"])


def aims(state: State) -> list[Aim]:
    """The Quest, and the rival's plan."""
    hero, rival = state.gunslinger, state.rival
    found = []
    if hero.quest:
        spot = next((spot for spot, goal in state.goals.items() if goal.of_quest), None)
        where = hexes.signpost(state, spot)
        found.append(Aim("Quest", where, hero.milestones, plots.MILESTONES, spot, about=hero.quest))
    if rival and state.opposed:
        done = rival.steps == STEPS
        note = "the plan is complete" if done else f"moves {in_days(rival.days_left)}"
        found.append(Aim(rival.name, note, rival.steps, STEPS, urgent=rival.steps >= STEPS - 1))
    return found


def next_milestone(state: State, tables: Library) -> list[str]:
    spots = [spot for spot, goal in state.goals.items() if goal.kind == "milestone"]
    number = state.gunslinger.milestones + 1
    return [f"Milestone {number}: {land.directions(state, tables, spot)}" for spot in spots]


def scar_line(scar: Scar) -> str:
    due = f", by day {scar.due}" if scar.due else ""
    return f"{scar.name}, {WAITS_ON[scar.until]}{due}" if scar.until else scar.name


def sheet_data(state: State, tables: Library) -> dict[str, Any]:
    hero = state.gunslinger
    figures = {"def": load.defence(hero, tables), "slots": load.capacity(hero, tables)}
    figures["slots_used"] = load.used(hero, tables)
    return {"company": [], **as_data(state, ("fate", "gold", "deprived"), **figures)}
