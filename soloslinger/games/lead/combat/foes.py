"""The foes' part of a round: morale, attacks and powers."""

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, capital
from soloslinger.games.lead.bestiary import Attack, Power, Stats, stats
from soloslinger.games.lead.combat import damage
from soloslinger.games.lead.gear import load
from soloslinger.games.lead.harm import hardship
from soloslinger.games.lead.saves import named, roll_save
from soloslinger.games.lead.state import RANGES, Companion, Fight, Fighter, Foe, State
from soloslinger.play.people import tagalongs


class Hit(Struct):
    amount: int
    pierces: bool
    by: Foe
    on: Fighter
    attack: Attack


def shaken(fight: Fight) -> int:
    """How many of the things that test morale have happened so far."""
    if len(fight.foes) == 1:
        return 1 if fight.foes[0].grit == 0 else 0
    dead = sum(foe.out in ("dead", "routed") for foe in fight.foes)
    if dead * 2 >= len(fight.foes):
        return 2
    return 1 if dead else 0


def morale(w: Warden, fight: Fight) -> None:
    for foe in fight.standing:
        block = stats(w.tables, foe.kind)
        if "mindless" not in block.traits:
            edge = -1 if "coward" in block.traits else 0
            held = roll_save(w, "HRT", block.HRT, edge, foe.name)
            foe.out = "" if held else "fled"
            w.tell(f"Morale: {held}.", story=False)
            w.add(f"{capital(foe.called)} {'stands firm' if held else '**flees**'}.")


def act(state: State, w: Warden, fight: Fight) -> None:
    hits: dict[int, list[Hit]] = {}
    for foe in fight.standing:
        block = stats(w.tables, foe.kind)
        for hit in attack(state, w, foe, block):
            hits.setdefault(id(hit.on), []).append(hit)
    if hits and state.tagalongs:
        tagalongs.scatter(state, w)
    for on_one in hits.values():
        if on_one[0].on.standing:
            if len(on_one) > 1:
                w.tell("Only the worst of it counts.", story=False)
            land(state, w, max(on_one, key=lambda hit: (hit.amount, hit.pierces)))


def standing(state: State) -> list[Fighter]:
    """Those of the gunslinger's side who can fight on. With the gunslinger dead, none do."""
    if not state.alive:
        return []
    return [fighter for fighter in state.side if fighter.standing]


def best(attacks: list[Attack], several: bool) -> Attack:
    return max(attacks, key=lambda a: (a.blast and several, dice.parse(a.damage).terms[0].sides))


def attack(state: State, w: Warden, foe: Foe, block: Stats) -> list[Hit]:
    if not (targets := standing(state)):
        return []
    leaps = "ranged" in block.traits and RANGES.within(foe, "short")
    opening = [power for power in block.powers.values() if power.when == "opening"]
    if opening and not foe.opened and RANGES.within(foe, "short"):
        foe.opened = True
        afflict(state, w, foe, w.random.pick(targets), opening[0])
        return []
    attacks = [a for a in block.attacks if leaps or RANGES.within(foe, a.reach)]
    if not attacks:
        RANGES.shift(foe, -1)
        w.tell(f"{capital(foe.called)} closes in.")
        return []
    # Poison needs a wound, so it is kept for those whose Grit is gone.
    stings = [a for a in attacks if a.poisons]
    if stings and (prey := [t for t in targets if not (t.grit or t.poisoned)]):
        attacks, targets = stings, prey
    chosen = best(attacks, len(targets) > 1)
    pierces = chosen.gun and "harrier" in block.traits
    hits = []
    for target in targets if chosen.blast else [w.random.pick(targets)]:
        roll = w.roll(f"{foe.name}'s {chosen.name}", chosen.damage)
        whom = "you" if target is state.gunslinger else target.name
        if foe.range != "close" and not chosen.gun:
            whom += " from a distance"
        w.tell(
            f"{capital(foe.called)} attacks {whom}: {chosen.name} for {roll.total} ({roll}).",
            story=False,
        )
        hits.append(Hit(roll.total, pierces, foe, target, chosen))
    return hits


def land(state: State, w: Warden, hit: Hit) -> None:
    fighter, block = hit.on, stats(w.tables, hit.by.kind)
    armour = load.defence(state.gunslinger, w.tables) if fighter is state.gunslinger else 0
    amount = hit.amount
    if armour and hit.pierces:
        w.add("Armour is no help.", story=False)
    elif armour:
        w.add(f"Your armour stops {min(armour, amount)}.", story=False)
        amount -= armour
    amount = max(amount, 0)
    had_grit = fighter.grit > 0
    if damage.hurt(state, w, fighter, amount, f"fighting {killer(hit.by, block)}"):
        # Where one attack is named for its poison, the others have none.
        clean = not hit.attack.poisons and any(a.poisons for a in block.attacks)
        for power in block.powers.values():
            if clean and power.effect == "poison":
                continue
            if power.when == "wound" and fighter.standing:
                afflict(state, w, hit.by, fighter, power)
    if isinstance(fighter, Companion) and had_grit and not fighter.grit and fighter.standing:
        companion_morale(w, fighter)


def killer(foe: Foe, block: Stats) -> str:
    """The foe as an epitaph names it: "a thug", or "Malachai"."""
    if block.name == foe.kind or block.name.islower():
        return article(block.name.lower())
    return block.name


def companion_morale(w: Warden, ally: Companion) -> None:
    if ally.kind != "gunslinger" and not ally.trained:
        held = roll_save(w, "HRT", ally.HRT, who=ally.name)
        ally.out = "" if held else "fled"
        w.add(f"Morale: {held}.", story=False)
        w.add(f"{ally.name} {'stays' if held else '**bolts**'}.")


def afflict(state: State, w: Warden, foe: Foe, fighter: Fighter, power: Power) -> None:
    hero, block = fighter is state.gunslinger, stats(w.tables, foe.kind)
    w.tell(capital(w.random.expand(power.text, foe=foe.called, target=fighter.name)))
    if power.save:
        held = roll_save(
            w, power.save, getattr(fighter, power.save), who="" if hero else fighter.name
        )
        w.add(f"{held}.", story=False)
        if held:
            return
    match power.effect:
        case "poison":
            fighter.poisoned = True
            w.add(f"{fighter.name} is **poisoned**, and will lose STR each dawn until cured.")
        case "fatigue" if hero:
            hardship.tire(state, w)
        case "stun":
            fighter.stunned = True
            w.add(f"{fighter.name} loses the next action.")
        case "weaken" | "fatigue":
            fighter.next_attack = "diminished"
            w.add(f"{fighter.name}'s next attack is diminished.")
        case "lose":
            roll = w.roll(f"{named(w, power.ability)} lost", power.dice)
            w.add(f"{fighter.name} loses {roll.total} {named(w, power.ability)} ({roll}).")
            hardship.lose(
                state, w, fighter, power.ability, roll.total, f"fighting {killer(foe, block)}"
            )
        case "leech" if foe.STR < block.STR:
            roll = w.roll("Leech", power.dice)
            before = foe.STR
            foe.STR = min(foe.STR + roll.total, block.STR)
            w.add(f"{capital(foe.called)} ({roll}): STR {before} → {foe.STR}.", story=False)
