"""A journal for any other game, or for a story with none: no sheet, no map and no gunslinger."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.play.actions import Offer, action
from soloslinger.play.game import Game, Wishes
from soloslinger.play.people import promises
from soloslinger.play.prompts import standing
from soloslinger.play.state import Story


class State(Story, kw_only=True):
    """Nothing but what every story has."""


@action("rest", State)
def rest(state: State, w: Warden) -> None:
    state.day += 1
    w.head(f"The end of day {state.day - 1}", theme="night")
    w.tell(f"Day {state.day} dawns.", story=False)
    promises.come_due(state, w)


class NoRules(Game[State]):
    def create(self, w: Warden, wishes: Wishes) -> State:
        if wishes != Wishes():
            raise Refused("With no rules there is no gunslinger to make. Add people with: cast add")
        w.head("The story begins", theme="chapter")
        w.tell("Ask the oracle, draw a card, or just write.")
        return State(day=1)

    def offers(self, state: State, w: Warden) -> list[Offer]:
        return [Offer("Rest", rest(), "begin a new day", kind="standing"), *standing.offers()]


GAME = NoRules("soloslinger", State, "story")
