"""A plain character, and ways to put them in harm."""

from harness import Table
from shattering.dice import FASTER, KILLING_SHOT

PLAIN = ["str=2", "dex=2", "cha=2", "acc=2", "gun=revolver", "horse=none", "weapon=none"]
PLAIN += ["keepsake=spyglass", "dollars=10"]
GUNNER = "Vane: 2 STR, 2 DEX, 2 CHA, 2 ACC, revolver, relentless"
# It has no gun and is slow to arrive, so it rolls nothing.
DUMMY = "Post: 2 STR, club, relentless"


def ready(*changes):
    table = Table("shattering", set=PLAIN)
    return table.set(*changes) if changes else table


def fight(table, dice, foe=GUNNER, do="shoot", range="medium", **more):
    table.do("fight", dice, foes=[foe], do=do, range=range, **more)
    return table


def in_the_wild(*changes):
    """Out in the desert, having met someone today already."""
    table = ready(*changes)
    table.state.hexes["0,0"], table.state.met_on = "desert | Kiln Flat", 1
    return table


def sleep(table, dice):
    table.state.met_on = table.state.day
    table.do("rest", dice, kind="night")


def slain(xp):
    return fight(ready(f"xp={xp}"), [FASTER, *KILLING_SHOT])


def answers(table):
    return [offer.label for offer in table.offers() if offer.kind == "answer"]
