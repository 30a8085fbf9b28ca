"""After The Black Meridian: 2d6 with Boons and Banes, Blood, Nerve and Doom."""

from soloslinger import story
from soloslinger.engine.library import Library
from soloslinger.games import lazily
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.summary import gauges, sheet, sheet_data

__all__ = ["State", "gauges", "sheet", "sheet_data"]

SHELVES = ("story", "meridian")
VERBS = {
    "hex": "Cast a hex that you know, or describe one: do hex major call the rain",
    "fear": "Face a terror: do fear horrifying the face in the well",
    "hurt": "Lose Blood to your story: do hurt d6 a fall",
    "level": "Take a level that you have earned: do level quick",
    "retire": "Hang up your gun, so that an heir can ride",
}

ALWAYS = {
    "set": "amend:amend",
    "heir": "heirs:heir",
    "odds": "forecast:forecast",
    "pack": "handling:look",
    "prices": "town:prices",
}
WHILE_ALIVE = {
    "save": "checks:save",
    "fight": "combat.fight:fight",
    "drop": "handling:drop",
}
OUT_OF_A_FIGHT = {
    "travel": "trail.travel:travel",
    "rest": "trail.rest:rest",
    "encounter": "trail.encounter:encounter",
    "hex": "hexcraft:hex_",
    "fear": "perils:fear",
    "hurt": "perils:hurt",
    "level": "levels:level",
    "reload": "handling:reload",
    "take": "handling:take",
    "use-item": "handling:use",
    "wear": "handling:wield",
}
AT_PEACE = {
    "meet": "trail.meeting:meet",
    "town": "town:look_round",
    "buy": "town:buy",
    "sell": "town:sell",
    "job": "trail.bounties:job",
    "retire": "endings:retire",
}
ACTIONS = ALWAYS | WHILE_ALIVE | OUT_OF_A_FIGHT | AT_PEACE

create = lazily(__name__, "creation:create")
menu = lazily(__name__, "offers:offer")


def check_tables(tables: Library) -> None:
    from soloslinger.games.meridian import bestiary, gear, hexcraft, traits

    for read in (gear.catalogue, hexcraft.grimoire, traits.known):
        read(tables)
    for kind in bestiary.pages(tables):
        bestiary.stats(tables, kind)


def forbids(state: State, action: str) -> str:
    hero, met = state.gunslinger, state.encounter
    if action in ALWAYS or action not in ACTIONS | story.IN_PERSON:
        why = ""
    elif not hero.alive:
        why = f"{hero.name} is {hero.fate}."
    elif state.fight:
        why = "" if action in WHILE_ALIVE else "You are in the middle of a fight."
    else:
        facing = action in AT_PEACE and met and met.reaction == "hostile"
        why = "Not with an enemy in front of you." if facing else ""
    return why and f"{why} {hint(state)}"


def hint(state: State) -> str:
    if not state.gunslinger.alive:
        return "Carry the tale on with: soloslinger heir (or undo, or new)"
    if state.fight:
        return "Go on with: soloslinger fight --do shoot|fan|strike|cover|hex|retreat, or --auto"
    return state.encounter.hint() if state.encounter else ""
