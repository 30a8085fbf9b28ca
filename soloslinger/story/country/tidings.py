"""What a find or a bargain leaves on the map and in the story, in any game."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.story.country import hexes, land
from soloslinger.story.tale import Tale, Thread

RUMOUR_AWAY = 2


class Rumour(Struct):
    terrain: str = ""
    mark: str = ""


def rumour(tale: Tale, w: Warden) -> None:
    """Put a place from the game's `rumours` on the map."""
    row = w.colour.draw("rumours", tale.seen)
    heard = row.read(Rumour)
    spot = land.rumoured(tale, w, RUMOUR_AWAY, heard.terrain)
    hexes.mark(tale, *heard.mark.split(), spot=spot)
    w.add(f"{row.text} {land.directions(tale, w.tables, spot)}.")


def promise(tale: Tale, w: Warden, text: str) -> None:
    tale.threads[text] = Thread("open")
    w.add(f"You give your word: {sentence(text)}")


def mark(tale: Tale, w: Warden, holds: str) -> bool:
    """Mark what a feature holds on the map, if the game's `marks` have a use for it."""
    if note := w.tables.record("marks", dict[str, str]).get(holds):
        hexes.mark(tale, holds)
        w.tell(note)
    return bool(note)


def recall_marks(tale: Tale, w: Warden) -> None:
    notes = w.tables.record("marks", dict[str, str])
    for word in hexes.at(tale).marks:
        if notes.get(word):
            w.add(notes[word])
