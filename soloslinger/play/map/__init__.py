"""The hex map: its places, and finding the way to them."""
