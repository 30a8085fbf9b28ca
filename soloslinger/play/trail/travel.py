"""`travel`: a phase of riding, exploring or foraging, or a long ride to a place."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, find
from soloslinger.play.actions import Offer, Step, labels, procedure
from soloslinger.play.choices import aftermath
from soloslinger.play.map import hexes, land, routes
from soloslinger.play.map.hexes import COMPASS, STEPS
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.scenes import returns
from soloslinger.play.state import Adventure
from soloslinger.play.story import threads
from soloslinger.play.trail import rest

STAYING = ("explore", "forage")
MOST_RIDES = 3


@procedure("travel", "calm")
def travel(
    game: Ruleset[S], state: S, w: Warden, way: str = "", to: str = "", hunger: str = ""
) -> Step | None:
    way = re.sub(r"(?i)^(?:to|for|towards?) ", "", way)
    if way and to:
        raise Refused("Give a direction or --to, not both.")
    if to or (way and not is_way(way) and find(way, routes.places(state))):
        return ride_to(game, state, w, routes.place_named(state, to or way), hunger)
    way = choose_way(state, w, way)
    if not rest.gets_away(game, state, w):
        return None
    return spend_phase(game, state, w, way, hunger)


def spend_phase(game: Ruleset[S], state: S, w: Warden, way: str, hunger: str) -> Step | None:
    state.scene, state.edge = None, state.edge if way in STAYING else 0
    state.visit = None
    following = game.trail.spend_phase(state, w, way, hunger)
    aftermath.settle(game, state, w)
    if not following:
        returns.come(state, w)
    return following


def ride_to(game: Ruleset[S], state: S, w: Warden, goal: str, hunger: str) -> Step | None:
    """One phase of a long ride. Nothing is asked: whatever needs a decision stops it instead."""
    if goal == state.here:
        raise Refused("You are there already. To look about, use: soloslinger travel explore")
    if state.site and not state.encounter:
        state.visit = state.scene = None
    if due := game.trail.rest_due(state, w):
        w.page.kind = "rest"
        rest.rest(due, reload=False).play(game, state, w)
    elif rest.gets_away(game, state, w):
        spend_phase(game, state, w, routes.next_way(state, goal), hunger or "eat")
    stopped = state.encounter or state.fight or state.helpless or not state.alive
    # Faces that are still to come were given for a ride that goes on.
    if (
        stopped
        or (state.scene and not w.has_faces)
        or state.here == goal
        or w.page.theme == "feature"
    ):
        return None
    sign = "there is a sign to follow here" if "feature" in state.omens else ""
    if reason := game.trail.reason_to_stop(state, w) or sign:
        w.tell(f"You draw up: {reason}.")
        return None
    return travel(to=goal, hunger=hunger)


def is_way(typed: str) -> bool:
    return find(typed, [*COMPASS, *hexes.WINDS, "e", "w", *STAYING], partly=False) is not None


def choose_way(state: Adventure, w: Warden, typed: str) -> str:
    if typed.lower() in ("e", "w", "east", "west"):
        raise Refused("No hex lies due east or west. Choose n, ne, se, s, sw or nw.")
    return w.choose(
        "Which way?",
        labels(ways(state, w)),
        typed,
        default=onward(state),
        needed="way",
        what="way",
        aliases={name: way for way, name in COMPASS.items()},
    )


def onward(state: Adventure) -> str:
    """Straight on, or north from a standing start."""
    for way in STEPS:
        if state.came_from and hexes.neighbour(state.came_from, way) == state.here:
            return way
    return "n"


def ways(state: Adventure, w: Warden) -> dict[str, Offer]:
    """The six directions, each with what is known to lie that way, and the two ways to stay."""
    found, night = {}, ["by night"] if state.phase == "night" else []
    for way, name in COMPASS.items():
        spot = hexes.neighbour(state.here, way)
        there = hexes.at(state, spot).name if spot in state.hexes else "unknown country"
        kind = [land.terrain(state, w.tables, spot).name] if spot in state.hexes else []
        stakes = ", ".join([there, *kind, *night])
        found[way] = Offer(capital(name), travel(way), stakes, group="Travel", kind="standing")
    return found | {way: Offer(capital(way), travel(way), kind="standing") for way in STAYING}


def rides(state: Adventure, needed: str = "") -> list[Offer]:
    """To the nearest places that the story points at, and the nearest with a needed mark."""
    here = state.here
    why = {t.at: name for name, t in threads.still_open(state).items() if t.at} | state.landmarks()
    spots = [
        spot
        for spot in why
        if spot != here and spot in state.hexes and hexes.world_of(spot) == hexes.world_of(here)
    ]
    quest = {spot for spot in spots if why[spot].startswith("Quest: ")}
    near = sorted(spots, key=lambda at: (at not in quest, hexes.distance(here, at)))[:MOST_RIDES]
    # In a fixed order, so that their numbers do not swap along the way.
    near.sort(key=spots.index)
    if needed and (spot := hexes.nearest(state, needed)) and spot not in (here, *near):
        near, why = [*near, spot], why | {spot: needed}
    verb = "Sleep, then ride" if state.phase == "night" else "Ride"
    return [
        Offer(
            f"{verb} for {hexes.at(state, spot).name}",
            travel(to=spot),
            f"{why[spot].partition(': ')[0]}, {hexes.bearing(here, spot)}",
        )
        for spot in near
    ]
