"""Meeting someone, and what passes between you."""
