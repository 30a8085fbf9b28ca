"""Checking that the rules can use the player's own records."""

from soloslinger.engine import dice
from soloslinger.engine.library import Library
from soloslinger.games.lead import bestiary
from soloslinger.games.lead.company import joining
from soloslinger.games.lead.gear import guns, items, relics
from soloslinger.games.lead.town import hamlet
from soloslinger.play.map import land


def check_tables(tables: Library) -> None:
    for read in (items.catalogue, relics.known, joining.beasts, hamlet.rates, land.trail):
        read(tables)
    for make in guns.makes(tables).values():
        dice.parse(make.damage)
    for kind in bestiary.profiles(tables):
        bestiary.stats(tables, kind)
