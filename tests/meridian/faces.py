"""Dice, named for the rolls that they answer. Each is a list of faces."""


def natural(total):
    """2d6 that come to that."""
    return [total // 2, total - total // 2]


def die(*faces):
    """The dice of one amount: damage, or Blood, Nerve or goods lost or gained."""
    return list(faces)


GRIN, SNAKE_EYES = natural(12), natural(2)
# A 3 fails any roll of the known drifter's or a foe's, with none of the harm of Snake Eyes.
FAIL = MISS = THEY_MISS = natural(3)
# The drifter's shot at +2 against 8 Defense, and Grit or Presence at +1 against 8.
HIT, STAND_IT = natural(6), natural(7)
# Wits at +0 against 6.
TREATED, UNTREATED = natural(6), natural(5)
YOU_FIRST, THEY_FIRST = [3, 3], [3, 4]

BLEEDING, BROKEN, RATTLED, SCARRED, CRIPPLED, NEAR_MISS = ([face] for face in range(1, 7))
BOLTED, ROOTED, LOUD, RED, STEADIED, SHUTTERED = ([face] for face in range(1, 7))
UNEASE, WEATHER, SIGN, LIVING, UNQUIET, DISCOVERY = ([face] for face in range(1, 7))
# A backlash that costs d6 Blood, a Doom mark that costs 3, and cover that adds 3 to Defense.
REPAID, PAPER_SKIN, BEST_COVER = [1], [9], [6]

FOOD, NO_FOOD, NOTHING_FOUND, QUIET = [1], [6], [6], [6]
UNSURE, ANY_PRICE = natural(7), [1]
# Rows of the tables of encounters: one of the living, one of the unquiet, and one that bargains.
TRAVELLER, HAUNT, BARGAINER = [4], [1], [5]


def hit(*damage):
    return HIT + die(*damage)


def frightened(nerve):
    """A failed roll against fear, and the Nerve that it costs."""
    return FAIL + die(nerve)
