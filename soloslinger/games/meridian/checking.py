"""Checking that the rules can use the player's own records."""

from soloslinger.engine.library import Library
from soloslinger.games.meridian import bestiary, gear, hexcraft, rites, traits


def check_tables(tables: Library) -> None:
    for read in (gear.catalogue, hexcraft.grimoire, rites.known, traits.known):
        read(tables)
    for kind in bestiary.known(tables):
        bestiary.stats(tables, kind)
