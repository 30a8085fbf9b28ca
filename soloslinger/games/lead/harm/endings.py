"""The end of a life, and the words on its marker."""

from typing import Literal

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, counted, listing
from soloslinger.games.lead.company import losses
from soloslinger.games.lead.state import Companion, Fighter, Gunslinger, State
from soloslinger.play.hero.heirs import remember
from soloslinger.play.sheet import flagged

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


def killed(name: str, count: int) -> str:
    if count > 1:
        return counted(count, name)
    return article(name) if name.islower() else name


def deeds(hero: Gunslinger, day: int) -> list[str]:
    done = hero.deeds
    most = sorted(done.slain.items(), key=lambda kill: -kill[1])
    kills = [killed(name, count) for name, count in most[:NAMED_KILLS]]
    if others := sum(count for _, count in most[NAMED_KILLS:]):
        kills.append(f"{others} more")
    how = "Was on the road" if hero.gun.fault == "lost" else f"Carried the {hero.gun.name.lower()}"
    carried = f"{how} {counted(day - done.since + 1, 'day')}"
    feats = {
        f"rode {done.miles} miles": done.miles,
        f"won {counted(done.fights, 'fight')}": done.fights,
        f"won {counted(done.duels, 'duel')}": done.duels,
        f"worked {counted(done.rituals, 'ritual')}": done.rituals,
        f"passed through {counted(done.doors, 'door')}": done.doors,
    }
    lines = [listing([carried, *flagged(feats)])]
    if kills:
        lines.append(f"Killed: {listing(kills)}")
    lines += [f"Fulfilled: {quest}" for quest in done.quests]
    if hero.quest:
        lines.append(f"Left undone: {hero.quest}")
    return lines
