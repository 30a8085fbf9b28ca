"""The long rides that are worth offering, by the road and across country."""

from math import ceil

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted
from soloslinger.play.actions import Offer
from soloslinger.play.map import hexes, routes
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.story import threads
from soloslinger.play.trail import phases
from soloslinger.play.trail.travel import travel

MOST_RIDES = 3


def offers(game: Ruleset[S], state: S, w: Warden, needed: str = "") -> list[Offer]:
    """Rides to the nearest places that the story points at, and the nearest with a needed mark."""
    here = state.here
    why = {t.at: name for name, t in threads.still_open(state).items() if t.at} | state.landmarks()
    spots = [
        spot
        for spot in why
        if spot != here and spot in state.hexes and hexes.world_of(spot) == hexes.world_of(here)
    ]
    quest = {spot for spot in spots if why[spot].startswith("Quest: ")}
    near = sorted(spots, key=lambda at: (at not in quest, hexes.distance(here, at)))[:MOST_RIDES]
    foremost = near[:1]
    # In a fixed order, so that their numbers do not swap along the way.
    near.sort(key=spots.index)
    if needed and (spot := hexes.nearest(state, needed)) and spot not in (here, *near):
        near.append(spot)
        why[spot] = needed
    found = []
    for spot in near:
        both = ways_to(game, state, w, spot, why[spot].partition(": ")[0])
        found += both if spot in foremost else both[:1]
    return found


def ways_to(game: Ruleset[S], state: S, w: Warden, goal: str, why: str) -> list[Offer]:
    """The road, and then the way across country if that is any quicker."""
    verb = "Sleep, then ride" if state.phase == "night" else "Ride"
    label = f"{verb} for {hexes.at(state, goal).name}"
    path = routes.path(state, goal)
    slow = sum(not hexes.visited(state, spot) and spot != state.road for spot in path)
    by_road = f"{why}, {hexes.bearing(state.here, goal)}, by road"
    pace = game.trail.PACE
    road = Offer(label, travel(to=goal, road=True), f"{by_road}, {span(pace * (len(path) + slow))}")
    if not slow:
        return [road]
    lost = f"lost {chance_of_losing_way(game, state, w, path):.0%}"
    stakes = f"{why}, across country, {span(pace * len(path))}, {lost}"
    return [road, Offer(label, travel(to=goal), stakes)]


def span(count: int) -> str:
    """That many phases of riding, in words."""
    if count < phases.DAYLIGHT:
        return counted(count, "phase")
    days, half = divmod(ceil(2 * count / phases.DAYLIGHT), 2)
    return f"about {days}½ days" if half else f"about {counted(days, 'day')}"


def chance_of_losing_way(game: Ruleset[S], state: S, w: Warden, path: list[str]) -> float:
    """The chance of straying at least once. Unknown country is taken to be like the last known."""
    guide = game.trail.guide(state, w)
    last_known = state.here
    kept = 1.0
    for spot in path:
        if not hexes.visited(state, spot):
            kept *= 1 - phases.chance_of_straying(state, w, guide, last_known)
        if spot in state.hexes:
            last_known = spot
    return 1 - kept
