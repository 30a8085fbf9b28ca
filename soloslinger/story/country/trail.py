"""A phase on the trail: choosing a way, keeping it or losing it, and arriving."""

from collections.abc import Sequence

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, find
from soloslinger.story.country import hexes, land
from soloslinger.story.country.hexes import COMPASS, STEPS
from soloslinger.story.tale import PHASES, Tale, Thread

STAYING = {"explore": "Explore here", "forage": "Forage here"}


def ways(tale: Tale, w: Warden) -> dict[str, str]:
    """The six directions, each with what is known to lie that way."""
    labels = {}
    for way, name in COMPASS.items():
        spot = hexes.neighbour(tale.here, way)
        there = land.describe(tale, w.tables, spot) if spot in tale.hexes else "unknown country"
        labels[way] = f"{capital(name):11} {there}"
    return labels


def is_way(typed: str) -> bool:
    known = [*COMPASS, *hexes.WINDS, "e", "w", *STAYING]
    return find(typed, known, partly=False) is not None


def choose_way(tale: Tale, w: Warden) -> str:
    if typed := w.said("way"):
        if typed.lower() in ("e", "w", "east", "west"):
            raise Refused("No hex lies due east or west. Choose n, ne, se, s, sw or nw.")
        spelt = {name: way for way, name in COMPASS.items()}
        w.answers["way"] = spelt.get(find(typed, spelt, partly=False) or "", typed)
    return w.choose(
        "way", "Which way?", ways(tale, w) | STAYING, onward(tale), needed=True, what="way"
    )


def onward(tale: Tale) -> str:
    """Straight on, or north from a standing start."""
    for way in STEPS:
        if tale.came_from and hexes.neighbour(tale.came_from, way) == tale.here:
            return way
    return "n"


def move(
    tale: Tale,
    w: Warden,
    way: str,
    *,
    pathfinder: bool = False,
    compass: bool = False,
    sights: Sequence[str] = (),
) -> None:
    """Go one hex, or stray into another. `sights` stand in for the terrain's own."""
    w.tell(f"You head {COMPASS[way]}.")
    lost = not hexes.visited(tale, hexes.neighbour(tale.here, way))
    if lost := lost and loses_way(tale, w, pathfinder, compass):
        stray = w.roll("Stray", "d6")
        meant, way = way, list(STEPS)[stray.total - 1]
        out = f"You come out to the {COMPASS[way]}{' after all' * (way == meant)}"
        w.add(f"{w.colour.text('lost', tale.seen)} {out} ({stray}).")
    spot = hexes.neighbour(tale.here, way)
    dice = "" if spot in tale.hexes else f" ({land.roll_hex(tale, w, spot)})"
    first = not hexes.visited(tale, spot)
    hexes.mark(tale, way)
    arrive(tale, spot)
    place = hexes.at(tale)
    if first:
        arrivals = f"{place.terrain}-arrivals"
        sight = w.colour.expand(w.colour.pick(sights)) if sights else ""
        w.tell(f"**{place.name}**, {land.terrain(tale, w.tables).name}{dice}.")
        w.add(sight or w.colour.text(arrivals, tale.seen))
    else:
        w.add(f"You are back at **{place.name}**.")
    title = f"Astray to {place.name}" if lost else f"{capital(COMPASS[way])} to {place.name}"
    w.head(title, theme="lost" if lost else "travel")


def arrive(tale: Tale, spot: str) -> None:
    tale.came_from, tale.here = tale.here, spot
    tale.omens = [omen for omen in tale.omens if omen != "feature"]
    hexes.unmark(tale, hexes.UNSEEN)


def loses_way(tale: Tale, w: Warden, pathfinder: bool, compass: bool) -> bool:
    chance = land.terrain(tale, w.tables).lost - pathfinder
    chance += ("haze" in tale.weather) - ("clear" in tale.weather)
    if chance <= 0:
        return False
    roll = w.roll("Lost", "d6")
    lost, dice = roll.total <= chance, str(roll)
    # A compass is worth one pip, so it matters only on the highest losing face.
    if compass and not pathfinder and roll.total == chance:
        needle = w.roll("Compass", "d6")
        lost = needle.total > land.trail(w.tables).compass
        dice += f"; compass {needle}"
    w.add(f"**Lost** ({dice})." if lost else f"You keep the way ({dice}).")
    return lost


def explore(tale: Tale, w: Warden) -> bool:
    """Whether a search turns up the hex's feature."""
    place = hexes.at(tale)
    w.head(f"Exploring {place.name}", theme="travel")
    if place.finds:
        w.tell(f"You go over {place.name} again. It has given up its secret: {place.finds[0]}.")
        return False
    if "feature" in tale.omens:
        w.tell("You follow the sign that you saw.")
        return True
    roll = w.roll("Explore", "d6")
    w.tell(f"You search {place.name} ({roll}).")
    if not (found := roll.total <= land.terrain(tale, w.tables).explore):
        w.add(w.colour.text("explore-none", tale.seen))
    return found


def forage(tale: Tale, w: Warden, bonus: int = 0) -> bool:
    """Whether there is food to be had."""
    roll = w.roll("Forage", "d6")
    w.head(f"Foraging at {hexes.at(tale).name}", theme="travel")
    found = roll.total <= land.trail(w.tables).forage + bonus + ("plenty" in tale.weather)
    w.tell(f"You forage ({roll}).")
    w.add(w.colour.text("forage-found" if found else "forage-none", tale.seen))
    return found


def open_tale(tale: Tale, w: Warden, hero: str) -> None:
    """The first scene, and the loose end that it leaves."""
    row = w.colour.draw("openings", place=hexes.at(tale).name)
    w.head(f"{hero} rides in", hero, "opening")
    w.tell(row.text)
    if isinstance(thread := row.data.get("thread"), str):
        tale.threads[thread] = Thread("open")


def next_phase(tale: Tale) -> None:
    tale.phase = PHASES[PHASES.index(tale.phase) + 1]


def next_day(tale: Tale) -> None:
    tale.day, tale.phase = tale.day + 1, PHASES[0]
    tale.weather, tale.omens = [], [omen for omen in tale.omens if omen != "danger"]
