"""Returning from death, and the goal that keeps you up."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.games.shattering import death, wounds
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import State, Undeath
from soloslinger.play.actions import Offer, action, labels
from soloslinger.play.state import Thread

# Each XP is one chance in this many.
CERTAIN = 4


def offers(state: State) -> dict[str, Offer]:
    """Each stake that the slain could lay on returning, the highest first."""
    hero = state.gunslinger
    most = min(hero.xp, CERTAIN) if hero.fate == "slain" else 0
    return {
        str(xp): Offer(
            f"Spend {xp} XP", come_back(str(xp)), chance=xp / CERTAIN, group="Return from death"
        )
        for xp in range(most, 0, -1)
    }


@action("return", State)
def come_back(state: State, w: Warden, what: str = "") -> None:
    hero = state.gunslinger
    if hero.fate == "alive":
        raise Refused("You are not dead yet.")
    if hero.fate == "dead" or not hero.xp:
        raise Refused(f"{hero.name} is gone for good. Carry on with: soloslinger heir")
    typed = re.fullmatch(r"(?:(-?[0-9]+)(?: ?xp)?(?: +|$))?(.*)", what, re.IGNORECASE)
    assert typed
    stakes = labels(offers(state))
    if typed[1] and typed[1] not in stakes:
        raise Refused(f"You can spend from 1 to {len(stakes)} XP on it.")
    spent = int(typed[1] or w.choose("How much do you spend?", stakes))
    hero.xp -= spent
    roll = w.roll("Return", f"d{CERTAIN}")
    w.tell(f"You spend {spent} XP against the grave ({roll}).", story=False)
    if roll.total > spent:
        w.head(f"{hero.name} does not rise", "dead")
        w.add("**The grave keeps you.**")
        death.bury(state, w)
        return
    w.add(f"**You return.** {w.random.text('returns', state.seen)}")
    usual = hero.undead.goal if hero.undead else hero.drive
    goal = typed[2] or w.write("What is it your will to do?", default=usual)
    wounds.heal(hero)
    hero.fate, hero.cause, hero.hunger, hero.thirst = "alive", "", 0, 0
    hero.undead = Undeath(goal, pursued=state.day)
    hero.deeds.returns += 1
    state.threads[goal] = Thread("open", "the will that keeps you from the grave")
    w.head(f"{hero.name} returns", "returned", "return")
    w.tell(f"You are **undead**, and this is your will: {sentence(goal)}")
    w.add("Pursue it every day, or roll against death.", story=False)


@action("pursue", State, "calm")
def pursue(state: State, w: Warden, what: str = "") -> None:
    if not (undead := state.gunslinger.undead):
        raise Refused("Only the undead must account for their days.")
    undead.pursued = state.day
    w.head(what or "Keeping faith", "pursued", "return")
    w.tell(f"Today you have pursued your will: {sentence(undead.goal)}")


def owing(state: State) -> Undeath | None:
    """The undeath, if today would end in a roll for it."""
    undead = state.gunslinger.undead
    return undead if undead and undead.pursued != state.day else None


def end_day(state: State, w: Warden) -> None:
    hero = state.gunslinger
    thread = hero.undead and state.threads.get(hero.undead.goal)
    if thread and thread.status == "closed":
        hero.undead = None
        w.tell("Your will is done. In the night your heart starts again, and you are **alive**.")
    if not (undead := owing(state)):
        return
    if w.agrees(f"Did you pursue your will today? ({undead.goal})"):
        w.tell("You have kept faith with your will today.")
        return
    w.tell("A day has gone by, and your will is no nearer done.")
    undead.tally += 1
    wounds.holds_on(w, hero, rules(w.tables).death + undead.tally - 1)
    death.check_dead(state, w, "a second time, of a purpose let slip", final=True)
