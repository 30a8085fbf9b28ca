"""The events that are the land's own: signs, changes of weather and hidden features."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import lead_in
from soloslinger.play.map import hexes, land, rumours
from soloslinger.play.scenes import stage
from soloslinger.play.state import Adventure
from soloslinger.play.story import echoes

MOST_FINDS = 3


class Event(Struct):
    event: Literal["encounter", "sign", "locality", "expiration", "discovery", "feature"]


class Need(Struct):
    need: Literal["hunger", "exhaustion"]


class Sign(Struct):
    points: Literal["danger", "feature", "hex", ""] = ""


class Locality(Struct):
    brings: str = ""


class Feature(Struct):
    title: str = ""


def event(w: Warden) -> str:
    row, roll = w.table("Event", "event")
    w.tell(f"**{row.text}** ({roll}).", story=False)
    w.page.theme = w.page.outcome = row.read(Event).event
    return w.page.outcome


def local(state: Adventure, w: Warden, topic: str) -> Row:
    """A row of this terrain's table that has not come up lately."""
    row = w.random.draw(f"{hexes.at(state).terrain}-{topic}", state.seen)
    w.add(row.text)
    return row


def sign(state: Adventure, w: Warden) -> None:
    points = local(state, w, "signs").read(Sign).points
    if points == "hex":
        rumours.look_ahead(state, w)
    elif points == "feature" and hexes.at(state).finds:
        w.add(f"The trace runs out near {hexes.at(state).finds[0]}.")
    elif points:
        rumours.give_omen(state, w, points)
    echoes.echo(state, w)


def locality(state: Adventure, w: Warden) -> str:
    """Tell of a change of weather or ground. Gives what it brings, for the game to apply."""
    roll = w.roll("Weather", "d6")
    if roll.total <= land.trail(w.tables).extreme_weather:
        brings = land.terrain(state, w.tables).weather
        w.add(w.random.text(f"weather-{brings}", state.seen))
    else:
        brings = local(state, w, "localities").read(Locality).brings
    w.add(f"(Weather {roll}.)")
    if effect := w.tables.record("weathers", dict[str, str]).get(brings):
        ousted = {"heat": "cold", "cold": "heat", "haze": "clear", "clear": "haze"}.get(brings)
        state.weather = [*(old for old in state.weather if old not in (brings, ousted)), brings]
        w.add(effect, story=False)
    return brings


def expiration(state: Adventure, w: Warden) -> str:
    row, roll = w.table("Expiration", "expiration")
    need = row.read(Need).need
    w.add(f"{row.text} ({roll}).", story=False)
    w.add(w.random.text(need, state.seen))
    return need


def feature(state: Adventure, w: Warden) -> Row | None:
    """A hidden place, which goes on the map. A hex has room for only a few."""
    place = hexes.at(state)
    state.omens = [omen for omen in state.omens if omen != "feature"]
    row = w.random.draw(f"{place.terrain}-features", state.seen)
    title = row.read(Feature).title or "A hidden place"
    if title in place.finds or len(place.finds) >= MOST_FINDS:
        w.add(f"Your way brings you past {w.random.pick(place.finds)} again, on day {state.day}.")
        return None
    place.finds.append(title)
    state.hexes[state.here] = str(place)
    w.add(f"{lead_in(title)} {stage.from_row(state, w, f'{place.terrain}-features', row)}")
    w.page.title, w.page.theme = title, "feature"
    return row
