"""Answers of the oracle and the cards, pinned to a person, a place or a thread."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.play.actions import action
from soloslinger.play.map import hexes
from soloslinger.play.state import Adventure, CastMember, Story

MOST = 3


def targets(state: Story) -> tuple[list[str], dict[str, str]]:
    """What can be pinned to, the likeliest first, and other words for some of those."""
    threads = [name for name, thread in state.threads.items() if thread.status == "open"]
    names = [*reversed(state.cast), *threads]
    if not isinstance(state, Adventure):
        return names, {}
    roles = state.scene.cast if state.scene else {}
    here = hexes.at(state)
    places = [hexes.at(state, spot) for spot in reversed(state.hexes)]
    mapped = [name for place in places for name in (place.name, *place.finds)]
    likeliest = [*roles.values(), *here.finds, here.name]
    return list(dict.fromkeys([*likeliest, *names, *mapped])), {**roles, "here": here.name}


def target(state: Story, w: Warden, typed: str) -> str:
    names, aliases = targets(state)
    if not names:
        raise Refused("There is nothing to pin it to. First use: soloslinger cast add")
    options = {name: name for name in names}
    what = "person, place or thread"
    return w.choose("Pin it to what?", options, typed, needed="name", what=what, aliases=aliases)


def attach(state: Story, w: Warden, name: str, question: str, answer: str) -> None:
    if isinstance(state, Adventure) and state.scene:
        for role, who in state.scene.cast.items():
            if who == name:
                state.cast.setdefault(name, CastMember("person", f"the {role}", state.here))
    line = sentence(f"{sentence(question)} {answer}" if question else answer)
    state.pins[name] = [*state.pins.get(name, []), line][-MOST:]
    w.tell(f"Pinned to **{name}**.", story=False)


@action("pin", Story)
def pin(state: Story, w: Warden, question: str, answer: str, name: str = "") -> None:
    """Pin an answer that has been given already."""
    name = target(state, w, name)
    attach(state, w, name, question, answer)
    w.add(state.pins[name][-1])
    w.head(name)


def recall(state: Story, w: Warden, *names: str) -> None:
    """Tell what is pinned to those names, as they come up."""
    for name in names:
        if name in state.pins:
            w.tell(f"Pinned to {name}: {' '.join(state.pins[name])}", story=False)
