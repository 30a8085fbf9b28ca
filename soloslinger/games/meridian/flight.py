"""Getting away, by choice or in terror."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import checks, traits
from soloslinger.games.meridian.checks import Terms
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter, State
from soloslinger.story.country import hexes, trail


def terms(hero: Drifter, w: Warden) -> Terms:
    edge = checks.edge_given(w) - traits.slowed(hero, w.tables)
    return checks.terms(hero, w, "quick", rules(w.tables).risk, "run", edge)


def withdraw(state: State, w: Warden) -> None:
    if state.came_from:
        trail.arrive(state, state.came_from)
    state.came_from, state.encounter, w.page.then = None, None, ""
    w.add(f"You run until your wind gives out, at {hexes.at(state).name}.")


def bolt(state: State, w: Warden) -> None:
    """A drifter whose Nerve has broken that way does not stay to talk."""
    if state.encounter and traits.of(state.gunslinger, w.tables).forces == "flee":
        traits.expire(state.gunslinger, w.tables, "turn")
        withdraw(state, w)
