"""What both the line loop and the play screen draw. It prints nothing."""
