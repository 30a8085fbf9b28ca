"""What a random player might try."""

from harness import library
from random_play import shared

from soloslinger.games.shattering import GAME, bestiary
from soloslinger.games.shattering.combat.moves import MOVES

# Every action that writes an entry and involves the rules, to be tried with no arguments.
BARE = [
    *("set", "heir", "save", "fight", "travel", "rest", "encounter", "reload", "take", "drop"),
    *("meet", "town", "buy", "sell", "repay", "job", "use-item", "wear"),
    *(verb.action.kind for verb in GAME.verbs()),
]
CHANGES = [
    *("xp=4", "dollars=40", "water=0", "rations=0", "hunger=10", "thirst=3", "bleeding=yes"),
    *("gun=auto", "gun=flintlock", "gun=shotgun", "horse=Bess", "cartridges=0", "str=15"),
]


def moves(random, state):
    pick, hero = random.choice, state.gunslinger
    if hero.fate != "alive":
        return [("heir", {}), ("return", {})]
    if state.fight:
        return [("fight", {"do": pick(list(MOVES))})] * 4 + [("fight", {"auto": True})]
    if hero.bleeding:
        return [("aid", {})]
    if state.encounter and random.random() < 0.7:
        return [
            ("encounter", {"answer": pick(["talk", "deal", "hide", "leave", "fight", "stalk"])})
        ]
    foe = pick(list(bestiary.records(library("shattering"))))
    thing = pick(["3 rations", "cartridges", "hatchet", "horse", "rifle", "waterskin"])
    return [
        *shared(random),
        *[("rest", {"kind": pick(["breather", "night", "night", "doctor"])})] * 3,
        ("fight", {"foes": [f"{random.randint(1, 3)} {foe}"], "do": "cover"}),
        ("set", {"changes": [pick(CHANGES)]}),
        (pick(["take", "buy", "drop"]), {"item": thing}),
        *[(pick(BARE), {})] * 5,
    ]
