"""The writing box: an editor whose text is on disk within a second."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rich.text import Text
from textual import events
from textual.widgets import TextArea

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import printable
from soloslinger.journal.drafts import Draft

# Seconds from a change to its draft being written.
KEEP_AFTER = 0.4
NEW_PARAGRAPH = ("ctrl+j", "shift+enter", "alt+enter")


class Box(TextArea):
    def __init__(self, **more: Any) -> None:
        super().__init__(compact=True, highlight_cursor_line=False, **more)
        self.cursor_blink = self.match_cursor_bracket = False
        # Gives a draft for the text, if it is worth one.
        self.new_draft: Callable[[], Draft | None] = lambda: None
        self.draft: Draft | None = None
        self.kept = ""
        self.due = False
        # Has first refusal of each key. A message would fall behind fast typing.
        self.takes: Callable[[str], bool] = lambda key: False

    async def _on_key(self, event: events.Key) -> None:
        if event.key in NEW_PARAGRAPH:
            self.insert("\n\n")
        elif (sign := event.character) and sign > "\x9f" and not event.is_printable:
            # Textual would drop a joiner or a wide space, which some scripts cannot do without.
            self.replace(sign, *self.selection, maintain_selection_offset=False)
        elif not self.takes(event.key):
            return
        event.stop()
        event.prevent_default()

    def get_line(self, line_index: int) -> Text:
        return Text(printable(self.document.get_line(line_index)), end="", no_wrap=True)

    def on_text_area_changed(self) -> None:
        if not self.due:
            self.due = True
            self.set_timer(KEEP_AFTER, self.keep)

    def keep(self) -> bool:
        """Bring the draft up to date. Gives whether the text is safe."""
        self.due, text = False, self.text
        if text == self.kept:
            return True
        if not text.strip():
            if draft := self.release():
                draft.discard()
            return True
        self.draft = self.draft or self.new_draft()
        if not self.draft:
            return True
        # A full disk must not stop the typing: the words are handed back on leaving.
        with suppress(Refused, OSError):
            self.draft.write(text)
            self.kept = text
        return self.kept == text

    def release(self) -> Draft | None:
        """Give up the draft, which is now the caller's to discard."""
        draft, self.draft, self.kept = self.draft, None, ""
        return draft

    def fill(self, text: str) -> None:
        self.load_text(text)
        self.move_cursor(self.document.end)
