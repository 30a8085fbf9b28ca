"""The entries that are only the player's: notes, and the starts of chapters."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import UNTITLED
from soloslinger.play.actions import action
from soloslinger.play.state import Story


@action("note", Story)
def note(state: Story, w: Warden, title: str = "") -> None:
    w.head(title or UNTITLED)


@action("chapter", Story)
def chapter(state: Story, w: Warden, title: str = "") -> None:
    state.chapter += 1
    title = w.write("What is it called?", title, default=f"Chapter {state.chapter}")
    w.head(title, theme="chapter")
    w.tell(f"Chapter {state.chapter} begins.")


@action("chapter", Story)
def chapter_before(state: Story, w: Warden, title: str, key: str, number: int) -> None:
    """Begin a chapter before an earlier entry, which has that key and number."""
    state.chapter += 1
    w.head(w.write("What is it called?", title, needed="title"))
    w.page.before = key
    w.tell(f"A chapter begins before entry {number}.")
