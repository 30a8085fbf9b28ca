"""Blades, clubs, fists and thrown things."""

from soloslinger.games.shattering import checks, wounds
from soloslinger.games.shattering.combat.round import Round
from soloslinger.games.shattering.rules import Weapon, rules
from soloslinger.games.shattering.state import Fighter, Foe, Stat

ROCK = Weapon("rock", "blunt")
GUARDS: dict[str, Stat] = {"dodge": "DEX", "block": "STR"}


def usable(now: Round, attacker: Fighter, target: Fighter) -> list[Weapon]:
    """Fists work only on the unarmed."""
    return [it for it in now.weapons(attacker) if it.harm != "unarmed" or not now.armed(target)]


def wielded(now: Round, fighter: Fighter, weapon: Weapon) -> str:
    owner = "your" if fighter is now.hero else "its" if now.has(fighter, "beast") else "their"
    return f"{'a' if weapon is ROCK else owner} {weapon.name}"


def guard(now: Round, fighter: Fighter, weapon: Weapon) -> str:
    """Blocking takes something to block with, unless the blow is only a fist."""
    held = any(it.harm != "unarmed" for it in now.weapons(fighter)) and not now.has(
        fighter, "beast"
    )
    if not held and weapon.harm != "unarmed":
        return "dodge"
    best = max(GUARDS, key=lambda way: fighter.bonus(GUARDS[way]))
    if fighter is not now.hero or not (now.asking or now.guard):
        return best
    labels = {way: f"{way.title()} ({s} {fighter.bonus(s):+})" for way, s in GUARDS.items()}
    return now.w.choose("How do you meet it?", labels, now.guard, default=best, what="guard")


def contest(now: Round, attacker: Fighter, target: Fighter, way: str) -> int:
    """By how much the attacker wins."""
    attack, defence = (checks.roll(now.w, fighter, GUARDS[way]) for fighter in (attacker, target))
    margin = attack.total - defence.total
    result = "**Hit**" if margin > 0 else f"**{'Dodged' if way == 'dodge' else 'Blocked'}**"
    now.w.add(f"{result} ({GUARDS[way]} {checks.shown(attack)} against {checks.shown(defence)}).")
    return margin


def strike(
    now: Round, attacker: Fighter, target: Fighter, weapon: Weapon, riposte: bool = False
) -> None:
    if attacker is now.hero and weapon.harm != "unarmed":
        now.fight.armed = True
    verb = (
        attacker.does("strike back") if riposte else f"{attacker.does('strike')} at {target.called}"
    )
    now.w.tell(f"{verb} with {wielded(now, attacker, weapon)}.")
    margin = 1 if target.helpless else contest(now, attacker, target, guard(now, target, weapon))
    if margin > 0:
        harm(now, target, weapon)
    elif margin < 0 and not riposte and not target.down:
        answer(now, target, attacker)


def answer(now: Round, defender: Fighter, attacker: Fighter) -> None:
    """A defender who wins may attack back or flee."""
    w, arms = now.w, usable(now, defender, attacker)
    if defender is now.hero:
        ways = {"strike": "Strike back"} if arms else {"stand": "Stand your ground"}
        ways |= {} if now.hero.lame else {"flee": "Flee"}
        flees = now.move == "retreat"
        if now.asking and not flees:
            flees = w.choose("You have an opening.", ways) == "flee"
        if flees and "flee" in ways:
            defender.out = "fled"
            w.add("You take the opening, and **get away**.")
            return
        # Someone who is brawling does not reach for a blade unasked.
        arms = arms if now.fight.armed or now.armed(attacker) else arms[-1:]
    if arms:
        strike(now, defender, attacker, arms[0], riposte=True)


def harm(now: Round, target: Fighter, weapon: Weapon) -> None:
    if weapon.harm in ("blunt", "unarmed"):
        wounds.bruise(now.w, target)
    else:
        now.wound(target)
    if target.out:
        now.shake(target)


def throw(now: Round, attacker: Fighter, target: Fighter, weapon: Weapon) -> None:
    """Only a weapon made for it does more than bruise."""
    w = now.w
    now.fight.armed |= not isinstance(attacker, Foe)
    w.tell(f"{attacker.does('throw')} {wielded(now, attacker, weapon)} at {target.called}.")
    if weapon.harm == "thrown":
        attacker.has_thrown = True
        if target.helpless or contest(now, attacker, target, "dodge") > 0:
            harm(now, target, weapon)
        return
    lob = checks.check(w, attacker, "ACC", rules(w.tables).thrown + target.DEX)
    w.add(f"**{'Hit' if lob else 'Miss'}** {lob.dice}.")
    if lob:
        harm(now, target, Weapon(weapon.name, "blunt"))
