"""What wears a gunslinger down, and what restores them: Fatigue, hunger and wounds."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.gear import load
from soloslinger.games.lead.harm import endings
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import named
from soloslinger.games.lead.state import ABILITIES, RUINED, Ability, Fighter, Gunslinger, State
from soloslinger.play.map import hexes, land
from soloslinger.play.ruleset import Toil
from soloslinger.play.trade import prices

IN_THE_COLD = 2


def feels_cold(state: State, w: Warden, *, resting: bool = False) -> bool:
    hero = state.gunslinger
    warm = any("warm" in thing.qualities for thing in load.worn(hero, w.tables))
    sheltered = resting and load.having(hero, w.tables, "shelter")
    return "cold" in state.weather and not warm and not sheltered


def tire(state: State, w: Warden, amount: int = 1, *, resting: bool = False) -> None:
    hero, cold = state.gunslinger, feels_cold(state, w, resting=resting)
    if cold:
        amount *= IN_THE_COLD
    hero.fatigue += amount
    w.add(f"You take {amount} Fatigue{' in this cold' if cold else ''}.", story=False)
    load.warn_if_full(hero, w)


def toil(state: State, w: Warden, amount: int = 1) -> Toil:
    """What `tire` would do."""
    if feels_cold(state, w):
        amount *= IN_THE_COLD
    fills = 0 < load.free(state.gunslinger, w.tables) <= amount
    return Toil(f"{amount} Fatigue", "Grit 0 (pack full)" if fills else "")


def meal(state: State) -> int:
    return 2 if "heat" in state.weather else 1


def eat(state: State, w: Warden) -> bool:
    """Eat a meal, if there is a whole one."""
    hero, needed = state.gunslinger, meal(state)
    if hero.rations < needed:
        w.add("One ration is no meal in this heat." if hero.rations else "You have nothing to eat.")
        return False
    hero.rations -= needed
    eaten = "a ration" if needed == 1 else f"{counted(needed, 'ration')} in this heat"
    w.add(f"You eat {eaten}.", story=False)
    return True


def feed_company(state: State, w: Warden) -> None:
    """The night's meal for each companion. Beasts hunt their own."""
    hero, needed = state.gunslinger, meal(state)
    for ally in [ally for ally in state.company if ally.kind != "beast"]:
        if hero.rations >= needed:
            hero.rations -= needed
            ally.deprived = False
            w.add(f"{ally.name} eats {counted(needed, 'ration')}.", story=False)
        elif ally.deprived and ally.kind == "hireling":
            losses.leave(state, ally)
            w.add(f"{ally.name} will not go hungry again, and **leaves**.")
        else:
            ally.deprived = True
            w.add(f"{ally.name} goes hungry, and regains no Grit until fed.", story=False)


def is_deprived(hero: Gunslinger) -> bool:
    return hero.deprived or bool(hero.suffers("sleep"))


def catch_breath(state: State, w: Warden) -> None:
    hero = state.gunslinger
    for companion in state.company:
        if not companion.deprived:
            companion.grit = companion.max_grit
    if is_deprived(hero):
        w.add("You are deprived, so nothing recovers.", story=False)
    elif hero.grit < hero.max_grit:
        hero.grit = hero.max_grit
        w.add("Your Grit returns.", story=False)


def restore(fighter: Fighter) -> None:
    """Grit and abilities return, short of what a scar holds back."""
    haunted = isinstance(fighter, Gunslinger) and any(scar.bars_heart for scar in fighter.scars)
    for ability in ABILITIES:
        if ability == "HRT" and haunted:
            # A haunted heart mends only far enough to act.
            fighter.HRT = max(fighter.HRT, 1)
        else:
            setattr(fighter, ability, max(getattr(fighter, f"max_{ability}"), 1))
    fighter.grit = fighter.max_grit
    fighter.poisoned = False


def lose(
    state: State, w: Warden, fighter: Fighter, ability: Ability, amount: int, cause: str
) -> None:
    """Lose points of an ability, with what follows at 0."""
    setattr(fighter, ability, max(getattr(fighter, ability) - amount, 0))
    if fighter.STR == 0:
        endings.die(state, w, fighter, cause)
    elif getattr(fighter, ability) == 0:
        w.add(f"At 0 {named(w, ability)}, {fighter.name} is **helpless** until a week's care.")


def poison(state: State, w: Warden) -> None:
    for fighter in state.side:
        if fighter.poisoned:
            roll = w.roll("Poison", rules(w.tables).poison)
            w.tell(f"Poison takes {roll.total} STR from {fighter.name} ({roll}).")
            lose(state, w, fighter, "STR", roll.total, "of poison")


def has_healer(state: State, w: Warden) -> bool:
    marks = hexes.at(state).marks
    return "healer" in marks or (land.in_hamlet(state, w.tables) and RUINED not in marks)


def nearest_healer(state: State, w: Warden) -> str | None:
    """The nearest known hamlet that still has its healer."""
    return hexes.nearest(state, land.trail(w.tables).start, without=RUINED)


def no_healer(state: State, w: Warden) -> str:
    """That there is no healer here, and where to find one."""
    if not (spot := nearest_healer(state, w)):
        return "There is no healer here. Look for one in a hamlet."
    return f"There is no healer here. The nearest is at {land.directions(state, w.tables, spot)}."


def pay_or_owe(state: State, w: Warden, fee: int, price: bool | None) -> None:
    """Settle with a healer, who turns nobody away."""
    hero = state.gunslinger
    if prices.instead(state, w, price, short=hero.lead < fee):
        return
    if hero.lead >= fee:
        hero.lead -= fee
    else:
        hero.debt += fee
        w.add("You cannot pay, so it goes on the slate. Hamlets charge a debtor more.")
