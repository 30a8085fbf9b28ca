"""What makes sense to do now."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import care, gear, riding, town, undeath
from soloslinger.games.shattering.combat import choices, order
from soloslinger.games.shattering.combat.bout import Bout
from soloslinger.games.shattering.state import Fight, State
from soloslinger.games.shattering.trail import encounter
from soloslinger.story.folk import facing, parley
from soloslinger.story.hero import menu
from soloslinger.story.hero.sheet import Menu


def offer(state: State, w: Warden) -> Menu:
    hero = state.gunslinger
    if hero.fate != "alive":
        odds = f"up to {min(hero.xp, undeath.CERTAIN)} in {undeath.CERTAIN}"
        slain = {f"Return from death ({odds})": "do return", "Stay dead": "heir"}
        ways = slain if hero.fate == "slain" else {"Carry the tale on": "heir"}
        return Menu(ways | {"Undo": "undo"}, menu.ALWAYS)
    if state.fight:
        return in_fight(state, w, state.fight)
    if hero.bleeding:
        return Menu({"Stop the bleeding": "do aid"}, menu.ALWAYS)
    if met := state.encounter:
        answers = facing.options(state, w, encounter.MANNER)
        options = {label: f"encounter {key}" for key, label in answers.items()}
        options |= {"Parley": "parley"} if met.talks else {}
        return Menu(options, menu.ALWAYS, facing.warning(state, w, encounter.MANNER))
    if hero.parched:
        return Menu(sensible(state, w) | {"Wait to be found": "rest night"}, menu.ALWAYS)
    rides = {} if state.phase == "night" else menu.rides(state)
    return Menu(rides | sensible(state, w), menu.TRAIL | menu.ALWAYS)


def in_fight(state: State, w: Warden, fight: Fight) -> Menu:
    """A move is offered now only if nothing can happen before it is made."""
    bout, hero = Bout(state, fight, w), state.gunslinger
    first = fight.round and not hero.skips and any(b is hero for b in order.groups(bout)[0])
    moves = {label: f"fight --do {move}" for move, label in choices.labels(bout).items()}
    return Menu(
        (moves if first else {"Go on with the fight": "fight"}) | {"Play it out": "fight --auto"}
    )


def sensible(state: State, w: Warden) -> dict[str, str]:
    hero, night, in_town = state.gunslinger, state.phase == "night", town.is_in(state, w)
    bounty, doctor = state.hunted(), not care.no_doctor(state, w)
    racing = hero.wounded and not doctor and not riding.why_not(hero, w) and not hero.parched
    wanted = {
        ("See the doctor", "rest doctor"): doctor,
        ("Spur your horse", "do ride"): racing and hero.gait != "gallop",
        ("Treat the wound yourself", "do tend"): hero.wounded and not doctor,
        ("Eat and drink", "rest breather"): (hero.hunger and hero.rations)
        or (hero.thirst and (hero.water or in_town)),
        ("Pursue your will", "do pursue"): undeath.owing(state),
        ("Sleep", "rest night"): night and not hero.parched,
        ("Reload", "gun reload"): not gear.cannot_reload(hero, w.tables),
        ("Go on talking", "parley"): parley.under_way(state),
        ("Face the outlaw", "travel explore"): bounty
        and not (bounty.taken or hero.parched)
        and bounty.at == state.here,
        ("Read the posters", "town job"): in_town and not bounty,
        ("Buy", "town buy"): town.affordable(state, w),
        ("Sell treasure", "town sell"): in_town and town.treasures(state),
        ("Repay the doctor", "town repay"): in_town and hero.debt and hero.dollars,
        ("Spend XP", "do spend"): hero.xp > 1,
    }
    return dict(choice for choice, on in wanted.items() if on)
