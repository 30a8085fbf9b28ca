"""The event of each phase on the trail. The land's part is shared; the game supplies the rest."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.story.country import scenery
from soloslinger.story.folk import tagalongs
from soloslinger.story.tale import Goods, Tale

Step = Callable[[Any, Warden], None]


class Hardships(Struct):
    """What the events do to a game's own character."""

    encounter: Step
    expiration: Step
    # Hard going, and a respite.
    toil: Step
    ease: Step
    gain: Callable[[Any, Warden, Goods], None]
    # What a hidden feature holds, once its scene has been told.
    feature: Callable[[Any, Warden, Row], None]


class Holds(Struct):
    """What there is in a discovery or a hidden feature."""

    holds: str = ""
    beast: str = ""
    bargain: str = ""
    takes: Goods | None = None
    gives: Goods | None = None


def roll_event(tale: Tale, w: Warden, game: Hardships, *, found_feature: bool = False) -> None:
    event = scenery.event(w)
    if event == "feature" and found_feature:
        w.add("There is no other.")
    elif event in ("encounter", "feature") and tale.encounter:
        w.add("You have company enough.")
    elif event == "feature":
        discover(tale, w, game)
    elif event == "discovery":
        if found := scenery.local(tale, w, "discoveries").read(Holds).gives:
            game.gain(tale, w, found)
        tagalongs.turn_up(tale, w)
    elif event == "locality":
        if step := {"toil": game.toil, "ease": game.ease}.get(scenery.locality(tale, w)):
            step(tale, w)
    else:
        {"encounter": game.encounter, "expiration": game.expiration}.get(event, scenery.sign)(
            tale, w
        )


def discover(tale: Tale, w: Warden, game: Hardships) -> None:
    if row := scenery.feature(tale, w):
        game.feature(tale, w, row)
