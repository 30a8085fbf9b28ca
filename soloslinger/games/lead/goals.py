"""What waits in a hex: here, the one who calls in dreams."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.state import State


def achieve(state: State, w: Warden) -> None:
    state.goals.pop(state.here, None)
