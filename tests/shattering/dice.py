"""Faces, named for what they do when everyone has 2 in every stat."""

# Their DEX roll against your 17, or yours against theirs.
SLOW, JUST_SLOWER, TIED, FASTER = 1, 14, 15, 16
# A shot at medium range. One that is more than 5 over is called.
MISS, HIT, BEST_UNCALLED, CALLED = 1, 13, 18, 19
# The hit table, and the coin for a limb.
LEG, ARM, THIGH, CHEST, UPPER_CHEST, HEAD = 1, 2, 3, 4, 5, 6
LEFT, RIGHT = 1, 2
# STR against 20 to keep your feet, and against death.
STANDS, FALLS, LIVES, DIES = 18, 17, 20, 1
SOAKS_THROUGH = 1
LEFT_FOR_DEAD = 3
# On the d4 to return from death, which only 4 XP makes good.
WORST_RETURN = 4
KILLING_SHOT = [HIT, HEAD]
# The cartridges and dollars on one gunner.
POCKETS = [1, 1]
# The attacker's roll, then the defender's.
BLOW_LANDS, BLOW_TIES = [11, 10], [10, 10]


def meets(difficulty, bonus=2):
    """The lowest face that passes."""
    return difficulty - bonus


def short_of(difficulty, bonus=2):
    """The highest face that fails."""
    return meets(difficulty, bonus) - 1
