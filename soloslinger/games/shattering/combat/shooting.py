"""A shot: its range, what hinders it, and the aim behind it."""

from soloslinger.games.shattering.checks import chance, check, edge_given
from soloslinger.games.shattering.combat.bout import Bout
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Body, Foe


def is_moving(bout: Bout, body: Body) -> bool:
    return body.moving or (body is bout.hero and body.gait != "walk")


def difficulty(bout: Bout, shooter: Body, target: Body, foe: Foe) -> int:
    """`foe` is whichever of the two is not you, and so knows the range."""
    book = rules(bout.w.tables)
    hindrances = (
        is_moving(bout, shooter) + is_moving(bout, target) + shooter.bleeding + target.cover
    )
    return book.ranges[foe.range] + book.hindered[min(hindrances, len(book.hindered) - 1)]


def aimed(bout: Bout, turns: int) -> int:
    """What so many turns of aiming add. The last step repeats."""
    steps = rules(bout.w.tables).aim
    return sum(steps[:turns]) + steps[-1] * max(turns - len(steps), 0)


def aim_bonus(bout: Bout, shooter: Body, target: Body) -> int:
    return aimed(bout, shooter.aim) if shooter.aim and shooter.aim_at == target.name else 0


def cannot_miss(bout: Bout, shooter: Body, foe: Foe) -> bool:
    gun = bout.gun(shooter)
    return foe.range == "very close" or bool(gun and gun.spread and foe.range == "close")


def chance_to_hit(bout: Bout, foe: Foe) -> float:
    hero = bout.hero
    if cannot_miss(bout, hero, foe):
        return 1
    return chance(hero.ACC + aim_bonus(bout, hero, foe), difficulty(bout, hero, foe, foe))


def aim(bout: Bout, shooter: Body, target: Body) -> None:
    shooter.aim = 1 + (shooter.aim if shooter.aim_at == target.name else 0)
    shooter.aim_at = target.name
    bout.w.tell(f"{shooter.does('take aim')} at {target.called}: +{aimed(bout, shooter.aim)}.")


def shoot(bout: Bout, shooter: Body, target: Body, foe: Foe) -> None:
    w, gun = bout.w, bout.gun(shooter)
    assert gun and shooter.gun
    w.tell(f"{shooter.does('fire')} at {target.called}{' on the move' * shooter.moving}.")
    for _ in range(min(gun.rate, shooter.gun.shots)):
        shooter.gun.shots -= 1
        if foe.range == "very close":
            w.add("**Hit**, point blank.")
            bout.flying.append((shooter, target, ""))
            continue
        against = difficulty(bout, shooter, target, foe)
        edge = edge_given(w) if shooter is bout.hero else 0
        shot = check(w, shooter, "ACC", against, aim_bonus(bout, shooter, target) + edge)
        shooter.aim = 0
        if not shot and not cannot_miss(bout, shooter, foe):
            w.add(f"**Miss** {shot.dice}.")
            continue
        w.add(f"**Hit** {shot.dice}{'' if shot else ', by the spread'}.")
        picks = shot.roll.total > against + rules(w.tables).call and not target.helpless
        bout.flying.append((shooter, target, bout.call(shooter) if picks else ""))
    shooter.aim = 0
    if not bout.flying and not w.given("auto"):
        w.add(w.colour.text("misses", bout.state.seen))


def land(bout: Bout, together: bool) -> None:
    """The bullets of those who shot at the same moment all arrive, whoever falls."""
    for shooter, target, called in bout.flying:
        if target.out == "dead":
            continue
        if together:
            bout.w.tell(f"In the same instant, {shooter.whose} shot lands.")
        bout.wound(target, called)
    bout.flying = []
