"""The actions that this game adds under `do`."""

from soloslinger.games.meridian import endings, hexcraft, levels, perils, rites
from soloslinger.play.ruleset import Verb

VERBS = [
    Verb(
        hexcraft.hex_,
        "Cast a hex that you know, or describe one: do hex major call the rain",
    ),
    Verb(rites.rite, "Spend the day on a rite: do rite swept tracks"),
    Verb(perils.fear, "Face a terror: do fear horrifying the face in the well"),
    Verb(perils.hurt, "Lose Blood to your story: do hurt d6 a fall"),
    Verb(levels.level, "Take a level that you have earned: do level quick"),
    Verb(endings.retire, "Hang up your gun, so that an heir can ride"),
]
