"""Places heard of, and the marks that finds leave on the map."""

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.play.map import hexes, land
from soloslinger.play.state import Adventure

RUMOUR_AWAY = 2


class Rumour(Struct):
    terrain: str = ""
    mark: str = ""


def rumour(state: Adventure, w: Warden) -> None:
    """Put a place from the game's `rumours` on the map."""
    row = w.random.draw("rumours", state.seen)
    heard = row.read(Rumour)
    spot = land.rumoured(state, w, RUMOUR_AWAY, heard.terrain)
    hexes.mark(state, *heard.mark.split(), spot=spot)
    w.add(f"{row.text} {land.directions(state, w.tables, spot)}.")


def look_ahead(state: Adventure, w: Warden) -> None:
    spot = land.rumoured(state, w, 1)
    w.add(f"You learn of {land.directions(state, w.tables, spot)}.", story=False)


def mark(state: Adventure, w: Warden, holds: str) -> bool:
    """Mark what a feature holds on the map, if the game's `marks` have a use for it."""
    if note := w.tables.record("marks", dict[str, str]).get(holds):
        hexes.mark(state, holds)
        w.tell(note, story=False)
    return bool(note)


def recall_marks(state: Adventure, w: Warden) -> None:
    notes = w.tables.record("marks", dict[str, str])
    for word in hexes.at(state).marks:
        if notes.get(word):
            w.add(notes[word], story=False)
