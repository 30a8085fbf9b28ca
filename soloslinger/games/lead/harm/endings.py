"""The end of a life, and the words on its marker."""

from typing import Literal

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, listing, plural
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.state import Companion, Fighter, Gunslinger, State
from soloslinger.play.hero.heirs import remember

NAMED_KILLS = 3


def die(state: State, w: Warden, fighter: Fighter, cause: str) -> None:
    """Kill the gunslinger or a companion. The cause completes "died ...", as in "of poison"."""
    if isinstance(fighter, Companion):
        w.add(f"{fighter.name} is **dead**.")
        fighter.out = "down"
        losses.mourn(state, w, fighter)
    elif state.gunslinger.fate == "alive":
        w.add("You are **dead**.")
        end(state, w, "dead", f"Died {cause}")


def end(state: State, w: Warden, fate: Literal["dead", "mad", "gone", "retired"], how: str) -> None:
    hero = state.gunslinger
    hero.fate = fate
    state.encounter = None
    remember(state, w, f"{hero.background.lower()}, aged {hero.age}", how, deeds(hero, state.day))
    w.page.outcome = fate
    losses.test_order(state, w, hero)
    losses.leave(state, hero)


def deeds(hero: Gunslinger, day: int) -> list[str]:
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
    return lines
