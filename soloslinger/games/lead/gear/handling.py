"""What the player does with the pack: take, drop, use, wear and look."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import clip, counted, find
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.gear import goods, guns, pack, relics, using
from soloslinger.games.lead.gear.items import Item, item
from soloslinger.games.lead.state import State

SUPPLIES = ("rations", "lead", "gold")
MOST_AT_ONCE = 100


def quantity(text: str) -> tuple[int, str]:
    """ "3 rations" or "rations 3" as a count and a name."""
    text = re.sub(r"(?i)^rations? \((\d+) days?\)$", r"\1 rations", text)
    found = re.fullmatch(r"(?:([0-9]{1,6}) *x? +)?(.*?)(?: +x?([0-9]{1,6}))?", text, re.DOTALL)
    assert found
    if not (count := int(found[1] or found[3] or 1)):
        raise Refused("The count must be 1 or more.")
    return count, found[2]


def add(state: State, w: Warden, count: int, name: str) -> str:
    """Put things in the pack, if they fit. Gives what they were."""
    hero, free = state.gunslinger, pack.free(state.gunslinger, w.tables)
    if supply := find(name, SUPPLIES, partly=False):
        setattr(hero, supply, getattr(hero, supply) + count)
        told = goods.amount(supply, count)
    elif relic := find(name, relics.known(w.tables), partly=False):
        if relic in hero.relics:
            raise Refused(f"There is only one {relic}, and you have it.")
        hero.relics[told := relic] = state.relics_left.pop(
            relic, relics.known(w.tables)[relic].charges
        )
    elif count > MOST_AT_ONCE:
        raise Refused(f"The limit is {MOST_AT_ONCE} of an item at once.")
    else:
        thing = item(w.tables, name)
        for _ in range(count):
            pack.stow(hero, w.tables, thing)
        told = several(count, thing)
    if (left := pack.free(hero, w.tables)) < min(free, 0):
        raise Refused(f"There is no room for {clip(told)}. Free {counted(-left, 'slot')} first.")
    return told


def remove(state: State, w: Warden, count: int, name: str) -> tuple[str, Item | None]:
    """Take things out of the pack. Gives what they were."""
    hero = state.gunslinger
    if supply := find(name, SUPPLIES, partly=False):
        if count > (held := getattr(hero, supply)):
            raise Refused(f"You have only {goods.amount(supply, held)}.")
        setattr(hero, supply, held - count)
        return goods.amount(supply, count), None
    w.answers["item"] = name
    thing = pack.choose(w, "item", "Which?", pack.carried(hero, w.tables))
    if count > (held := [t.line for t in pack.carried(hero, w.tables)].count(thing.line)):
        raise Refused(f"You have only {held}: {thing.name}.")
    for _ in range(count):
        pack.remove(hero, w.tables, thing)
    return several(count, thing), thing


def several(count: int, thing: Item) -> str:
    return thing.name + (f" ×{count}" if count > 1 else "")


def pick_carried(state: State, w: Warden, question: str, supplies: list[str]) -> tuple[int, str]:
    """What the player typed, or else picks from what they carry."""
    if typed := w.said("item"):
        return quantity(typed)
    labels = {t.name: pack.describe(t) for t in pack.carried(state.gunslinger, w.tables)}
    if not (labels := labels | {name: name for name in supplies}):
        raise Refused("Your pack is empty.")
    return quantity(w.choose("item", question, labels, needed=True))


def take(state: State, w: Warden) -> None:
    hero, near = state.gunslinger, {item(w.tables, line).name: line for line in state.within_reach}
    if near and not w.said("item"):
        w.answers["item"] = w.choose("item", "Take what?", {name: name for name in near})
    count, name = quantity(w.write("item", "Take what? (such as rope, or Bone knife (d6, small))"))
    if lying := find(name, near):
        state.within_reach.remove(name := near[lying])
    if name.lower() == "gun" and hero.gun.fault == "lost":
        hero.gun.fault, told = "", "your gun"
        if pack.free(hero, w.tables) < 0:
            raise Refused("There is no room for your gun. Drop something first.")
    else:
        told = add(state, w, count, name)
    report(state, w, "Taken", told)


def drop(state: State, w: Warden) -> None:
    hero = state.gunslinger
    count, name = pick_carried(
        state, w, "Drop what?", ["1 ration"] * bool(hero.rations) + [*hero.relics]
    )
    if name.lower() == "gun":
        if hero.gun.fault:
            raise Refused(guns.trouble(hero.gun))
        hero.gun.fault = "lost"
        report(state, w, "Dropped", "your gun")
        losses.test_order(state, w, hero)
        return
    if told := find(name, hero.relics, partly=False):
        state.relics_left[told] = hero.relics.pop(told)
    else:
        told, thing = remove(state, w, count, name)
        state.within_reach += [thing.line] * count if thing else []
    report(state, w, "Dropped", told)


def report(state: State, w: Warden, verb: str, what: str) -> None:
    hero = state.gunslinger
    w.head(f"{verb}: {what}", what)
    w.tell(f"{verb}: {what}. {slots_line(state, w)}.")
    pack.warn_if_full(hero, w)


def slots_line(state: State, w: Warden) -> str:
    hero = state.gunslinger
    return f"{pack.used(hero, w.tables)} of {pack.capacity(hero, w.tables)} slots are full"


def use(state: State, w: Warden) -> None:
    thing = using.choose_usable(state, w)
    w.head(f"Using: {thing.name}", thing.name, "discovery")
    using.apply(state, w, thing)


def wear(state: State, w: Warden) -> None:
    """Put something on, or take it off if it is on."""
    hero, before = state.gunslinger, pack.defence(state.gunslinger, w.tables)
    if not (clothes := [thing for thing in pack.carried(hero, w.tables) if thing.wearable]):
        raise Refused("You carry no armour or warm clothing.")
    thing = pack.choose(w, "item", "Which?", clothes)
    off = [thing] if w.given("off") else pack.rivals(hero, w.tables, thing)
    hero.worn = [line for line in hero.worn if line not in [other.line for other in off]]
    hero.worn += [] if w.given("off") else [thing.line]
    w.head(f"{'Taken off' if w.given('off') else 'Put on'}: {thing.name}")
    w.tell(f"{w.page.title}. DEF {before} → {pack.defence(hero, w.tables)}.")


def reload(state: State, w: Warden) -> None:
    w.head("Reloading")
    guns.reload(w, state.gunslinger)


def look(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head(slots_line(state, w))
    about = guns.make(w.tables, hero.gun).about
    w.tell(f"**{hero.gun.name}**, {counted(guns.slots(w.tables, hero.gun), 'slot')}. {about}")
    for thing in pack.carried(hero, w.tables):
        notes = [counted(thing.slots, "slot"), thing.written, "worn" * (thing.line in hero.worn)]
        w.tell(f"**{thing.name}**, {', '.join(filter(None, notes))}. {thing.about}")
    for name in hero.relics:
        w.tell(f"**{relics.describe(w.tables, hero, name)}**, 1 slot.")
    w.tell(f"{hero.rations} rations, {hero.lead} Lead, {hero.gold} gold, {hero.fatigue} Fatigue.")
    w.page.data = {"pack": hero.pack, "worn": hero.worn, "relics": hero.relics}
