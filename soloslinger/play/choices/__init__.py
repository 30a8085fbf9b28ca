"""What the player does in a scene: `choose`, `try`, and what comes of them."""
