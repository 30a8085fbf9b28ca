"""Your part in an encounter: talking, hiding, dealing and lying in wait."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import bounties, checks, experience
from soloslinger.games.shattering.bestiary import roster, stats
from soloslinger.games.shattering.combat import fight, odds
from soloslinger.games.shattering.combat.opening import open_fight
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import Encounter, Stat, State
from soloslinger.games.shattering.trail import goods, needs
from soloslinger.story.country.events import Step
from soloslinger.story.folk import facing
from soloslinger.story.folk.facing import Manner


def encounter(state: State, w: Warden) -> None:
    facing.face(state, w, MANNER)


def waiting(state: State) -> Encounter:
    assert state.encounter
    return state.encounter


def roll_for(state: State, w: Warden, kind: str) -> tuple[Stat, int, int]:
    """The stat, the difficulty and any bonus."""
    hero, met = state.gunslinger, waiting(state)
    if kind == "talk":
        level = "dire" if met.for_bounty else "hard" if met.reaction == "hostile" else "usual"
        return "CHA", checks.difficulty(w, level), 0
    hard = hero.lame if kind == "run" else kind == "stalk" or met.ambush
    helped = bool(hero.horse) if kind == "run" else "cover" in state.weather
    return "DEX", checks.difficulty(w, "hard" if hard else "usual"), helped * rules(w.tables).edge


def check(state: State, w: Warden, kind: str) -> bool:
    stat, against, bonus = roll_for(state, w, kind)
    tried = checks.check(w, state.gunslinger, stat, against, bonus + checks.edge_given(w))
    w.tell(f"{tried}.")
    return bool(tried)


def terms(state: State, w: Warden, kind: str) -> str:
    stat, against, bonus = roll_for(state, w, kind)
    return f"{stat}, {checks.chance(state.gunslinger.bonus(stat) + bonus, against):.0%}"


def answers(state: State, w: Warden) -> dict[str, tuple[str, Step]]:
    met, more = waiting(state), dict[str, tuple[str, Step]]()
    if met.takes and not goods.cannot_pay(state, w, met.takes):
        more["deal"] = (goods.COINAGE.label(met), deal)
    if not state.gunslinger.parched:
        more["fight"] = ("Fight", fight.fight)
        if not (met.ambush or met.won_over or harmless(state, w)):
            more["stalk"] = (
                f"Stalk ({terms(state, w, 'stalk')}, to fire first from cover)",
                stalk,
            )
    return more


def harmless(state: State, w: Warden) -> bool:
    foes = [stats(w.tables, kind) for kind in waiting(state).foes]
    return all(not foe.gun and foe.weapon.harm == "unarmed" for foe in foes)


def danger(state: State, w: Warden) -> str:
    return "" if harmless(state, w) else odds.danger(state, w)


def attack(state: State, w: Warden) -> None:
    open_fight(state, w, waiting(state).foes, True, "attack")


def stalk(state: State, w: Warden) -> None:
    met, unseen = waiting(state), check(state, w, "stalk")
    w.head(f"Stalking: {met.title}", "success" if unseen else "failure")
    w.add("You have cover, and your aim, and they know nothing." if unseen else "**They see you.**")
    open_fight(state, w, met.foes, True, "stalk" if unseen else "attack")
    w.page.then = "fight"


def talked(state: State, w: Warden) -> None:
    met = waiting(state)
    if met.for_bounty:
        state.encounter = None
        w.add(f"{met.title} comes quietly.")
        experience.earn(state, w, f"taking {met.title}")
        bounties.take(state, w)
        return
    facing.part_friends(state, w)
    if met.talks and state.gunslinger.thirst:
        needs.fill_up(state, w, "They have water to spare.")
    if met.takes and met.gives:
        state.encounter, w.page.then = met, "encounter"


def deal(state: State, w: Warden) -> None:
    met, state.encounter = waiting(state), None
    goods.COINAGE.deal(state, w, met, goods.pay, goods.receive)
    if met.takes and met.takes.fatigue and met.gives and (met.gives.gold or met.gives.lead):
        experience.earn(state, w, "paid work")


MANNER = Manner(check, terms, answers, goods.cannot_pay, roster, danger, attack, talked)
