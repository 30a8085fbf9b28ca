"""Fame and Honor, which the player moves with `set`."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.frontier import gauges
from soloslinger.games.frontier.state import State
from soloslinger.games.lead import amend as lead


def amend(state: State, w: Warden) -> None:
    fame = state.gunslinger.fame
    lead.amend(state, w, gauges)
    if state.gunslinger.fame < fame:
        raise Refused(f"Fame only rises, and yours is {fame}. To take back a mistake, use undo.")
