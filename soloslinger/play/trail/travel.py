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
from soloslinger.play.state import Adventure
from soloslinger.play.trail import phases, rest

STAYING = ("explore", "forage")


@procedure("travel", "calm")
def travel(
    game: Ruleset[S],
    state: S,
    w: Warden,
    way: str = "",
    to: str = "",
    hunger: str = "",
    road: bool = False,
) -> Step | None:
    way = re.sub(r"(?i)^(?:to|for|towards?) ", "", way)
    if way and to:
        raise Refused("Give a direction or --to, not both.")
    if to or (way and not is_way(way) and find(way, routes.places(state))):
        goal = routes.place_named(state, to or way)
        goes_on = ride_to(game, state, w, goal, hunger, road=road)
        return travel(to=goal, hunger=hunger, road=road) if goes_on else None
    way = choose_way(game, state, w, way)
    if road:
        if way in STAYING:
            raise Refused(f"The road leads somewhere. To {way}, leave off --road.")
        goes_on = ride_to(game, state, w, hexes.neighbour(state.here, way), hunger, road=True)
        return travel(way, hunger=hunger, road=True) if goes_on else None
    if not rest.gets_away(game, state, w):
        return None
    state.road = None
    return spend_phase(game, state, w, way, hunger)


def spend_phase(game: Ruleset[S], state: S, w: Warden, way: str, hunger: str) -> Step | None:
    state.scene = state.visit = None
    if way not in STAYING:
        state.edge = 0
    following = game.trail.spend_phase(state, w, way, hunger)
    aftermath.settle(game, state, w)
    if not following:
        rest.let_scenes_come(state, w)
    return following


def ride_to(game: Ruleset[S], state: S, w: Warden, goal: str, hunger: str, *, road: bool) -> bool:
    """One stage of a long ride. Gives whether it goes on: whatever needs a decision stops it."""
    if goal == state.here:
        raise Refused("You are there already. To look about, use: soloslinger travel explore")
    if state.site and not state.encounter:
        state.visit = state.scene = None
    borne = game.trail.reasons_to_stop(state, w)
    way = routes.next_way(state, goal)
    on_course = (state.here, hexes.neighbour(state.here, way))
    if due := game.trail.rest_due(state, w):
        w.page.kind = "rest"
        rest.rest(due, reload=False).play(game, state, w)
    elif rest.gets_away(game, state, w):
        ride = by_road if road else across_country
        ride(game, state, w, way, hunger or "eat")
    stopped = state.encounter or state.fight or state.helpless or not state.alive
    found = w.page.theme == "feature" and (w.real_dice or w.page.title in hexes.at(state).finds)
    # Faces that are still to come were given for a ride that goes on.
    if stopped or found or (state.scene and not w.has_faces):
        return False
    if state.here in on_course and not (due or w.real_dice):
        bound = hexes.at(state, goal).name if goal in state.hexes else COMPASS[way]
        w.page.passage = f"{'The road to' if road else 'Riding for'} {bound}"
    return state.here != goal and not draws_up(game, state, w, borne)


def across_country(game: Ruleset[S], state: S, w: Warden, way: str, hunger: str) -> None:
    state.road = None
    spend_phase(game, state, w, way, hunger)


def by_road(game: Ruleset[S], state: S, w: Warden, way: str, hunger: str) -> None:
    """Ride by the road. A new hex takes twice as long, and the first half brings no event."""
    spot = hexes.neighbour(state.here, way)
    begun = state.road == spot
    state.road = spot
    if not (begun or hexes.visited(state, spot)):
        state.scene = state.visit = None
        state.edge = 0
        w.head(f"The road {COMPASS[way]}", theme="travel")
        w.tell(w.random.text("road-lines", state.seen))
        phases.next_phase(state, game.trail.PACE)
        if w.real_dice or state.phase == "night":
            return
    spend_phase(game, state, w, way, hunger)


def draws_up(game: Ruleset[S], state: S, w: Warden, borne: list[str]) -> bool:
    """Whether to stop a long ride. What the hero has `borne` so far can wait until nightfall."""
    reasons = game.trail.reasons_to_stop(state, w)
    sign = "feature" in state.omens
    half_way = state.road not in (None, state.here)
    if w.real_dice and not half_way:
        # Whoever rolls every die is shown every chance to stop.
        if sign:
            reasons.append("there is a sign to follow here")
    elif state.phase != "night":
        reasons = [reason for reason in reasons if reason not in borne]
    if reasons:
        w.tell(f"You draw up: {reasons[0]}.", story=False)
    elif sign and phases.SIGN not in hexes.at(state).marks:
        hexes.mark(state, phases.SIGN)
        w.tell("The sign will keep. You mark it on your map.", story=False)
    return bool(reasons)


def is_way(typed: str) -> bool:
    return find(typed, [*COMPASS, *hexes.WINDS, "e", "w", *STAYING], partly=False) is not None


def choose_way(game: Ruleset[S], state: S, w: Warden, typed: str) -> str:
    if typed.lower() in ("e", "w", "east", "west"):
        raise Refused("No hex lies due east or west. Choose n, ne, se, s, sw or nw.")
    return w.choose(
        "Which way?",
        labels(ways(game, state, w)),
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


def ways(game: Ruleset[S], state: S, w: Warden) -> dict[str, Offer]:
    """The six directions, each with what is known to lie that way, and the two ways to stay."""
    found, strain = {}, game.strain(state, w)
    for way, name in COMPASS.items():
        spot = hexes.neighbour(state.here, way)
        stakes = "unknown country"
        if spot in state.hexes:
            stakes = f"{hexes.at(state, spot).name}, {land.terrain(state, w.tables, spot).name}"
        if state.phase == "night":
            stakes += ", by night"
        if strain:
            stakes += f", {strain}"
        found[way] = Offer(capital(name), travel(way), stakes, group="Travel", kind="standing")
    return found | {
        way: Offer(capital(way), travel(way), strain, kind="standing") for way in STAYING
    }
