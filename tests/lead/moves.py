"""What a random player might try."""

from harness import library
from random_play import shared

from soloslinger.games.lead import bestiary
from soloslinger.games.lead.combat.choices import MOVES
from soloslinger.games.lead.gear import items, relics

# Each is tried with no arguments.
BARE = """arm buy change-quest cure dismiss door drop errant fate forge form-order fulfil hire job
    meet mend-order modify recharge reload repair repay save sell take town train use-item wear"""


def moves(random, state):
    pick = random.choice
    if state.gunslinger.fate != "alive":
        return [("heir", {"who": pick(["kin", "stranger", "hireling"])})]
    if state.fight:
        stance = {pick(["enhanced", "diminished", "advantage", "untrained"]): True}
        return [("fight", {"do": pick(list(MOVES))} | stance)] * 3 + [("fight", {"auto": True})]
    if state.encounter and random.random() < 0.7:
        return [("encounter", {"answer": pick(["talk", "deal", "hide", "leave", "fight", "duel"])})]
    foe = pick(list(bestiary.profiles(library("lead"))))
    thing = pick([*items.listings(library("lead")), *relics.known(library("lead")), "7 gold"])
    return [
        *shared(random),
        *[("rest", {"kind": pick(["breather", "camp", "night", "night", "week"])})] * 3,
        ("fight", {"foes": [f"{random.randint(1, 2)} {foe}"], "do": "shoot"}),
        ("duel", {"foes": [pick(["harrier", "2 harriers and a thug"])]}),
        ("set", {"changes": [f"{pick(['lead', 'rations', 'grit'])}={random.randint(0, 60)}"]}),
        ("set", {"changes": [f"gun={pick(['rifle', 'scattergun', 'twin', 'repeater'])}"]}),
        ("set", {"changes": [pick(["gun.fault=ruined", "poisoned=yes", "milestones=5", "dex=0"])]}),
        (pick(["take", "buy"]), {"item": thing}),
        ("recruit", {"kind": pick(["hireling", "gunslinger", "dog", "wolf"])}),
        ("ritual", {"intent": "See", "site": "Here", "group": pick([None, True])}),
        pick([("spell", {"intent": "Burn"}), ("sacrifice", {"what": "Mercy"})]),
        *[(pick(BARE.split()), {})] * 8,
    ]
