"""The events that are the land's own: signs, changes of weather and hidden features."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.story import echoes
from soloslinger.story.country import hexes, land
from soloslinger.story.tale import Tale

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
    w.tell(f"**{row.text}** ({roll}).")
    w.page.theme = w.page.outcome = row.read(Event).event
    return w.page.outcome


def local(tale: Tale, w: Warden, topic: str) -> Row:
    """A row of this terrain's table that has not come up lately."""
    row = w.colour.draw(f"{hexes.at(tale).terrain}-{topic}", tale.seen)
    w.add(row.text)
    return row


def sign(tale: Tale, w: Warden) -> None:
    points = local(tale, w, "signs").read(Sign).points
    if points == "hex":
        look_ahead(tale, w)
    elif points == "feature" and hexes.at(tale).finds:
        w.add(f"The trace runs out near {hexes.at(tale).finds[0]}.")
    elif points:
        tale.omens = sorted({*tale.omens, points})
        told = "Explore here, and you will find where it leads."
        w.add(told if points == "feature" else "Nothing will surprise you before dawn.")
    echoes.echo(tale, w)


def look_ahead(tale: Tale, w: Warden) -> None:
    spot = land.rumoured(tale, w, 1)
    w.add(f"You learn of {land.directions(tale, w.tables, spot)}.")


def locality(tale: Tale, w: Warden) -> str:
    """Gives what it brings, where that is for the game to apply."""
    roll = w.roll("Weather", "d6")
    if roll.total <= land.trail(w.tables).extreme_weather:
        brings = land.terrain(tale, w.tables).weather
        w.add(w.colour.text(f"weather-{brings}", tale.seen))
    else:
        brings = local(tale, w, "localities").read(Locality).brings
    w.add(f"(Weather {roll}.)")
    if effect := w.tables.record("weathers", dict[str, str]).get(brings):
        ousted = {"heat": "cold", "cold": "heat", "haze": "clear", "clear": "haze"}.get(brings)
        tale.weather = [*(old for old in tale.weather if old not in (brings, ousted)), brings]
        w.add(effect)
    return brings


def expiration(tale: Tale, w: Warden) -> str:
    row, roll = w.table("Expiration", "expiration")
    need = row.read(Need).need
    w.add(f"{row.text} ({roll}). {w.colour.text(need, tale.seen)}")
    return need


def feature(tale: Tale, w: Warden) -> Row | None:
    """A hidden place, which goes on the map. A hex has room for only a few."""
    place = hexes.at(tale)
    tale.omens = [omen for omen in tale.omens if omen != "feature"]
    row = w.colour.draw(f"{place.terrain}-features", tale.seen)
    title = row.read(Feature).title or "A hidden place"
    if title in place.finds or len(place.finds) >= MOST_FINDS:
        w.add(f"Your way brings you past {w.colour.pick(place.finds)} again, on day {tale.day}.")
        return None
    place.finds.append(title)
    tale.hexes[tale.here] = str(place)
    w.add(f"**{title}.** {row.text}")
    w.page.title, w.page.theme = title, "feature"
    return row
