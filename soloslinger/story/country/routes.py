"""Finding a place by name, and the way to it."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, match
from soloslinger.story.country import hexes, trail
from soloslinger.story.tale import Tale


def places(tale: Tale) -> dict[str, list[str]]:
    """Hexes by every name that they go by: their own, a find, a landmark or a terrain."""
    spots: dict[str, list[str]] = {}
    for spot in tale.hexes:
        place = hexes.at(tale, spot)
        for called in (place.name, place.terrain, *place.finds, *hexes.holds(place)):
            spots.setdefault(called, []).append(spot)
    for called, known in (tale.cast | tale.threads).items():
        if known.at in tale.hexes and known.at:
            spots.setdefault(called, [known.at])
    for spot, label in tale.landmarks().items():
        spots |= {part: [spot] for part in label.split(": ", 1)}
    return spots


def place_named(tale: Tale, name: str) -> str:
    """Of several, the nearest."""
    if name in tale.hexes and hexes.world_of(name) == hexes.world_of(tale.here):
        return name
    spots = places(tale)
    chosen = match(name, spots, "place on your map", "See: soloslinger map")
    if not (near := [s for s in spots[chosen] if hexes.world_of(s) == hexes.world_of(tale.here)]):
        raise Refused(f"{chosen} is in another world. Find a door first.")
    return min(near, key=lambda spot: hexes.distance(tale.here, spot))


def next_way(tale: Tale, goal: str) -> str:
    """A direction that leads nearer, by known ground if there is any, since that cannot be lost."""
    ways = hexes.towards(tale.here, goal)
    return max(ways, key=lambda way: hexes.visited(tale, hexes.neighbour(tale.here, way)))


def choose_way(tale: Tale, w: Warden, rest: str) -> str:
    """This phase's direction, "explore" or "forage"; or "rest", if a ride `--to` a place must.

    `rest` is the kind of rest that is due, if any is.
    """
    typed = w.answers["way"] = re.sub(r"(?i)^(?:to|for|towards?) ", "", w.said("way"))
    if typed and w.said("to"):
        raise Refused("Give a direction or --to, not both.")
    if typed and not trail.is_way(typed) and find(typed, places(tale)):
        w.answers["to"] = w.answers.pop("way")
    if not w.said("to"):
        return trail.choose_way(tale, w)
    goal = w.answers["to"] = place_named(tale, w.said("to"))
    if goal == tale.here:
        raise Refused("You are there already. To look about, use: soloslinger travel explore")
    # Nothing is asked on the way: whatever needs a decision stops the ride instead.
    w.answers |= {"hunger": w.given("hunger") or "eat", "reload": False, "kind": rest}
    w.page.kind = "rest" if rest else w.page.kind
    return "rest" if rest else next_way(tale, goal)


def go_on(tale: Tale, w: Warden, reasons: dict[str, object]) -> None:
    """Carry a ride on into another phase, unless it is over or one of the reasons to stop holds."""
    if w.said("to") in ("", tale.here) or tale.encounter or w.page.theme == "feature":
        return
    reasons = reasons | {"there is a sign to follow here": "feature" in tale.omens}
    if stop := next((reason for reason, holds in reasons.items() if holds), ""):
        w.tell(f"You draw up: {stop}.")
    w.page.again = "" if stop else "travel"
