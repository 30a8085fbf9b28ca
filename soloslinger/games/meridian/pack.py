"""A drifter's pack: taking, dropping and using things, and the gun in hand."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, counted, find
from soloslinger.games.meridian import gear, goods, harm, traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter, State

REMEDIES = ("aid", "comfort")
# There is a limit because each thing is a line of the pack, as supplies are not.
MOST_AT_ONCE = 999


def supply(name: str) -> str | None:
    return find(name, goods.SUPPLIES.values(), partly=False)


def pick(w: Warden, question: str, names: list[str], item: str) -> str:
    if not names:
        raise Refused("You carry nothing of that kind. See: soloslinger pack")
    return w.choose(question, names, item, needed="item", what="such thing in your pack as")


def at_hand(state: State, w: Warden) -> dict[str, str]:
    return {}


def carried(state: State, w: Warden) -> dict[str, str]:
    hero = state.gunslinger
    return {name: capital(name) for name in (*hero.pack, hero.gun) if name}


def tell_load(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.add(f"Carrying {gear.load(hero, w.tables)} of {traits.carry(hero, w.tables)}.", story=False)


def look(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head(f"Carrying {gear.load(hero, w.tables)} of {traits.carry(hero, w.tables)}")
    w.page.lines = [gear.describe(w.tables, name) for name in (hero.gun, *hero.pack) if name]
    w.tell(f"Bullets {hero.bullets}, rations {hero.rations}, dollars {hero.dollars}")
    w.page.data = hero.pack


def several(name: str, count: int) -> str:
    return name if count == 1 else f"{name} ×{count}"


def add(state: State, w: Warden, name: str, count: int) -> str:
    hero = state.gunslinger
    if own := supply(name):
        setattr(hero, own, getattr(hero, own) + count)
        return counted(count, own.removesuffix("s"))
    if count > MOST_AT_ONCE:
        raise Refused(f"Give a number from 1 to {MOST_AT_ONCE}.")
    name = gear.catalogue_name(w.tables, name)
    hero.pack += [name] * count
    return several(name, count)


def remove(state: State, w: Warden, name: str, count: int) -> str:
    hero = state.gunslinger
    if name not in hero.pack and (own := supply(name)):
        held = getattr(hero, own)
        if held < count:
            raise Refused(f"You have only {counted(held, own.removesuffix('s'))}.")
        setattr(hero, own, held - count)
        return counted(count, own.removesuffix("s"))
    name = pick(w, "Drop what?", list(carried(state, w)), name)
    if name not in hero.pack:
        hero.gun, hero.shots = "", 0
        return name
    count = min(count, hero.pack.count(name))
    for _ in range(count):
        hero.pack.remove(name)
    return several(name, count)


def restores(w: Warden, name: str) -> str:
    return "blood" if "aid" in gear.item(w.tables, name).qualities else "nerve"


def helpful(hero: Drifter, w: Warden) -> list[str]:
    """The remedies that would not be wasted."""
    wanting = {
        "blood": hero.blood < traits.max_blood(hero, w.tables) or harm.bleeding(hero, w),
        "nerve": hero.nerve < traits.max_nerve(hero, w.tables),
    }
    return [name for name in gear.having(hero, w.tables, *REMEDIES) if wanting[restores(w, name)]]


def apply(hero: Drifter, w: Warden, name: str) -> None:
    score = restores(w, name)
    if name not in helpful(hero, w):
        raise Refused(f"Your {score.title()} is full, so it would be wasted.")
    hero.pack.remove(name)
    w.tell(f"You use up the {name.lower()}.")
    harm.recover(hero, w, score, rules(w.tables).recovery)
    if score == "blood":
        harm.stop_bleeding(hero, w)


def use(state: State, w: Warden, item: str, world: str) -> None:
    hero = state.gunslinger
    held = gear.having(hero, w.tables, *REMEDIES)
    name = pick(w, "Use what?", held if item else helpful(hero, w) or held, item)
    w.head(f"Using {name.lower()}")
    apply(hero, w, name)


def wear(state: State, w: Warden, item: str, off: bool) -> None:
    if off:
        raise Refused("Nothing is taken off in this game. Leave it with: soloslinger pack drop")
    hero = state.gunslinger
    names = hero.pack if item else gear.spare_guns(hero, w.tables)
    gear.take_up(hero, w.tables, pick(w, "Take up which?", names, item))
    w.head(f"Taking up the {hero.gun.lower()}")
    w.tell(f"In your hand: {gear.describe(w.tables, hero.gun)}.")


def cannot_reload(state: State, tables: Library) -> str:
    return gear.cannot_reload(state.gunslinger, tables)


def reload(state: State, w: Warden) -> None:
    w.tell(f"You load {counted(gear.reload(state.gunslinger, w.tables), 'bullet')}.", story=False)
