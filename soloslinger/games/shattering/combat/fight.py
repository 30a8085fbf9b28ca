"""The fight action: start one if need be, and play its next round."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, find, match
from soloslinger.games.shattering import wounds
from soloslinger.games.shattering.bestiary import roster, stats
from soloslinger.games.shattering.combat import aftermath, melee, odds, rounds
from soloslinger.games.shattering.combat.moves import MOVES
from soloslinger.games.shattering.combat.opening import open_fight
from soloslinger.games.shattering.state import Fight, State
from soloslinger.story.fighting import bouts

ANOTHERS = ("setting", "quick_draw", "enhanced", "diminished", "untrained")


def fight(state: State, w: Warden) -> None:
    read_flags(w)
    if state.fight:
        bouts.resume(w, MOVES)
    elif state.gunslinger.parched:
        raise Refused("You are dying of thirst, and too weak to start a fight.")
    by_flag, foes = bool(w.given("do")), roster(w.tables)
    current = state.fight or open_fight(state, w, *foes.opponents(state, w))
    bouts.head(w, current.round, foes.group_name([foe.kind for foe in current.foes]))
    if not current.round:
        introduce(state, w, current)
    if ending := rounds.play(state, w, current):
        aftermath.finish(state, w, current, ending)
    bouts.go_on(w, over=bool(ending), by_flag=by_flag)


def read_flags(w: Warden) -> None:
    """Now, since a round may not come to need them."""
    if flag := next((key for key in ANOTHERS if w.given(key)), ""):
        raise Refused(f"This game has no --{flag.replace('_', '-')}. See: soloslinger rules fights")
    if w.said("save"):
        ways = {name: way for way, stat in melee.GUARDS.items() for name in (way, stat)}
        w.answers["guard"] = ways[match(w.said("save"), ways, "guard")]
    # A target may end in a place to be hit, as in "bandit 2 leg".
    *who, where = w.said("target").split() or [""]
    if call := find(where, wounds.places(w), partly=False):
        w.answers["call"] = call
    w.answers["target"] = " ".join(who if call else [*who, where])


def introduce(state: State, w: Warden, current: Fight) -> None:
    for kind in dict.fromkeys(foe.kind for foe in current.foes):
        block = stats(w.tables, kind)
        w.tell(f"**{capital(block.name)}** ({block.figures or 'unarmed'}). {block.look}".strip())
    w.add(f"The range is {current.foes[0].range}.")
    if bouts.deliberating(w):
        w.aside(odds.danger(state, w))
