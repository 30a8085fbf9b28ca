"""Blades, clubs, fists and thrown things."""

from soloslinger.games.shattering import checks, wounds
from soloslinger.games.shattering.combat.round import Round
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Fighter, Stat
from soloslinger.games.shattering.weapons import Weapon

ROCK = Weapon("rock", "blunt")
GUARDS: dict[str, Stat] = {"dodge": "DEX", "block": "STR"}


def usable(now: Round, attacker: Fighter, target: Fighter) -> list[Weapon]:
    """The attacker's weapons that could hurt the target. Fists work only on the unarmed."""
    return [it for it in now.weapons(attacker) if it.harm != "unarmed" or not now.armed(target)]


def wielded(now: Round, fighter: Fighter, weapon: Weapon) -> str:
    if weapon is ROCK:
        return f"a {weapon.name}"
    if fighter is now.hero:
        return f"your {weapon.name}"
    return f"its {weapon.name}" if now.has(fighter, "beast") else f"their {weapon.name}"


def guard(now: Round, fighter: Fighter, weapon: Weapon) -> str:
    """How the fighter meets a blow. Only a fist can be blocked with nothing in hand."""
    has_weapon = any(it.harm != "unarmed" for it in now.weapons(fighter))
    can_block = has_weapon and not now.has(fighter, "beast")
    if not can_block and weapon.harm != "unarmed":
        return "dodge"
    best = max(GUARDS, key=lambda way: fighter.bonus(GUARDS[way]))
    if fighter is not now.hero or not (now.asking or now.guard):
        return best
    labels = {way: f"{way.title()} ({s} {fighter.bonus(s):+})" for way, s in GUARDS.items()}
    return now.w.choose("How do you meet it?", labels, now.guard, default=best, what="guard")


def contest(now: Round, attacker: Fighter, target: Fighter, way: str) -> int:
    """Roll a blow against its guard. Gives by how much the attacker wins."""
    attack, defence = (checks.roll(now.w, fighter, GUARDS[way]) for fighter in (attacker, target))
    margin = attack.total - defence.total
    foiled = "Dodged" if way == "dodge" else "Blocked"
    dice = f"{GUARDS[way]} {checks.shown(attack)} against {checks.shown(defence)}"
    now.w.add(f"**{'Hit' if margin > 0 else foiled}** ({dice}).")
    return margin


def strike(
    now: Round, attacker: Fighter, target: Fighter, weapon: Weapon, riposte: bool = False
) -> None:
    if attacker is now.hero and weapon.harm != "unarmed":
        now.fight.armed = True
    if riposte:
        verb = attacker.does("strike back")
    else:
        verb = f"{attacker.does('strike')} at {target.called}"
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
        if not now.hero.lame:
            ways["flee"] = "Flee"
        flees = now.move == "retreat"
        if now.asking and not flees:
            flees = w.choose("You have an opening.", ways) == "flee"
        if flees and "flee" in ways:
            defender.out = "fled"
            w.add("You take the opening, and **get away**.")
            return
        # Someone who is brawling does not reach for a blade unasked.
        if not (now.fight.armed or now.armed(attacker)):
            arms = arms[-1:]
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
    """Throw a weapon. Only one made for throwing does more than bruise."""
    w = now.w
    if attacker is now.hero:
        now.fight.armed = True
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
