"""The fight action: start one if need be, and play its next round."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, find, words
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import aftermath, rounds
from soloslinger.games.lead.combat.choices import MOVES
from soloslinger.games.lead.combat.odds import danger
from soloslinger.games.lead.combat.opening import catches_unawares, open_fight, opponents
from soloslinger.games.lead.muster import group_name
from soloslinger.games.lead.state import RANGES, Fight, State


def fight(state: State, w: Warden) -> None:
    if state.fight and not w.given("do") and find(w.said("foes"), MOVES, partly=False):
        w.answers["do"] = w.answers.pop("foes")
    if state.fight and w.given("foes"):
        raise Refused("You are already in a fight. Play its next round with: soloslinger fight")
    by_flag = bool(w.given("do"))
    if words(w.said("do")) == ["quick", "draw"]:
        w.answers |= {"do": "shoot", "quick_draw": True}
    current = state.fight or begin(state, w)
    if w.given("quick_draw") and not current.surprised:
        raise Refused("Quick Draw beats surprise, and you act first already. See --surprised.")
    against = group_name(w.tables, [foe.kind for foe in current.foes])
    w.page.kind = "fight"
    w.head(f"Round {current.round + 1}" if current.round else f"A fight with {against}")
    if not current.round:
        introduce(state, w, current)
    if ending := rounds.play(state, w, current):
        aftermath.finish(state, w, current, ending)
    elif w.given("auto"):
        w.page.again = "fight"
    elif not by_flag:
        w.page.then = "fight"
    for key in ("foes", "target", "item", "quick_draw"):
        w.answers.pop(key, None)


def begin(state: State, w: Warden) -> Fight:
    kinds, met = opponents(state, w)
    surprised = w.given("surprised")
    if surprised is None:
        surprised = catches_unawares(state, w, kinds, met)
    distance = w.choose("range", "", RANGES, what="range") if w.given("range") else ""
    return open_fight(
        state, w, kinds, surprised, met, next((r for r in RANGES if r == distance), None)
    )


def introduce(state: State, w: Warden, current: Fight) -> None:
    for kind in dict.fromkeys(foe.kind for foe in current.foes):
        block = stats(w.tables, kind)
        figures = ", ".join([block.page.stats.strip(), *block.page.abilities]).replace(
            ", person", ""
        )
        w.tell(
            f"**{capital(block.name)}** ({figures}). {block.page.look} {block.page.habit}".strip()
        )
    w.add(f"The range is {current.foes[0].range}.")
    if w.asking and not w.given("auto") and not w.given("do"):
        w.aside(danger(state, w))
