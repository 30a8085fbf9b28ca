"""The end of a life, and the words on its marker."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, listing
from soloslinger.games.shattering.state import State
from soloslinger.play.hero import heirs


def reckon(state: State, w: Warden, cause: str, *, final: bool = False) -> bool:
    """Whether you have died. The cause completes "Died ...", as in "of thirst"."""
    hero = state.gunslinger
    if hero.out != "dead":
        return False
    hero.fate, hero.cause, hero.out = "slain", cause, ""
    state.encounter = state.fight = None
    w.page.outcome, w.page.then = "dead", ""
    if hero.xp and not final:
        w.tell(f"You have {hero.xp} XP, and something in you is not finished.")
        w.page.theme = "slain"
    else:
        bury(state, w)
    return True


def bury(state: State, w: Warden) -> None:
    hero, done = state.gunslinger, state.gunslinger.deeds
    if hero.undead and (thread := state.threads.get(hero.undead.goal)) and thread.status == "open":
        thread.status = "abandoned"
    hero.fate, hero.undead = "dead", None
    deeds = [
        f"Lasted {counted(state.day - done.since + 1, 'day')}",
        done.miles and f"covered {done.miles} miles",
        done.fights and f"won {counted(done.fights, 'fight')}",
        done.kills and f"killed {done.kills}",
        done.bounties and f"brought in {counted(done.bounties, 'outlaw')}",
        done.returns and f"came back from {counted(done.returns, 'death')}",
    ]
    who = f"{hero.background.lower()}, aged {hero.age}"
    told = listing(deed for deed in deeds if isinstance(deed, str))
    heirs.remember(state, w, who, f"Died {hero.cause}", [told])
