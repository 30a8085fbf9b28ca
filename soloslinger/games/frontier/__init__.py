"""After Apocryphal Frontier. It is of We Deal in Lead's family, and plays by that game's code."""

from soloslinger.engine.warden import Warden
from soloslinger.games.frontier import heirs, lackeys, sheet, values
from soloslinger.games.frontier.state import State
from soloslinger.games.lead import Lead
from soloslinger.play.actions import Offer
from soloslinger.play.game import Wishes
from soloslinger.play.ruleset import Heirs, Sheets, Values, Verb


class Frontier(Lead[State]):
    sheets: Sheets[State] = sheet
    values: Values[State] = values
    heirs: Heirs[State] = heirs

    def create(self, w: Warden, wishes: Wishes) -> State:
        # Even a module that is never run takes time to find, and few commands make a hero.
        from soloslinger.games.frontier.creation import make_settler
        from soloslinger.games.lead.creation import create

        return create(State, w, make_settler(w, wishes, {}))

    def offers(self, state: State, w: Warden) -> list[Offer]:
        found = super().offers(state, w)
        busy = state.fight or state.encounter or state.helpless or not state.alive
        return found if busy else found + lackeys.offers(state, w.tables)

    def verbs(self) -> list[Verb]:
        return [
            *super().verbs(),
            Verb(lackeys.hand, "Give a lackey something to carry: do hand rope"),
            Verb(lackeys.fetch, "Take something back from a lackey: do fetch rope"),
        ]


GAME = Frontier("Frontier", State, "story", "lead", "frontier")
