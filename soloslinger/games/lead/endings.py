"""The end of a life, and the words on its marker."""

from typing import Literal

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, listing, plural, sentence
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.state import Body, Companion, Gunslinger, State
from soloslinger.story.country import hexes

NAMED_KILLS = 3


def die(state: State, w: Warden, body: Body, cause: str) -> None:
    """The cause completes "died ...", as in "of poison"."""
    if isinstance(body, Companion):
        w.add(f"{body.name} is **dead**.")
        body.out = "down"
        losses.mourn(state, w, body)
    elif state.gunslinger.fate == "alive":
        w.add("You are **dead**.")
        end(state, w, "dead", f"Died {cause}")


def end(state: State, w: Warden, fate: Literal["dead", "mad", "gone", "retired"], how: str) -> None:
    hero = state.gunslinger
    hero.fate = fate
    state.encounter = None
    closing = (
        "" if fate == "retired" else f' The marker says: "{w.colour.text("epitaphs", state.seen)}"'
    )
    last_day = f"{how} at {hexes.at(state).name}, on day {state.day}."
    w.tell(f"**{hero.name}**, {hero.background.lower()}, aged {hero.age}. {last_day}")
    w.add(f"{deeds(hero, state.day)}{closing}")
    state.fallen.append(f"{hero.name}. {last_day}")
    w.page.outcome, w.page.theme = fate, "ending" if fate == "retired" else "death"
    losses.test_order(state, w, hero)
    losses.leave(state, hero)


def deeds(hero: Gunslinger, day: int) -> str:
    done = hero.deeds
    most = sorted(done.slain.items(), key=lambda kill: -kill[1])
    kills = [
        name if count == 1 else f"{count} {plural(name)}" for name, count in most[:NAMED_KILLS]
    ]
    if others := sum(count for _, count in most[NAMED_KILLS:]):
        kills.append(f"{others} more")
    parts = [
        f"Carried the {hero.gun.name.lower()} {counted(day - done.since + 1, 'day')}",
        done.miles and f"rode {done.miles} miles",
        done.fights and f"won {counted(done.fights, 'fight')}",
        done.duels and f"won {counted(done.duels, 'duel')}",
        done.rituals and f"worked {counted(done.rituals, 'ritual')}",
        done.doors and f"passed through {counted(done.doors, 'door')}",
    ]
    lines = [listing(part for part in parts if isinstance(part, str))]
    lines += [f"Killed: {listing(kills)}"] if kills else []
    lines += [f"Fulfilled: {quest}" for quest in done.quests]
    lines += [f"Left undone: {hero.quest}"] if hero.quest else []
    return " ".join(map(sentence, lines))
