"""What makes sense to do now, besides what every game offers."""

from soloslinger.engine.warden import Warden
from soloslinger.games.shattering import care, checks, experience, riding, undeath
from soloslinger.games.shattering.rules import rules
from soloslinger.games.shattering.state import GAITS, State
from soloslinger.play import offers as shared
from soloslinger.play.actions import Offer, as_answers
from soloslinger.play.map import land
from soloslinger.play.ruleset import Ruleset
from soloslinger.play.trade import town
from soloslinger.play.trail import rides
from soloslinger.play.trail.rest import rest
from soloslinger.play.trail.travel import travel


def offers(game: Ruleset[State], state: State, w: Warden) -> list[Offer]:
    answers = as_answers(pressing(game, state, w))
    found = shared.offers(
        game, state, w, answers + (errands(game, state, w) if state.alive else [])
    )
    needless = [offer.step for offer in answers]
    # A doctor is a landmark, but no one to be faced.
    if state.landmarks().get(state.here, "").startswith("Doctor") and not state.outlaw_here():
        needless.append(travel("explore"))
    return [offer for offer in found if offer.kind != "errand" or offer.step not in needless]


def pressing(game: Ruleset[State], state: State, w: Warden) -> list[Offer]:
    """The answers to whichever of this game's own troubles the state is waiting on."""
    hero = state.gunslinger
    if not state.alive:
        return list(undeath.offers(state).values())
    if hero.bleeding:
        return [Offer("Stop the bleeding", care.aid())]
    if hero.parched:
        return [*meal(state, w), Offer("Wait to be found", rest("night"))]
    return treatment(game, state, w)


def meal(state: State, w: Warden) -> list[Offer]:
    hero = state.gunslinger
    water = hero.water or land.in_hamlet(state, w.tables)
    wanted = (hero.hunger and hero.rations) or (hero.thirst and water)
    return [Offer("Eat and drink", rest("breather"))] if wanted else []


def treatment(game: Ruleset[State], state: State, w: Warden) -> list[Offer]:
    hero, spot = state.gunslinger, state.doctor()
    if not hero.wounded:
        return []
    if spot == state.here:
        return [Offer("See the doctor", rest("doctor"), "a few days, and a fee")]
    chance = checks.chance(hero.CHA, rules(w.tables).untrained)
    tend = Offer("Treat the wound yourself", care.tend(), "or roll against death", chance)
    if not spot:
        return [tend]
    # The quicker way comes first.
    return [*reversed(rides.ways_to(game, state, w, spot, "Doctor")), tend]


def errands(game: Ruleset[State], state: State, w: Warden) -> list[Offer]:
    hero = state.gunslinger
    found = treatment(game, state, w) + meal(state, w)
    if hero.wounded and state.doctor() != state.here and not riding.why_not(hero, w):
        faster = GAITS[GAITS.index(hero.gait) + 1 :]
        found += [offer for gait, offer in riding.offers(hero, w).items() if gait in faster]
    if undeath.owing(state):
        found.append(Offer("Pursue your will", undeath.pursue()))
    if state.phase == "night":
        found.append(Offer("Sleep", rest("night")))
    if land.in_hamlet(state, w.tables) and not state.hunted():
        found.append(Offer("Read the posters", town.job()))
    # The last point is the way back from death.
    if hero.xp > 1:
        found += experience.offers(state, w).values()
    return found
