"""What makes sense to do now."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import hardship, quest
from soloslinger.games.lead.combat import choices
from soloslinger.games.lead.combat.moves import Turn
from soloslinger.games.lead.gear import guns, pack, relics
from soloslinger.games.lead.state import ABILITIES, Encounter, Fight, State
from soloslinger.games.lead.town import hamlet, jobs
from soloslinger.games.lead.trail import encounter
from soloslinger.story.country import hexes
from soloslinger.story.folk import facing, parley
from soloslinger.story.hero import menu
from soloslinger.story.hero.sheet import Menu


def offer(state: State, w: Warden) -> Menu:
    hero = state.gunslinger
    if hero.fate != "alive":
        return Menu({"Carry the tale on": "heir", "Undo": "undo"}, menu.ALWAYS)
    if state.fight:
        return in_fight(state, w, state.fight)
    if not hero.able:
        return Menu({"Lie in a healer's care": "rest week"}, menu.ALWAYS)
    if state.encounter:
        return in_encounter(state, w, state.encounter)
    broken = hero.gun.fault in ("damaged", "ruined")
    rides = {} if state.phase == "night" else menu.rides(state, "gunsmith" * broken)
    return Menu(rides | needs(state, w) | here(state, w), menu.TRAIL | menu.ALWAYS)


def in_fight(state: State, w: Warden, fight: Fight) -> Menu:
    hero = state.gunslinger
    if not hero.standing or hero.stunned or not fight.round:
        return Menu({"Go on with the fight": "fight", "Play it out": "fight --auto"})
    moves = {
        label: f"fight --do {move}" for move, label in choices.labels(Turn(state, fight, w)).items()
    }
    return Menu(moves | {"Play it out": "fight --auto"})


def in_encounter(state: State, w: Warden, met: Encounter) -> Menu:
    options = {
        label: f"encounter {key}"
        for key, label in facing.options(state, w, encounter.MANNER).items()
    }
    options |= {"Parley": "parley"} if met.talks and not met.recruit else {}
    options |= {"Buy": "town buy", "Sell": "town sell"} if met.trades else {}
    return Menu(options, menu.ALWAYS, facing.warning(state, w, encounter.MANNER))


def needs(state: State, w: Warden) -> dict[str, str]:
    """What the gunslinger would see to first."""
    hero, night = state.gunslinger, state.phase == "night"
    winded = hero.grit < hero.max_grit and not hardship.is_deprived(hero)
    hurt = any(getattr(hero, a) < getattr(hero, f"max_{a}") for a in ABILITIES) or hero.suffers(
        "healer"
    )
    healer, kit = hardship.has_healer(state, w), pack.having(hero, w.tables, "repairs")
    smith = "gunsmith" in hexes.at(state).marks
    wanted = {
        ("Finish the Quest", "quest fulfil"): hero.quest and hero.milestones >= quest.MILESTONES,
        ("Take a breather", "rest breather"): winded and not night,
        ("Sleep", "rest night"): night,
        ("Camp", "rest camp"): (hero.exhausted or hero.suffers("sleep")) and not night,
        ("Reload", "gun reload"): not guns.cannot_reload(w.tables, hero),
        ("Repair the gun", "gun repair"): (hero.gun.fault == "damaged" and kit)
        or (smith and hero.gun.fault in ("damaged", "ruined")),
        ("Have the poison drawn", "town cure"): hero.poisoned and healer,
        ("Use first aid", "pack use first aid"): hero.poisoned
        and pack.having(hero, w.tables, "aid"),
        ("Heal for a week", "rest week"): hurt and healer,
        ("Drop something", "pack drop"): pack.burdened(hero, w.tables) or state.within_reach,
        ("Use something", "pack use"): any(
            left and not relics.is_weapon(w, name) for name, left in hero.relics.items()
        )
        or (hero.fatigue and pack.having(hero, w.tables, "rouses")),
        ("Pick something up", "pack take"): state.within_reach,
    }
    return dict(choice for choice, sensible in wanted.items() if sensible)


def here(state: State, w: Warden) -> dict[str, str]:
    """What this place and this company make possible."""
    hero, marks, town = state.gunslinger, hexes.at(state).marks, hamlet.in_hamlet(state, w)
    wild = [a for a in state.company if a.kind == "beast" and not a.trained and not a.lesson_ends]
    can_modify = guns.make(w.tables, hero.gun).mod and not hero.gun.modified
    prices = hamlet.town(w.tables)
    wanted = {
        ("Go on talking", "parley"): parley.under_way(state),
        ("Face what waits here", "travel explore"): state.here in state.landmarks(),
        ("Ask around", "town look"): town and hamlet.KNOWN not in marks,
        ("Buy", "town buy"): town and hero.lead,
        ("Sell", "town sell"): town,
        ("Find work", "town job"): town and jobs.ASKED not in marks,
        ("Hire", "town hire"): "hireling" in marks,
        ("Repay", "town repay"): town and hero.debt and hero.lead,
        ("Modify the gun", "gun modify"): "gunsmith" in marks
        and can_modify
        and hero.lead >= prices.modify,
        ("Forge a gun", "gun forge"): "gunsmith" in marks and hero.lead >= prices.forge,
        ("Ritual", "ritual"): {"site", "gateway"} & set(marks),
        ("Leave this world", "door"): {"door", "gateway", "chaos"} & set(marks),
        ("Train your beast", "company train"): wild,
        ("Swear your company into an Order", "order form"): state.company
        and not state.order
        and state.phase == "night",
        ("Mend the Order", "order mend"): state.order and state.order.bond == "broken",
    }
    return dict(choice for choice, sensible in wanted.items() if sensible)
