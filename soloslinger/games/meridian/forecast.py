"""`odds`: the chances of a fight, a roll or the oracle."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import checks
from soloslinger.games.meridian.bestiary import roster
from soloslinger.games.meridian.combat import odds
from soloslinger.games.meridian.state import State
from soloslinger.story.fighting import chances


def forecast(state: State, w: Warden) -> None:
    topics = {"save": save, "oracle": chances.oracle, "ask": chances.oracle}
    topics.get(chances.topic(w, topics), fight)(state, w)


def fight(state: State, w: Warden) -> None:
    if not (hero := state.gunslinger).alive:
        raise Refused(f"{hero.name} is {hero.fate}, and past fighting. See: soloslinger heir")
    fighting = [foe.kind for foe in state.fight.standing] if state.fight else None
    kinds, present = roster(w.tables).opponents(state, w, fighting)
    result = odds.simulate(state, w, [] if present else kinds, chances.FIGHTS)
    chances.report_fight(w, roster(w.tables).group_name(kinds), result, "bullets")


def save(state: State, w: Warden) -> None:
    w.answers["foes"], _, more = w.said("foes").partition(" ")
    asked, rest = checks.asked_for(state.gunslinger, w, "foes", more)
    if rest:
        raise Refused("Name an attribute and a target, as in: soloslinger odds save wits 10")
    chances.report(w, str(asked), {"pass": asked.chance, "fail": 1 - asked.chance})
    w.page.data["win"] = asked.chance
