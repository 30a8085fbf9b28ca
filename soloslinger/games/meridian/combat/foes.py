"""What foes suffer, and what they do."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.games.meridian import checks, gear, harm, traits
from soloslinger.games.meridian.bestiary import Stats, roster, stats
from soloslinger.games.meridian.checks import Terms
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import RANGES, Fight, Foe, State
from soloslinger.play.people import tagalongs


def hurt(w: Warden, foe: Foe, amount: int) -> None:
    block, before, name = stats(w.tables, foe.kind), foe.blood, capital(foe.called)
    foe.blood = max(before - amount, 0)
    if foe.blood:
        told = f"{name}: Blood {before} → {foe.blood}." if amount else f"{name} is unharmed."
        w.add(told, story=False)
        return
    foe.wounds += 1
    if foe.wounds >= block.wounds:
        foe.out = "dead"
        w.add(f"{name} **falls**.")
    else:
        foe.blood = max(block.blood // 2, 1)
        w.add(f"{name} takes a **Wound**, and comes on with {foe.blood} Blood.")


def toughness(fight: Fight) -> list[tuple[int, int]]:
    return [(foe.blood, foe.wounds) for foe in fight.foes]


def morale(w: Warden, fight: Fight, before: list[tuple[int, int]]) -> None:
    """Test the morale of a foe just hurt to half Blood or less, and of all when one falls."""
    struck = [
        foe for foe, was in zip(fight.foes, before, strict=True) if (foe.blood, foe.wounds) != was
    ]
    fallen = any(foe.out == "dead" for foe in struck)
    for foe in fight.standing if fallen else struck:
        block = stats(w.tables, foe.kind)
        if block.morale and (fallen or foe.blood <= block.blood // 2):
            roll = w.roll(f"{foe.name} morale", "2d6")
            foe.out = "" if roll.total >= block.morale else "fled"
            does = "**runs**" if foe.out else "stands"
            w.add(f"{capital(foe.called)} {does} (morale {roll} against {block.morale}).")


def act(state: State, w: Warden, fight: Fight) -> None:
    for foe in fight.standing:
        if fight.ending or not state.gunslinger.alive:
            return
        block = stats(w.tables, foe.kind)
        if foe.hindered:
            foe.hindered = False
            w.tell(f"{capital(foe.called)} loses the turn.")
            continue
        if "ranged" not in block.traits:
            RANGES.shift(foe, -1)
        if "ranged" in block.traits or foe.range == "close":
            attack(state, w, fight, foe, block)
        else:
            w.tell(f"{capital(foe.called)} comes on, to {foe.range} range.")
    if state.tagalongs and not fight.ending:
        tagalongs.scatter(state, w)


def attack(state: State, w: Warden, fight: Fight, foe: Foe, block: Stats) -> None:
    hero, book = state.gunslinger, rules(w.tables)
    armour, shield = gear.worn(w.tables, tuple(hero.pack))
    # A shield stops a shot only when it is braced, behind cover.
    if fight.two_handed or ("ranged" in block.traits and not fight.cover):
        shield = gear.PLAIN
    cover = 0 if foe.range == "close" else fight.cover
    defense = traits.defense(hero, w.tables) + shield.defense + cover
    result = Terms(f"{foe.name} attack", block.attack + book.ranges[foe.range], defense).throw(w)
    w.tell(f"{capital(foe.called)}, with {block.weapon}: {result.told('hit', 'miss')}.")
    if result.snake_eyes:
        checks.give_boon(hero, w)
    if not result:
        return
    roll = w.roll(f"{foe.name} damage", checks.damage_dice(w, block.damage, result.grin))
    stopped = armour.armour + shield.armour + (armour.ward if "occult" in block.traits else 0)
    amount = harm.past_armour(w, roll, stopped)
    cause = f"fighting {roster(w.tables).against(fight)}" if amount >= hero.blood else ""
    harm.lose_blood(state, w, amount, cause)
    if amount and "harrowing" in block.traits and not fight.ending:
        harm.lose_nerve(state, w, harm.roll_loss(w, "Nerve", book.fright))
