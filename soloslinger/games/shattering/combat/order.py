"""Who shoots first."""

from itertools import groupby

from soloslinger.engine.words import listing
from soloslinger.games.shattering import checks
from soloslinger.games.shattering.combat.bout import Bout
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Body


def fighters(bout: Bout) -> list[Body]:
    return [bout.hero, *bout.fight.standing]


def draw(bout: Bout) -> None:
    """The initiator's place is 15 plus their DEX, and every other gunner rolls for one."""
    w, hero, opening = bout.w, bout.hero, bout.fight.opening
    gunners = [body for body in fighters(bout) if bout.gun(body)]
    yours = opening in ("draw", "stalk")
    starters = [body for body in gunners if (body is hero) == yours]
    first = max(starters, key=lambda body: body.DEX, default=None)
    # Those caught unawares cannot try to beat the initiator.
    late = [b for b in gunners if (b is hero) != yours] if opening in ("stalk", "ambush") else []
    scores = []
    if first:
        scores.append((first, rules(w.tables).initiative + first.DEX))
        w.tell(f"{first.does('go', 'goes')} for the gun first: {scores[0][1]} to beat.")
    elif len(gunners) > 1:
        w.tell("There is a scramble for guns.")
    else:
        # With nobody to race, there is nothing to roll.
        late = gunners
    scores += race(bout, [b for b in gunners if b is not first and not among(b, late)], "draw")
    seat(scores, 1)
    for at, body in enumerate(late, len(scores) + 1):
        body.place = at
    if len(gunners) > 1:
        tell(bout)


def among(body: Body, bodies: list[Body]) -> bool:
    return any(body is other for other in bodies)


def race(bout: Bout, bodies: list[Body], verb: str) -> list[tuple[Body, int]]:
    scores = []
    for body in bodies:
        roll = checks.roll(bout.w, body, "DEX")
        bout.w.add(f"{body.does(verb)} ({checks.shown(roll)}).")
        scores.append((body, roll.total))
    return scores


def seat(scores: list[tuple[Body, int]], start: int) -> None:
    ranked = sorted({score for _, score in scores}, reverse=True)
    for body, score in scores:
        body.place = start + ranked.index(score)


def groups(bout: Bout) -> list[list[Body]]:
    """Those who act together, in order. Anyone with no place acts alone, after the guns."""
    everyone = fighters(bout)
    placed = sorted((body for body in everyone if body.place), key=lambda body: body.place)
    together = [list(group) for _, group in groupby(placed, key=lambda body: body.place)]
    return together + [[body] for body in everyone if not body.place]


def tell(bout: Bout) -> None:
    turns = [
        listing(body.called for body in group) + " together" * (len(group) > 1)
        for group in groups(bout)
        if group[0].place
    ]
    bout.w.add(f"Firing order: {', then '.join(turns)}.")


def after_reloads(bout: Bout) -> None:
    """Whoever reloaded goes to the back, and several roll DEX for it."""
    if not (slow := [body for body in bout.reloaded if not body.out]):
        return
    back = max(body.place for body in fighters(bout)) + 1
    if len(slow) == 1:
        slow[0].place = back
        return
    bout.w.tell("It is a race to reload.")
    seat(race(bout, slow, "load"), back)
    tell(bout)
