"""A player who does anything at all, sensible or not."""

from importlib import import_module

WAYS = ["n", "ne", "se", "s", "sw", "nw", "explore", "forage"]


def shared(random):
    return [
        ("ask", {"question": "Does it hold?", "likely": random.random() < 0.3}),
        ("card", {}),
        ("note", {}),
        ("parley", {"move": random.choice(["chat", "give", "take", "convince", "end"])}),
        (random.choice(["add-tagalong", "add-clock", "tick-clock"]), {"name": "Nib"}),
        ("scrounge", {}),
        *[("travel", {"way": random.choice(WAYS)})] * 8,
    ]


def any_action(game, random, state):
    """Each game's moves are in the function `moves` of tests/GAME/moves.py."""
    return random.choice(import_module(f"{game}.moves").moves(random, state))
