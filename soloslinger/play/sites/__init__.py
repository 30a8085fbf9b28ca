"""Sites: a kind of place crossed with a trouble, explored a room at a time."""
