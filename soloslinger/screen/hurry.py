"""What is put off between a key and its result, so that the result is drawn sooner."""

import gc
from contextlib import ExitStack

from textual.app import App

# Seconds after which a slow job no longer holds up the drawing.
HOLD_FOR = 0.08
# Past so many new objects, keys have come with no pause, and the garbage cannot wait for one.
MOST_GARBAGE = 50_000


class Hurry:
    def __init__(self, app: App[None]) -> None:
        self.app, self.held = app, ExitStack()

    def begin(self) -> None:
        """A collection can take as long as the turn, and the emptied box needs no frame."""
        if gc.get_count()[0] < MOST_GARBAGE:
            gc.disable()
        else:
            gc.enable()
        self.held.enter_context(self.app.batch_update())
        self.app.set_timer(HOLD_FOR, self.draw)

    def draw(self) -> None:
        self.held.close()

    def end(self) -> None:
        gc.enable()
