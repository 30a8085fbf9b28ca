"""What a foe does with its turn. The source leaves this to a referee."""

from soloslinger.games.shattering.checks import check, difficulty
from soloslinger.games.shattering.combat import melee, shooting
from soloslinger.games.shattering.combat.round import Round
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import RANGES, Foe
from soloslinger.games.shattering.weapons import Make

MERCILESS = ("beast", "killer", "relentless")


def act(now: Round, foe: Foe) -> None:
    if foe.shaken and not keeps_nerve(now, foe):
        return
    if leaves_for_dead(now, foe):
        now.hero.out = "senseless"
        return
    gun, arms = now.gun(foe), melee.usable(now, foe, now.hero)
    if gun and foe.gun and (foe.gun.shots or foe.range != "very close"):
        use_gun(now, foe, gun)
    elif not arms and now.has(foe, "relentless") and foe.range != "very close":
        advance(now, foe)
    elif not arms:
        give_up(now, foe)
    elif foe.range == "close" and arms[0].harm == "thrown" and not foe.has_thrown:
        melee.throw(now, foe, now.hero, arms[0])
    elif foe.range == "very close" or advance(now, foe):
        melee.strike(now, foe, now.hero, arms[0])


def leaves_for_dead(now: Round, foe: Foe) -> bool:
    """Whether the foe walks away. Most people will not spend a bullet on someone finished."""
    if now.hero.down != "on the ground" or any(now.has(foe, trait) for trait in MERCILESS):
        return False
    roll = now.w.roll("Mercy", "d6")
    spared = roll.total <= rules(now.w.tables).mercy
    if spared:
        now.w.tell(f"{foe.does('look')} you over, and **leaves you for dead** ({roll}).")
    else:
        now.w.tell(f"{foe.does('mean')} to make sure of you ({roll}).")
    return spared


def use_gun(now: Round, foe: Foe, gun: Make) -> None:
    assert foe.gun
    far = not shooting.cannot_miss(now, foe, foe)
    if not foe.gun.shots:
        foe.gun.shots = gun.shots
        now.reloaded.append(foe)
        now.w.tell(f"{foe.does('reload')}.")
    elif not RANGES.within(foe, gun.range):
        advance(now, foe)
    elif far and now.has(foe, "wary") and not foe.cover:
        foe.cover = True
        now.w.tell(f"{foe.does('take cover')}.")
    elif far and now.has(foe, "patient") and not foe.aim:
        shooting.aim(now, foe, now.hero)
    else:
        foe.moving = now.has(foe, "restless") and not foe.missing("leg")
        shooting.shoot(now, foe, now.hero, foe)


def advance(now: Round, foe: Foe) -> bool:
    """The foe comes closer. Gives whether it is swift enough to attack as well."""
    legs_to_spare = 1 if now.has(foe, "relentless") else 0
    if foe.missing("leg") > legs_to_spare:
        give_up(now, foe)
        return False
    swift = foe.gait != "walk" and not foe.lost
    pounces = swift and foe.range == "close"
    RANGES.shift(foe, -2 if swift and not foe.gun else -1)
    foe.cover = False
    now.w.tell(f"{foe.does('come')} straight at you, to {foe.range} range.")
    return pounces


def keeps_nerve(now: Round, foe: Foe) -> bool:
    foe.shaken = False
    if now.has(foe, "relentless"):
        return True
    nerve = check(now.w, foe, "CHA", difficulty(now.w, "hard" if foe.wounded else "usual"))
    if nerve:
        now.w.tell(f"{foe.does('are', 'is')} not done {nerve.dice}.")
    else:
        give_up(now, foe, f" {nerve.dice}")
    return bool(nerve)


def give_up(now: Round, foe: Foe, dice: str = "") -> None:
    if now.has(foe, "relentless"):
        now.w.tell(f"{foe.does('have', 'has')} no way to hurt you, and will not stop trying.")
        return
    yields = foe.wounded and not now.has(foe, "beast")
    foe.out = "yielded" if yields else "fled"
    now.w.tell(
        f"{foe.does('have', 'has')} had enough, and **{'yields' if yields else 'runs'}**{dice}."
    )
