"""Returning from death, and the goal that keeps you up."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.games.shattering import death, wounds
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import State, Undeath
from soloslinger.story.tale import Thread

# Each XP is one chance in this many.
CERTAIN = 4


def come_back(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if hero.fate == "alive":
        raise Refused("You are not dead yet.")
    if hero.fate == "dead" or not hero.xp:
        raise Refused(f"{hero.name} is gone for good. Carry on with: soloslinger heir")
    most = min(hero.xp, CERTAIN)
    typed = re.fullmatch(r"(?:(-?[0-9]+)(?: ?xp)?(?: +|$))?(.*)", w.said("what"), re.IGNORECASE)
    assert typed
    stakes = {str(n): f"{n} XP: {n} in {CERTAIN}" for n in range(most, 0, -1)}
    if typed[1] and typed[1] not in stakes:
        raise Refused(f"You can spend from 1 to {most} XP on it.")
    spent = int(typed[1] or w.choose("stake", "How much do you spend?", stakes))
    hero.xp -= spent
    roll = w.roll("Return", f"d{CERTAIN}")
    w.tell(f"You spend {spent} XP against the grave ({roll}).")
    if roll.total > spent:
        w.head(f"{hero.name} does not rise", "dead")
        w.add("**It is not enough.**")
        death.bury(state, w)
        return
    w.add(f"**You return.** {w.colour.text('returns', state.seen)}")
    usual = hero.undead.goal if hero.undead else hero.drive
    goal = typed[2] or w.write("goal", "What is it your will to do?", usual)
    wounds.heal(hero)
    hero.fate, hero.cause, hero.hunger, hero.thirst = "alive", "", 0, 0
    hero.undead = Undeath(goal, pursued=state.day)
    hero.deeds.returns += 1
    state.threads[goal] = Thread("open", "the will that keeps you from the grave")
    w.head(f"{hero.name} returns", "returned", "return")
    w.tell(f"You are **undead**, and this is your will: {sentence(goal)}")
    w.add("Pursue it every day, or roll against death.")


def pursue(state: State, w: Warden) -> None:
    if not (undead := state.gunslinger.undead):
        raise Refused("Only the undead must account for their days.")
    undead.pursued = state.day
    w.head(w.said("what") or "Keeping faith", "pursued", "return")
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
    if w.offer("pursued", f"Did you pursue your will today? ({undead.goal})"):
        w.tell("You have kept faith with your will today.")
        return
    w.tell("A day has gone by, and your will is no nearer done.")
    undead.tally += 1
    wounds.holds_on(w, hero, rules(w.tables).death + undead.tally - 1)
    death.reckon(state, w, "a second time, of a purpose let slip", final=True)
