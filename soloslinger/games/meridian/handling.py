"""`pack` and `gun reload`: taking, dropping and using things."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, find
from soloslinger.games.meridian import gear, goods, harm, traits
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Drifter, State

REMEDIES = ("aid", "comfort")
MOST_AT_ONCE = 999


def quantity(text: str) -> tuple[int | None, str]:
    """How many, if it says, and of what: "3 rations"."""
    if not (found := re.fullmatch(r"([0-9]+) *x? +(.+)", text)):
        return None, text
    if len(found[1]) > len(str(MOST_AT_ONCE)) or not int(found[1]):
        raise Refused(f"Give a number from 1 to {MOST_AT_ONCE}.")
    return int(found[1]), found[2]


def supply(name: str) -> str | None:
    return find(name, goods.SUPPLIES.values(), partly=False)


def carried(w: Warden, question: str, names: list[str]) -> str:
    if not names:
        raise Refused("You carry nothing of that kind. See: soloslinger pack")
    return w.choose("item", question, names, needed=True, what="such thing in your pack as")


def look(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head(f"Carrying {gear.load(hero, w.tables)} of {traits.carry(hero, w.tables)}")
    w.page.lines = [gear.describe(w.tables, name) for name in (hero.gun, *hero.pack) if name]
    w.tell(f"Bullets {hero.bullets}, rations {hero.rations}, dollars {hero.dollars}")
    w.page.data = hero.pack


def stow(hero: Drifter, w: Warden, name: str, count: int) -> str:
    """Gives what was gained, in words."""
    if own := supply(name):
        setattr(hero, own, getattr(hero, own) + count)
        return counted(count, own.removesuffix("s"))
    hero.pack += [name := gear.spelt(w.tables, name)] * count
    return name if count == 1 else f"{name} ×{count}"


def take(state: State, w: Warden) -> None:
    count, name = quantity(w.write("item", "What do you take?"))
    w.head(f"Taking {(taken := stow(state.gunslinger, w, name, count or 1))}")
    w.tell(f"You take: {taken}.")


def drop(state: State, w: Warden) -> None:
    hero = state.gunslinger
    count, name = quantity(w.said("item"))
    if own := supply(name):
        if (held := getattr(hero, own)) < (count := count or 1):
            raise Refused(f"You have only {counted(held, own.removesuffix('s'))}.")
        setattr(hero, own, held - count)
        name = counted(count, own.removesuffix("s"))
    else:
        w.answers["item"] = name
        name = carried(w, "Drop what?", [*hero.pack, *filter(None, [hero.gun])])
        if name not in hero.pack:
            hero.gun, hero.shots = "", 0
        for _ in range(min(count or 1, hero.pack.count(name))):
            hero.pack.remove(name)
    w.head(f"Dropping {name}")
    w.tell(f"You leave behind: {name}.")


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


def use(state: State, w: Warden) -> None:
    hero = state.gunslinger
    held = gear.having(hero, w.tables, *REMEDIES)
    name = carried(w, "Use what?", held if w.said("item") else helpful(hero, w) or held)
    w.head(f"Using {name.lower()}")
    apply(hero, w, name)


def wield(state: State, w: Warden) -> None:
    hero = state.gunslinger
    guns = [name for name in hero.pack if gear.item(w.tables, name).is_gun]
    gear.take_up(
        hero, w.tables, carried(w, "Take up which?", hero.pack if w.said("item") else guns)
    )
    w.head(f"Taking up the {hero.gun.lower()}")
    w.tell(f"In your hand: {gear.describe(w.tables, hero.gun)}.")


def reload(state: State, w: Warden) -> None:
    if why := gear.cannot_reload(state.gunslinger, w.tables):
        raise Refused(why)
    w.head("Reloading")
    w.tell(f"You load {counted(gear.reload(state.gunslinger, w.tables), 'bullet')}.")
