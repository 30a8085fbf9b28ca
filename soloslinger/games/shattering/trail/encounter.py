"""The hero's part in an encounter: the rolls, lying in wait, and what comes of it."""

from functools import partial
from typing import Literal

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import bestiary, bounties, checks, experience
from soloslinger.games.shattering.combat.opening import set_up
from soloslinger.games.shattering.saves import Save
from soloslinger.games.shattering.state import Encounter, State
from soloslinger.games.shattering.trail import needs
from soloslinger.play import state as shared
from soloslinger.play.ruleset import Answer, Attempt, Orders, Parting


def stranger(w: Warden, name: str) -> Encounter:
    return Encounter(name, [f"{name}: {bestiary.stranger(w.tables)}"], "hostile", talks=True)


def attempt(state: State, w: Warden, kind: Attempt | Literal["stalk"], edge: int) -> Save:
    hero, met = state.gunslinger, state.encounter
    assert met
    if kind == "talk":
        level = "hard" if met.reaction == "hostile" else "usual"
        if met.for_bounty:
            level = "dire"
        return Save(hero, "CHA", checks.difficulty(w, level), checks.edge_bonus(w, edge))
    if kind == "run":
        hard = hero.lame
        helped = bool(hero.horse)
    else:
        hard = kind == "stalk" or met.ambush
        helped = "cover" in state.weather
    if helped:
        edge += 1
    against = checks.difficulty(w, "hard" if hard else "usual")
    return Save(hero, "DEX", against, checks.edge_bonus(w, edge))


def answers(state: State, w: Warden, edge: int) -> dict[str, Answer]:
    met = state.encounter
    assert met
    if state.gunslinger.parched or met.ambush or met.won_over or harmless(w, met):
        return {}
    save = attempt(state, w, "stalk", edge)
    stakes = f"{save.terms}, to fire first from cover"
    return {"stalk": Answer("Stalk", partial(stalk, state, w, met, save), stakes, save.chance)}


def harmless(w: Warden, met: Encounter) -> bool:
    foes = [bestiary.stats(w.tables, kind) for kind in met.foes]
    return all(not foe.gun and foe.weapon.harm == "unarmed" for foe in foes)


def stalk(state: State, w: Warden, met: Encounter, save: Save) -> None:
    unseen = save.roll(w)
    w.head(f"Stalking: {met.title}", "success" if unseen else "failure")
    w.add("You have cover, and your aim, and they know nothing." if unseen else "**They see you.**")
    set_up(state, w, met.foes, True, Orders(), "stalk" if unseen else "attack")
    w.page.then = "fight"


def is_person(w: Warden, kind: str) -> bool:
    return not bestiary.stats(w.tables, kind).traits & {"beast", "relentless"}


def tribute(state: State, w: Warden, item: str) -> None:
    """Every want here is met with plain goods."""


def deal_risk(state: State, w: Warden) -> str:
    """A bargain here costs its price and no more."""
    return ""


def follow_up(state: State, w: Warden, met: shared.Encounter, how: Parting) -> None:
    paid = met.gives and (met.gives.gold or met.gives.lead)
    if how == "talk":
        talked(state, w, met)
    elif how == "deal" and met.takes and met.takes.fatigue and paid:
        experience.earn(state, w, "paid work")


def talked(state: State, w: Warden, met: shared.Encounter) -> None:
    # Those who only wanted a toll have been talked out of it.
    if not met.gives:
        state.encounter, w.page.then = None, ""
    if met.sought:
        w.add(f"{met.title} comes quietly.")
        experience.earn(state, w, f"taking {met.title}")
        bounties.take(state, w)
    elif met.talks and state.gunslinger.thirst:
        needs.fill_up(state, w, "They have water to spare.")
