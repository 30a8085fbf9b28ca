"""What follows when the player changes one of a drifter's values with `set`."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import match
from soloslinger.games.meridian import endings, gear, harm, hexcraft, traits
from soloslinger.games.meridian.bestiary import roster
from soloslinger.games.meridian.combat import foes
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.play.hero.values import CAUSE
from soloslinger.play.ruleset import Slot

ALIASES = {"hexes": "known_hexes", "talents": "features", "ammo": "shots"}


def reconcile(state: State, w: Warden, slot: Slot, old: object) -> None:
    """Bring into line whatever the changed value bears on."""
    hero, tables = state.gunslinger, w.tables
    match slot.key if slot.holder is hero else "":
        case "blood":
            hero.blood_bonus += max(hero.blood - traits.max_blood(hero, tables), 0)
        case "nerve" if not hero.nerve:
            harm.break_down(state, w)
        case "nerve":
            hero.nerve_bonus += max(hero.nerve - traits.max_nerve(hero, tables), 0)
        case "gun":
            hero.gun = gear.gun_named(tables, hero.gun)
            hero.shots = gear.item(tables, hero.gun).shots
        case "shots" if hero.shots > (most := gear.item(tables, hero.gun).shots):
            raise Refused(f"Your gun holds {most}.")
        case "pack":
            hero.pack = [gear.catalogue_name(tables, name) for name in hero.pack]
        case "known_hexes":
            hero.known_hexes = [
                match(n, hexcraft.grimoire(tables), "hex") for n in hero.known_hexes
            ]
        case "conditions":
            hero.conditions = [match(n, traits.known(tables), "condition") for n in hero.conditions]
        case "fate" if hero.alive:
            harm.stop_bleeding(hero, w)
            hero.blood = max(hero.blood, 1)
            hero.wounds = min(hero.wounds, rules(tables).wounds - 1)
    traits.clamp(hero, tables)
    if slot.key == "foes" and slot.holder is not state.fight:
        # A name saved as it was typed would pass for one that the tables have lost.
        slot.put(roster(tables).muster(slot.get()))
    for foe in state.fight.standing if state.fight else []:
        if not foe.blood:
            foes.hurt(w, foe, 0)


def follow_through(state: State, w: Warden) -> None:
    """What the rules do at 0 Blood, the last Wound and a full Doom, and to a fight thus ended."""
    hero = state.gunslinger
    if hero.alive and hero.wounds >= rules(w.tables).wounds:
        endings.die(state, w, CAUSE)
    elif hero.alive:
        harm.gain_doom(state, w, 0)
        harm.lose_blood(state, w, 0, CAUSE)
    if (fight := state.fight) and (fight.ending or not hero.alive or not fight.standing):
        state.fight = None
