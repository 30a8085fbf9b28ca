"""What is written for a Quest: its own plot if it has one, or else one made of general parts."""

from collections.abc import Sequence
from typing import Annotated, Literal
from zlib import crc32

from msgspec import Meta, Struct

from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import slug
from soloslinger.games.lead.state import State
from soloslinger.play.sites import finding
from soloslinger.play.state import Pronoun

MILESTONES = 5
BEATS = ("last-obstacle", "last-meeting")
Kind = Literal["guard", "site", "bargain", "pursuit", "betrayal"]
# A betrayal needs someone to have been met first, and the last milestone is always held.
ORDERS: tuple[tuple[Kind, ...], ...] = (
    ("bargain", "site", "pursuit", "betrayal", "guard"),
    ("guard", "pursuit", "site", "betrayal", "guard"),
    ("guard", "bargain", "betrayal", "site", "guard"),
    ("pursuit", "bargain", "site", "betrayal", "guard"),
)


class Milestone(Struct):
    place: str
    terrain: str
    rumour: str
    text: str
    foes: str
    won: str


class Quest(Struct):
    ending: str
    milestones: list[Milestone]
    plot: str = ""


class Obstacle(Struct):
    """How a milestone is played. With no scene of its own, it takes a general one for its kind."""

    kind: Kind
    scene: str = ""
    site: str = ""


class Move(Struct):
    does: Literal["ruin", "turn", "hunt", "take"]
    text: str


class Scheme(Struct):
    """A rival, as written."""

    name: str
    about: str
    wants: str
    text: str
    steps: Annotated[list[Move], Meta(min_length=1)]
    late: str
    beaten: str
    unbeaten: str
    title: str = ""
    pronoun: Pronoun = "they"
    meetings: tuple[str, str] = ("first-meeting", "second-meeting")


class Plot(Struct):
    milestones: Annotated[list[Obstacle], Meta(min_length=MILESTONES)]
    rival: Scheme
    ending: tuple[str, str] = BEATS
    fulfilled: str = "{quest-fulfilled}"
    refused: str = "{quest-refused}"


def fixed_index(state: State, size: int) -> int:
    """A number below `size`, which is always the same for the same Quest."""
    return crc32(state.gunslinger.quest.encode(errors="replace")) % size


def allowed(w: Warden, table: str) -> Sequence[Row]:
    rows = w.tables.table(table).rows
    return [row for row in rows if w.random.allows(row.tags)] or rows


def quest(state: State, w: Warden) -> Quest:
    """The Quest's own milestones or, for one that the player wrote, a set that fits any."""
    written = (row for row in w.tables.table("quests").rows if "ending" in row.data)
    rows: Sequence[Row] = [it for it in written if slug(it.text) == slug(state.gunslinger.quest)]
    rows = rows or allowed(w, "own-quests")
    return rows[fixed_index(state, len(rows))].read(Quest)


def milestone(state: State, w: Warden) -> Milestone:
    steps = quest(state, w).milestones
    return steps[min(state.gunslinger.milestones, len(steps) - 1)]


def plot(state: State, w: Warden) -> Plot:
    key = quest(state, w).plot
    if key and (own := w.tables.record("plots", dict[str, Plot]).get(key)):
        return own
    title = state.rival.title if state.rival else ""
    rows = w.tables.table("quest-rivals").rows
    known = [row for row in rows if row.data.get("title") == title]
    met = {person.about for person in state.cast.values()}
    anyone = allowed(w, "quest-rivals")
    unmet = [row for row in anyone if row.data.get("about") not in met]
    rival = w.random.pick(known or unmet or anyone).read(Scheme)
    return Plot([Obstacle(kind) for kind in ORDERS[fixed_index(state, len(ORDERS))]], rival)


def obstacle(state: State, w: Warden) -> Obstacle:
    return plot(state, w).milestones[min(state.gunslinger.milestones, MILESTONES - 1)]


def site(state: State, w: Warden) -> str:
    """The kind of site that the next milestone is in, if it is in one."""
    ahead, terrain = obstacle(state, w), milestone(state, w).terrain
    if ahead.kind != "site" or ahead.site:
        return ahead.site
    return finding.fitting_kind(state, w, terrain)
