"""The end of a drifter's road."""

from typing import Literal

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, listing
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.play.actions import action
from soloslinger.play.hero import heirs


def die(state: State, w: Warden, cause: str) -> None:
    w.add("You are **dead**.")
    end(state, w, "dead", f"Died {cause}")


@action("retire", State, "peace")
def retire(state: State, w: Warden, what: str = "") -> None:
    hero = state.gunslinger
    w.confirm(f"End {hero.name}'s riding for good?")
    legend = hero.level > len(rules(w.tables).levels)
    w.head(f"{hero.name} {'passes into legend' if legend else 'hangs it up'}")
    end(state, w, "retired", "Retired")


def end(state: State, w: Warden, fate: Literal["dead", "retired"], how: str) -> None:
    hero = state.gunslinger
    hero.fate = fate
    state.encounter, w.page.then = None, ""
    deeds = [f"Rode {counted(state.day - hero.since + 1, 'day')}"]
    if hero.fights:
        deeds.append(f"won {counted(hero.fights, 'fight')}")
    deeds += [f"bore the mark of {mark}" for mark in hero.marks]
    heirs.remember(state, w, f"{hero.calling}, level {hero.level}", how, [listing(deeds)])
    w.page.outcome = fate
