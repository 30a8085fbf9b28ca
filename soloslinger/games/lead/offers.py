"""What makes sense to do now."""

from typing import TypeVar

from soloslinger.engine.warden import Warden
from soloslinger.games.lead import order, pack
from soloslinger.games.lead.company import keeping
from soloslinger.games.lead.quest import ending
from soloslinger.games.lead.state import State
from soloslinger.games.lead.town import gunsmith, hamlet, jobs
from soloslinger.games.lead.trail import rest
from soloslinger.games.lead.weird import doors, ritual
from soloslinger.play import offers as shared
from soloslinger.play.actions import Offer
from soloslinger.play.ruleset import Ruleset

S = TypeVar("S", bound=State)


def offers(game: Ruleset[S], state: S, w: Warden) -> list[Offer]:
    if state.alive and (state.fight or (state.encounter and not state.helpless)):
        return shared.offers(game, state, w, [])
    # Another game of the family lacks some of these actions.
    own = [offer for offer in errands(state, w) if isinstance(state, offer.step.action.state)]
    broken = state.gunslinger.gun.fault in ("damaged", "ruined")
    return shared.offers(game, state, w, own, "gunsmith" if broken else "")


def errands(state: State, w: Warden) -> list[Offer]:
    """What the gunslinger would see to first, and then what this place and company allow."""
    return [
        *ending.offers(state, w),
        *rest.offers(state, w),
        *gunsmith.offers(state, w),
        *pack.offers(state, w),
        *hamlet.offers(state, w),
        *jobs.offers(state, w),
        *ritual.offers(state),
        *doors.offers(state).values(),
        *keeping.offers(state),
        *order.offers(state),
    ]
