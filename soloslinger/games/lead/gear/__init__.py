"""What a gunslinger carries: items, the gun, relics, and how heavy it all is."""
