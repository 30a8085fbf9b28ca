"""What the fights of all games have in common: naming foes, rounds and odds."""
