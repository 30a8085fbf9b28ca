"""The end of a drifter's road."""

from typing import Literal

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, listing
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import State
from soloslinger.story.country import hexes


def die(state: State, w: Warden, cause: str) -> None:
    w.add("You are **dead**.")
    end(state, w, "dead", f"Died {cause}")
    w.add(f'The marker says: "{w.colour.text("epitaphs", state.seen)}"')


def retire(state: State, w: Warden) -> None:
    hero = state.gunslinger
    w.confirm(f"End {hero.name}'s riding for good?")
    legend = hero.level > len(rules(w.tables).levels)
    w.head(f"{hero.name} {'passes into legend' if legend else 'hangs it up'}")
    end(state, w, "retired", "Retired")


def end(state: State, w: Warden, fate: Literal["dead", "retired"], how: str) -> None:
    hero = state.gunslinger
    hero.fate, state.encounter, w.page.then = fate, None, ""
    last = f"{how} at {hexes.at(state).name}, on day {state.day}."
    state.fallen.append(f"{hero.name}. {last}")
    deeds = [f"Rode {counted(state.day - hero.since + 1, 'day')}"]
    deeds += [f"won {counted(hero.fights, 'fight')}"] if hero.fights else []
    deeds += [f"bore the mark of {mark}" for mark in hero.marks]
    w.tell(f"**{hero.name}**, {hero.calling}, level {hero.level}. {last} {listing(deeds)}.")
    w.page.outcome, w.page.theme = fate, "death" if fate == "dead" else "ending"
