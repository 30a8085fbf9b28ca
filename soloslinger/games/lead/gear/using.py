"""Using an item or a relic on yourself or a friend."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.gear import guns, load, relics
from soloslinger.games.lead.gear.items import Item
from soloslinger.games.lead.state import State


def everything(state: State, w: Warden) -> list[Item]:
    hero = state.gunslinger
    return load.carried(hero, w.tables) + [Item(name, name, "relic") for name in hero.relics]


def usable(state: State, w: Warden) -> list[Item]:
    """The items and relics that would do something now."""
    return [
        thing
        for thing in everything(state, w)
        if not why_not(state, w, thing) and helps(state, thing)
    ]


def helps(state: State, thing: Item) -> bool:
    return bool(thing.qualities & {"spent", "snares"} or thing.name in state.gunslinger.relics)


def choose_usable(state: State, w: Warden, given: str) -> Item:
    things = everything(state, w)
    if state.fight and not given:
        # With nothing ready, a spent relic says what would recharge it.
        things = usable(state, w) or [t for t in things if t.name in state.gunslinger.relics]
    if not things:
        raise Refused("Your pack is empty.")
    return load.choose(w, "Use what?", things, given)


def why_not(state: State, w: Warden, thing: Item) -> str:
    hero, has = state.gunslinger, thing.qualities
    if thing.name in hero.relics:
        return relics.why_not(state, w.tables, thing.name)
    if "aid" in has and not any(fighter.poisoned for fighter in state.side):
        return "Nobody is poisoned. Keep the kit: it saves you if you go down."
    if "rouses" in has and not hero.fatigue:
        return "You have no Fatigue to lift."
    if "snares" in has and not state.fight:
        return "There is nobody to catch. In a fight, use: soloslinger fight --do use"
    if "repairs" in has and state.fight:
        return "There is no time to strip a gun in a fight."
    if "repairs" in has and hero.gun.fault != "damaged":
        return guns.trouble(hero.gun) or "Your gun needs no repair."
    return ""


def apply(state: State, w: Warden, thing: Item, world: str = "") -> None:
    hero, has = state.gunslinger, thing.qualities
    if why := why_not(state, w, thing):
        raise Refused(why)
    if thing.name in hero.relics:
        relics.use(state, w, thing.name, world)
        return
    w.tell(f"You use your {thing.name.lower()}.")
    if "aid" in has:
        patient = next(fighter for fighter in state.side if fighter.poisoned)
        patient.poisoned = False
        w.add(f"The poison is drawn from {patient.name}.")
    if "rouses" in has:
        hero.fatigue -= 1
    if "repairs" in has:
        hero.gun.fault = ""
        w.add("The gun will fire again.")
    if "spent" in has:
        load.remove(hero, w.tables, thing)
        w.add("It is used up.")
