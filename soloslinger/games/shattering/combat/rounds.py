"""The order of a round, and when a fight is over."""

from typing import Literal

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import wounds
from soloslinger.games.shattering.combat import choices, foes, order, shooting
from soloslinger.games.shattering.combat.bout import Bout
from soloslinger.games.shattering.combat.moves import MOVES
from soloslinger.games.shattering.state import Body, Fight, Foe, State
from soloslinger.story.folk import tagalongs

Ending = Literal["", "victory", "retreat", "defeat", "dead"]
ENDINGS: dict[str, Ending] = {
    "dead": "dead",
    "fled": "retreat",
    "yielded": "defeat",
    "senseless": "defeat",
}


def play(state: State, w: Warden, fight: Fight) -> Ending:
    bout = Bout(state, fight, w)
    # A move that is given beforehand is refused beforehand, not after someone has fired.
    if w.said("do"):
        bout.move = choices.choose(bout)
    if not fight.round:
        order.draw(bout)
    fight.round += 1
    for group in order.groups(bout):
        for body in group:
            if not body.out and not ending(bout):
                take_turn(bout, body)
        shooting.land(bout, together=len(group) > 1)
        if over := ending(bout):
            return over
    order.after_reloads(bout)
    tagalongs.scatter(state, w)
    return ""


def take_turn(bout: Bout, body: Body) -> None:
    w, body.moving = bout.w, False
    if body.bleeding:
        w.tell(f"{body.does('bleed')}.")
        if not wounds.against_death(w, body):
            bout.shake(body)
            return
    if body.skips:
        w.tell(f"{body.does('lose')} the turn, {body.down}.")
        body.skips = False
        return
    body.down = ""
    if isinstance(body, Foe):
        foes.act(bout, body)
    else:
        your_turn(bout)


def your_turn(bout: Bout) -> None:
    move = bout.move
    if move and (why := choices.why_not(bout, move)):
        bout.w.tell(f"You meant to {move}. {why.partition(' Try')[0]}")
        move = choices.choose(bout) if bout.asking else ""
    elif not move:
        move = choices.choose(bout)
    bout.planned = not move
    move = move or choices.plain_plan(bout)
    if move not in ("aim", "shoot"):
        bout.hero.aim = 0
    MOVES[move](bout)


def ending(bout: Bout) -> Ending:
    if bout.hero.out:
        return ENDINGS[bout.hero.out]
    return "" if bout.fight.standing else "victory"
