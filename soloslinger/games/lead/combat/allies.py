"""Companions in a fight. They dart in and out, so they never change its range."""

from soloslinger.games.lead.combat import damage, shooting
from soloslinger.games.lead.combat.damage import Stroke
from soloslinger.games.lead.combat.moves import Turn
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.gear.items import item
from soloslinger.games.lead.state import RANGES, Companion, Foe, Gun


def act(turn: Turn) -> None:
    for ally in list(turn.state.company):
        if not ally.standing:
            continue
        if ally.stunned:
            ally.stunned = False
            turn.w.tell(f"{ally.name} can do nothing this round.")
        elif ally.gun and ally.gun.fault in ("", "jammed"):
            work_gun(turn, ally, ally.gun)
        else:
            strike(turn, ally)


def pick(turn: Turn, ally: Companion, foes: list[Foe]) -> Foe:
    """A companion's target: the gunslinger's for a wild beast, or else one that nobody has."""
    if ally.kind == "beast" and not ally.trained:
        return next((foe for foe in foes if foe is turn.target), foes[0])
    taken = [blow.target for blow in turn.blows]
    return next((foe for foe in foes if not any(foe is other for other in taken)), foes[0])


def strike(turn: Turn, ally: Companion) -> None:
    weapon = item(turn.w.tables, ally.weapon)
    reach = max(weapon.reach, "short", key=RANGES.index)
    foes = [foe for foe in turn.fight.standing if RANGES.within(foe, reach)]
    if weapon.damage and foes:
        foe = pick(turn, ally, foes)
        turn.w.tell(f"{ally.name} goes for {foe.called}.")
        stroke = Stroke(weapon.damage, stance=damage.stance(ally, turn.orders))
        turn.blows += damage.roll_blows(turn.w, stroke, [foe])


def work_gun(turn: Turn, ally: Companion, gun: Gun) -> None:
    w, make = turn.w, guns.make(turn.w.tables, gun)
    if gun.fault:
        gun.fault = ""
        w.tell(f"{ally.name} clears a jam.")
    elif not gun.shots:
        gun.shots = make.shots
        w.tell(f"{ally.name} reloads.")
    elif foes := [foe for foe in turn.fight.standing if RANGES.within(foe, make.range)]:
        how = shooting.plain_shot(w, gun)
        targets = foes if how.blast else [pick(turn, ally, foes)]
        w.tell(f"{ally.name} fires." if how.blast else f"{ally.name} fires on {targets[0].called}.")
        turn.blows += shooting.fire(turn.state, w, turn.orders, ally, gun, how, targets)
