"""Dice, tables and the Warden: what any game needs, with no rule of its own."""
