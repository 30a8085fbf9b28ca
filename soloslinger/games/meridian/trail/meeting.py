"""How an encounter begins: who it is, whether you can bear it, and what they want."""

from soloslinger.engine.warden import Warden
from soloslinger.games.meridian import flight, harm
from soloslinger.games.meridian.bestiary import STAT, pages, roster, terror
from soloslinger.games.meridian.goods import COINAGE
from soloslinger.games.meridian.rules import rules
from soloslinger.games.meridian.state import Bounty, State
from soloslinger.story.folk import meetings
from soloslinger.story.folk.meetings import Scene
from soloslinger.story.tale import Meeting


def living(state: State, w: Warden) -> None:
    begin(state, w, meetings.roll_scene(state, w, "living-encounters"))


def unquiet(state: State, w: Warden) -> None:
    begin(state, w, meetings.roll_scene(state, w, "unquiet-encounters"))


def stranger(w: Warden, title: str, name: str = "Stranger") -> Meeting:
    """Someone with no stat line of their own."""
    line = pages(w.tables)[rules(w.tables).stranger].stats
    # A name that reads as a stat would spoil the line.
    name = "Stranger" if STAT.search(f"{name}: 0") else name
    return Meeting(title, [f"{name}: {line}"], "talkative", talks=True)


def begin(state: State, w: Warden, scene: Scene) -> None:
    met = stranger(w, scene.title)
    met.foes, met.talks = roster(w.tables).muster([scene.foes]) or met.foes, scene.talks
    meetings.react(state, w, met, scene.ambush)
    if scene.takes:
        met.takes, met.gives = COINAGE.priced(w, scene.takes), scene.gives
    confront(state, w, met)


def quarry(state: State, w: Warden, bounty: Bounty) -> None:
    w.head(bounty.title, "bounty", "encounter")
    w.tell(f"**The bounty.** {bounty.scene} You are expected.")
    confront(state, w, Meeting(bounty.title, bounty.foes, "hostile"))


def confront(state: State, w: Warden, met: Meeting) -> None:
    meetings.present(state, w, met)
    if target := terror(w.tables, met.foes):
        harm.fear(state, w, target)
        flight.bolt(state, w)


def meet(state: State, w: Warden) -> None:
    name = meetings.stranger(state, w)
    met = stranger(w, name, name)
    met.named = True
    meetings.react(state, w, met, ambush=False)
    COINAGE.want(state, w, met)
    meetings.present(state, w, met)
    w.head(f"Meeting {name}", met.reaction, "stranger")
