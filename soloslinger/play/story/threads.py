"""Threads: what the story has left open."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, sentence
from soloslinger.play.actions import action
from soloslinger.play.map import hexes
from soloslinger.play.naming import one_of, spelling
from soloslinger.play.people import promises, relations
from soloslinger.play.state import Promise, Story, Thread
from soloslinger.play.story import pins

USUAL_DAYS = 7


def still_open(state: Story) -> dict[str, Thread]:
    return {name: thread for name, thread in state.threads.items() if thread.status == "open"}


def line(state: Story, name: str, thread: Thread) -> str:
    where = hexes.way_to(state, thread.at) if thread.status == "open" else ""
    oath = thread.promise
    promise = f"promised to {oath.to}, by day {oath.due}" if oath else ""
    notes = "; ".join(filter(None, (thread.about, promise, where, *state.pins.get(name, []))))
    return f"**{name}** ({notes})" if notes else f"**{name}**"


@action("threads", Story)
def show(state: Story, w: Warden) -> None:
    w.head("Threads" if state.threads else 'No threads yet. Try: thread add "Find the miller"')
    w.page.data = state.threads
    for name, thread in sorted(state.threads.items(), key=lambda item: item[1].status != "open"):
        w.tell(f"{thread.status.title()}: {line(state, name, thread)}")


@action("add-thread", Story)
def add(
    state: Story, w: Warden, name: str = "", about: str = "", to: str = "", days: int = 0
) -> None:
    name = spelling(w.write("What is left open?", name, needed="name"), state.threads)
    thread = state.threads.setdefault(name, Thread("open"))
    thread.status, thread.about = "open", about or thread.about
    if to:
        to = find(to, state.cast) or to
        relations.enter(state, to)
        thread.promise = Promise(to, state.day + (days or USUAL_DAYS))
    elif days:
        raise Refused("A promise is made to someone. Name them with --to.")
    elif thread.promise and thread.promise.due < state.day:
        thread.promise = None
    w.head(name, "open")
    w.tell(sentence(f"A thread is open: {line(state, name, thread)}"), story=False)


@action("close-thread", Story)
def close(state: Story, w: Warden, name: str = "", abandon: bool = False) -> None:
    name = one_of(w, "open thread", still_open(state), name)
    thread = state.threads[name]
    thread.status = "abandoned" if abandon else "closed"
    w.head(name, thread.status, "ending")
    w.tell(f"**{name}**: open → {thread.status}.", story=False)
    pins.recall(state, w, name)
    if thread.promise:
        promises.settle(state, w, name, kept=not abandon)
