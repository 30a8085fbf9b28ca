"""After the last round: the fallen, the spoils and the Die of Fate."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital
from soloslinger.games.lead import goals
from soloslinger.games.lead.bestiary import roster, stats
from soloslinger.games.lead.combat import choices, damage
from soloslinger.games.lead.company import wages
from soloslinger.games.lead.gear import load, relics
from soloslinger.games.lead.harm import dawn, endings
from soloslinger.games.lead.rules import rules
from soloslinger.games.lead.state import Fight, State
from soloslinger.play.people import tagalongs
from soloslinger.play.ruleset import Ending
from soloslinger.play.trail import phases


def finish(state: State, w: Warden, ending: Ending, duel: bool = False) -> None:
    assert state.fight
    hero, fight = state.gunslinger, state.fight
    state.fight = None
    cause = "in a duel" if duel else f"fighting {roster(w.tables).against(fight)}"
    if ending != "victory":
        for ally in [ally for ally in state.company if ally.out == "down"]:
            w.tell(f"There is nobody to go back for {ally.name}.")
            endings.die(state, w, ally, cause)
    if hero.fate == "alive":
        w.page.outcome = w.page.theme = ending
        if ending == "victory":
            win(state, w, fight, duel)
        elif ending == "retreat":
            if state.came_from:
                state.within_reach = []
            phases.fall_back(state, w)
        else:
            face_death(state, w, cause)
    for fighter in state.side:
        fighter.out, fighter.stunned, fighter.next_attack = "", False, ""
    for gun in (hero.gun, *(ally.gun for ally in state.company)):
        if gun and gun.fault == "jammed":
            gun.fault = ""


def win(state: State, w: Warden, fight: Fight, duel: bool) -> None:
    hero = state.gunslinger
    w.tell(f"**The {'duel' if duel else 'fight'} is won.**")
    for fighter in state.side:
        if fighter.out == "down" and fighter is hero:
            w.add(f"{rescuers(state)} you back from the edge.")
        elif fighter.out == "down":
            w.add(f"{fighter.name} will live.")
    loot(state, w, fight)
    tagalongs.scrounge(state, w)
    relics.grow(state, w)
    knew = choices.has_specials(hero, w)
    if duel:
        hero.deeds.duels += 1
    else:
        hero.deeds.fights += 1
    if hero.untrained:
        hero.untrained = False
        w.add("The gun has accepted you: you are a gunslinger now.")
    if choices.has_specials(hero, w) and not knew and (name := choices.special_name(hero, w)):
        w.add(f"You have learned **{name}**, your gun's special attack.")
    if fight.for_goal:
        goals.achieve(state, w)


def rescuers(state: State) -> str:
    """Who drags a fallen gunslinger to safety, with the verb."""
    able = [ally.name for ally in state.company if ally.standing]
    return f"{capital(able[0])} drags" if len(able) == 1 else "Your friends drag"


def loot(state: State, w: Warden, fight: Fight) -> None:
    dead = [foe for foe in fight.foes if foe.out == "dead"]
    people = [foe for foe in dead if "person" in stats(w.tables, foe.kind).traits]
    if not people:
        return
    rolls = [w.roll(f"{foe.name}'s Lead", rules(w.tables).loot) for foe in people]
    lead = sum(roll.total for roll in rolls)
    state.gunslinger.lead += lead
    w.add(f"You take {lead} Lead from the dead ({'; '.join(map(str, rolls))}).", story=False)
    wages.share(state, w, lead)


def mishap(state: State, w: Warden, amount: int, cause: str) -> None:
    """Damage the gunslinger outside a fight."""
    hero = state.gunslinger
    damage.hurt(state, w, hero, amount, cause)
    if hero.out and any(ally.standing for ally in state.company):
        w.add(f"{rescuers(state)} you clear.")
    elif hero.out:
        face_death(state, w, cause)
    hero.out = ""


def face_death(state: State, w: Warden, cause: str) -> None:
    """The fate of a gunslinger who is down, with nobody standing by."""
    hero = state.gunslinger
    w.page.outcome, w.page.theme = "down", "defeat"
    if kit := load.having(hero, w.tables, "aid"):
        load.remove(hero, w.tables, kit)
        w.tell(f"They leave you for dead. Alone, you use up the {kit.name.lower()}, and live.")
        return
    roll = w.roll("Die of Fate", "d6")
    w.tell(f"The Die of Fate ({roll}).", story=False)
    if roll.total < rules(w.tables).survives:
        endings.die(state, w, hero, cause)
        return
    hero.lead = 0
    hero.out = ""
    w.page.outcome = "left for dead"
    w.add(f"You are **left for dead**. {w.random.text('left-for-dead')}")
    dawn.break_day(state, w)
