"""What each dawn brings."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import worlds
from soloslinger.games.lead.company import keeping, wages
from soloslinger.games.lead.gear import relics
from soloslinger.games.lead.harm import hardship, scars
from soloslinger.games.lead.state import State
from soloslinger.play.trail import phases


def go_without(state: State, w: Warden, *, resting: bool) -> None:
    """A night with no food or no sleep."""
    if state.gunslinger.deprived:
        w.add("Another day deprived.")
        hardship.tire(state, w, resting=resting)
    else:
        state.gunslinger.deprived = True
        w.add("You are **deprived**: nothing recovers until you eat and sleep a night.")


def break_day(state: State, w: Warden, days: int = 1) -> None:
    state.day += days - 1
    phases.next_day(state)
    state.gunslinger.resolve_spent = False
    w.tell(f"Day {state.day} dawns.", story=False)
    worlds.keep_weather(state, w)
    relics.renew_daily(state, w)
    wages.pay(state, w, days)
    hardship.poison(state, w)
    scars.come_due(state, w)
    if state.gunslinger.fate == "alive":
        keeping.finish_lessons(state, w)
