"""Which move the drifter makes: what is allowed, and the plain plan."""

from collections.abc import Callable

from soloslinger.games.meridian import flight, gear, harm, hexcraft
from soloslinger.games.meridian.bestiary import stats
from soloslinger.games.meridian.checks import Terms
from soloslinger.games.meridian.combat import moves
from soloslinger.games.meridian.combat.moves import Turn
from soloslinger.games.meridian.gear import Item
from soloslinger.games.meridian.rules import rules
from soloslinger.play.actions import Offer
from soloslinger.play.fights import fight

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
ALIASES = {
    "fire": "shoot",
    "melee": "strike",
    "close": "dash",
    "cast": "hex",
    "flee": "retreat",
    "fan the hammer": "fan",
    "take cover": "cover",
    "grapple": "improvise",
    "shove": "improvise",
}


def assault(turn: Turn) -> str:
    """The move that goes most directly at the foes."""
    if not why_not(turn, "shoot"):
        return "shoot"
    return "strike" if turn.within(None) else "dash"


def plain_plan(turn: Turn) -> str:
    hero = turn.hero
    if hero.conditions and harm.bleeding(hero, turn.w):
        return "treat"
    if turn.fight.round > fight.LONGEST_FIGHT:
        return "retreat"
    return (
        "reload" if not hero.shots and gear.bullets_wanted(hero, turn.w.tables) else assault(turn)
    )


def why_not(turn: Turn, move: str) -> str:
    hero, w, gun = turn.hero, turn.w, turn.gun
    match move:
        case "shoot" | "fan" if why := gear.cannot_shoot(hero, w.tables):
            return why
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
        case "hex" if not moves.spells(turn):
            return "You know no hex for a fight. Try improvise."
        case "hex":
            return hexcraft.too_spent(hero, w.tables)
        case "use" if not moves.usable(turn):
            return "You have nothing that would help just now. Try improvise."
        case "treat" if not harm.bleeding(hero, w):
            return "You are not bleeding."
    return ""


def offers(turn: Turn) -> list[Offer]:
    """The moves that are allowed, and would do some good."""
    hero, w = turn.hero, turn.w
    nearest = turn.within("distant")[0]
    offer = fight.move

    def attack(move: str, label: str, weapon: Item) -> Offer:
        return offer(move, label, weapon.damage, moves.attack_terms(turn, weapon, nearest).chance)

    def rolled(move: str, label: str, terms: Terms) -> Offer:
        return offer(move, label, str(terms), terms.chance)

    blade, fans = moves.blade(turn), rules(w.tables).fan
    every = [
        rolled("treat", "Stop the bleeding", harm.treatment(hero, w)),
        attack("shoot", "Shoot", turn.gun),
        offer("fan", "Fan the hammer", f"all {hero.shots} shots, each hits on {fans}+"),
        offer("aim", "Aim", "a Boon"),
        offer(
            "reload", "Reload", f"{gear.bullets_wanted(hero, w.tables)} of {hero.bullets} bullets"
        ),
        attack("strike", f"Strike with your {blade.lower()}", gear.item(w.tables, blade)),
        offer("cover", "Take cover"),
        offer("dash", "Dash closer"),
        *moves.hex_offers(turn).values(),
        *(offer("use", name, item=name) for name in moves.usable(turn)),
        offer("improvise", "Improvise", "a trick that costs a foe a turn"),
        rolled("retreat", "Retreat", flight.terms(hero, w, turn.edge)),
    ]
    standing = turn.fight.standing
    shot_at = any(
        "ranged" in stats(w.tables, f.kind).traits and f.range != "close" for f in standing
    )
    idle = {"cover": not shot_at, "dash": turn.within(None)}
    useful = [each for each in every if not idle.get(each.step.args[0].do)]
    return fight.allowed(turn, useful, why_not)


def choose(turn: Turn) -> str:
    move = fight.choose_move(turn, MOVES, ALIASES, why_not, offers, plain_plan)
    turn.planned = not move
    return move or plain_plan(turn)
