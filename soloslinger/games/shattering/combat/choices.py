"""Which move you make: what is allowed, and the plain plan."""

from functools import partial

from soloslinger.games.shattering import gear, riding, wounds
from soloslinger.games.shattering.checks import chance
from soloslinger.games.shattering.combat import moves, shooting
from soloslinger.games.shattering.combat.bout import Bout
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import GAITS
from soloslinger.story.fighting import bouts

ALSO_CALLED = {
    "fire": "shoot",
    "melee": "strike",
    "bandage": "aid",
    "first aid": "aid",
    "advance": "close",
    "flee": "retreat",
    "yield": "surrender",
}


def plain_plan(bout: Bout) -> str:
    if bout.fight.round > bouts.LONGEST_FIGHT:
        return "retreat"
    hero = bout.hero
    shooter = bout.gun(hero) and (hero.gun.shots or hero.cartridges)
    if shooter:
        plan = ["aid", "shoot", "close" if hero.gun.shots else "reload"]
    else:
        outgunned = any(foe.gun for foe in bout.fight.standing) or not bout.weapons(hero)
        plan = ["aid", "strike", "retreat" if outgunned else "close"]
    return next((move for move in plan if not why_not(bout, move)), "retreat")


def cannot_fire(bout: Bout) -> str:
    if not bout.gun(bout.hero):
        return "You have not the hands for that gun."
    if not bout.hero.gun.shots:
        return "Your gun is empty."
    return "" if moves.in_sights(bout) else "Your gun does not carry that far. Try: close"


def why_not(bout: Bout, move: str) -> str:
    hero, foes = bout.hero, bout.fight.standing
    match move:
        case "weave" | "close" | "back" if hero.lame:
            return "You cannot, on one leg and with no horse."
        case "shoot" | "aim" | "weave":
            return cannot_fire(bout)
        case "reload":
            return gear.cannot_reload(hero, bout.w.tables) if bout.gun(hero) else cannot_fire(bout)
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
        case "strike" | "throw" if not bout.weapons(hero):
            return "You have no arm to do it with."
        case "strike" if not moves.in_reach(bout, "very close"):
            return "To strike you must be very close. Try: close"
        case "throw" if not moves.in_reach(bout, "close"):
            return "A throw carries only to close range. Try: close"
        case "surrender" if all(bout.has(f, "beast") or bout.has(f, "relentless") for f in foes):
            return "Nothing here takes prisoners."
        case _ if move in GAITS:
            return riding.why_not(hero, bout.w, move)
    return ""


def labels(bout: Bout) -> dict[str, str]:
    hero, book, marks = bout.hero, rules(bout.w.tables), moves.in_sights(bout)
    hits = shooting.chance_to_hit(bout, marks[0]) if marks else 0
    remedy = next(iter(wounds.remedies(hero)), "bandage")
    stops = chance(hero.CHA, book.first_aid[remedy])
    away = chance(hero.DEX, moves.escape(bout))
    # The fastest gait within reach is the only one worth a line of the menu.
    gait, against = list(riding.within_reach(hero, bout.w).items())[-1]
    every = {
        "aid": f"Stop the bleeding ({remedy}, {stops:.0%})",
        "shoot": f"Shoot ({hits:.0%} to hit)",
        "aim": f"Aim (+{shooting.aimed(bout, hero.aim + 1)} to your next shot)",
        "weave": "Weave (shoot on the move: harder for both sides)",
        "reload": "Reload",
        "cover": "Take cover",
        "strike": "Strike",
        "throw": "Throw something",
        "close": "Close in",
        "back": "Back off",
        gait: f"Ride at a {gait} ({chance(hero.DEX, against):.0%})",
        "retreat": f"Retreat ({away:.0%})",
        "surrender": "Surrender",
    }
    return {move: label for move, label in every.items() if not why_not(bout, move)}


def choose(bout: Bout) -> str:
    """The player's move, or nothing if it is left to the plan."""
    why, menu, plan = partial(why_not, bout), partial(labels, bout), partial(plain_plan, bout)
    return bouts.choose_move(bout.w, moves.MOVES, ALSO_CALLED, why, menu, plan)
