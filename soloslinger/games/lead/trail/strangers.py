"""`meet`: a named person, with a reaction and a want."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, sentence
from soloslinger.games.lead.state import State
from soloslinger.games.lead.trail import meeting
from soloslinger.story import people
from soloslinger.story.meetings import Scene
from soloslinger.story.tale import Known


def meet(state: State, w: Warden) -> None:
    name = w.said("name") or people.name(w)
    if known := find(name, state.cast, partly=False):
        if state.cast[known].gone:
            raise Refused(f'{known} is gone. To bring them back: soloslinger cast add "{known}"')
        name, looks = known, state.cast[known].about
    else:
        looks = people.sketch(w)
    w.tell(sentence(f"**{name}**{f', {looks}' if looks else ''}"))
    met = meeting.begin(state, w, Scene(name, talks=True))
    met.foes, met.named = [f"{name.replace(':', '')}:{met.foes[0].partition(':')[2]}"], True
    meeting.roll_want(state, w, met)
    w.head(f"Meeting {name}", met.reaction, "stranger")
    state.cast[name] = Known("person", looks, state.here)
