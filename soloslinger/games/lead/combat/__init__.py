"""A fight, a round at a time."""
