"""The end of a life, and the words on its marker."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import counted, listing
from soloslinger.games.shattering.state import State
from soloslinger.play.hero import heirs
from soloslinger.play.sheet import flagged


def check_dead(state: State, w: Warden, cause: str, *, final: bool = False) -> bool:
    """End the life of a hero who is marked dead. Gives whether they were.

    The cause completes "Died ...", as in "of thirst".
    """
    hero = state.gunslinger
    if hero.out != "dead":
        return False
    hero.fate, hero.cause, hero.out = "slain", cause, ""
    state.encounter = state.fight = None
    w.page.outcome, w.page.then = "dead", ""
    if hero.xp and not final:
        w.tell("Something in you is not finished.")
        w.add(f"You have {hero.xp} XP to spend on it.", story=False)
        w.page.theme = "slain"
    else:
        bury(state, w)
    return True


def bury(state: State, w: Warden) -> None:
    hero, done = state.gunslinger, state.gunslinger.deeds
    thread = state.threads.get(hero.undead.goal) if hero.undead else None
    if thread and thread.status == "open":
        thread.status = "abandoned"
    hero.fate, hero.undead = "dead", None
    lasted = f"Lasted {counted(state.day - done.since + 1, 'day')}"
    deeds = {
        f"covered {done.miles} miles": done.miles,
        f"won {counted(done.fights, 'fight')}": done.fights,
        f"killed {done.kills}": done.kills,
        f"brought in {counted(done.bounties, 'outlaw')}": done.bounties,
        f"came back from {counted(done.returns, 'death')}": done.returns,
    }
    who = f"{hero.background.lower()}, aged {hero.age}"
    told = listing([lasted, *flagged(deeds)])
    heirs.remember(state, w, who, f"Died {hero.cause}", [told])
