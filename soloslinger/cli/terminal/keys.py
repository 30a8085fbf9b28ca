"""Control keys, wherever text is typed."""

from prompt_toolkit.key_binding import KeyBindings

# Left alone these begin a search, a quotation, a selection or a chord, which swallows what is
# typed next, or they submit the line. Writers press them from habit, to save or to cut.
IGNORED = ("c-s", "c-q", "c-x", "c-o", "c-]", "c-@")


def for_typing(*, history: bool = False) -> KeyBindings:
    """Bindings under which no key eats words or types itself. Ctrl-R searches a `history`."""
    keys = KeyBindings()
    for key in IGNORED if history else (*IGNORED, "c-r"):
        keys.add(key, eager=True)(lambda event: None)
    keys.add("c-z")(lambda event: event.app.suspend_to_background())
    return keys
