"""Leaving the world: by a slip door, a gateway or a chaos slip."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, lead_in
from soloslinger.games.lead import worlds
from soloslinger.games.lead.combat import aftermath
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import Gunslinging, State
from soloslinger.games.lead.weird import magic
from soloslinger.play.actions import Offer, action, labels
from soloslinger.play.map import hexes, land
from soloslinger.play.trail import phases

WAYS = {
    "door": "The slip door",
    "gateway": "Force the gateway",
    "chaos": "Leap into the chaos slip",
}
WAY_BACK = 3
NO_GUN = "A slip door opens only to an artefact gun."


@action("door", Gunslinging, "peace")
def door(state: State, w: Warden, way: str = "") -> None:
    found = offers(state)
    here = labels(found)
    barred = {key: offer.barred for key, offer in found.items() if offer.barred}
    if barred and (find(way, barred) if way else not here):
        raise Refused(barred["door"])
    if not here:
        cure = "Explore for one"
        if spot := hexes.nearest(state, "door"):
            cure = f"The nearest is at {land.directions(state, w.tables, spot)}"
        raise Refused(f"There is no way out of the world here. {cure}.")
    way = w.choose("Which way through?", here, way, what="way through")
    day = state.day
    w.head(f"At the {'slip door' if way == 'door' else way}", theme="door")
    w.tell(w.random.text(f"{way}-sights"))
    w.confirm("There may be no coming back this way. Go through?")
    if way == "gateway" and not magic.cast(state, w):
        return
    if way == "chaos":
        face_tentacles(state, w)
    if state.gunslinger.standing and state.day == day:
        if way == "door":
            hexes.unmark(state, "door")
        cross(state, w)


def offers(state: State) -> dict[str, Offer]:
    marks = hexes.at(state).marks
    barred = {} if state.armed else {"door": f"{NO_GUN} {guns.trouble(state.gunslinger.gun)}"}
    return {
        way: Offer(label, door(way), barred=barred.get(way, ""), group="Leave this world")
        for way, label in WAYS.items()
        if way in marks
    }


def face_tentacles(state: State, w: Warden) -> None:
    roll = w.roll("Tentacles", rules(w.tables).tentacles)
    w.add(f"Black arms close on you, for {roll.total} ({roll}).")
    aftermath.mishap(state, w, roll.total, "in a chaos slip")


def cross(state: State, w: Warden) -> None:
    state.gunslinger.deeds.doors += 1
    state.encounter, state.weather, state.within_reach = None, [], []
    if state.way_home and hexes.world_of(state.here):
        phases.arrive(state, state.way_home)
        state.way_home = None
        w.head("Home again", "home", "door")
        w.tell(f"You step out at {hexes.at(state).name}, under the sky you know.")
        bring_goals_home(state, w)
    else:
        state.way_home = state.here
        enter_world(state, w)
    state.came_from = None


def bring_goals_home(state: State, w: Warden) -> None:
    """No door is sure to lead back there, so what waited in that world follows you."""
    for old in [spot for spot in state.goals if hexes.world_of(spot)]:
        place = hexes.at(state, old)
        spot = land.rumoured(state, w, WAY_BACK, place.terrain, place.name)
        state.goals[spot] = state.goals.pop(old)
        for thread in state.threads.values():
            if thread.at == old:
                thread.at = spot
        w.add(f"Something has slipped through after you: {land.directions(state, w.tables, spot)}.")


def enter_world(state: State, w: Warden) -> None:
    row = w.random.draw("worlds", state.seen)
    world = row.read(worlds.World)
    spot = hexes.spot_at(0, 0, world.title)
    if spot not in state.hexes:
        land.chart(state, w, spot, world.terrain, "The Threshold")
    phases.arrive(state, spot)
    w.head(f"Through to {world.title}", world.title, "door")
    w.tell(f"{lead_in(world.title)} {row.text}")
    worlds.keep_weather(state, w)
    back = hexes.nearest(state, "door") or land.rumoured(state, w, WAY_BACK)
    hexes.mark(state, "door", spot=back)
    w.tell(
        f"The way closes. Your gun leans towards another: {land.directions(state, w.tables, back)}."
    )
