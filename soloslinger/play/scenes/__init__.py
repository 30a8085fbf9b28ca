"""Scenes: table rows with choices of their own. What they are, and how they open and close."""
