"""Whoever is met on the way, and what passes between you."""
