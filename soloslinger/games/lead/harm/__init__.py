"""What wears a gunslinger down: hardship, scars, each dawn, and the end of a life."""
