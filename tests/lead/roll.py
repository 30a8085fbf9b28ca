"""Die faces, named for the roll that they decide."""

# The Shoot table, and then the Misfire table.
MAXIMUM, HIT, GRAZE, MISS, MISFIRE = [1, 1], [2, 3], [4, 4], [5, 5], [6, 6]
CLICK, DUFF, JAM, DAMAGED, EXPLODES = [1, 1], [2, 3], [4, 4], [5, 5], [6, 6]

# Any save. In a duel a natural 1 is also the gun's best damage, which PASS is not.
NATURAL_1, PASS, FAIL = 1, 2, 20
# The faces on either side of the average gunslinger's 10.
JUST_PASS, JUST_FAIL = 10, 11

# The event of a phase. WEATHER is a spell of extreme weather, which bears on no map or pack.
ENCOUNTER, SIGN, LOCALITY, EXPIRATION, DISCOVERY, FEATURE = range(1, 7)
WEATHER, HUNGER = [LOCALITY, 1], [EXPIRATION, 1]
KEEP_WAY = NO_FOOD = 6
# Rows of the desert's encounters.
TRAVELLER, COYOTES = 1, 8
UNSURE, HOSTILE = [3, 4], [6, 6]
WANTS_FOOD, WANTS_LEAD, WANTS_GUN, WANTS_INFO, WANTS_TRADE = 1, 2, 4, 6, 8

# A ritual's result.
FAVOUR, SORROW = [2, 2, 2], [4, 4, 4]

# A companion's 9 STR, 6 DEX and 12 HRT.
SCORES = [3, 3, 3, 2, 2, 2, 4, 4, 4]


def faces(*rolled):
    return list(rolled)


# Each of these gives its faces back, and so only says what they are for.
shoot = damage = foe_hit = save = loot = fate = loss = scar = grit = exhaustion = faces
lost = stray = terrain = explore = find = faces
encounter = reaction = want = parley = disturbed = healer = poison = trades = result = faces
ability = pay = gun = faces
