"""Hunger and thirst, and what else each dawn asks."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import death, gear, undeath, wounds
from soloslinger.games.shattering.state import STARVING, Gunslinger, State
from soloslinger.play.map import land
from soloslinger.play.trail import phases


def eat(hero: Gunslinger, w: Warden, rations: int = 1) -> None:
    if hero.rations >= rations:
        hero.rations, hero.hunger = hero.rations - rations, 0
    else:
        hero.rations, hero.hunger = 0, hero.hunger + 1
        w.add("You go **hungry**.")


def drink(hero: Gunslinger, w: Warden, water: int = 1) -> None:
    if hero.water >= water:
        hero.water, hero.thirst = hero.water - water, 0
        return
    hero.water, hero.thirst = 0, hero.thirst + 1
    w.add("You are **dying of thirst**." if hero.parched else "You go **thirsty**.")


def fill_up(state: State, w: Warden, source: str = "There is water here.") -> None:
    hero = state.gunslinger
    if hero.thirst or hero.water < gear.canteen(hero, w.tables):
        hero.water, hero.thirst = gear.canteen(hero, w.tables), 0
        w.tell(f"{source} You drink, and fill your canteen.")


def end_day(state: State, w: Warden) -> None:
    hero = state.gunslinger
    eat(hero, w, 2 if "cold" in state.weather else 1)
    if land.in_hamlet(state, w.tables):
        fill_up(state, w)
    else:
        drink(hero, w, 2 if "heat" in state.weather else 1)
    for peril, cause in ((thirst, "of thirst"), (starve, "of hunger"), (fester, "of a wound")):
        peril(hero, w)
        if death.check_dead(state, w, cause):
            return
    undeath.end_day(state, w)
    if hero.fate == "alive":
        hero.bruises, hero.blown, hero.gait = 0, False, "walk"
        phases.next_day(state)
        w.tell(f"Day {state.day} dawns.", story=False)


def thirst(hero: Gunslinger, w: Warden) -> None:
    if hero.parched:
        roll = w.roll("Thirst", "d6")
        w.tell(f"Thirst kills {min(hero.thirst, 6)} times in 6 ({roll}).")
        if roll.total <= hero.thirst:
            wounds.kill(w, hero)


def starve(hero: Gunslinger, w: Warden) -> None:
    if hero.hunger >= STARVING:
        w.tell("You are **starving**.")
        wounds.holds_on(w, hero, hero.hunger)


def fester(hero: Gunslinger, w: Warden) -> None:
    if hero.wounded:
        w.tell(w.random.text("fevers"))
        wounds.against_death(w, hero)
