"""A known drifter: Blood 8+1+2 = 11, Nerve 6+1+1 = 8, Defense 7+2 = 9, Carry 8+1 = 9, no armour."""

from harness import Table

PARTS = ["might=1", "quick=2", "grit=1", "wits=0", "presence=1", "weird=1", "gear=Knife"]
# It never hits, short of a natural 12, and never runs.
POST = "Post: 8 Defense, 30 Blood"


def drifter(*changes):
    table = Table("meridian", set=[*PARTS, "dollars=3"]).set("hexes=Red Thread, Coffin Nail")
    return table.set(*changes) if changes else table


def in_the_open(*changes):
    table = drifter(*changes)
    table.state.hexes["0,0"] = "desert | The Pan"
    return table


def fighting(foe=POST, *changes, **more):
    """A fight in its second round, with nothing done."""
    table = drifter(*changes)
    table.do("fight", foes=[foe], do="aim", **more)
    table.hero.conditions, table.hero.blood, table.hero.wounds = [], 11, 0
    return table
