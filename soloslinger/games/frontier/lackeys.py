"""Lackeys: hirelings who carry what the hero cannot."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.games.frontier.state import State
from soloslinger.games.lead import pack
from soloslinger.games.lead.gear import load
from soloslinger.games.lead.gear.items import Item, item
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import Companion
from soloslinger.play.actions import Offer, action


def hired(state: State) -> list[Companion]:
    return [ally for ally in state.company if ally.kind == "hireling"]


def carried_by(tables: Library, lackey: Companion) -> list[Item]:
    return [item(tables, line) for line in lackey.pack]


def with_room(state: State, tables: Library, thing: Item) -> Companion | None:
    """The first lackey who could take the thing. Each has the slots of anyone without a bag."""
    for lackey in hired(state):
        if sum(it.slots for it in (thing, *carried_by(tables, lackey))) <= rules(tables).slots:
            return lackey
    return None


def portable(state: State, tables: Library) -> list[Item]:
    """The items that a lackey could take: all in the pack but what carries the rest."""
    return [thing for thing in load.carried(state.gunslinger, tables) if not thing.carries]


@action("hand", State, "peace")
def hand(state: State, w: Warden, what: str = "") -> None:
    if not hired(state):
        raise Refused("You have no lackey. Hire one: soloslinger company add hireling")
    things = portable(state, w.tables)
    if not things:
        raise Refused("You have nothing to hand over.")
    thing = load.choose(w, "Hand over what?", things, what, needed="what")
    if not (lackey := with_room(state, w.tables, thing)):
        raise Refused(f"No lackey has room for it. Each carries {rules(w.tables).slots} slots.")
    load.remove(state.gunslinger, w.tables, thing)
    lackey.pack.append(thing.line)
    w.head(f"A load for {lackey.name}", theme="company")
    w.tell(f"{lackey.name} now carries: {thing.name}.")


@action("fetch", State, "peace")
def fetch(state: State, w: Warden, what: str = "") -> None:
    things = [it for lackey in hired(state) for it in carried_by(w.tables, lackey)]
    if not things:
        raise Refused("No lackey carries anything of yours.")
    thing = load.choose(w, "Take back what?", things, what, needed="what")
    lackey = next(each for each in hired(state) if thing in carried_by(w.tables, each))
    line = lackey.pack.pop(carried_by(w.tables, lackey).index(thing))
    w.head(f"Taken back: {pack.put_in(state, w, line, 1)}", theme="company")
    w.tell(f"{lackey.name} hands it over.")
    load.warn_if_full(state.gunslinger, w)


def offers(state: State, tables: Library) -> list[Offer]:
    """Offers to hand things to a lackey, when the pack is full."""
    if not hired(state) or not load.burdened(state.gunslinger, tables):
        return []
    names = [it.name for it in portable(state, tables) if it.slots and with_room(state, tables, it)]
    return [Offer(name, hand(name), group="Hand to a lackey") for name in dict.fromkeys(names)]


def lines(state: State, tables: Library) -> list[str]:
    return [
        f"{lackey.name} carries: {', '.join(it.name for it in carried_by(tables, lackey))}"
        for lackey in hired(state)
        if lackey.pack
    ]
