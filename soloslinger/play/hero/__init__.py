"""The player's character: making one, saves, overruling, death and heirs."""
