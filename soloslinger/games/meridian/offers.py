"""What makes sense to do now."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import gear, handling, hexcraft, levels, town, traits
from soloslinger.games.meridian.combat import choices
from soloslinger.games.meridian.combat.moves import Turn
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Fight, State
from soloslinger.games.meridian.trail import encounter, rest
from soloslinger.story.country import hexes
from soloslinger.story.folk import facing, parley
from soloslinger.story.hero import menu
from soloslinger.story.hero.sheet import Menu


def offer(state: State, w: Warden) -> Menu:
    if not state.gunslinger.alive:
        return Menu({"Carry the tale on": "heir", "Undo": "undo"}, menu.ALWAYS)
    if state.fight:
        return Menu(in_fight(state, w, state.fight) | {"Play it out": "fight --auto"})
    if met := state.encounter:
        answers = facing.options(state, w, encounter.MANNER)
        options = {label: f"encounter {answer}" for answer, label in answers.items()}
        options |= {"Parley": "parley"} if met.talks else {}
        return Menu(options, menu.ALWAYS, facing.warning(state, w, encounter.MANNER))
    rests = rest.options(state, w)
    by_day = [kind for kind in ("breather", "week") if kind in rests]
    if state.phase == "night":
        first = {label: f"rest {kind}" for kind, label in rests.items() if kind not in by_day}
    else:
        first = menu.rides(state)
    last = {rests[kind]: f"rest {kind}" for kind in by_day}
    return Menu(first | at_leisure(state, w) | last, menu.TRAIL | menu.ALWAYS)


def in_fight(state: State, w: Warden, fight: Fight) -> dict[str, str]:
    hero = state.gunslinger
    if not fight.round or traits.of(hero, w.tables).forces:
        return {"Go on with the fight": "fight"}
    labels = choices.labels(Turn(state, fight, w, hero))
    return {label: f"fight --do {move}" for move, label in labels.items()}


def at_leisure(state: State, w: Warden) -> dict[str, str]:
    hero, tables = state.gunslinger, w.tables
    hamlet, store = town.offers(state, tables), town.offers(state, tables, "gunsmith")
    charms = [it for it in hexcraft.known(hero, tables).values() if not it.hostile]
    wanted = {
        (f"Take level {hero.level + 1}", "do level"): levels.due(hero, tables),
        ("Go on talking", "parley"): parley.under_way(state),
        ("Face what waits here", "travel explore"): state.here in state.landmarks(),
        ("Reload", "gun reload"): gear.wanted(hero, tables) and state.phase != "night",
        ("Use something", "pack use"): handling.helpful(hero, w),
        ("Change guns", "pack wear"): any(gear.item(tables, name).is_gun for name in hero.pack),
        ("Drop something", "pack drop"): gear.load(hero, tables) > traits.carry(hero, tables),
        ("Cast a hex", "do hex"): charms and not hexcraft.too_spent(hero, tables),
        ("Ask around", "town look"): hamlet and town.KNOWN not in hexes.at(state).marks,
        ("Take a bounty", "town job"): hamlet and not state.bounty,
        ("Buy", "town buy"): store and hero.dollars,
        ("Sell", "town sell"): store and town.saleable(state, tables),
        ("Pass into legend", "do retire"): hero.level > len(rules(tables).levels),
    }
    return {label: line for (label, line), sensible in wanted.items() if sensible}
