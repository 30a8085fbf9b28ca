"""The player's character in any game: making one, showing it and overruling it."""
