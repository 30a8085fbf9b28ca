"""The fight action: start one if need be, and play its next round."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, words
from soloslinger.games.lead.bestiary import stats
from soloslinger.games.lead.combat import aftermath, rounds
from soloslinger.games.lead.combat.choices import MOVES
from soloslinger.games.lead.combat.odds import danger
from soloslinger.games.lead.combat.opening import catches_unawares, open_fight, opponents
from soloslinger.games.lead.muster import group_name
from soloslinger.games.lead.state import Fight, State
from soloslinger.story.fighting import bouts


def fight(state: State, w: Warden) -> None:
    if state.fight:
        bouts.resume(w, MOVES)
    by_flag = bool(w.given("do"))
    if words(w.said("do")) == ["quick", "draw"]:
        w.answers |= {"do": "shoot", "quick_draw": True}
    current = state.fight or begin(state, w)
    if w.given("quick_draw") and not current.surprised:
        raise Refused("Quick Draw beats surprise, and you act first already. See --surprised.")
    bouts.head(w, current.round, group_name(w.tables, [foe.kind for foe in current.foes]))
    if not current.round:
        introduce(state, w, current)
    if ending := rounds.play(state, w, current):
        aftermath.finish(state, w, current, ending)
    bouts.go_on(w, over=bool(ending), by_flag=by_flag)


def begin(state: State, w: Warden) -> Fight:
    kinds, met = opponents(state, w)
    surprised = w.given("surprised")
    if surprised is None:
        surprised = catches_unawares(state, w, kinds, met)
    return open_fight(state, w, kinds, surprised, met)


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
    if bouts.deliberating(w):
        w.aside(danger(state, w))
