"""Firing an artefact gun: the Shoot and Misfire tables."""

from collections import defaultdict
from functools import lru_cache
from itertools import product
from math import prod
from typing import Literal

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.library import Library
from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.combat import damage
from soloslinger.games.lead.combat.damage import Blow, Stroke
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.gear.guns import Make, Special
from soloslinger.games.lead.state import Fault, Fighter, Foe, Gun, Gunslinging, State
from soloslinger.play.ruleset import Orders


class Shot(Struct):
    shot: Literal["maximum", "hit", "graze", "miss", "misfire"]


class Misfire(Struct):
    gloss: str = ""
    spends: bool = False
    fault: Fault = ""


def plain_shot(w: Warden, gun: Gun, single: bool = False) -> Special:
    """An ordinary shot, in the same terms as a special attack."""
    qualities = guns.make(w.tables, gun).qualities
    both = "dual" in qualities and gun.shots > 1 and not single
    return Special(
        "", shots=2 if both else 1, targets=1, blast="blast" in qualities, advantage=both
    )


def pierces(state: State, make: Make, untrained: bool) -> bool:
    """Whether a shot ignores DEF. In a gunslinger's hands, that of any gun does."""
    return (make.artefact or isinstance(state, Gunslinging)) and not untrained


@lru_cache(maxsize=16)
def chances(tables: Library, penalty: int, untrained: bool) -> dict[str, float]:
    """The chance of each result on the Shoot table."""
    table = tables.table("shoot")
    found = defaultdict[str, float](float)
    totals = dice.chances(table.dice)
    for rolls in product(totals, repeat=2 if untrained else 1):
        row = table.rows[table.index(max(rolls) + penalty)]
        found[row.read(Shot).shot] += prod(totals[total] for total in rolls)
    return dict(found)


def fire(
    state: State,
    w: Warden,
    orders: Orders,
    shooter: Fighter,
    gun: Gun,
    how: Special,
    targets: list[Foe],
) -> list[Blow]:
    hero = shooter is state.gunslinger
    stance = damage.stance(shooter, orders)
    untrained = shooter.untrained or (hero and orders.untrained)
    make = guns.make(w.tables, gun)
    shot = "hit"
    if make.artefact:
        row = roll_shoot(state, w, shooter, untrained)
        shot = row.read(Shot).shot
        w.page.outcome = w.page.outcome or row.text.lower()
    if shot == "misfire":
        misfire(state, w, shooter, gun)
        return []
    gun.shots -= how.shots
    if shot == "miss":
        return []
    edge = orders.edge if hero else 0
    if how.advantage:
        edge += 1
    stroke = Stroke(
        make.damage,
        edge=edge,
        stance=stance,
        graze=shot == "graze" and not how.maximum,
        maximum=shot == "maximum" or how.maximum,
        double=how.double,
        blast=how.blast,
        artefact=make.artefact,
        pierces=pierces(state, make, untrained),
    )
    return damage.roll_blows(w, stroke, targets)


def roll_shoot(state: State, w: Warden, shooter: Fighter, untrained: bool) -> Row:
    table = w.tables.table("shoot")
    roll = w.roll("Shoot", table.dice)
    total, shown = roll.total, str(roll)
    if untrained:
        worse = w.roll("Shoot, untrained", table.dice)
        total, shown = max(total, worse.total), f"untrained, the worse of {roll} and {worse}"
    if penalty := losses.shoot_penalty(state, w, shooter):
        total, shown = total + penalty, f"{shown}, +{penalty} for a broken Order"
    row = table.rows[table.index(total)]
    w.add(f"**{row.text}** ({shown}).", story=False)
    return row


def misfire(state: State, w: Warden, shooter: Fighter, gun: Gun) -> None:
    row, roll = w.table("Misfire", "misfire")
    result = row.read(Misfire)
    w.add(f"**{row.text}** ({roll}). {result.gloss}")
    if result.spends:
        gun.shots -= 1
    gun.fault = result.fault
    if result.fault == "ruined":
        burst = w.roll("Explosion", guns.make(w.tables, gun).damage)
        w.add(f"{burst.total} damage ({burst}).", story=False)
        damage.hurt(state, w, shooter, burst.total, "of a burst gun")
