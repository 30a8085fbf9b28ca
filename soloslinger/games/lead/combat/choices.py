"""Which move the gunslinger makes: what is allowed, and the plain plan."""

from collections.abc import Callable

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import item_use, moves, weapons
from soloslinger.games.lead.combat.moves import Turn
from soloslinger.games.lead.gear import guns, using
from soloslinger.games.lead.gear.items import Item
from soloslinger.games.lead.harm import hardship
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import Save, named, save_chance
from soloslinger.games.lead.state import RANGES, Gunslinger
from soloslinger.play.actions import Offer
from soloslinger.play.fights import fight

MOVES: dict[str, Callable[[Turn], object]] = {
    "shoot": moves.shoot,
    "shoot-one": moves.shoot_one,
    "special": moves.special,
    "quick-draw": moves.quick_draw,
    "reload": moves.reload,
    "clear": moves.clear,
    "strike": moves.strike,
    "close": moves.close,
    "resolve": moves.resolve,
    "use": item_use.use,
    "improvise": moves.improvise,
    "retreat": moves.retreat,
}
ALIASES = {
    "fire": "shoot",
    "melee": "strike",
    "unjam": "clear",
    "clear jam": "clear",
    "steel resolve": "resolve",
    "flee": "retreat",
}
# The mean damage that another weapon must add before the plain plan puts the gun away.
WORTH_HOLSTERING = 1


def plain_plan(turn: Turn) -> str:
    hero, w = turn.state.gunslinger, turn.w
    if turn.fight.round > fight.LONGEST_FIGHT:
        return "retreat"
    gun_can_harm = guns.make(w.tables, hero.gun).artefact or any(
        "immune" not in stats(w.tables, foe.kind).traits for foe in turn.fight.standing
    )
    arms = weapons.at_hand(turn.state, w)
    fires = hero.gun.fault in ("", "jammed") and (hero.gun.shots or hero.lead)
    if gun_can_harm and fires and not outdoes_gun(turn, arms):
        if hero.gun.fault:
            return "clear"
        return "shoot" if hero.gun.shots else "reload"
    hope = any(weapons.can_harm(w, weapon, foe) for weapon in arms for foe in turn.fight.standing)
    return "strike" if hope else "retreat"


def outdoes_gun(turn: Turn, arms: list[Item]) -> bool:
    """Whether a blow that can be struck from here is clearly better than a shot."""
    w, foe = turn.w, moves.to_strike(turn, arms)[0]
    weapon = weapons.best(w, turn.fight, arms, foe)
    if not RANGES.within(foe, weapon.reach):
        return False
    blow = weapons.blow(w, turn.fight, weapon, arms, foe)
    return blow >= weapons.shot(turn.state, w, turn.fight, foe) + WORTH_HOLSTERING


def has_specials(hero: Gunslinger, w: Warden) -> bool:
    return hero.deeds.duels > 0 or hero.deeds.fights >= rules(w.tables).specials_after


def special_name(hero: Gunslinger, w: Warden) -> str:
    special = guns.make(w.tables, hero.gun).special
    return special.name if special else ""


def no_special(hero: Gunslinger, w: Warden) -> str:
    if not (special := guns.make(w.tables, hero.gun).special):
        return "This gun has no special attack."
    if not has_specials(hero, w):
        fights = rules(w.tables).specials_after
        return f"{special.name} comes with your first duel won, or {fights} fights won."
    if 0 < hero.gun.shots < special.shots:
        return f"{special.name} needs {special.shots} shots loaded. Reload first."
    return ""


def cannot_fire(hero: Gunslinger) -> str:
    if hero.gun.fault:
        return guns.trouble(hero.gun)
    if not hero.gun.shots:
        return f"Your gun is empty. {'Reload' if hero.lead else 'Strike or retreat'}."
    return ""


def why_not(turn: Turn, move: str) -> str:
    hero, w = turn.state.gunslinger, turn.w
    make = guns.make(w.tables, hero.gun)
    match move:
        case "shoot-one" if "dual" not in make.qualities:
            return "Only a pair of guns can be fired singly. Use shoot."
        case "special" | "quick-draw" | "resolve" if not make.artefact:
            return "That takes an artefact gun, and yours is ordinary."
        case "special" if why := no_special(hero, w):
            return why
        case "quick-draw" if turn.fight.drawn:
            return "Your gun is out already. Quick Draw comes once in a fight."
        case "quick-draw" if not any(RANGES.within(f, make.range) for f in turn.fight.standing):
            return "Nobody is in range of a Quick Draw. Close in first."
        case "shoot" | "shoot-one" | "special" | "quick-draw":
            return cannot_fire(hero)
        case "reload":
            return guns.cannot_reload(w.tables, hero)
        case "clear" if hero.gun.fault != "jammed":
            return "Your gun is not jammed."
        case "close" if all(foe.range == "close" for foe in turn.fight.standing):
            return "You are already at close range."
        case "resolve" if hero.resolve_spent:
            return "You have called on Steel Resolve today. It returns at dawn."
        case "resolve" if hero.gun.fault in ("ruined", "lost"):
            return guns.trouble(hero.gun)
        case "use" if not (using.usable(turn.state, w) or hero.relics):
            return "You carry nothing that would help here. Try improvise."
    return ""


def offers(turn: Turn) -> list[Offer]:
    hero, w = turn.state.gunslinger, turn.w
    loaded = f"{hero.gun.shots} of {guns.make(w.tables, hero.gun).shots} loaded"
    rounds = f"{guns.rounds_wanted(w.tables, hero)} of your {hero.lead} Lead"
    arms = weapons.at_hand(turn.state, w)
    reaches = any(RANGES.within(foe, a.reach) for a in arms for foe in turn.fight.standing)
    resolve = Save(named(w, "HRT"), hero.HRT)
    away = Save(named(w, "DEX"), hero.DEX, moves.retreat_edge(turn))
    toil = hardship.toil(turn.state, w)
    every = [
        fight.move("shoot", "Shoot", loaded),
        fight.move("shoot-one", "Shoot with one gun only"),
        fight.move("special", special_name(hero, w), str(toil)),
        fight.move("quick-draw", "Quick Draw", f"{toil}, a shot as well as your action"),
        fight.move("reload", "Reload", rounds),
        fight.move("clear", "Clear the jam"),
        fight.move("strike", "Strike" if reaches else "Close in, to strike"),
        fight.move(
            "resolve", "Steel Resolve", f"{toil}, {resolve.title} to regain Grit", resolve.chance
        ),
        *item_use.offers(turn.state, w),
        fight.move(
            "improvise",
            "Improvise",
            "a save to enhance your next attack",
            save_chance(hero.DEX, turn.orders.edge),
        ),
        fight.move("retreat", "Retreat", away.terms, away.chance),
    ]
    return fight.allowed(turn, every, why_not)


def choose(turn: Turn) -> str:
    special = turn.orders.do and special_name(turn.state.gunslinger, turn.w)
    names = ALIASES | {special or "special": "special"}
    move = fight.choose_move(turn, MOVES, names, why_not, offers, plain_plan)
    turn.planned = not move
    return move or plain_plan(turn)
