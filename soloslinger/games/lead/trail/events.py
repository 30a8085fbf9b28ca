"""What the trail's events do to a gunslinger."""

from functools import partial

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import goods
from soloslinger.games.lead.gear import relics
from soloslinger.games.lead.harm import hardship
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import roll_save
from soloslinger.games.lead.state import State
from soloslinger.games.lead.trail import features, meeting
from soloslinger.play.map import hexes
from soloslinger.play.state import Goods
from soloslinger.play.trail import scenery
from soloslinger.play.trail.events import Hardships


def toil(state: State, w: Warden) -> None:
    held = roll_save(w, "STR", state.gunslinger.STR)
    w.add(f"{held}.", story=False)
    if not held:
        hardship.tire(state, w)


def expiration(state: State, w: Warden, hunger: str) -> None:
    hero = state.gunslinger
    if scenery.expiration(state, w) == "exhaustion":
        hero.exhausted = True
        w.add("Camp or sleep next, or take Fatigue.", story=False)
        return
    options = {
        "eat": f"Eat (you have {hero.rations})",
        "endure": f"Go hungry ({hardship.toil(state, w)})",
    }
    able = hero.rations >= hardship.meal(state)
    endures = able and w.choose("Do you eat?", options, hunger) == "endure"
    if endures or not hardship.eat(state, w):
        hardship.tire(state, w)


def gain(state: State, w: Warden, found: Goods) -> None:
    goods.gain(state, w, found)
    if hexes.world_of(state.here) and w.random.number("d6") <= rules(w.tables).wonders:
        w.tell("Underneath is something that was never made in your world.")
        relics.come_upon(state, w)


def hardships(state: State, w: Warden, hunger: str) -> Hardships:
    return Hardships(
        encounter=partial(meeting.roll_encounter, state, w),
        expiration=partial(expiration, state, w, hunger),
        toil=partial(toil, state, w),
        ease=partial(hardship.catch_breath, state, w),
        gain=partial(gain, state, w),
        feature=partial(features.reveal, state, w),
    )
