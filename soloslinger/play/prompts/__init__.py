"""What answers a question or starts a story: the oracle, the cards, dice and `muse`."""
