"""Who shoots first."""

from itertools import groupby

from soloslinger.engine.words import listing
from soloslinger.games.shattering import checks
from soloslinger.games.shattering.combat.round import Round
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Fighter


def fighters(now: Round) -> list[Fighter]:
    return [now.hero, *now.fight.standing]


def draw(now: Round) -> None:
    """Set the firing order. The initiator has 15 plus DEX, and every other gunner rolls."""
    w, hero, opening = now.w, now.hero, now.fight.opening
    gunners = [fighter for fighter in fighters(now) if now.gun(fighter)]
    yours = opening in ("draw", "stalk")
    starters = [fighter for fighter in gunners if (fighter is hero) == yours]
    first = max(starters, key=lambda fighter: fighter.DEX, default=None)
    # Those caught unawares cannot try to beat the initiator.
    unawares = opening in ("stalk", "ambush")
    late = [fighter for fighter in gunners if unawares and not among(fighter, starters)]
    scores = []
    if first:
        scores.append((first, rules(w.tables).initiative + first.DEX))
        w.tell(f"{first.does('go', 'goes')} for the gun first.")
        if len(gunners) > len(late) + 1:
            w.add(f"That is {scores[0][1]} to beat.", story=False)
    elif len(gunners) > 1:
        w.tell("There is a scramble for guns.")
    else:
        # With nobody to race, there is nothing to roll.
        late = gunners
    racers = [fighter for fighter in gunners if fighter is not first and not among(fighter, late)]
    scores += race(now, racers, "draw")
    assign_places(scores, 1)
    for at, fighter in enumerate(late, len(scores) + 1):
        fighter.place = at
    if len(gunners) > 1:
        tell(now)


def among(fighter: Fighter, those: list[Fighter]) -> bool:
    return any(fighter is other for other in those)


def race(now: Round, those: list[Fighter], verb: str) -> list[tuple[Fighter, int]]:
    scores = []
    for fighter in those:
        roll = checks.roll(now.w, fighter, "DEX")
        now.w.add(f"{fighter.does(verb)} ({checks.shown(roll)}).", story=False)
        scores.append((fighter, roll.total))
    return scores


def assign_places(scores: list[tuple[Fighter, int]], start: int) -> None:
    ranked = sorted({score for _, score in scores}, reverse=True)
    for fighter, score in scores:
        fighter.place = start + ranked.index(score)


def groups(now: Round) -> list[list[Fighter]]:
    """Those who act together, in order. Anyone with no place acts alone, after the guns."""
    everyone = fighters(now)
    placed = sorted(
        (fighter for fighter in everyone if fighter.place), key=lambda fighter: fighter.place
    )
    together = [list(group) for _, group in groupby(placed, key=lambda fighter: fighter.place)]
    return together + [[fighter] for fighter in everyone if not fighter.place]


def tell(now: Round) -> None:
    turns = [
        listing(fighter.called for fighter in group) + (" together" if len(group) > 1 else "")
        for group in groups(now)
        if group[0].place
    ]
    now.w.add(f"Firing order: {', then '.join(turns)}.", story=False)


def after_reloads(now: Round) -> None:
    """Whoever reloaded goes to the back, and several roll DEX for it."""
    slow = [fighter for fighter in now.reloaded if not fighter.out]
    if not slow:
        return
    back = max(fighter.place for fighter in fighters(now)) + 1
    if len(slow) == 1:
        slow[0].place = back
        return
    now.w.tell("It is a race to reload.")
    assign_places(race(now, slow, "load"), back)
    tell(now)
