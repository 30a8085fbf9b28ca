"""What follows when the player changes a value with `set`."""

from typing import Any

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.gear.items import item
from soloslinger.games.lead.harm import endings
from soloslinger.games.lead.quest import course
from soloslinger.games.lead.saves import SPELT_OUT
from soloslinger.games.lead.state import ABILITIES, Fighter, Gun, State
from soloslinger.play.hero.values import CAUSE, check_shots
from soloslinger.play.ruleset import Slot

ALIASES = {"gun": "gun.name", "shots": "gun.shots", "ammo": "gun.shots"} | SPELT_OUT


def follow_through(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if hero.fate == "alive" and not hero.STR:
        endings.die(state, w, hero, CAUSE)
    if hero.fate != "alive" or (state.fight and not state.fight.standing):
        state.fight = None
        for fighter in state.side:
            fighter.out = ""


def reconcile(state: State, w: Warden, slot: Slot, old: Any) -> None:
    """Bring into line whatever the changed value bears on."""
    hero, holder, key = state.gunslinger, slot.holder, slot.key
    if isinstance(holder, Fighter):
        for score in ("grit", *ABILITIES):
            now, top = getattr(holder, score), getattr(holder, f"max_{score}")
            if key == score:
                setattr(holder, f"max_{score}", max(now, top))
            else:
                setattr(holder, score, min(now, top))
    if holder is hero and key == "name":
        rename(state, old, hero.name)
    if holder is hero and key == "fate" and hero.fate == "alive":
        hero.STR = max(hero.STR, 1)
    if key == "name" and isinstance(holder, Gun):
        new = guns.loaded(w.tables, holder.name)
        holder.name, holder.shots, holder.fault = new.name, new.shots, ""
        holder.modified = holder.sacrificed = False
    if isinstance(holder, Gun):
        check_shots(holder.name, holder.shots, guns.make(w.tables, holder).shots)
    if holder is hero and key in ("quest", "milestones"):
        course.change_course(state, w)
    if key in ("pack", "worn"):
        slot.put([item(w.tables, line).line for line in slot.get()])
        if key == "worn":
            hero.pack += [line for line in hero.worn if line not in hero.pack]
        hero.worn = [line for line in hero.worn if line in hero.pack]
    for foe in state.fight.standing if state.fight else []:
        foe.out = "" if foe.STR else "dead"


def rename(state: State, old: str, new: str) -> None:
    if order := state.order:
        order.members = [new if name == old else name for name in order.members]
        if order.errant == old:
            order.errant = new
