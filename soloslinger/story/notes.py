"""An entry that is only the player's words."""

from soloslinger.engine.warden import Warden
from soloslinger.story import UNTITLED
from soloslinger.story.tale import Tale


def note(tale: Tale, w: Warden) -> None:
    w.head(w.said("title") or UNTITLED)
