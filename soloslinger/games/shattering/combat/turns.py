"""The order of a round, and when a fight is over."""

from soloslinger.games.shattering import wounds
from soloslinger.games.shattering.combat import choices, foes, order, shooting
from soloslinger.games.shattering.combat.moves import MOVES
from soloslinger.games.shattering.combat.round import Round
from soloslinger.games.shattering.state import Fighter, Foe
from soloslinger.play.people import tagalongs
from soloslinger.play.ruleset import Ending

ENDINGS: dict[str, Ending] = {
    "dead": "dead",
    "fled": "retreat",
    "yielded": "defeat",
    "senseless": "defeat",
}


def play(now: Round) -> Ending:
    fight = now.fight
    # A move that is given beforehand is refused beforehand, not after someone has fired.
    if now.orders.do:
        now.move = choices.choose(now)
    if not fight.round:
        order.draw(now)
    fight.round += 1
    for group in order.groups(now):
        for fighter in group:
            if not fighter.out and not ending(now):
                take_turn(now, fighter)
        shooting.land(now, together=len(group) > 1)
        if over := ending(now):
            return over
    order.after_reloads(now)
    tagalongs.scatter(now.state, now.w)
    return ""


def take_turn(now: Round, fighter: Fighter) -> None:
    w = now.w
    fighter.moving = False
    if fighter.bleeding:
        w.tell(f"{fighter.does('bleed')}.")
        if not wounds.against_death(w, fighter):
            now.shake(fighter)
            return
    if fighter.skips:
        w.tell(f"{fighter.does('lose')} the turn, {fighter.down}.")
        fighter.skips = False
        return
    fighter.down = ""
    if isinstance(fighter, Foe):
        foes.act(now, fighter)
    else:
        your_turn(now)


def your_turn(now: Round) -> None:
    move = now.move
    if move and (why := choices.why_not(now, move)):
        now.w.tell(f"You meant to {move}. {why.partition(' Try')[0]}")
        move = choices.choose(now) if now.asking else ""
    elif not move:
        move = choices.choose(now)
    now.planned = not move
    move = move or choices.plain_plan(now)
    if move not in ("aim", "shoot"):
        now.hero.aim = 0
    MOVES[move](now)


def ending(now: Round) -> Ending:
    if now.hero.out:
        return ENDINGS[now.hero.out]
    return "" if now.fight.standing else "victory"
