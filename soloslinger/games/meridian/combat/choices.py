"""Which move the drifter makes: what is allowed, and the plain plan."""

from collections.abc import Callable
from functools import partial

from soloslinger.games.meridian import flight, gear, harm, hexcraft
from soloslinger.games.meridian.bestiary import stats
from soloslinger.games.meridian.combat import moves
from soloslinger.games.meridian.combat.moves import Turn
from soloslinger.games.meridian.gear import Item
from soloslinger.games.meridian.rules import rules
from soloslinger.story.fighting import bouts

MOVES: dict[str, Callable[[Turn], None]] = {
    "treat": moves.treat,
    "shoot": moves.shoot,
    "fan": moves.fan,
    "aim": moves.aim,
    "reload": moves.reload,
    "strike": moves.strike,
    "cover": moves.cover,
    "dash": moves.dash,
    "hex": moves.hex_,
    "use": moves.use,
    "improvise": moves.improvise,
    "retreat": moves.retreat,
}
ALSO_CALLED = {
    "fire": "shoot",
    "melee": "strike",
    "close": "dash",
    "cast": "hex",
    "flee": "retreat",
}
ALSO_CALLED |= {"fan the hammer": "fan", "take cover": "cover"}
ALSO_CALLED |= dict.fromkeys(("grapple", "shove"), "improvise")


def assault(turn: Turn) -> str:
    """The most direct way at them."""
    if not why_not(turn, "shoot"):
        return "shoot"
    return "strike" if turn.within(None) else "dash"


def plain_plan(turn: Turn) -> str:
    hero = turn.hero
    if hero.conditions and harm.bleeding(hero, turn.w):
        return "treat"
    if turn.fight.round > bouts.LONGEST_FIGHT:
        return "retreat"
    return "reload" if not hero.shots and gear.wanted(hero, turn.w.tables) else assault(turn)


def why_not(turn: Turn, move: str) -> str:
    hero, w, gun = turn.hero, turn.w, turn.gun
    match move:
        case "shoot" | "fan" if not hero.gun:
            return "You have no gun."
        case "shoot" | "fan" if gun.shots and not hero.shots:
            return f"Your gun is empty. {'Reload' if hero.bullets else 'Strike or retreat'}."
        case "fan" if "fans" not in gun.qualities or hero.shots < 2:
            return "Fanning takes a revolver with two shots or more."
        case "shoot" if not turn.within(moves.after_a_move(gun)):
            return f"Your gun reaches only {gun.reach} range. Dash closer."
        case "fan" | "strike" if not turn.within("near"):
            return "They are too far off for that. Dash closer."
        case "aim" if moves.AIMING in hero.conditions:
            return "You have your aim already."
        case "reload":
            return gear.cannot_reload(hero, w.tables)
        case "dash" if all(foe.range == "close" for foe in turn.fight.standing):
            return "You are as close as you can get."
        case "hex" if not moves.charms(turn):
            return "You know no hex for a fight. Try improvise."
        case "hex":
            return hexcraft.too_spent(hero, w.tables)
        case "use" if not moves.usable(turn):
            return "You have nothing that would help just now. Try improvise."
        case "treat" if not harm.bleeding(hero, w):
            return "You are not bleeding."
    return ""


def labels(turn: Turn) -> dict[str, str]:
    hero, w, nearest = turn.hero, turn.w, turn.within("distant")[0]

    def chance(weapon: Item) -> str:
        return f"{moves.attack_terms(turn, weapon, nearest).chance:.0%}, {weapon.damage}"

    blade = moves.blade(turn)
    every = {
        "treat": f"Stop the bleeding ({harm.treatment(hero, w).brief})",
        "shoot": f"Shoot ({chance(turn.gun)})",
        "fan": f"Fan the hammer (all {hero.shots} shots, each hits on {rules(w.tables).fan}+)",
        "aim": "Aim (a Boon)",
        "reload": f"Reload ({gear.wanted(hero, w.tables)} of {hero.bullets} bullets)",
        "strike": f"Strike ({blade.lower()}, {chance(gear.item(w.tables, blade))})",
        "cover": "Take cover",
        "dash": "Dash closer",
        "hex": f"Cast a hex ({rules(w.tables).hex_cost} Nerve)",
        "use": "Use an item",
        "improvise": "Improvise (a trick that costs one its turn)",
        "retreat": f"Retreat ({flight.terms(hero, w).brief})",
    }
    standing = turn.fight.standing
    shot_at = any(
        "ranged" in stats(w.tables, f.kind).traits and f.range != "close" for f in standing
    )
    idle = {"cover": not shot_at, "dash": turn.within(None)}
    return {
        move: text for move, text in every.items() if not (idle.get(move) or why_not(turn, move))
    }


def choose(turn: Turn) -> str:
    plan, offered = partial(plain_plan, turn), partial(labels, turn)
    move = bouts.choose_move(turn.w, MOVES, ALSO_CALLED, partial(why_not, turn), offered, plan)
    turn.planned = not move
    return move or plan()
