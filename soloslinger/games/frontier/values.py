"""What follows from `set`: all that does in We Deal in Lead, with limits on Fame and age."""

from typing import Any

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.frontier.state import State
from soloslinger.games.lead import values as lead
from soloslinger.play.hero.creation import Recipe
from soloslinger.play.ruleset import Slot

ALIASES = lead.ALIASES
follow_through = lead.follow_through


def reconcile(state: State, w: Warden, slot: Slot, old: Any) -> None:
    if slot.holder is state.gunslinger and slot.key == "fame" and slot.get() < old:
        raise Refused(f"Fame only rises, and yours is {old}. To take back a mistake, use undo.")
    if slot.holder is state.gunslinger and slot.key == "age":
        least = w.tables.record("frontier-creation", Recipe).least.get("age", 1)
        if slot.get() < least:
            raise Refused(f"Age is {least} at least.")
    lead.reconcile(state, w, slot, old)
