"""The commands, a module for each panel of --help."""

# A command's module is imported only when it is run, so this says where each one is.
PANELS = {
    "verbs": ("Play", ["new", "travel", "ask", "card", "fight", "rest", "play"]),
    "gunslinger": (
        "The gunslinger",
        ["sheet", "encounter", "duel", "save", "odds", "set", "heir", "do"],
    ),
    "outfit": ("Gear and company", ["pack", "gun", "town", "company", "order", "tagalong"]),
    "world": ("The world", ["quest", "meet", "parley", "ritual", "door", "spell", "fate"]),
    "story": ("The story", ["map", "recap", "cast", "thread", "clock", "chapter"]),
    "journal": ("The journal", ["note", "read", "search", "edit", "undo", "redo", "use"]),
    "exports": ("The journal", ["export"]),
    "sync": ("The journal", ["sync"]),
    "upkeep": ("The journal", ["check", "mend"]),
    "reference": ("Dice, tables and prompts", ["roll", "muse", "rules"]),
    "tables": ("Dice, tables and prompts", ["table"]),
}
