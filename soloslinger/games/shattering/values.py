"""What follows when the player changes a value with `set`."""

from typing import Any

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import bestiary, gear
from soloslinger.games.shattering.combat.opening import stand_down
from soloslinger.games.shattering.state import SPELT_OUT, Gun, State
from soloslinger.games.shattering.weapons import loaded, make
from soloslinger.play.hero.values import CAUSE, check_shots
from soloslinger.play.ruleset import Slot

ALIASES = {"gun": "gun.name", "shots": "gun.shots", "money": "dollars"}
ALIASES |= {full: stat for stat, full in SPELT_OUT.items()}


def follow_through(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if not state.alive:
        hero.cause = hero.cause or CAUSE
        state.encounter = None
    if not (state.alive and state.fight and state.fight.standing):
        stand_down(state)


def reconcile(state: State, w: Warden, slot: Slot, old: Any) -> None:
    hero, holder, key = state.gunslinger, slot.holder, slot.key
    if isinstance(holder, Gun):
        if key == "name":
            new = loaded(w.tables, holder.name)
            holder.name, holder.shots = new.name, new.shots
        check_shots(holder.name, holder.shots, make(w.tables, holder).shots)
    if key == "water" and hero.water > (most := gear.canteen(hero, w.tables)):
        raise Refused(f"You can carry only {most} water. A waterskin would add to that.")
    if key == "horse" and hero.horse.lower() in ("", "none", "no"):
        hero.horse, hero.gait = "", "walk"
    if holder is hero and key == "gait" and hero.gait != "walk" and not hero.horse:
        raise Refused("You have nothing to ride. First: soloslinger set horse=NAME")
    if holder is hero and key in ("bleeding", "wounded"):
        hero.tally, hero.soaked = 0, []
        hero.wounded = slot.get() or (key == "bleeding" and hero.wounded)
        hero.bleeding = hero.bleeding and hero.wounded
    if state.bounty and state.bounty.at not in state.hexes:
        raise Refused(f"Hex {state.bounty.at} is not on your map.")
    bounty = state.hunted()
    if bounty and holder is bounty and key == "at":
        state.threads[bounty.thread].at = bounty.at
    if key == "foes":
        if not slot.get():
            raise Refused("Name at least one foe.")
        for kind in slot.get():
            bestiary.check(w.tables, kind)
