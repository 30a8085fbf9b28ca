"""Fights, a round at a time."""
