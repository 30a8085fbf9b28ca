"""Relics: finding them, spending their charges and winning those back."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted
from soloslinger.games.lead import worlds
from soloslinger.games.lead.gear import load
from soloslinger.games.lead.state import Gunslinger, Range, State
from soloslinger.play.actions import action
from soloslinger.play.map import hexes


class Setting(Struct):
    damage: str
    reach: Range = "short"
    targets: int = 1
    # The charges that it takes, or else a die on whose 1 the relic runs out.
    cost: int = 0
    exhaustion: str = ""
    save_for_half: bool = False


class Relic(Struct):
    about: str
    charges: int
    # The deed that recharges it. With none, each dawn does.
    recharge: str = ""
    does: Literal["", "glimpse"] = ""
    gold: int = 0
    lead: int = 0
    # Found only beyond the slip doors.
    beyond: bool = False
    # A weapon's ways of firing.
    settings: dict[str, Setting] = {}
    # It gains a level for so many fights won. Charges and damage dice are then for each level.
    grows: int = 0
    top_level: int = 1
    voice: str = ""


def known(tables: Library) -> dict[str, Relic]:
    return tables.record("relics", dict[str, Relic])


def is_weapon(w: Warden, name: str) -> bool:
    return name in known(w.tables) and bool(known(w.tables)[name].settings)


def level(hero: Gunslinger, name: str, relic: Relic) -> int:
    if not relic.grows:
        return 1
    return min(1 + hero.relic_wins.get(name, 0) // relic.grows, relic.top_level)


def describe(tables: Library, hero: Gunslinger, name: str) -> str:
    relic = known(tables).get(name, Relic("", hero.relics[name]))
    rank = level(hero, name, relic)
    charges = f"{hero.relics[name]} of {counted(relic.charges * rank, 'charge')}"
    return f"{name} (level {rank}, {charges})" if relic.grows else f"{name} ({charges})"


def grow(state: State, w: Warden) -> None:
    hero = state.gunslinger
    for name in hero.relics:
        if (relic := known(w.tables).get(name)) and relic.grows:
            before = level(hero, name, relic)
            hero.relic_wins[name] = hero.relic_wins.get(name, 0) + 1
            if (after := level(hero, name, relic)) > before:
                w.tell(f"The {name} has been paying attention. Level {before} → {after}.")


def gain(state: State, w: Warden, name: str) -> None:
    relic = known(w.tables)[name]
    state.gunslinger.relics[name] = relic.charges
    w.add(f"You come away with the **{name}**. {relic.about}")


def come_upon(state: State, w: Warden) -> None:
    away = bool(hexes.world_of(state.here))
    names = [name for name, relic in known(w.tables).items() if relic.beyond == away]
    name = w.random.pick([name for name in names if name not in state.gunslinger.relics] or names)
    if load.free(state.gunslinger, w.tables) > 1 or name in state.gunslinger.relics:
        gain(state, w, name)
    else:
        state.within_reach.append(name)
        w.add(f"It is the **{name}**. It would fill your pack, so it lies where it is.")


def renew_daily(state: State, w: Warden) -> None:
    for name in state.gunslinger.relics:
        if (relic := known(w.tables).get(name)) and not relic.recharge:
            state.gunslinger.relics[name] = relic.charges * level(state.gunslinger, name, relic)


def too_few(hero: Gunslinger, name: str, relic: Relic, way: Setting) -> str:
    """Why a relic weapon cannot be fired that way, if it cannot."""
    charges = hero.relics[name]
    if charges >= max(way.cost, 1 if way.exhaustion else 0):
        return ""
    cure = f"To recharge it: {relic.recharge}" if relic.recharge else "It refills at dawn."
    return f"The {name} has {counted(charges, 'charge')}, too few for that. {cure}"


def why_not(state: State, tables: Library, name: str) -> str:
    hero, relic = state.gunslinger, known(tables).get(name, Relic("", 0))
    if relic.settings and not state.fight:
        return f"The {name} is a weapon. In a fight: soloslinger fight --do use"
    if relic.settings:
        reasons = [too_few(hero, name, relic, way) for way in relic.settings.values()]
        return reasons[0] if all(reasons) else ""
    if not hero.relics[name]:
        wait = f"To recharge it: {relic.recharge}" if relic.recharge else "It wakes again at dawn."
        return f"{name} has no charge left. {wait}"
    if hero.gold + relic.gold < 0:
        return f"{name} takes {-relic.gold} gold, and you have {hero.gold}."
    return ""


def use(state: State, w: Warden, name: str, world: str) -> None:
    hero, relic = state.gunslinger, known(w.tables).get(name, Relic("", 0))
    hero.relics[name] -= 1
    hero.gold += relic.gold
    hero.lead += relic.lead
    w.tell(f"You use the **{name}**. {relic.about}")
    if relic.does == "glimpse":
        w.tell(worlds.glimpse(w, world))


@action("recharge", State, "peace")
def recharge(state: State, w: Warden, item: str = "") -> None:
    hero, book = state.gunslinger, known(w.tables)
    spent = [n for n, left in hero.relics.items() if n in book and left < book[n].charges]
    spent = [name for name in spent if book[name].recharge]
    if not spent:
        raise Refused("You carry no relic that a deed would recharge.")
    name = w.choose("Which relic?", {n: n for n in spent}, item, needed="item", what="spent relic")
    hero.relics[name] = book[name].charges
    w.head(f"{name} recharged", theme="ritual")
    w.tell(f"It is done: {book[name].recharge}")
