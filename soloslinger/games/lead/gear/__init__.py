"""What a gunslinger carries: items, the pack, the gun, and goods that change hands."""
