"""The hex map, and what happens on the way across it."""
