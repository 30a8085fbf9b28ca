"""The gunslinger's load: what the pack holds, how full it is, and what is worn."""

from math import ceil

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import clip, counted
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.gear.items import USES, Item, item
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import Gunslinger


def carried(hero: Gunslinger, tables: Library) -> list[Item]:
    return [item(tables, line) for line in hero.pack]


def worn(hero: Gunslinger, tables: Library) -> list[Item]:
    return [item(tables, line) for line in hero.worn if line in hero.pack]


def spare(hero: Gunslinger, tables: Library) -> list[Item]:
    """What is carried and not worn, with whatever carries the rest last."""
    things = carried(hero, tables)
    for thing in worn(hero, tables):
        things.remove(thing)
    return sorted(things, key=lambda thing: thing.carries)


def having(hero: Gunslinger, tables: Library, quality: str) -> Item | None:
    return next((thing for thing in carried(hero, tables) if quality in thing.qualities), None)


def running_edge(hero: Gunslinger, tables: Library, edge: int) -> int:
    """The edge on a save to get away, which anything slow takes from."""
    return edge - 1 if having(hero, tables, "slow") else edge


def capacity(hero: Gunslinger, tables: Library) -> int:
    things = carried(hero, tables)
    bag = max((thing.carries for thing in things if "bag" in thing.qualities), default=0)
    return rules(tables).slots + bag + sum(t.carries for t in things if "bag" not in t.qualities)


def used(hero: Gunslinger, tables: Library) -> int:
    slots = sum(thing.slots for thing in carried(hero, tables))
    slots += guns.slots(tables, hero.gun) + len(hero.relics) + hero.fatigue
    slots += ceil(hero.rations / rules(tables).rations_per_slot)
    if hero.lead > 0 and not having(hero, tables, "pouches"):
        slots += 1
    if hero.poisoned:
        slots += 1
    return slots


def free(hero: Gunslinger, tables: Library) -> int:
    return capacity(hero, tables) - used(hero, tables)


def burdened(hero: Gunslinger, tables: Library) -> bool:
    """Whether every slot is full, so that Grit counts as 0."""
    return free(hero, tables) <= 0


def warn_if_full(hero: Gunslinger, w: Warden) -> None:
    warning = "**Your pack is full**: Grit counts as 0 until you free a slot."
    if burdened(hero, w.tables) and not any(warning in line for line in w.page.lines):
        w.add(warning, story=False)


def room_after(hero: Gunslinger, tables: Library, thing: Item) -> int:
    """The slots that would be free with the thing in the pack."""
    hero.pack.append(thing.line)
    room = free(hero, tables)
    hero.pack.pop()
    return room


def no_room(after: Gunslinger, tables: Library, was_free: int, what: str) -> str:
    """Why something cannot be taken, if it leaves the pack more overfull than it was."""
    left = free(after, tables)
    if left >= min(was_free, 0):
        return ""
    return f"There is no room for {clip(what)}. Free {counted(-left, 'slot')} first."


def defence(hero: Gunslinger, tables: Library) -> int:
    return min(sum(thing.defence for thing in worn(hero, tables)), rules(tables).most_defence)


def clashing(hero: Gunslinger, tables: Library, thing: Item) -> list[Item]:
    """What is worn now that cannot be worn with the thing."""
    return [
        other
        for other in worn(hero, tables)
        if other.name == thing.name or "armour" in other.qualities & thing.qualities
    ]


def stow(hero: Gunslinger, tables: Library, thing: Item) -> None:
    """Add to the pack, and put on what can be worn with no choice to make."""
    if thing.wearable and not clashing(hero, tables, thing):
        hero.worn.append(thing.line)
    hero.pack.append(thing.line)


def remove(hero: Gunslinger, tables: Library, thing: Item) -> None:
    hero.pack.pop([other.line for other in carried(hero, tables)].index(thing.line))
    hero.worn = [line for line in hero.worn if line in hero.pack]


def choose(w: Warden, question: str, things: list[Item], given: str, needed: str = "item") -> Item:
    by_name = {thing.name: thing for thing in things}
    labels = {name: describe(thing) for name, thing in by_name.items()}
    return by_name[w.choose(question, labels, given, needed=needed, what="carried item")]


def hand_over(hero: Gunslinger, w: Warden, things: list[Item], given: str) -> None:
    thing = choose(w, "What do you give?", things, given, needed="")
    remove(hero, w.tables, thing)
    w.add(f"You hand over: {thing.name}.")


def printed(thing: Item) -> list[str]:
    """The qualities that the book would print."""
    return [part.strip() for part in thing.written.split(",") if part.strip() not in ("", *USES)]


def describe(thing: Item) -> str:
    shown = printed(thing)
    return f"{thing.name} ({', '.join(shown)})" if shown else thing.name


def listed(hero: Gunslinger, tables: Library) -> list[str]:
    """Each item with what matters about it at a glance."""
    names = []
    wearing = list(hero.worn)
    for thing in carried(hero, tables):
        notes = [thing.damage] if thing.damage else []
        if thing.defence:
            notes.append(f"{thing.defence} DEF")
        if thing.carries:
            notes.append(f"+{thing.carries} slots")
        if "bulky" in thing.qualities:
            notes.append("bulky")
        if thing.line in wearing:
            wearing.remove(thing.line)
            notes.append("worn")
        names.append(f"{thing.name} ({', '.join(notes)})" if notes else thing.name)
    return names
