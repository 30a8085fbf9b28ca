"""The day's travel event."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article
from soloslinger.games.meridian import checks, goods, harm, levels
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.games.meridian.trail import meeting
from soloslinger.play.encounters import meetings, wants
from soloslinger.play.encounters.meetings import Holds
from soloslinger.play.map import hexes, land, rumours
from soloslinger.play.people import tagalongs
from soloslinger.play.scenes.stage import to_win
from soloslinger.play.sites import finding
from soloslinger.play.state import Goods
from soloslinger.play.trail import scenery


class Event(Struct):
    event: Literal["unease", "weather", "sign", "living", "unquiet", "discovery"]


def roll_event(state: State, w: Warden) -> None:
    row, roll = w.table("Event", "travel-events")
    w.tell(f"**{row.text}** ({roll}).", story=False)
    event = w.page.outcome = row.read(Event).event
    if event in ("living", "unquiet") and state.encounter:
        w.add("They see that you have company, and keep their distance.")
        return
    theme, step = {
        "unease": ("sign", unease),
        "weather": ("locality", weather),
        "sign": ("sign", scenery.sign),
        "living": ("encounter", meeting.living),
        "unquiet": ("encounter", meeting.unquiet),
        "discovery": ("discovery", discovery),
    }[event]
    if w.page.theme != "feature":
        w.page.theme = theme
    step(state, w)


def unease(state: State, w: Warden) -> None:
    w.add(w.random.text("unease", state.seen))


def weather(state: State, w: Warden) -> None:
    hero, kind = state.gunslinger, land.terrain(state, w.tables).weather
    w.add(w.random.text(f"weather-{kind}", state.seen))
    if land.terrain(state, w.tables).safe:
        w.add("You get under a roof in time.")
        return
    asked = checks.terms(hero, w, "grit", rules(w.tables).risk, "weather")
    if not checks.attempt(hero, w, asked):
        harm.take_toll(state, w, "weather", f"of the {kind}")


def discovery(state: State, w: Warden) -> None:
    """A hex's hidden feature or, once that is known, something smaller."""
    if not hexes.at(state).finds and not state.encounter:
        feature(state, w)
    elif found := scenery.local(state, w, "discoveries").read(Holds).gives:
        goods.gain(state, w, found)
    tagalongs.turn_up(state, w)


def feature(state: State, w: Warden) -> None:
    if not (row := scenery.feature(state, w)):
        return
    found, met = row.read(Holds), meeting.stranger(w, w.page.title)
    if found.takes:
        meetings.propose(goods.CURRENCY, state, w, met, found)
    elif found.holds == "gunslinger":
        wants.roll(goods.CURRENCY, state, w, met)
        meetings.present(state, w, met)
    elif (
        found.holds == "beast" and not to_win(state, row) and len(state.tagalongs) < tagalongs.MOST
    ):
        tagalongs.adopt(state, w, about=article(found.beast or "stray"))
    elif found.holds == "relic" and not to_win(state, row):
        goods.gain(state, w, Goods(relic=True))
    elif target := rules(w.tables).sights.get(found.holds):
        harm.fear(state, w, target)
        harm.take_toll(state, w, "sight")
        rumours.mark(state, w, "site")
    else:
        rumours.mark(state, w, found.holds)
    levels.earn(state.gunslinger, w)
    finding.beside_feature(state, w)
