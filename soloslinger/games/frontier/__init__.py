"""After Apocryphal Frontier. It is of We Deal in Lead's family, and plays by that game's code."""

from typing import Any

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games import lazily, lead
from soloslinger.games.frontier.state import State
from soloslinger.games.lead import check_tables, forbids, hint
from soloslinger.story.hero.sheet import Menu, Sheet
from soloslinger.story.tale import Gauges

__all__ = ["State", "check_tables", "forbids", "hint"]

SHELVES = (*lead.SHELVES, "frontier")
VERBS = lead.VERBS

# What belongs to gunslingers and their world alone.
LEFT_OUT = {
    *("duel", "modify", "forge", "arm", "ritual", "door", "spell", "quest", "change-quest"),
    *("fulfil", "form-order", "errant", "mend-order", "sacrifice"),
}
ACTIONS = {name: f".lead.{at}" for name, at in lead.ACTIONS.items() if name not in LEFT_OUT}
ACTIONS |= {"heir": "creation:heir", "set": "standing:amend"}

create = lazily(__name__, "creation:create")


def gauges(state: State) -> Gauges:
    hero = state.gunslinger
    values = {
        (who, label.replace("HRT", "LCK")): n for (who, label), n in lead.gauges(state).items()
    }
    return values | {(hero.deeds.heir, "Fame"): hero.fame, (hero.deeds.heir, "Honor"): hero.honor}


def sheet(state: State, tables: Library) -> Sheet:
    page = lead.sheet(state, tables)
    page.counts += [f"Fame {state.gunslinger.fame}", f"Honor {state.gunslinger.honor}"]
    return page


def sheet_data(state: State, tables: Library) -> dict[str, Any]:
    return lead.sheet_data(state, tables)


def menu(state: State, w: Warden) -> Menu:
    offered: Menu = lead.menu(state, w)
    missing = ("order ", "gun modify", "gun forge")
    offered.choices = {
        k: line for k, line in offered.choices.items() if not line.startswith(missing)
    }
    return offered
