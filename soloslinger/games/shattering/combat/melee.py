"""Blades, clubs, fists and thrown things."""

from soloslinger.games.shattering import checks, wounds
from soloslinger.games.shattering.combat.bout import Bout
from soloslinger.games.shattering.rules import Weapon, rules
from soloslinger.games.shattering.state import Body, Foe, Stat

ROCK = Weapon("rock", "blunt")
GUARDS: dict[str, Stat] = {"dodge": "DEX", "block": "STR"}


def usable(bout: Bout, attacker: Body, target: Body) -> list[Weapon]:
    """Fists work only on the unarmed."""
    return [it for it in bout.weapons(attacker) if it.harm != "unarmed" or not bout.armed(target)]


def wielded(bout: Bout, body: Body, weapon: Weapon) -> str:
    owner = "your" if body is bout.hero else "its" if bout.has(body, "beast") else "their"
    return f"{'a' if weapon is ROCK else owner} {weapon.name}"


def guard(bout: Bout, body: Body, weapon: Weapon) -> str:
    """Blocking takes something to block with, unless the blow is only a fist."""
    held = any(it.harm != "unarmed" for it in bout.weapons(body)) and not bout.has(body, "beast")
    if not held and weapon.harm != "unarmed":
        return "dodge"
    best = max(GUARDS, key=lambda way: body.bonus(GUARDS[way]))
    if body is not bout.hero or not (bout.asking or bout.w.said("guard")):
        return best
    labels = {way: f"{way.title()} ({s} {body.bonus(s):+})" for way, s in GUARDS.items()}
    return bout.w.choose("guard", "How do you meet it?", labels, best, what="guard")


def contest(bout: Bout, attacker: Body, target: Body, way: str) -> int:
    """By how much the attacker wins."""
    attack, defence = (checks.roll(bout.w, body, GUARDS[way]) for body in (attacker, target))
    margin = attack.total - defence.total
    result = "**Hit**" if margin > 0 else f"**{'Dodged' if way == 'dodge' else 'Blocked'}**"
    bout.w.add(f"{result} ({GUARDS[way]} {checks.shown(attack)} against {checks.shown(defence)}).")
    return margin


def strike(bout: Bout, attacker: Body, target: Body, weapon: Weapon, riposte: bool = False) -> None:
    if attacker is bout.hero and weapon.harm != "unarmed":
        bout.fight.armed = True
    verb = (
        attacker.does("strike back") if riposte else f"{attacker.does('strike')} at {target.called}"
    )
    bout.w.tell(f"{verb} with {wielded(bout, attacker, weapon)}.")
    margin = 1 if target.helpless else contest(bout, attacker, target, guard(bout, target, weapon))
    if margin > 0:
        harm(bout, target, weapon)
    elif margin < 0 and not riposte and not target.down:
        answer(bout, target, attacker)


def answer(bout: Bout, defender: Body, attacker: Body) -> None:
    """A defender who wins may attack back or flee."""
    w, arms = bout.w, usable(bout, defender, attacker)
    if defender is bout.hero:
        ways = {"strike": "Strike back"} if arms else {"stand": "Stand your ground"}
        ways |= {} if bout.hero.lame else {"flee": "Flee"}
        flees = bout.move == "retreat"
        if bout.asking and not flees:
            flees = w.choose("opening", "You have an opening.", ways) == "flee"
        if flees and "flee" in ways:
            defender.out = "fled"
            w.add("You take the opening, and **get away**.")
            return
        # Someone who is brawling does not reach for a blade unasked.
        arms = arms if bout.fight.armed or bout.armed(attacker) else arms[-1:]
    if arms:
        strike(bout, defender, attacker, arms[0], riposte=True)


def harm(bout: Bout, target: Body, weapon: Weapon) -> None:
    if weapon.harm in ("blunt", "unarmed"):
        wounds.bruise(bout.w, target)
    else:
        bout.wound(target)
    if target.out:
        bout.shake(target)


def throw(bout: Bout, attacker: Body, target: Body, weapon: Weapon) -> None:
    """Only a weapon made for it does more than bruise."""
    w = bout.w
    bout.fight.armed |= not isinstance(attacker, Foe)
    w.tell(f"{attacker.does('throw')} {wielded(bout, attacker, weapon)} at {target.called}.")
    if weapon.harm == "thrown":
        attacker.has_thrown = True
        if target.helpless or contest(bout, attacker, target, "dodge") > 0:
            harm(bout, target, weapon)
        return
    lob = checks.check(w, attacker, "ACC", rules(w.tables).thrown + target.DEX)
    w.add(f"**{'Hit' if lob else 'Miss'}** {lob.dice}.")
    if lob:
        harm(bout, target, Weapon(weapon.name, "blunt"))
