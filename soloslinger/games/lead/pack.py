"""What the player does with the pack: take, drop, use, wear and look."""

from msgspec.structs import replace

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, find
from soloslinger.games.lead import goods
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.gear import guns, load, relics, using
from soloslinger.games.lead.gear.items import Item, item
from soloslinger.games.lead.state import State
from soloslinger.play.actions import Offer
from soloslinger.play.trade import pack as shared

SUPPLIES = ("rations", "lead", "gold")
MOST_AT_ONCE = 100


def supply_named(state: State, w: Warden, name: str) -> str | None:
    """The supply that is meant, unless something in the pack has that very name."""
    return None if name in things(state, w) else find(name, SUPPLIES, partly=False)


def things(state: State, w: Warden) -> dict[str, str]:
    """The items in the pack, with a label for each."""
    return {thing.name: load.describe(thing) for thing in load.carried(state.gunslinger, w.tables)}


def put_in(state: State, w: Warden, name: str, count: int) -> str:
    """Put things in the pack, if they fit. Gives what they were."""
    hero, free = state.gunslinger, load.free(state.gunslinger, w.tables)
    if supply := find(name, SUPPLIES, partly=False):
        setattr(hero, supply, getattr(hero, supply) + count)
        told = goods.amount(supply, count)
    elif relic := find(name, relics.known(w.tables), partly=False):
        if relic in hero.relics:
            raise Refused(f"There is only one {relic}, and you have it.")
        hero.relics[relic] = state.relics_left.pop(relic, relics.known(w.tables)[relic].charges)
        told = relic
    elif count > MOST_AT_ONCE:
        raise Refused(f"The limit is {MOST_AT_ONCE} of an item at once.")
    else:
        thing = item(w.tables, name)
        for _ in range(count):
            load.stow(hero, w.tables, thing)
        told = several(count, thing)
    if why := load.no_room(hero, w.tables, free, told):
        raise Refused(why)
    return told


def take_out(state: State, w: Warden, name: str, count: int) -> tuple[str, Item | None]:
    """Take things out of the pack. Gives what they were."""
    hero = state.gunslinger
    if supply := supply_named(state, w, name):
        held = getattr(hero, supply)
        if count > held:
            raise Refused(f"You have only {goods.amount(supply, held)}.")
        setattr(hero, supply, held - count)
        return goods.amount(supply, count), None
    thing = load.choose(w, "Which?", load.carried(hero, w.tables), name)
    held = [other.line for other in load.carried(hero, w.tables)].count(thing.line)
    if count > held:
        raise Refused(f"You have only {held}: {thing.name}.")
    for _ in range(count):
        load.remove(hero, w.tables, thing)
    return several(count, thing), thing


def several(count: int, thing: Item) -> str:
    return thing.name + (f" ×{count}" if count > 1 else "")


def lying(state: State, w: Warden) -> dict[str, str]:
    """The line of each thing within reach, by its name."""
    return {item(w.tables, line).name: line for line in state.within_reach}


def cannot_pick_up(state: State, w: Warden, name: str, line: str) -> str:
    hero = state.gunslinger
    if line in hero.relics:
        return f"There is only one {line}, and you have it."
    after = replace(hero, pack=[*hero.pack, line])
    return load.no_room(after, w.tables, load.free(hero, w.tables), name)


def at_hand(state: State, w: Warden) -> dict[str, str]:
    return {name: name for name in lying(state, w)}


def carried(state: State, w: Warden) -> dict[str, str]:
    hero = state.gunslinger
    others = ["1 ration", *hero.relics] if hero.rations else hero.relics
    return things(state, w) | {name: name for name in others}


def add(state: State, w: Warden, name: str, count: int) -> str:
    hero, near = state.gunslinger, lying(state, w)
    if found := find(name, near):
        name = near[found]
        state.within_reach.remove(name)
    if name.lower() != "gun" or hero.gun.fault != "lost":
        return put_in(state, w, name, count)
    if hero.gun.sacrificed:
        raise Refused(guns.trouble(hero.gun))
    hero.gun.fault = ""
    if load.free(hero, w.tables) < 0:
        raise Refused("There is no room for your gun. Drop something first.")
    return "your gun"


def remove(state: State, w: Warden, name: str, count: int) -> str:
    hero = state.gunslinger
    if name.lower() == "gun" and name not in things(state, w):
        if hero.gun.fault:
            raise Refused(guns.trouble(hero.gun))
        hero.gun.fault = "lost"
        losses.test_order(state, w, hero)
        return "your gun"
    if relic := find(name, hero.relics, partly=False):
        state.relics_left[relic] = hero.relics.pop(relic)
        return relic
    told, thing = take_out(state, w, name, count)
    if thing:
        state.within_reach += [thing.line] * count
    return told


def tell_load(state: State, w: Warden) -> None:
    w.add(f"{slots_line(state, w)}.", story=False)
    load.warn_if_full(state.gunslinger, w)


def slots_line(state: State, w: Warden) -> str:
    hero = state.gunslinger
    return f"{load.used(hero, w.tables)} of {load.capacity(hero, w.tables)} slots are full"


def use(state: State, w: Warden, item: str, world: str) -> None:
    thing = using.choose_usable(state, w, item)
    w.head(f"Using: {thing.name}", thing.name)
    using.apply(state, w, thing, world)


def wear(state: State, w: Warden, item: str, off: bool) -> None:
    hero, before = state.gunslinger, load.defence(state.gunslinger, w.tables)
    clothes = [thing for thing in load.carried(hero, w.tables) if thing.wearable]
    if not clothes:
        raise Refused("You carry no armour or warm clothing.")
    thing = load.choose(w, "Which?", clothes, item)
    shed = [thing] if off else load.clashing(hero, w.tables, thing)
    hero.worn = [line for line in hero.worn if line not in [other.line for other in shed]]
    if not off:
        hero.worn.append(thing.line)
    w.head(f"{'Taken off' if off else 'Put on'}: {thing.name}")
    w.tell(f"{w.page.title}. DEF {before} → {load.defence(hero, w.tables)}.", story=False)


def cannot_reload(state: State, tables: Library) -> str:
    return guns.cannot_reload(tables, state.gunslinger)


def reload(state: State, w: Warden) -> None:
    guns.reload(w, state.gunslinger)


def look(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.head(slots_line(state, w))
    about = guns.make(w.tables, hero.gun).about
    w.tell(f"**{hero.gun.name}**, {counted(guns.slots(w.tables, hero.gun), 'slot')}. {about}")
    for thing in load.carried(hero, w.tables):
        worn = "worn" if thing.line in hero.worn else ""
        once = "one use" if "spent" in thing.qualities else ""
        notes = [counted(thing.slots, "slot"), *load.printed(thing), once, worn]
        w.tell(f"**{thing.name}**, {', '.join(filter(None, notes))}. {thing.about}")
    for name in hero.relics:
        w.tell(f"**{relics.describe(w.tables, hero, name)}**, 1 slot.")
    w.tell(
        f"{hero.rations} rations, {hero.lead} Lead, {hero.gold} gold, {hero.fatigue} Fatigue.",
        story=False,
    )
    w.page.data = {"pack": hero.pack, "worn": hero.worn, "relics": hero.relics}


def offers(state: State, w: Warden) -> list[Offer]:
    """What is worth using, dropping or picking up, outside a fight."""
    remedies = [thing.name for thing in using.usable(state, w) if not thing.damage]
    found = [Offer(name, shared.use(name), group="Use") for name in dict.fromkeys(remedies)]
    if state.within_reach or load.burdened(state.gunslinger, w.tables):
        for name, label in carried(state, w).items():
            found.append(Offer(label, shared.drop(name), group="Drop"))
    for name, line in lying(state, w).items():
        # A number in the name must not be read as a count.
        step = shared.take(f"1 {name}" if any(map(str.isdigit, name)) else name)
        barred = cannot_pick_up(state, w, name, line)
        found.append(Offer(name, step, barred=barred, group="Pick up"))
    return found
