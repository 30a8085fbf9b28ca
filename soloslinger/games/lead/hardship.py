"""What wears a gunslinger down, and what restores them: Fatigue, hunger, wounds and dawn."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted
from soloslinger.games.lead import endings
from soloslinger.games.lead.gear import pack
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import named
from soloslinger.games.lead.state import ABILITIES, Ability, Body, Gunslinger, State
from soloslinger.story.country import hexes, land
from soloslinger.story.folk import prices


def tire(state: State, w: Warden, amount: int = 1, *, resting: bool = False) -> None:
    hero = state.gunslinger
    warm = any("warm" in thing.qualities for thing in pack.worn(hero, w.tables))
    sheltered = resting and pack.having(hero, w.tables, "shelter")
    cold = "cold" in state.weather and not warm and not sheltered
    amount *= 2 if cold else 1
    hero.fatigue += amount
    w.add(f"You take {amount} Fatigue{' in this cold' if cold else ''}.")
    pack.warn_if_full(hero, w)


def meal(state: State) -> int:
    return 2 if "heat" in state.weather else 1


def eat(state: State, w: Warden) -> bool:
    """Eat a meal, if there is a whole one."""
    hero, needed = state.gunslinger, meal(state)
    if hero.rations < needed:
        w.add("One ration is no meal in this heat." if hero.rations else "You have nothing to eat.")
        return False
    hero.rations -= needed
    w.add(f"You eat {'a ration' if needed == 1 else counted(needed, 'ration') + ' in this heat'}.")
    return True


def is_deprived(hero: Gunslinger) -> bool:
    return hero.deprived or bool(hero.suffers("sleep"))


def catch_breath(state: State, w: Warden) -> None:
    hero = state.gunslinger
    for companion in state.company:
        companion.grit = companion.max_grit
    if is_deprived(hero):
        w.add("You are deprived, so nothing recovers.")
    elif hero.grit < hero.max_grit:
        hero.grit = hero.max_grit
        w.add("Your Grit returns.")


def restore(body: Body) -> None:
    """Grit and abilities return, short of what a scar holds back."""
    haunted = isinstance(body, Gunslinger) and any(scar.bars_heart for scar in body.scars)
    for ability in ABILITIES:
        if ability == "HRT" and haunted:
            # A haunted heart mends only far enough to act.
            body.HRT = max(body.HRT, 1)
        else:
            setattr(body, ability, max(getattr(body, f"max_{ability}"), 1))
    body.grit, body.poisoned = body.max_grit, False


def lose(state: State, w: Warden, body: Body, ability: Ability, amount: int, cause: str) -> None:
    """Lose points of an ability, with what follows at 0."""
    setattr(body, ability, max(getattr(body, ability) - amount, 0))
    if body.STR == 0:
        endings.die(state, w, body, cause)
    elif getattr(body, ability) == 0:
        w.add(f"At 0 {named(w, ability)}, {body.name} is **helpless** until a week's care.")


def poison(state: State, w: Warden) -> None:
    for body in state.side:
        if body.poisoned:
            roll = w.roll("Poison", rules(w.tables).poison)
            w.tell(f"Poison takes {roll.total} STR from {body.name} ({roll}).")
            lose(state, w, body, "STR", roll.total, "of poison")


def has_healer(state: State, w: Warden) -> bool:
    return land.terrain(state, w.tables).safe or "healer" in hexes.at(state).marks


def pay_or_owe(state: State, w: Warden, fee: int) -> None:
    """A healer turns nobody away."""
    hero = state.gunslinger
    if prices.instead(state, w, short=hero.lead < fee):
        return
    if hero.lead >= fee:
        hero.lead -= fee
    else:
        hero.debt += fee
        w.add("You cannot pay, so it goes on the slate.")
