"""Ways of playing. Each sees only what a player does: the sheet, the map and the offers."""

from random import Random

from soloslinger.games.lead.state import State
from soloslinger.play.actions import Offer
from soloslinger.play.choices import trying
from soloslinger.play.sites import moving

# What a careful player thinks of each word in the stakes.
FEARS = {"grave harm": 5, "harm": 2, "it will hurt": 2, "a fight": 4, "ill will": 1, "a loss": 1}
FEARS |= {"crosses someone": 1, "at stake": 2, "gives it up": 6, "failing it": 4, "a phase": 0.3}
FEARS |= {"ration": 0.4, "Lead": 0.4, "Fatigue": 0.8, "a promise": 0.5, "decides whether": 1.5}
FEARS |= {"your rival": 0.7, "noisy": 0.6, "the alarm": 0.8, "the Quest fails": 9}
FEARS |= {"weariness": 0.8, "pack full": 3}
# And of failing at each of the usual answers.
USUAL = {"Talk": 2.5, "Talk it down": 3, "Hide or sneak": 3, "Run": 4}
FIGHTING, GIVING_UP = 4, 5
PATIENCE = 21
WAYS = ("North", "East", "South", "West")
NEEDS = ("Lie in a healer's care", "Have the poison drawn", "Repair the gun", "Reload")
NEEDS += ("Take a breather", "Camp", "Face what waits here")


def dread(offer: Offer, state: State) -> float:
    """How bad an offer looks."""
    label, sought = offer.label, state.encounter and state.encounter.for_goal
    if label in ("Fight", "Call them out to a duel"):
        return FIGHTING
    if label.startswith(("Leave ", "Run for")) or (sought and label in ("Leave", "Run")):
        return 7
    if label.startswith(WAYS):
        return GIVING_UP if ", back to: " in label else 0.7
    if label == "Leave":
        return 1.2
    miss = 0.5 if offer.chance is None else 1 - offer.chance
    if label in USUAL:
        return 0.3 + miss * USUAL[label]
    certain, _, risked = offer.stakes.partition("risks ")
    return sum(fear * ((word in certain) + miss * (word in risked)) for word, fear in FEARS.items())


def careful(offers: list[Offer], state: State, random: Random) -> Offer:
    # A little whim, or the same scene would always go the same way.
    return min(offers, key=lambda offer: dread(offer, state) + random.random() / 2)


def reckless(offers: list[Offer], state: State, random: Random) -> Offer:
    if not (bold := [offer for offer in offers if dread(offer, state) < GIVING_UP]):
        return careful(offers, state, random)
    return max(bold, key=lambda offer: dread(offer, state) + random.random() / 2)


def first(offers: list[Offer], state: State, random: Random) -> Offer:
    # The first way back through a site only ever leads to and fro.
    return careful(offers, state, random) if ", back to: " in offers[0].label else offers[0]


def at_random(offers: list[Offer], state: State, random: Random) -> Offer:
    return random.choice(offers)


def always_try(offers: list[Offer], state: State, random: Random) -> Offer:
    """The best ability, to get past. Once that is spent, it plays carefully."""
    if trying.cannot(state) or state.helpless or not (state.scene or state.encounter):
        return careful(offers, state, random)
    best = max(("STR", "DEX", "HRT"), key=lambda name: getattr(state.gunslinger, name))
    return Offer("Idea of your own", trying.try_("An idea", best, to="pass"))


POLICIES = {
    "careful": careful,
    "reckless": reckless,
    "first": first,
    "random": at_random,
    "always try": always_try,
}


def chore(offers: list[Offer], state: State) -> Offer | None:
    """What all do alike, even in a scene: catch their breath, and leave a finished site."""
    hero, site = state.gunslinger, state.site
    rests = [offer for offer in offers if offer.label == "Take a breather"]
    if rests and hero.grit < hero.max_grit / 2:
        return rests[0]
    if site and site.rooms[site.heart].done and not (state.scene or moving.waits(state)):
        return next((offer for offer in offers if offer.label.startswith("Leave ")), None)
    return None


def on_the_trail(offers: list[Offer], state: State, *, hasty: bool, burdened: bool) -> Offer:
    """Between scenes all play alike: see to the body and the gun, keep a promise, and ride on."""
    hero = state.gunslinger
    drops = [offer for offer in offers if offer.group == "Drop" and "ration" not in offer.label]
    if drops and burdened:
        return drops[-1]
    wanted = ["Heal for a week"] if hero.max_STR * 0.6 > hero.STR else []
    wanted += NEEDS
    site = state.sites.get(state.here)
    if site and (moving.waits(state) or not any(room.seen for room in site.rooms.values())):
        wanted.insert(-1, "Go into")
    if hero.rations < 2:
        wanted += ["Rations", *(["Forage"] if state.phase == "morning" else [])]
    if hero.max_STR > hero.STR or hero.gun.fault:
        wanted.append("Ask around")
    pressing = [offer for offer in offers if offer.group != "Rest"]
    for label in wanted:
        if found := [offer for offer in pressing if offer.label.startswith(label)]:
            return found[0]
    rides = [offer for offer in offers if "ride for" in offer.label.lower()]
    promised = {name for name, it in state.threads.items() if it.promise and it.status == "open"}
    rides.sort(key=lambda ride: hasty and "across country" not in ride.stakes)
    # Promises beget promises, so after three weeks it sees only to the Quest.
    errands = promised if state.day <= PATIENCE else ["Quest, "]
    rides.sort(key=lambda ride: not any(name in ride.stakes for name in errands))
    return next(iter(rides), None) or next(o for o in offers if o.label in ("Sleep", "Explore"))
