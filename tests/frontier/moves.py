"""What a random player might try: all that a gunslinger would, allowed or not, and more."""

from lead import moves as lead


def moves(random, state):
    change = random.choice(["fame+=1", "honor+=1", "honor-=1", "gun=shotgun", "gun=derringer"])
    lugging = (
        random.choice(["hand", "fetch"]),
        {"what": random.choice(state.gunslinger.pack or [""])},
    )
    return [*lead.moves(random, state), ("set", {"changes": [change]}), lugging]
