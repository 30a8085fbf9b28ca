"""`travel --to`: riding, camping and sleeping until something needs a decision."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.games.lead import hardship
from soloslinger.games.lead.gear import pack
from soloslinger.games.lead.state import State
from soloslinger.games.lead.trail import rest
from soloslinger.story import routes


def next_way(state: State, w: Warden) -> str:
    """The direction for this phase, or none if the phase went on resting."""
    if w.said("way"):
        raise Refused("Give a direction or --to, not both.")
    goal = w.answers["to"] = routes.place_named(state, w.said("to"))
    if goal == state.here:
        raise Refused("You are there already. To look about, use: soloslinger travel explore")
    w.answers |= {"hunger": w.given("hunger") or "eat", "reload": False}
    if state.phase == "night" or state.gunslinger.exhausted:
        w.answers["kind"] = "night" if state.phase in ("evening", "night") else "camp"
        w.page.kind = "rest"
        rest.rest(state, w)
        return ""
    return routes.next_way(state, goal)


def go_on(state: State, w: Warden) -> None:
    hero = state.gunslinger
    if state.here == w.said("to") or state.encounter or state.fight or not hero.standing:
        return
    reasons = {
        "you have no food for the night": state.phase == "night"
        and hero.rations < hardship.meal(state),
        "you are deprived": hero.deprived,
        "you are poisoned": hero.poisoned and state.phase == "night",
        "your pack is full": pack.burdened(hero, w.tables),
        "there is something here that you might take": state.within_reach,
    }
    if stop := next((reason for reason, holds in reasons.items() if holds), ""):
        w.tell(f"You draw up: {stop}.")
    w.page.again = not stop
