"""`odds`: the chances of a fight, a roll or the oracle."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import checks, hint
from soloslinger.games.shattering.bestiary import roster
from soloslinger.games.shattering.combat import odds
from soloslinger.games.shattering.state import State
from soloslinger.story.fighting import chances


def forecast(state: State, w: Warden) -> None:
    topics = {"save": save, "oracle": chances.oracle, "ask": chances.oracle}
    topics.get(chances.topic(w, topics), fight)(state, w)


def fight(state: State, w: Warden) -> None:
    if state.gunslinger.fate != "alive":
        raise Refused(f"{state.gunslinger.name} is dead, and past fighting. {hint(state)}")
    fighting = [foe.kind for foe in state.fight.standing] if state.fight else None
    kinds, present = roster(w.tables).opponents(state, w, fighting)
    result, hurt = odds.simulate(state, w, None if present else kinds, chances.FIGHTS)
    chances.report_fight(w, roster(w.tables).group_name(kinds), result, "shots")
    w.page.lines += filter(None, [odds.needs_doctor(hurt)])
    w.page.data["wounded"] = hurt


def save(state: State, w: Warden) -> None:
    w.answers["foes"], _, more = w.said("foes").partition(" ")
    stat, against, rest = checks.asked_for(w, "foes", more)
    if rest:
        raise Refused("Name a stat and a difficulty, as in: soloslinger odds save DEX 15")
    chance = checks.chance(state.gunslinger.bonus(stat) + checks.edge_given(w), against)
    chances.report(w, f"{stat} against {against}", {"pass": chance, "fail": 1 - chance})
    w.page.data["win"] = chance
