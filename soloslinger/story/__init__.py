"""What every game shares: the oracle, the cards, the map and the story's memory."""

# Each action is "module:function" in this package, imported when it is played.
ACTIONS = {
    "ask": "oracle:ask",
    "card": "cards:card",
    "note": "notes:note",
}
