"""`meet`: a named person, with a reaction and a want."""

from soloslinger.engine.warden import Warden
from soloslinger.games.lead.state import State
from soloslinger.games.lead.trail import meeting
from soloslinger.story.folk import meetings
from soloslinger.story.folk.meetings import Scene


def meet(state: State, w: Warden) -> None:
    name = meetings.stranger(state, w)
    met = meeting.begin(state, w, Scene(name, talks=True))
    met.foes, met.named = [f"{name.replace(':', '')}:{met.foes[0].partition(':')[2]}"], True
    meeting.roll_want(state, w, met)
    w.head(f"Meeting {name}", met.reaction, "stranger")
