"""Every procedure that games share, written once. A game supplies its rules as a Ruleset."""
