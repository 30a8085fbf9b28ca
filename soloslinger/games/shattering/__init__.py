"""After Shattering Lead: gunfights without hit points."""

from soloslinger import story
from soloslinger.engine.library import Library
from soloslinger.games import lazily
from soloslinger.games.shattering.state import State
from soloslinger.games.shattering.summary import gauges, sheet, sheet_data

__all__ = ["State", "gauges", "sheet", "sheet_data"]

SHELVES = ("story", "shattering")
VERBS = {
    "aid": "Stop your bleeding, outside a fight.",
    "tend": "Treat your own wound: CHA against 20, or roll against death.",
    "wound": "Take a bullet that your story has fired: do wound, or do wound leg.",
    "ride": "Change gait: do ride trot. At a gallop, the next hex takes no time.",
    "spend": "Spend XP on an item, a stat, a revolver, a shotgun or a rifle.",
    "return": "Spend XP to come back from death: do return 2 Find who paid them.",
    "pursue": "While undead, say how you have pursued your goal today.",
}

ALWAYS = {
    "set": "amend:amend",
    "heir": "creation:heir",
    "odds": "forecast:forecast",
    "pack": "gear:look",
    "prices": "town:prices",
    "return": "undeath:come_back",
}
WHILE_ALIVE = {"save": "checks:save", "fight": "combat.fight:fight"}
OUT_OF_A_FIGHT = {
    "aid": "care:aid",
    "wound": "care:wound",
    "travel": "trail.travel:travel",
    "rest": "trail.rest:rest",
    "encounter": "trail.encounter:encounter",
    "ride": "riding:ride",
    "reload": "gear:reload",
    "take": "gear:take",
    "drop": "gear:drop",
    "pursue": "undeath:pursue",
}
AT_PEACE = {
    "meet": "trail.meeting:meet",
    "tend": "care:tend",
    "spend": "experience:spend",
    "town": "town:look_round",
    "buy": "town:buy",
    "sell": "town:sell",
    "repay": "town:repay",
    "job": "bounties:job",
}
ACTIONS = ALWAYS | WHILE_ALIVE | OUT_OF_A_FIGHT | AT_PEACE

create = lazily(__name__, "creation:create")
menu = lazily(__name__, "offers:offer")


def check_tables(tables: Library) -> None:
    from soloslinger.games.shattering import bestiary

    for kind in bestiary.pages(tables):
        bestiary.stats(tables, kind)


def forbids(state: State, action: str) -> str:
    hero, met = state.gunslinger, state.encounter
    if action in ALWAYS or action not in ACTIONS | story.IN_PERSON:
        return ""
    if hero.fate != "alive":
        why = f"{hero.name} is dead."
    elif action in WHILE_ALIVE:
        return ""
    elif state.fight:
        why = "You are in the middle of a fight."
    elif hero.bleeding and action != "aid":
        why = "You are bleeding out."
    elif hero.parched and action in ("travel", "ride"):
        why = "You are dying of thirst, and cannot stir."
    elif action in AT_PEACE and met and met.reaction == "hostile":
        why = "Not with an enemy in front of you."
    else:
        return ""
    return f"{why} {hint(state)}"


def hint(state: State) -> str:
    hero = state.gunslinger
    if hero.fate == "slain":
        return "Spend XP to come back with: soloslinger do return. Or let go: soloslinger heir"
    if hero.fate == "dead":
        return "Carry the tale on with: soloslinger heir (or undo, or new)"
    if state.fight:
        return "Go on with: soloslinger fight --do shoot|aim|cover|aid|reload|retreat, or --auto"
    if hero.bleeding:
        return "Stop it with: soloslinger do aid"
    if state.encounter:
        return state.encounter.hint()
    if hero.parched:
        way = "breather" if hero.water else "night"
        return f"Drink, or wait to be found: soloslinger rest {way}"
    if hero.wounded:
        way = "rest doctor" if state.doctor() == state.here else "travel --to doctor"
        return f"Your wound could kill you at dawn. Get help: soloslinger {way}"
    return ""
