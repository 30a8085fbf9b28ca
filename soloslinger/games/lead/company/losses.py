"""What a death, or a lost gun, does to those who are left."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.saves import named, roll_save
from soloslinger.games.lead.state import Companion, Fighter, State


def members(state: State) -> list[Fighter]:
    names = state.order.members if state.order else []
    living = state.side if state.gunslinger.fate == "alive" else state.company
    return [fighter for fighter in living if fighter.name in names]


def errant(state: State) -> Fighter | None:
    """Who saves for the Order: its Errant, or else its strongest heart."""
    chosen = state.order.errant if state.order else ""
    return max(
        members(state), key=lambda fighter: (fighter.name == chosen, fighter.HRT), default=None
    )


def shoot_penalty(state: State, w: Warden, shooter: Fighter) -> int:
    broken = state.order and state.order.bond != "whole" and shooter.name in state.order.members
    return rules(w.tables).broken_order if broken else 0


def test_order(state: State, w: Warden, over: Fighter) -> None:
    order, leader = state.order, errant(state)
    if not (order and leader and order.bond == "whole" and over.name in order.members):
        return
    held = roll_save(w, "HRT", leader.HRT, who=leader.name)
    w.tell(f"{order.name} is tested. {leader.name}: {held}.")
    if not held:
        order.bond = "broken"
    w.add("It holds." if held else f"It is **broken**: +{rules(w.tables).broken_order} on Shoot.")


def leave(state: State, fighter: Fighter) -> None:
    state.company = [other for other in state.company if other is not fighter]
    if isinstance(fighter, Companion):
        state.within_reach += fighter.pack
    if (known := state.cast.get(fighter.name)) and fighter is not state.gunslinger:
        known.at = state.here
    if order := state.order:
        order.members = [name for name in order.members if name != fighter.name]
        if order.errant == fighter.name:
            order.errant = ""


def mourn(state: State, w: Warden, dead: Companion) -> None:
    state.company = [other for other in state.company if other is not dead]
    if dead.name in state.cast:
        state.cast[dead.name].gone = True
    test_order(state, w, dead)
    leave(state, dead)
    hero = state.gunslinger
    if dead.kind == "beast" and hero.fate == "alive":
        borne = roll_save(w, "HRT", hero.HRT)
        w.tell(f"The bond with {dead.name} tears loose: {borne}.")
        if not borne:
            loss = w.roll("Heartbreak", rules(w.tables).heartbreak)
            hero.HRT = max(hero.HRT - loss.total, 0)
            hero.max_HRT = max(hero.max_HRT - loss.total, 1)
            w.add(f"**Heartbreak** takes {loss.total} {named(w, 'HRT')} for good ({loss}).")
