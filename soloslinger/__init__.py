"""A solo game and journal for We Deal in Lead."""

__version__ = "0.1.0"
