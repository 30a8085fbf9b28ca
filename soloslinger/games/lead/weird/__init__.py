"""What is left of magic: rituals, doors between worlds, and spells that came through them."""
