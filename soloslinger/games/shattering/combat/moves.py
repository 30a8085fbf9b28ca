"""What you can do with your turn."""

from collections.abc import Callable
from functools import partial

from soloslinger.engine.words import match
from soloslinger.games.shattering import pack, riding, sheet, wounds
from soloslinger.games.shattering.checks import check, difficulty, edge_bonus
from soloslinger.games.shattering.combat import melee, shooting
from soloslinger.games.shattering.combat.round import Round
from soloslinger.games.shattering.state import GAITS, RANGES, Foe, Range
from soloslinger.games.shattering.weapons import Weapon
from soloslinger.play.fights import targets


def in_reach(now: Round, reach: Range) -> list[Foe]:
    """The foes in reach: the one you are aiming at, then those on their feet, then the nearest."""
    mark = now.hero.aim and now.hero.aim_at
    foes = [foe for foe in now.fight.standing if RANGES.within(foe, reach)]
    return sorted(
        foes, key=lambda f: (f.name != mark, bool(f.down or f.bleeding), RANGES.index(f.range))
    )


def in_sights(now: Round) -> list[Foe]:
    gun = now.gun(now.hero)
    return in_reach(now, gun.range) if gun else []


def pick(now: Round, foes: list[Foe], *, to_shoot: bool = False) -> Foe:
    if now.target:
        return targets.named(match(now.target, [foe.name for foe in now.fight.foes], "foe"), foes)
    if len(foes) == 1 or now.planned or not now.asking:
        return foes[0]

    def about(foe: Foe) -> str:
        chance = [f"{shooting.chance_to_hit(now, foe):.0%}"] if to_shoot else []
        return ", ".join(chance + sheet.remarks(foe))

    return targets.ask(now.w, foes, about)


def choose_weapon(now: Round, arms: list[Weapon]) -> Weapon:
    by_name = {weapon.name: weapon for weapon in arms}
    if not now.orders.item and (now.planned or not now.asking):
        return arms[0]
    labels = {name: f"{name.capitalize()} ({it.harm})" for name, it in by_name.items()}
    return by_name[now.w.choose("With what?", labels, now.orders.item, what="usable weapon")]


def shoot(now: Round) -> None:
    foe = pick(now, in_sights(now), to_shoot=True)
    now.fight.armed = True
    shooting.shoot(now, now.hero, foe, foe)


def weave(now: Round) -> None:
    now.hero.moving, now.hero.cover, now.hero.aim = True, False, 0
    shoot(now)


def aim(now: Round) -> None:
    now.fight.armed = True
    shooting.aim(now, now.hero, pick(now, in_sights(now)))


def reload(now: Round) -> None:
    now.reloaded.append(now.hero)
    pack.reload(now.state, now.w)


def cover(now: Round) -> None:
    now.hero.cover, now.hero.gait = True, "walk"
    now.w.tell(f"You get behind {now.w.random.text('covers')}.")


def move(steps: int, now: Round) -> None:
    now.hero.cover = False
    for foe in now.fight.standing:
        RANGES.shift(foe, steps)
    nearest = in_reach(now, RANGES[-1])[0].range
    now.w.tell(f"You {'close in' if steps < 0 else 'back off'}, to {nearest} range.")


def strike(now: Round) -> None:
    foe = pick(now, in_reach(now, "very close"))
    melee.strike(now, now.hero, foe, choose_weapon(now, melee.usable(now, now.hero, foe)))


def missiles(now: Round) -> list[Weapon]:
    return [*(weapon for weapon in now.weapons(now.hero) if weapon.harm == "thrown"), melee.ROCK]


def throw(now: Round) -> None:
    foe = pick(now, in_reach(now, "close"))
    melee.throw(now, now.hero, foe, choose_weapon(now, missiles(now)))


def aid(now: Round) -> None:
    ways = wounds.remedies(now.hero)
    way = match(now.orders.item or ways[0], ways, "first aid left called")
    wounds.first_aid(now.w, now.hero, way)


def ride(gait: str, now: Round) -> None:
    now.hero.cover = False
    if not riding.change_gait(now.hero, now.w, gait):
        now.hero.down, now.hero.skips = "fighting the reins", True


def escape(now: Round) -> int:
    """The difficulty of getting away. A faster horse always does."""
    hero, foes = now.hero, now.fight.standing
    lead = GAITS.index(hero.gait) - max(GAITS.index("walk" if f.lost else f.gait) for f in foes)
    if lead > 0:
        return 0
    if hero.lame:
        return difficulty(now.w, "dire")
    hard = lead < 0 or any(RANGES.within(foe, "close") for foe in foes)
    return difficulty(now.w, "hard" if hard else "usual")


def retreat(now: Round) -> None:
    w, hero = now.w, now.hero
    hero.cover = False
    if not (against := escape(now)):
        hero.out = "fled"
        w.tell(f"At a {hero.gait}, you are faster than any of them, and **get away**.")
        return
    away = check(w, hero, "DEX", against, edge_bonus(w, now.orders.edge))
    hero.out = "fled" if away else ""
    w.tell(f"You run for it, and **{'get away' if away else 'are cut off'}** {away.dice}.")


def surrender(now: Round) -> None:
    now.hero.out = "yielded"
    now.w.tell("You put up your hands.")


MOVES: dict[str, Callable[[Round], None]] = {
    "shoot": shoot,
    "aim": aim,
    "weave": weave,
    "reload": reload,
    "aid": aid,
    "cover": cover,
    "close": partial(move, -1),
    "back": partial(move, 1),
    "strike": strike,
    "throw": throw,
    **{str(gait): partial(ride, gait) for gait in GAITS},
    "retreat": retreat,
    "surrender": surrender,
}
