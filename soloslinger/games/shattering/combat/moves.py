"""What you can do with your turn."""

from collections.abc import Callable
from functools import partial

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import counted, match
from soloslinger.games.shattering import gear, riding, summary, wounds
from soloslinger.games.shattering.checks import check, difficulty, edge_given
from soloslinger.games.shattering.combat import melee, shooting
from soloslinger.games.shattering.combat.bout import Bout, shift, within
from soloslinger.games.shattering.rules import Weapon
from soloslinger.games.shattering.state import GAITS, RANGES, Foe, Range


def in_reach(bout: Bout, reach: Range) -> list[Foe]:
    """The one you are aiming at, then those on their feet, then the nearest."""
    mark = bout.hero.aim and bout.hero.aim_at
    foes = [foe for foe in bout.fight.standing if within(foe, reach)]
    return sorted(
        foes, key=lambda f: (f.name != mark, bool(f.down or f.bleeding), RANGES.index(f.range))
    )


def in_sights(bout: Bout) -> list[Foe]:
    gun = bout.gun(bout.hero)
    return in_reach(bout, gun.range) if gun else []


def pick(bout: Bout, foes: list[Foe]) -> Foe:
    w, by_name = bout.w, {foe.name: foe for foe in foes}
    if named := w.said("target"):
        name = match(named, [foe.name for foe in bout.fight.foes], "foe")
        if name not in by_name:
            raise Refused(f"{name} is out of reach, or out of the fight. Choose another target.")
        return by_name[name]
    if len(foes) == 1 or bout.planned or not bout.asking:
        return foes[0]
    labels = {foe.name: f"{foe.name} ({summary.foe_note(foe, w.tables)})" for foe in foes}
    return by_name[w.choose("target", "At whom?", labels)]


def choose_weapon(bout: Bout, arms: list[Weapon]) -> Weapon:
    by_name = {weapon.name: weapon for weapon in arms}
    if not bout.w.said("item") and (bout.planned or not bout.asking):
        return arms[0]
    labels = {name: f"{name.capitalize()} ({it.harm})" for name, it in by_name.items()}
    return by_name[bout.w.choose("item", "With what?", labels, what="usable weapon")]


def shoot(bout: Bout) -> None:
    foe, bout.fight.armed = pick(bout, in_sights(bout)), True
    shooting.shoot(bout, bout.hero, foe, foe)


def weave(bout: Bout) -> None:
    bout.hero.moving, bout.hero.cover, bout.hero.aim = True, False, 0
    shoot(bout)


def aim(bout: Bout) -> None:
    bout.fight.armed = True
    shooting.aim(bout, bout.hero, pick(bout, in_sights(bout)))


def reload(bout: Bout) -> None:
    bout.reloaded.append(bout.hero)
    bout.w.tell(f"You load {counted(gear.load(bout.hero, bout.w.tables), 'cartridge')}.")


def cover(bout: Bout) -> None:
    bout.hero.cover, bout.hero.gait = True, "walk"
    bout.w.tell(f"You get behind {bout.w.colour.text('covers')}.")


def move(steps: int, bout: Bout) -> None:
    bout.hero.cover = False
    for foe in bout.fight.standing:
        shift(foe, steps)
    nearest = in_reach(bout, RANGES[-1])[0].range
    bout.w.tell(f"You {'close in' if steps < 0 else 'back off'}, to {nearest} range.")


def strike(bout: Bout) -> None:
    foe = pick(bout, in_reach(bout, "very close"))
    melee.strike(bout, bout.hero, foe, choose_weapon(bout, melee.usable(bout, bout.hero, foe)))


def throw(bout: Bout) -> None:
    foe = pick(bout, in_reach(bout, "close"))
    arms = [weapon for weapon in bout.weapons(bout.hero) if weapon.harm == "thrown"]
    melee.throw(bout, bout.hero, foe, choose_weapon(bout, [*arms, melee.ROCK]))


def aid(bout: Bout) -> None:
    ways = wounds.remedies(bout.hero)
    way = match(bout.w.said("item") or ways[0], ways, "first aid left called")
    wounds.first_aid(bout.w, bout.hero, way)


def ride(gait: str, bout: Bout) -> None:
    bout.hero.cover = False
    if not riding.change_gait(bout.hero, bout.w, gait):
        bout.hero.down, bout.hero.skips = "fighting the reins", True


def escape(bout: Bout) -> int:
    """The difficulty of getting away. A faster horse always does."""
    hero, foes = bout.hero, bout.fight.standing
    lead = GAITS.index(hero.gait) - max(GAITS.index("walk" if f.lost else f.gait) for f in foes)
    if lead > 0:
        return 0
    hard = lead < 0 or any(within(foe, "close") for foe in foes)
    return difficulty(bout.w, "dire" if hero.lame else "hard" if hard else "usual")


def retreat(bout: Bout) -> None:
    w, hero = bout.w, bout.hero
    hero.cover = False
    if not (against := escape(bout)):
        hero.out = "fled"
        w.tell(f"At a {hero.gait}, you are faster than any of them, and **get away**.")
        return
    away = check(w, hero, "DEX", against, edge_given(w))
    hero.out = "fled" if away else ""
    w.tell(f"You run for it, and **{'get away' if away else 'are cut off'}** {away.dice}.")


def surrender(bout: Bout) -> None:
    bout.hero.out = "yielded"
    bout.w.tell("You put up your hands.")


MOVES: dict[str, Callable[[Bout], None]] = {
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
