"""What the trail's events do to a gunslinger."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import hardship
from soloslinger.games.lead.gear import goods, relics
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import roll_save
from soloslinger.games.lead.state import State
from soloslinger.games.lead.trail import features, meeting
from soloslinger.story.country import hexes, scenery
from soloslinger.story.country.events import Hardships
from soloslinger.story.tale import Goods


def toil(state: State, w: Warden) -> None:
    held = roll_save(w, "STR", state.gunslinger.STR)
    w.add(f"{held}.")
    if not held:
        hardship.tire(state, w)


def expiration(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if scenery.expiration(state, w) == "exhaustion":
        hero.exhausted = True
        w.add("Camp or sleep next, or take Fatigue.")
        return
    options = {"eat": f"Eat (you have {hero.rations})", "endure": "Go hungry (Fatigue)"}
    able = hero.rations >= hardship.meal(state)
    endures = able and w.choose("hunger", "Do you eat?", options) == "endure"
    if endures or not hardship.eat(state, w):
        hardship.tire(state, w)


def gain(state: State, w: Warden, found: Goods) -> None:
    goods.receive(state, w, found)
    if hexes.world_of(state.here) and w.colour.number("d6") <= rules(w.tables).wonders:
        w.tell("Underneath is something that was never made in your world.")
        relics.come_upon(state, w)


HARDSHIPS = Hardships(
    meeting.roll_encounter, expiration, toil, hardship.catch_breath, gain, features.hold
)
