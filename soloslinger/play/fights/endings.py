"""How a fight ends, before a game sees to its own wounds and spoils."""

from soloslinger.engine.warden import Warden
from soloslinger.play.ruleset import Ending
from soloslinger.play.state import Adventure
from soloslinger.play.trail import phases


def conclude(state: Adventure, w: Warden, ending: Ending) -> None:
    w.page.outcome = w.page.theme = ending
    if ending == "victory":
        w.tell("**The fight is won.**")
    elif ending == "retreat":
        phases.fall_back(state, w)
