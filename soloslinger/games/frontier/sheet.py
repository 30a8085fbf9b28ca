"""The sheet of We Deal in Lead, with Luck for Heart, and Fame and Honor."""

from soloslinger.engine.library import Library
from soloslinger.games.frontier import lackeys
from soloslinger.games.frontier.state import State
from soloslinger.games.lead import sheet as lead
from soloslinger.play.sheet import Sheet
from soloslinger.play.state import Gauges

sheet_data = lead.sheet_data


def gauges(state: State) -> Gauges:
    hero = state.gunslinger
    values = {
        (who, label.replace("HRT", "LCK")): n for (who, label), n in lead.gauges(state).items()
    }
    return values | {(hero.deeds.heir, "Fame"): hero.fame, (hero.deeds.heir, "Honor"): hero.honor}


def sheet(state: State, tables: Library) -> Sheet:
    drawn = lead.sheet(state, tables)
    drawn.sections["Pack"] += lackeys.lines(state, tables)
    drawn.counts += [f"Fame {state.gunslinger.fame}", f"Honor {state.gunslinger.honor}"]
    return drawn
