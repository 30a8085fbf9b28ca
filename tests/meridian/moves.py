"""What a random player might try."""

from harness import library
from random_play import shared

from soloslinger.games.meridian import bestiary, gear, hexcraft
from soloslinger.games.meridian.combat.choices import MOVES
from soloslinger.games.meridian.state import ATTRIBUTES

# These are also tried with no arguments.
BARE = [
    *("buy", "drop", "encounter", "fear", "fight", "heir", "hex", "hurt", "job", "level", "meet"),
    *("reload", "rest", "retire", "rite", "save", "sell", "set", "take", "town", "travel"),
    *("use-item", "wear"),
]
RESTS = ["breather", "night", "mend", "settle", "watch", "hunt", "week"]
CHANGES = [
    "doom+=3",
    "xp+=5",
    "nerve=1",
    "blood=1",
    "blood=0",
    "dollars=40",
    "rations=0",
    "gun=none",
]


def moves(random, state):
    pick, tables = random.choice, library("meridian")
    if not state.gunslinger.alive:
        return [("heir", {"who": pick(["kin", "stranger"])})]
    charm, thing = pick(list(hexcraft.grimoire(tables))), pick(list(gear.catalogue(tables)))
    if state.fight:
        return [("fight", {"do": pick(list(MOVES))})] * 4 + [("fight", {"auto": True})]
    if state.encounter and random.random() < 0.7:
        return [("encounter", {"answer": pick(["talk", "deal", "hide", "leave", "fight"])})]
    foes = [f"{random.randint(1, 3)} {pick(list(bestiary.known(tables)))}"]
    return [
        *shared(random),
        *[("rest", {"kind": pick(RESTS)})] * 3,
        ("fight", {"foes": foes, "do": "shoot", "range": pick(["", "far", "distant"])}),
        ("set", {"changes": [pick(CHANGES)]}),
        ("set", {"changes": [f"hexes={charm}"]}),
        (pick(["take", "buy"]), {"item": thing}),
        ("hex", {"what": pick([charm, "major call the rain"])}),
        ("rite", {"what": pick(["swept tracks", "small funeral", "major call the rain"])}),
        ("hurt", {"what": "2d6 a fall"}),
        ("level", {"what": pick([*ATTRIBUTES, "Tough (+2 Blood)"])}),
        ("travel", {"to": state.bounty.at if state.bounty else "0,0"}),
        *[(pick(BARE), {})] * 5,
    ]
