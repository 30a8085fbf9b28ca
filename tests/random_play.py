"""A player who does anything at all, sensible or not."""

from harness import library

from soloslinger.games.lead import bestiary
from soloslinger.games.lead.combat.choices import MOVES

WAYS = ["n", "ne", "se", "s", "sw", "nw", "explore", "forage"]


def shared(random):
    return [
        ("ask", {"question": "Does it hold?", "likely": random.random() < 0.3}),
        ("card", {}),
        ("note", {}),
        *[("travel", {"way": random.choice(WAYS)})] * 8,
    ]


def lead(random, state):
    pick = random.choice
    if state.gunslinger.fate != "alive":
        return [("set", {"changes": ["fate=alive", "str=12", "dex=12", "hrt=12"]})]
    if state.fight:
        return [("fight", {"do": pick(list(MOVES))})] * 3 + [("fight", {"auto": True})]
    if state.encounter and random.random() < 0.7:
        return [("encounter", {"answer": pick(["talk", "deal", "hide", "leave", "fight"])})]
    foe = pick(list(bestiary.pages(library("lead"))))
    return [
        *shared(random),
        *[("rest", {"kind": pick(["breather", "camp", "night", "night", "week"])})] * 3,
        ("fight", {"foes": [f"{random.randint(1, 2)} {foe}"], "do": "shoot"}),
        ("save", {"ability": pick(["str", "dex", "hrt"])}),
        ("set", {"changes": [f"{pick(['lead', 'rations', 'grit'])}={random.randint(0, 15)}"]}),
        ("set", {"changes": [f"gun={pick(['rifle', 'scattergun', 'twin', 'repeater'])}"]}),
    ]


def any_action(game, random, state):
    return random.choice({"lead": lead}[game](random, state))
