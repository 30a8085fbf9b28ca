"""The event of each phase on the trail. The land's part is shared; the game supplies the rest."""

from collections.abc import Callable

from msgspec import Struct

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.play.encounters.meetings import Holds
from soloslinger.play.people import tagalongs
from soloslinger.play.sites import finding
from soloslinger.play.state import Adventure, Goods
from soloslinger.play.trail import phases, scenery


class Hardships(Struct):
    """What the events do to a game's own hero."""

    encounter: Callable[[], None]
    expiration: Callable[[], None]
    # Hard going, and a respite.
    toil: Callable[[], None]
    ease: Callable[[], None]
    gain: Callable[[Goods], None]
    # What a hidden feature holds, once its scene has been told.
    feature: Callable[[Row], None]


def roll_event(state: Adventure, w: Warden, game: Hardships, *, exploring: bool) -> None:
    """A search of the hex, for one who is exploring, and then the phase's event."""
    found_feature = exploring and phases.explore(state, w)
    if found_feature:
        discover(state, w, game)
    match scenery.event(w):
        case "feature" if found_feature:
            w.add("There is no other.")
        case "encounter" | "feature" if state.encounter:
            w.add("You have company enough.")
        case "feature":
            discover(state, w, game)
        case "discovery":
            if found := scenery.local(state, w, "discoveries").read(Holds).gives:
                game.gain(found)
            tagalongs.turn_up(state, w)
        case "locality":
            brings = scenery.locality(state, w)
            if brings == "toil":
                game.toil()
            elif brings == "ease":
                game.ease()
        case "encounter":
            game.encounter()
        case "expiration":
            game.expiration()
        case _:
            scenery.sign(state, w)


def discover(state: Adventure, w: Warden, game: Hardships) -> None:
    if row := scenery.feature(state, w):
        game.feature(row)
        finding.beside_feature(state, w)
