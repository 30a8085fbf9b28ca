"""Getting away, by choice or in terror."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import checks, traits
from soloslinger.games.meridian.checks import Terms
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter, State
from soloslinger.play.trail import phases


def terms(hero: Drifter, w: Warden, edge: int) -> Terms:
    if traits.slowed(hero, w.tables):
        edge -= 1
    return checks.terms(hero, w, "quick", rules(w.tables).risk, "run", edge)


def bolt(state: State, w: Warden) -> None:
    """Leave the encounter, if a Breaking Point has set the drifter running."""
    if state.encounter and traits.of(state.gunslinger, w.tables).forces == "flee":
        traits.expire(state.gunslinger, w.tables, "turn")
        state.encounter, w.page.then = None, ""
        phases.fall_back(state, w)
