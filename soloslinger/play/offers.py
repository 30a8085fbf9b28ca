"""The one list of what can be done now, behind every menu and hint."""

from soloslinger.engine.warden import Warden
from soloslinger.play.actions import Offer, as_answers
from soloslinger.play.choices import choose, trying
from soloslinger.play.encounters import answers, parley
from soloslinger.play.fights import fight
from soloslinger.play.hero import heirs
from soloslinger.play.prompts import standing
from soloslinger.play.ruleset import Ruleset, S
from soloslinger.play.sites import moving
from soloslinger.play.trade import pack, town
from soloslinger.play.trail import rest, rides, travel


def offers(
    game: Ruleset[S], state: S, w: Warden, errands: list[Offer], needed: str = ""
) -> list[Offer]:
    """All that can be done now, with the game's own `errands`.

    `needed` is the mark of a place that is worth riding for.
    """
    if not state.alive:
        found = errands + as_answers(list(heirs.offers(game, state).values()))
    elif state.fight:
        found = as_answers(fight.offers(game, state, w))
    elif state.encounter and not game.bars(state, answers.encounter):
        found = as_answers(list(answers.offers(game, state, w).values()))
        found += parley.offers(state)
        if state.encounter.trades:
            found += town.offers(game, state, w)
    else:
        found = on_the_trail(game, state, w, errands, needed)
    if not game.bars(state, choose.choose):
        own = [*choose.offers(game, state, w).values(), *choose.question(state, w)]
        found = [*own, *found, trying.offer(game, state, w)]
    return [offer for offer in found if not game.bars(state, offer.step.action)] + standing.offers()


def on_the_trail(
    game: Ruleset[S], state: S, w: Warden, errands: list[Offer], needed: str
) -> list[Offer]:
    long_rides = [] if state.site or state.faced() else rides.offers(game, state, w, needed)
    facing = []
    inside = w.preferences.choices and moving.waits(state)
    if state.here in state.landmarks() and not (inside or state.faced()):
        facing.append(
            Offer("Face what waits here", travel.travel("explore"), game.strain(state, w))
        )
    if state.phase == "night":
        found = [*facing, *errands, *long_rides]
    else:
        found = [*long_rides, *facing, *errands]
    found += parley.offers(state)
    if not game.pack.cannot_reload(state, w.tables):
        found.append(Offer("Reload", pack.reload()))
    found += town.offers(game, state, w)
    return [*found, *travel.ways(game, state, w).values(), *rest.offers(game, state, w).values()]
