"""The choice of your move: what is allowed, and the plain plan."""

from soloslinger.games.shattering import gear, riding, wounds
from soloslinger.games.shattering.checks import chance, edge_bonus
from soloslinger.games.shattering.combat import melee, moves, shooting
from soloslinger.games.shattering.combat.round import Round
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import GAITS
from soloslinger.games.shattering.weapons import Weapon
from soloslinger.play.actions import Offer
from soloslinger.play.fights import fight

ALIASES = {
    "fire": "shoot",
    "melee": "strike",
    "bandage": "aid",
    "first aid": "aid",
    "advance": "close",
    "flee": "retreat",
    "yield": "surrender",
}


def plain_plan(now: Round) -> str:
    if now.fight.round > fight.LONGEST_FIGHT:
        return "retreat"
    hero = now.hero
    shooter = now.gun(hero) and (hero.gun.shots or hero.cartridges)
    if shooter:
        plan = ["aid", "shoot", "close" if hero.gun.shots else "reload"]
    else:
        outgunned = any(foe.gun for foe in now.fight.standing) or not now.weapons(hero)
        plan = ["aid", "strike", "retreat" if outgunned else "close"]
    return next((move for move in plan if not why_not(now, move)), "retreat")


def cannot_fire(now: Round) -> str:
    if not now.gun(now.hero):
        return "You have not the hands for that gun."
    if not now.hero.gun.shots:
        return "Your gun is empty."
    return "" if moves.in_sights(now) else "Your gun does not carry that far. Try: close"


def why_not(now: Round, move: str) -> str:
    hero, foes = now.hero, now.fight.standing
    match move:
        case "weave" | "close" | "back" if hero.lame:
            return "You cannot, on one leg and with no horse."
        case "shoot" | "aim" | "weave":
            return cannot_fire(now)
        case "reload":
            return gear.cannot_reload(hero, now.w.tables) if now.gun(hero) else cannot_fire(now)
        case "aid" if not hero.bleeding:
            return "You are not bleeding out."
        case "aid" if not wounds.remedies(hero):
            return "You have tried everything that you have."
        case "cover" if hero.cover:
            return "You are in cover already."
        case "close" if all(foe.range == "very close" for foe in foes):
            return "You can get no closer."
        case "back" if all(foe.range == "long" for foe in foes):
            return "You are at long range already. To leave, retreat."
        case "strike" | "throw" if not now.weapons(hero):
            return "You have no arm to do it with."
        case "strike" if not moves.in_reach(now, "very close"):
            return "To strike you must be very close. Try: close"
        case "throw" if not moves.in_reach(now, "close"):
            return "A throw carries only to close range. Try: close"
        case "surrender" if all(now.has(f, "beast") or now.has(f, "relentless") for f in foes):
            return "Nothing here takes prisoners."
        case _ if move in GAITS[1:] and now.state.site:
            return "There is no room to ride in here."
        case _ if move in GAITS:
            return riding.why_not(hero, now.w, move)
    return ""


def offers(now: Round) -> list[Offer]:
    """The moves that can be made as things stand."""
    hero, book, marks = now.hero, rules(now.w.tables), moves.in_sights(now)
    hits = shooting.chance_to_hit(now, marks[0]) if marks else 0
    remedy = next(iter(wounds.remedies(hero)), "bandage")
    stops = chance(hero.CHA, book.first_aid[remedy])
    away = chance(hero.DEX + edge_bonus(now.w, now.orders.edge), moves.escape(now))
    # The fastest gait within reach is the only one worth a line of the menu.
    gait, against = list(riding.within_reach(hero, now.w).items())[-1]
    near = moves.in_reach(now, "very close")
    aimed = shooting.aimed(now, shooting.next_aim(hero, marks[0]) if marks else 1)
    every = [
        fight.move("aid", "Stop the bleeding", remedy, stops),
        fight.move("shoot", "Shoot", chance=hits),
        fight.move("aim", "Aim", f"+{aimed} to your next shot"),
        fight.move("weave", "Weave", "shoot on the move: harder for both sides"),
        fight.move("reload", "Reload"),
        fight.move("cover", "Take cover"),
        *with_each("strike", melee.usable(now, hero, near[0]) if near else []),
        *with_each("throw", moves.missiles(now)),
        fight.move("close", "Close in"),
        fight.move("back", "Back off"),
        fight.move(gait, f"Ride at a {gait}", chance=chance(hero.DEX, against)),
        fight.move("retreat", "Retreat", chance=away),
        fight.move("surrender", "Surrender"),
    ]
    return fight.allowed(now, every, why_not)


def with_each(move: str, arms: list[Weapon]) -> list[Offer]:
    return [
        fight.move(move, f"{move.title()}: {weapon.name}", weapon.harm, item=weapon.name)
        for weapon in dict.fromkeys(arms)
    ]


def choose(now: Round) -> str:
    """The player's move, or nothing if it is left to the plan."""
    return fight.choose_move(now, moves.MOVES, ALIASES, why_not, offers, plain_plan)
