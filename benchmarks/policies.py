"""Ways of playing. Each sees only what a player does: the sheet and the offers."""

from random import Random

from soloslinger.games.lead.state import State
from soloslinger.play.actions import Offer
from soloslinger.play.choices.trying import try_

# What a careful player thinks of each word in the stakes: if it is certain, and if it is risked.
FEARS = {"grave harm": 5, "harm": 2, "it will hurt": 2, "a fight": 4, "ill will": 1, "a loss": 1}
FEARS |= {"crosses someone": 1, "at stake": 2, "gives it up": 6, "failing it": 4, "a phase": 0.3}
FEARS |= {"ration": 0.4, "Lead": 0.4, "Fatigue": 0.8, "a promise": 0.5}
FEARS |= {"your rival": 0.7, "noisy": 0.6, "the alarm": 0.8, "the Quest fails": 9}
GIVING_UP = 5
USUAL = {"Talk": 2.5, "Talk it down": 3, "Hide or sneak": 3, "Run": 4}
NEEDS = ("Lie in a healer's care", "Have the poison drawn", "Repair the gun", "Reload")
NEEDS += ("Take a breather", "Camp")


def dread(offer: Offer, state: State) -> float:
    """How bad an offer looks."""
    if offer.label in ("Fight", "Call them out to a duel"):
        return 4
    if wandering(offer, state):
        return 7 if offer.label.startswith("Leave") else 5
    if offer.label.startswith(("North:", "East:", "South:", "West:")):
        return 0.7
    if offer.label == "Leave":
        return 9 if state.encounter and state.encounter.for_goal else 1.2
    miss = 0.5 if offer.chance is None else 1 - offer.chance
    if offer.label in USUAL:
        return 0.3 + miss * USUAL[offer.label]
    certain, _, risked = offer.stakes.partition("risks ")
    return sum(fear * ((word in certain) + miss * (word in risked)) for word, fear in FEARS.items())


def wandering(offer: Offer, state: State) -> bool:
    """Whether it only leads out of a site, or back through it."""
    return offer.label.startswith(("Leave ", "Run for")) or ", back to: " in offer.label


def careful(offers: list[Offer], state: State, random: Random) -> Offer:
    # A little whim, or the same scene would always go the same way.
    return min(offers, key=lambda offer: dread(offer, state) + random.random() / 2)


def reckless(offers: list[Offer], state: State, random: Random) -> Offer:
    bold = [offer for offer in offers if dread(offer, state) < GIVING_UP] or offers
    return max(bold, key=lambda offer: dread(offer, state) + random.random() / 2)


def first(offers: list[Offer], state: State, random: Random) -> Offer:
    return offers[0]


def at_random(offers: list[Offer], state: State, random: Random) -> Offer:
    return random.choice(offers)


def always_try(offers: list[Offer], state: State, random: Random) -> Offer:
    """The best ability, to get past. Once that is spent, it plays carefully."""
    best = max(("STR", "DEX", "HRT"), key=lambda name: getattr(state.gunslinger, name))
    return Offer("Idea of your own", try_("An idea", best, to="pass"))


POLICIES = {
    "careful": careful,
    "reckless": reckless,
    "first": first,
    "random": at_random,
    "always try": always_try,
}


def is_winded(state: State) -> bool:
    return state.gunslinger.grit < state.gunslinger.max_grit / 2


def on_the_trail(offers: list[Offer], state: State) -> Offer:
    """Between scenes all play alike: see to the body and the gun, keep a promise, and ride on."""
    hero = state.gunslinger
    wanted = [*NEEDS, "Face what waits here"]
    if hero.max_STR * 0.7 > hero.STR:
        wanted.insert(0, "Heal for a week")
    if hero.rations < 2:
        wanted += ["Rations", "Forage"]
    if hero.max_STR > hero.STR or hero.gun.fault:
        wanted.append("Ask around")
    pressing = [offer for offer in offers if offer.group != "Rest"]
    for label in wanted:
        if found := [offer for offer in pressing if offer.label.startswith(label)]:
            return found[0]
    rides = [offer for offer in offers if "ride for" in offer.label.lower()]
    promised = {name for name, it in state.threads.items() if it.promise and it.status == "open"}
    rides.sort(key=lambda ride: not any(name in ride.stakes for name in promised))
    return next(iter(rides), None) or next(o for o in offers if o.label in ("Sleep", "Explore"))
