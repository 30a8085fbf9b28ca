"""A shot: its range, what hinders it, and the aim behind it."""

from soloslinger.games.shattering.checks import chance, check, edge_bonus
from soloslinger.games.shattering.combat.round import Round
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Fighter, Foe


def is_moving(now: Round, fighter: Fighter) -> bool:
    return fighter.moving or (fighter is now.hero and fighter.gait != "walk")


def difficulty(now: Round, shooter: Fighter, target: Fighter, foe: Foe) -> int:
    """What a shot must roll. `foe` is whichever of the two is not you, and so has the range."""
    book = rules(now.w.tables)
    hindrances = [is_moving(now, shooter), is_moving(now, target), shooter.bleeding, target.cover]
    count = min(hindrances.count(True), len(book.hindered) - 1)
    return book.ranges[foe.range] + book.hindered[count]


def aimed(now: Round, turns: int) -> int:
    """What so many turns of aiming add. The last step repeats."""
    steps = rules(now.w.tables).aim
    return sum(steps[:turns]) + steps[-1] * max(turns - len(steps), 0)


def aim_bonus(now: Round, shooter: Fighter, target: Fighter) -> int:
    return aimed(now, shooter.aim) if shooter.aim and shooter.aim_at == target.name else 0


def cannot_miss(now: Round, shooter: Fighter, foe: Foe) -> bool:
    gun = now.gun(shooter)
    return foe.range == "very close" or bool(gun and gun.spread and foe.range == "close")


def chance_to_hit(now: Round, foe: Foe) -> float:
    hero = now.hero
    if cannot_miss(now, hero, foe):
        return 1
    bonus = aim_bonus(now, hero, foe) + edge_bonus(now.w, now.orders.edge)
    return chance(hero.ACC + bonus, difficulty(now, hero, foe, foe))


def next_aim(shooter: Fighter, target: Fighter) -> int:
    """The turns of aim that one more would make. A new target starts afresh."""
    return 1 + (shooter.aim if shooter.aim_at == target.name else 0)


def aim(now: Round, shooter: Fighter, target: Fighter) -> None:
    shooter.aim, shooter.aim_at = next_aim(shooter, target), target.name
    now.w.tell(f"{shooter.does('take aim')} at {target.called}.")
    now.w.add(f"That is +{aimed(now, shooter.aim)} to the shot.", story=False)


def shoot(now: Round, shooter: Fighter, target: Fighter, foe: Foe) -> None:
    w, gun = now.w, now.gun(shooter)
    assert gun and shooter.gun
    how = " on the move" if shooter.moving else ""
    w.tell(f"{shooter.does('fire')} at {target.called}{how}.")
    for _ in range(min(gun.rate, shooter.gun.shots)):
        shooter.gun.shots -= 1
        if foe.range == "very close":
            w.add("**Hit**, point blank.")
            now.flying.append((shooter, target, ""))
            continue
        against = difficulty(now, shooter, target, foe)
        edge = edge_bonus(w, now.orders.edge) if shooter is now.hero else 0
        shot = check(w, shooter, "ACC", against, aim_bonus(now, shooter, target) + edge)
        shooter.aim = 0
        if not shot and not cannot_miss(now, shooter, foe):
            w.add(f"**Miss** {shot.dice}.")
            continue
        w.add(f"**Hit** {shot.dice}{'' if shot else ', by the spread'}.")
        picks = shot.roll.total > against + rules(w.tables).call and not target.helpless
        now.flying.append((shooter, target, now.call(shooter) if picks else ""))
    shooter.aim = 0
    if not now.flying and not now.orders.auto:
        w.add(w.random.text("misses", now.state.seen))


def land(now: Round, together: bool) -> None:
    """The bullets of those who shot at the same moment all arrive, whoever falls."""
    for shooter, target, called in now.flying:
        if target.out == "dead":
            continue
        if together:
            now.w.tell(f"In the same instant, {shooter.whose} shot lands.")
        now.wound(target, called)
    now.flying = []
