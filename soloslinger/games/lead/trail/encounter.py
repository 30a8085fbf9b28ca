"""A gunslinger's part in an encounter: saves, bargains, recruits and goals."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import goals
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import choices, duel, fight, odds
from soloslinger.games.lead.combat.opening import open_fight
from soloslinger.games.lead.company import joining
from soloslinger.games.lead.gear import goods, guns, pack
from soloslinger.games.lead.muster import roster
from soloslinger.games.lead.saves import edge_given, named, roll_save
from soloslinger.games.lead.state import Encounter, State
from soloslinger.story.country import scenery
from soloslinger.story.country.events import Step
from soloslinger.story.folk import facing, meetings
from soloslinger.story.folk.facing import Attempt, Manner


def encounter(state: State, w: Warden) -> None:
    facing.face(state, w, MANNER)


def move_on(state: State, w: Warden) -> bool:
    return facing.move_on(state, w, MANNER)


def waiting(state: State) -> Encounter:
    assert state.encounter
    return state.encounter


def save_for(state: State, w: Warden, kind: Attempt) -> tuple[str, int, int]:
    """The ability, its score and the edge."""
    hero, met = state.gunslinger, waiting(state)
    if kind == "talk":
        return "HRT", hero.HRT, -met.wary
    if kind == "hide":
        return "DEX", hero.DEX, ("cover" in state.weather) - met.wary
    return "DEX", hero.DEX, -bool(pack.having(hero, w.tables, "slow"))


def check(state: State, w: Warden, kind: Attempt) -> bool:
    ability, score, edge = save_for(state, w, kind)
    save = roll_save(w, ability, score, edge + edge_given(w))
    w.tell(f"{save}.")
    return save.passed


def terms(state: State, w: Warden, kind: Attempt) -> str:
    ability, score, edge = save_for(state, w, kind)
    return f"{named(w, ability)} save against {score}{['', ', advantage', ', disadvantage'][edge]}"


def answers(state: State, w: Warden) -> dict[str, tuple[str, Step]]:
    hero, met, more = state.gunslinger, waiting(state), dict[str, tuple[str, Step]]()
    if met.takes and not goods.cannot_pay(state, w, met.takes):
        more["deal"] = (goods.COINAGE.label(met), deal)
    more["fight"] = ("Fight", fight.fight)
    harrier = any("harrier" in stats(w.tables, kind).traits for kind in met.foes)
    if harrier and guns.make(w.tables, hero.gun).artefact and not choices.cannot_fire(hero):
        more["duel"] = ("Call them out to a duel", duel.duel)
    return more


def attack(state: State, w: Warden) -> None:
    open_fight(state, w, waiting(state).foes, waiting(state).ambush, met=True)


def talked(state: State, w: Warden) -> None:
    met = waiting(state)
    if met.recruit:
        joining.join(state, w, met.recruit)
    elif met.talks and not met.for_goal:
        meetings.introduce(state, w, met)
        scenery.look_ahead(state, w)
    if met.takes:
        w.page.then = "encounter"
    elif not met.trades:
        settle(state, w)


def hidden(state: State, w: Warden) -> None:
    w.add(w.colour.text("sneak-won" if waiting(state).for_goal else "hide-won", state.seen))
    settle(state, w)


def deal(state: State, w: Warden) -> None:
    goods.COINAGE.deal(state, w, waiting(state), goods.pay, goods.receive)
    settle(state, w)


def settle(state: State, w: Warden) -> None:
    met, state.encounter = state.encounter, None
    if met and met.for_goal:
        goals.achieve(state, w)


MANNER = Manner(
    check, terms, answers, goods.cannot_pay, roster, odds.danger, attack, talked, hidden
)
