"""We Deal in Lead."""

from soloslinger import story
from soloslinger.engine.library import Library
from soloslinger.games import lazily
from soloslinger.games.lead.state import State
from soloslinger.games.lead.summary import gauges, sheet, sheet_data

__all__ = ["State", "gauges", "sheet", "sheet_data"]

SHELVES = ("story", "lead")
VERBS: dict[str, str] = {}

ALWAYS = {
    "set": "amend:amend",
    "heir": "heirs:heir",
    "fate": "weird.magic:fate",
    "odds": "forecast:forecast",
    "pack": "gear.handling:look",
    "company": "company.keeping:look",
    "quest": "quest:look",
    "prices": "town.shop:prices",
}
WHILE_ALIVE = {
    "save": "saves:save",
    "fight": "combat.fight:fight",
    "drop": "gear.handling:drop",
}
OUT_OF_A_FIGHT = {
    "travel": "trail.travel:travel",
    "rest": "trail.rest:rest",
    "encounter": "trail.encounter:encounter",
    "duel": "combat.duel:duel",
    "reload": "gear.handling:reload",
    "take": "gear.handling:take",
    "use-item": "gear.handling:use",
    "wear": "gear.handling:wear",
}
AT_PEACE = {
    "meet": "trail.strangers:meet",
    "recharge": "gear.relics:recharge",
    "town": "town.hamlet:look_round",
    "hire": "town.hamlet:hire",
    "cure": "town.hamlet:cure",
    "repay": "town.hamlet:repay",
    "buy": "town.shop:buy",
    "sell": "town.shop:sell",
    "job": "town.jobs:job",
    "repair": "town.gunsmith:repair",
    "modify": "town.gunsmith:modify",
    "forge": "town.gunsmith:forge",
    "recruit": "company.keeping:add",
    "dismiss": "company.keeping:dismiss",
    "train": "company.keeping:train",
    "arm": "company.keeping:arm",
    "form-order": "company.order:form",
    "errant": "company.order:errant",
    "mend-order": "company.order:mend",
    "sacrifice": "company.order:sacrifice",
    "ritual": "weird.ritual:ritual",
    "door": "weird.doors:door",
    "spell": "weird.magic:spell",
    "change-quest": "quest:change",
    "fulfil": "quest:fulfil",
}
ACTIONS = ALWAYS | WHILE_ALIVE | OUT_OF_A_FIGHT | AT_PEACE

create = lazily(__name__, "creation:create")
menu = lazily(__name__, "offers:offer")


def check_tables(tables: Library) -> None:
    from soloslinger.engine import dice
    from soloslinger.games.lead import bestiary
    from soloslinger.games.lead.company import joining
    from soloslinger.games.lead.gear import guns, items, relics
    from soloslinger.games.lead.town import hamlet
    from soloslinger.story.country import land

    for read in (items.catalogue, relics.known, joining.beasts, hamlet.town, land.trail):
        read(tables)
    for make in guns.makes(tables).values():
        dice.parse(make.damage)
    for kind in bestiary.pages(tables):
        bestiary.stats(tables, kind)


def forbids(state: State, action: str) -> str:
    hero = state.gunslinger
    if action in ALWAYS or action not in ACTIONS | story.IN_PERSON:
        return ""
    if hero.fate != "alive":
        return f"{hero.name} is {hero.fate}. {hint(state)}"
    if state.fight:
        return "" if action in WHILE_ALIVE else f"You are in the middle of a fight. {hint(state)}"
    if not hero.able and action not in ("rest", "save"):
        return f"You are helpless. {hint(state)}"
    if action in AT_PEACE and state.encounter and state.encounter.reaction == "hostile":
        return f"Not with an enemy in front of you. {hint(state)}"
    return ""


def hint(state: State) -> str:
    if state.gunslinger.fate != "alive":
        return "Carry the tale on with: soloslinger heir (or undo, or new)"
    if state.fight:
        return "Go on with: soloslinger fight --do shoot|strike|reload|retreat, or --auto"
    if not state.gunslinger.able:
        return "Only care will mend you: soloslinger rest week"
    return state.encounter.hint() if state.encounter else ""
