"""Control keys, wherever text is typed."""

from prompt_toolkit.application import get_app
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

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


def for_prose() -> KeyBindings:
    """Bindings for typing, with Ctrl-J and Alt-Enter for a new paragraph."""
    keys = for_typing()

    # An Enter pressed before the prompt appears arrives as Ctrl-J, and must still skip it.
    @keys.add("c-j", filter=Condition(lambda: bool(get_app().current_buffer.text)))
    # Windows sends Ctrl-J and Ctrl-Enter as these two, and keeps Alt-Enter for itself.
    @keys.add("escape", "c-j")
    @keys.add("escape", "enter")
    def paragraph(event: KeyPressEvent) -> None:
        event.current_buffer.insert_text("\n\n")

    return keys
