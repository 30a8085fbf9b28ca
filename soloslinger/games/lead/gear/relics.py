"""Relics: finding them, spending their charges and winning those back."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted
from soloslinger.games.lead.gear import pack
from soloslinger.games.lead.state import State
from soloslinger.games.lead.weird import worlds


class Relic(Struct):
    about: str
    charges: int
    # The deed that recharges it. With none, each dawn does.
    recharge: str = ""
    does: Literal["", "glimpse"] = ""
    gold: int = 0
    lead: int = 0


def known(tables: Library) -> dict[str, Relic]:
    return tables.record("relics", dict[str, Relic])


def describe(tables: Library, name: str, charges: int) -> str:
    relic = known(tables).get(name)
    return f"{name} ({charges} of {counted(relic.charges if relic else charges, 'charge')})"


def gain(state: State, w: Warden, name: str) -> None:
    relic = known(w.tables)[name]
    state.gunslinger.relics[name] = relic.charges
    w.add(f"With care, you come away with the **{name}**. {relic.about}")


def come_upon(state: State, w: Warden) -> None:
    names = list(known(w.tables))
    name = w.colour.pick([name for name in names if name not in state.gunslinger.relics] or names)
    if pack.free(state.gunslinger, w.tables) > 1 or name in state.gunslinger.relics:
        gain(state, w, name)
    else:
        state.within_reach.append(name)
        w.add(f"It is the **{name}**. It would fill your pack, so it lies where it is.")


def renew_daily(state: State, w: Warden) -> None:
    for name in state.gunslinger.relics:
        if (relic := known(w.tables).get(name)) and not relic.recharge:
            state.gunslinger.relics[name] = relic.charges


def use(state: State, w: Warden, name: str) -> None:
    hero = state.gunslinger
    relic = known(w.tables).get(name, Relic("", 0))
    if not hero.relics[name]:
        wait = f"To recharge it: {relic.recharge}" if relic.recharge else "It wakes again at dawn."
        raise Refused(f"{name} has no charge left. {wait}")
    if hero.gold + relic.gold < 0:
        raise Refused(f"{name} takes {-relic.gold} gold, and you have {hero.gold}.")
    hero.relics[name] -= 1
    hero.gold += relic.gold
    hero.lead += relic.lead
    w.tell(f"You use the **{name}**. {relic.about}")
    if relic.does == "glimpse":
        w.tell(worlds.glimpse(w))


def recharge(state: State, w: Warden) -> None:
    hero, book = state.gunslinger, known(w.tables)
    spent = [n for n, left in hero.relics.items() if n in book and left < book[n].charges]
    if not (spent := [name for name in spent if book[name].recharge]):
        raise Refused("You carry no relic that a deed would recharge.")
    name = w.choose("item", "Which relic?", {n: n for n in spent}, needed=True, what="spent relic")
    hero.relics[name] = book[name].charges
    w.head(f"{name} recharged", theme="ritual")
    w.tell(f"It is done: {book[name].recharge}")
