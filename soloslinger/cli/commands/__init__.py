"""The commands, a module for each panel of --help."""

# A command's module is imported only when it is run, so this says where each one is.
PANELS = {
    "verbs": ("Play", ["new", "travel", "ask", "card", "fight", "rest"]),
    "gunslinger": ("The gunslinger", ["sheet", "encounter", "save", "set"]),
    "journal": ("The journal", ["note", "read", "undo", "redo", "use"]),
}
