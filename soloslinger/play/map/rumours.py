"""What the hero learns of the land: places heard of, omens, and the marks that finds leave."""

from typing import Literal

from msgspec import Struct

from soloslinger.engine.warden import Warden
from soloslinger.play.map import hexes, land
from soloslinger.play.state import Adventure

RUMOUR_AWAY = 2
OMENS = {
    "danger": "Nothing will surprise you before dawn.",
    "feature": "Explore here, and you will find where it leads.",
}


class Rumour(Struct):
    terrain: str = ""
    mark: str = ""


def rumour(state: Adventure, w: Warden) -> None:
    """Put a place from the game's `rumours` on the map."""
    row = w.random.draw("rumours", state.seen)
    heard = row.read(Rumour)
    spot = land.rumoured(state, w, RUMOUR_AWAY, heard.terrain)
    hexes.mark(state, *heard.mark.split(), spot=spot)
    w.add(f"{row.text} {hexes.at(state, spot).name}.")
    w.add(f"It goes on your map: {land.directions(state, w.tables, spot)}.", story=False)


def look_ahead(state: Adventure, w: Warden) -> None:
    spot = land.rumoured(state, w, 1)
    w.add(f"You learn of {land.directions(state, w.tables, spot)}.", story=False)


def give_omen(state: Adventure, w: Warden, omen: Literal["danger", "feature"]) -> None:
    state.omens = sorted({*state.omens, omen})
    w.add(OMENS[omen], story=False)


def mark_notes(w: Warden) -> dict[str, str]:
    """What the game tells of each mark that it has a use for."""
    return w.tables.record("marks", dict[str, str])


def mark(state: Adventure, w: Warden, holds: str) -> bool:
    """Mark what a feature holds on the map, if the game's `marks` have a use for it."""
    if note := mark_notes(w).get(holds):
        hexes.mark(state, holds)
        w.tell(note, story=False)
    return bool(note)


def recall_marks(state: Adventure, w: Warden) -> None:
    notes = mark_notes(w)
    for word in hexes.at(state).marks:
        if notes.get(word):
            w.add(notes[word], story=False)
