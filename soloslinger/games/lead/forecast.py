"""`odds`: the chances of a fight, a save, the oracle, a duel or a ritual."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead.combat import exact, odds
from soloslinger.games.lead.combat.opening import opponents
from soloslinger.games.lead.muster import group_name, roster
from soloslinger.games.lead.saves import choose_ability, edge_given, named
from soloslinger.games.lead.state import State
from soloslinger.games.lead.weird import ritual
from soloslinger.story.fighting import chances


def forecast(state: State, w: Warden) -> None:
    topics = {
        "save": save,
        "duel": duel,
        "ritual": rite,
        "oracle": chances.oracle,
        "ask": chances.oracle,
    }
    topics.get(chances.topic(w, topics), fight)(state, w)


def fight(state: State, w: Warden) -> None:
    if state.gunslinger.fate != "alive":
        raise Refused(f"{state.gunslinger.name} has fought their last fight. See: soloslinger heir")
    fighting = [foe.kind for foe in state.fight.standing] if state.fight else None
    kinds, present = roster(w.tables).opponents(state, w, fighting)
    result = odds.simulate(state, w, None if present else kinds, chances.FIGHTS)
    chances.report_fight(w, group_name(w.tables, kinds), result, "Lead")


def save(state: State, w: Warden) -> None:
    ability = choose_ability(w, "foes")
    score = getattr(state.gunslinger, ability)
    chance = exact.save_chance(score, edge_given(w))
    chances.report(
        w, f"A {named(w, ability)} save against {score}", {"pass": chance, "fail": 1 - chance}
    )
    w.page.data["win"] = chance


def duel(state: State, w: Warden) -> None:
    foe = exact.duellist(w, kinds := opponents(state, w)[0])
    w.head(f"A duel with {foe.name}")
    w.tell(exact.duel_warning(state, w, foe, len(kinds)))
    w.page.data = exact.duel(state, w, foe)


def rite(state: State, w: Warden) -> None:
    begins = exact.save_chance(state.gunslinger.HRT, int(ritual.together(state, w)))
    rows = chances.by_row(w, "ritual", bonus=ritual.difficulty(w))
    shares = {"it does not begin": 1 - begins} | {text: begins * p for text, p in rows.items()}
    chances.report(w, "A ritual", shares)
