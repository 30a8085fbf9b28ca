"""What a foe does with its turn. The source leaves this to a referee."""

from soloslinger.games.shattering.checks import check, difficulty
from soloslinger.games.shattering.combat import melee, shooting
from soloslinger.games.shattering.combat.bout import Bout, shift, within
from soloslinger.games.shattering.rules import Make, rules
from soloslinger.games.shattering.state import Foe

MERCILESS = ("beast", "killer", "relentless")


def act(bout: Bout, foe: Foe) -> None:
    if foe.shaken and not keeps_nerve(bout, foe):
        return
    if leaves_for_dead(bout, foe):
        bout.hero.out = "senseless"
        return
    gun, arms = bout.gun(foe), melee.usable(bout, foe, bout.hero)
    if gun and foe.gun and (foe.gun.shots or foe.range != "very close"):
        use_gun(bout, foe, gun)
    elif not arms:
        give_up(bout, foe)
    elif foe.range == "close" and arms[0].harm == "thrown" and not foe.has_thrown:
        melee.throw(bout, foe, bout.hero, arms[0])
    elif foe.range == "very close" or advance(bout, foe):
        melee.strike(bout, foe, bout.hero, arms[0])


def leaves_for_dead(bout: Bout, foe: Foe) -> bool:
    """Most people will not spend a bullet on someone who looks finished."""
    if bout.hero.down != "on the ground" or any(bout.has(foe, trait) for trait in MERCILESS):
        return False
    roll = bout.w.roll("Mercy", "d6")
    if spared := roll.total <= rules(bout.w.tables).mercy:
        bout.w.tell(f"{foe.does('look')} you over, and **leaves you for dead** ({roll}).")
    else:
        bout.w.tell(f"{foe.does('mean')} to make sure of you ({roll}).")
    return spared


def use_gun(bout: Bout, foe: Foe, gun: Make) -> None:
    assert foe.gun
    far = not shooting.cannot_miss(bout, foe, foe)
    if not foe.gun.shots:
        foe.gun.shots = gun.shots
        bout.reloaded.append(foe)
        bout.w.tell(f"{foe.does('reload')}.")
    elif not within(foe, gun.range):
        advance(bout, foe)
    elif far and bout.has(foe, "wary") and not foe.cover:
        foe.cover = True
        bout.w.tell(f"{foe.does('take cover')}.")
    elif far and bout.has(foe, "patient") and not foe.aim:
        shooting.aim(bout, foe, bout.hero)
    else:
        foe.moving = bout.has(foe, "restless") and not foe.missing("leg")
        shooting.shoot(bout, foe, bout.hero, foe)


def advance(bout: Bout, foe: Foe) -> bool:
    """The swift have two steps. Gives whether one is left over to attack with."""
    if foe.missing("leg") > bout.has(foe, "relentless"):
        give_up(bout, foe)
        return False
    swift = foe.gait != "walk" and not foe.lost
    pounces = swift and foe.range == "close"
    shift(foe, -2 if swift and not foe.gun else -1)
    foe.cover = False
    bout.w.tell(f"{foe.does('come')} straight at you, to {foe.range} range.")
    return pounces


def keeps_nerve(bout: Bout, foe: Foe) -> bool:
    foe.shaken = False
    if bout.has(foe, "relentless"):
        return True
    nerve = check(bout.w, foe, "CHA", difficulty(bout.w, "hard" if foe.wounded else "usual"))
    if nerve:
        bout.w.tell(f"{foe.does('are', 'is')} not done {nerve.dice}.")
    else:
        give_up(bout, foe, f" {nerve.dice}")
    return bool(nerve)


def give_up(bout: Bout, foe: Foe, dice: str = "") -> None:
    yields = foe.wounded and not bout.has(foe, "beast")
    foe.out = "yielded" if yields else "fled"
    bout.w.tell(
        f"{foe.does('have', 'has')} had enough, and **{'yields' if yields else 'runs'}**{dice}."
    )
