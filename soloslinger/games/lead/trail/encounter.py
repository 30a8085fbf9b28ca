"""A gunslinger's part in an encounter: saves, duels, recruits and goals."""

from functools import partial

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import bestiary, goals
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import choices, duel, duel_odds
from soloslinger.games.lead.company import joining
from soloslinger.games.lead.gear import guns, load
from soloslinger.games.lead.saves import Save, named
from soloslinger.games.lead.state import Encounter, State
from soloslinger.games.lead.trail import tributes
from soloslinger.play import state as shared
from soloslinger.play.encounters import wants
from soloslinger.play.ruleset import Answer, Attempt, Parting, Tribute


def stranger(w: Warden, name: str) -> Encounter:
    figures = bestiary.group(w.tables, "")[0].partition(":")[2]
    return Encounter(name, [f"{name.replace(':', '')}:{figures}"], "hostile", talks=True)


def attempt(state: State, w: Warden, kind: Attempt, edge: int) -> Save:
    hero, met = state.gunslinger, state.encounter
    assert met
    if state.foreseen:
        edge += 1
    if kind == "run":
        return Save(named(w, "DEX"), hero.DEX, load.running_edge(hero, w.tables, edge))
    if met.wary:
        edge -= 1
    if kind == "talk":
        return Save(named(w, "HRT"), hero.HRT, edge)
    if "cover" in state.weather:
        edge += 1
    return Save(named(w, "DEX"), hero.DEX, edge)


def answers(state: State, w: Warden, edge: int) -> dict[str, Answer]:
    hero, met = state.gunslinger, state.encounter
    assert met
    blocks = [stats(w.tables, kind) for kind in met.foes]
    if not any("harrier" in block.traits for block in blocks):
        return {}
    ours = guns.make(w.tables, hero.gun).artefact and not choices.cannot_fire(hero)
    if not (ours and any(map(duel_odds.gun_die, blocks))):
        return {}
    return {"duel": Answer("Call them out to a duel", partial(duel.call_out, state, w, ()))}


def is_person(w: Warden, kind: str) -> bool:
    return "person" in stats(w.tables, kind).traits


def tribute(state: State, w: Warden, item: str) -> Tribute | None:
    assert state.encounter
    match wants.force(w, state.encounter).tribute:
        case "gun" if state.armed:
            return tributes.gun(state, w)
        case "treasure":
            return tributes.treasure(state, w, item)
    return None


def deal_risk(state: State, w: Warden) -> str:
    return ""


def follow_up(state: State, w: Warden, met: shared.Encounter, how: Parting) -> None:
    assert isinstance(met, Encounter)
    if how in ("talk", "choice") and met.recruit:
        if why := joining.no_room(state):
            w.add(why)
        else:
            joining.join(state, w, met.recruit)
    if how != "leave" and met.for_goal and not state.encounter:
        goals.achieve(state, w, told=how == "choice")
