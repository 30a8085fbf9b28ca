"""After Apocryphal Frontier. It is of We Deal in Lead's family, and plays by that game's code."""

from soloslinger.engine.warden import Warden
from soloslinger.games.frontier.state import State
from soloslinger.games.lead import Lead
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import Heirs, Sheets, Values


class Frontier(Lead[State]):
    def create(self, w: Warden, wishes: Wishes) -> State:
        from soloslinger.games.frontier.creation import make_settler
        from soloslinger.games.lead.creation import create

        return create(State, w, make_settler(w, wishes, {}))

    @property
    def sheets(self) -> Sheets[State]:
        from soloslinger.games.frontier import sheet

        return sheet

    @property
    def values(self) -> Values[State]:
        from soloslinger.games.frontier import values

        return values

    @property
    def heirs(self) -> Heirs[State]:
        from soloslinger.games.frontier import heirs

        return heirs


GAME = Frontier("Frontier", State, "story", "lead", "frontier")
