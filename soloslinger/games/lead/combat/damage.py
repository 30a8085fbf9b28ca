"""Damage: rolling it, and what it does when it lands on either side."""

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.gear import load
from soloslinger.games.lead.harm import endings, scars
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import roll_save, sign
from soloslinger.games.lead.state import Fighter, Foe, Gunslinger, State
from soloslinger.play.ruleset import Orders


class Stroke(Struct):
    """How an attack's damage is to be rolled."""

    die: str
    # 1 for damage advantage or an enhanced attack, -1 for their opposites.
    edge: int = 0
    stance: int = 0
    graze: bool = False
    maximum: bool = False
    double: bool = False
    blast: bool = False
    artefact: bool = False
    pierces: bool = False


class Blow(Struct):
    target: Foe
    amount: int
    pierces: bool


def stance(attacker: Fighter, orders: Orders) -> int:
    """Whether this attack is enhanced or diminished. It uses up any opening that was won."""
    total = {"enhanced": 1, "diminished": -1, "": 0}[attacker.next_attack]
    attacker.next_attack = ""
    if isinstance(attacker, Gunslinger):
        total += orders.enhanced - orders.diminished
    return sign(total)


def roll_damage(w: Warden, die: str, edge: int = 0, *, maximum: bool) -> tuple[int, str]:
    """The damage of one die, and the roll as it is shown."""
    if maximum:
        return dice.parse(die).totals()[-1], f"{die} at its best"
    if edge > 0:
        die = f"2{die}kh1"
    elif edge < 0:
        die = f"2{die}kl1"
    roll = w.roll("Damage", die)
    return roll.total, str(roll)


def roll_blows(w: Warden, stroke: Stroke, targets: list[Foe]) -> list[Blow]:
    book = rules(w.tables)
    blows = []
    for foe in targets:
        traits = stats(w.tables, foe.kind).traits
        if "immune" in traits and not stroke.artefact:
            w.add(f"Only an artefact gun or a relic can hurt {foe.called}.")
            continue
        die, how = stroke.die, ""
        if "detachment" in traits and not stroke.blast:
            die, how = book.diminished, "against a detachment, "
        elif stroke.stance > 0:
            die, how = book.enhanced, "enhanced, "
        elif stroke.stance < 0:
            die, how = book.diminished, "diminished, "
        elif stroke.graze:
            die = book.diminished
        amount, shown = roll_damage(w, die, stroke.edge, maximum=stroke.maximum)
        if stroke.double:
            amount, shown = amount * 2, f"{shown}, doubled"
        whom = f" to {foe.called}" if len(targets) > 1 else ""
        w.add(f"{amount} damage{whom} ({how}{shown}).", story=False)
        blows.append(Blow(foe, amount, stroke.pierces))
    return blows


def land(state: State, w: Warden, blows: list[Blow]) -> None:
    """Land a round's blows. Of several on one foe only the best counts."""
    best: dict[int, Blow] = {}
    for blow in blows:
        so_far = best.setdefault(id(blow.target), blow)
        if (blow.amount, blow.pierces) > (so_far.amount, so_far.pierces):
            best[id(blow.target)] = blow
    for blow in best.values():
        foe = blow.target
        armour = 0 if blow.pierces else stats(w.tables, foe.kind).DEF
        amount = max(blow.amount - armour, 0)
        through = amount > foe.grit
        less = f", after {armour} DEF" if armour else ""
        if sum(other.target is foe for other in blows) > 1:
            w.add("Only the best of it counts.", story=False)
        w.add(f"{capital(foe.called)}{less}: {drain(foe, amount)}.", story=False)
        if through:
            foe_critical_save(state, w, foe)


def drain(fighter: Fighter | Foe, amount: int, past_grit: bool = False) -> str:
    """Take damage from Grit and then from STR. Gives both ends of each change."""
    changes = []
    soaked = 0 if past_grit else min(amount, fighter.grit)
    if soaked:
        changes.append(f"Grit {fighter.grit} → {fighter.grit - soaked}")
        fighter.grit -= soaked
    if rest := min(amount - soaked, fighter.STR):
        changes.append(f"STR {fighter.STR} → {fighter.STR - rest}")
        fighter.STR -= rest
    return ", ".join(changes) or "unhurt"


def foe_critical_save(state: State, w: Warden, foe: Foe) -> None:
    """A foe's critical damage save, and its end if that fails."""
    if foe.STR:
        held = roll_save(w, "STR", foe.STR, who=foe.name)
        w.add(f"{held}.", story=False)
        if held:
            return
    block = stats(w.tables, foe.kind)
    if foe.STR and "detachment" in block.traits:
        foe.out = "routed"
        w.add(f"{capital(foe.called)} is **routed**.")
        return
    foe.out = "dead"
    if foe.name in state.cast:
        state.cast[foe.name].gone = True
    slain = state.gunslinger.deeds.slain
    name = block.name.lower() if block.name == foe.kind else block.name
    slain[name] = slain.get(name, 0) + 1
    w.add(f"{capital(foe.called)} is **dead**.")


def hurt(
    state: State, w: Warden, fighter: Fighter, amount: int, cause: str, *, past_grit: bool = False
) -> bool:
    """Damage to one of the gunslinger's side, after DEF. Gives whether it reached STR."""
    hero = fighter is state.gunslinger
    if hero and fighter.grit and not past_grit and load.burdened(state.gunslinger, w.tables):
        past_grit = True
        w.add("Your pack is full, so Grit counts as 0.", story=False)
    grit, strength = fighter.grit, fighter.STR
    changes = drain(fighter, amount, past_grit)
    w.add(f"{'You' if hero else fighter.name}: {changes}.", story=False)
    w.page.settled |= {c if hero else f"{fighter.name}'s {c}" for c in changes.split(", ")}
    if strength > fighter.STR:
        critical_save(state, w, fighter, cause)
    elif hero and grit and not fighter.grit:
        scars.inflict(state, w, amount)
    return strength > fighter.STR


def critical_save(state: State, w: Warden, fighter: Fighter, cause: str) -> None:
    """The critical damage save of the gunslinger or a companion."""
    if not fighter.STR:
        endings.die(state, w, fighter, cause)
        return
    hero = fighter is state.gunslinger
    held = roll_save(w, "STR", fighter.STR, who="" if hero else fighter.name)
    w.add(f"{held}.", story=False)
    doomed = state.gunslinger.suffers("critical") if hero else []
    if held:
        for scar in doomed:
            scars.mend(state, w, scar)
    elif doomed:
        endings.die(state, w, fighter, cause)
    else:
        fighter.out = "down"
        w.add("You go **down**." if hero else f"{fighter.name} goes **down**.")
