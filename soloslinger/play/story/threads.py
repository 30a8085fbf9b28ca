"""Threads: what the story has left open."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.play.actions import action
from soloslinger.play.map import hexes
from soloslinger.play.state import Story, Thread
from soloslinger.play.story.naming import one_of, spelling


def still_open(state: Story) -> dict[str, Thread]:
    return {name: thread for name, thread in state.threads.items() if thread.status == "open"}


def line(state: Story, name: str, thread: Thread) -> str:
    where = hexes.way_to(state, thread.at) if thread.status == "open" else ""
    notes = "; ".join(filter(None, (thread.about, where)))
    return f"**{name}**{f' ({notes})' if notes else ''}"


@action("threads", Story)
def show(state: Story, w: Warden) -> None:
    w.head("Threads" if state.threads else 'No threads yet. Try: thread add "Find the miller"')
    w.page.data = state.threads
    for name, thread in sorted(state.threads.items(), key=lambda item: item[1].status != "open"):
        w.tell(f"{thread.status.title()}: {line(state, name, thread)}")


@action("add-thread", Story)
def add(state: Story, w: Warden, name: str = "", about: str = "") -> None:
    name = spelling(w.write("What is left open?", name, needed="name"), state.threads)
    thread = state.threads.setdefault(name, Thread("open"))
    thread.status, thread.about = "open", about or thread.about
    w.head(name, "open")
    w.tell(sentence(f"A thread is open: {line(state, name, thread)}"))


@action("close-thread", Story)
def close(state: Story, w: Warden, name: str = "", abandon: bool = False) -> None:
    thread = state.threads[name := one_of(w, "open thread", still_open(state), name)]
    thread.status = "abandoned" if abandon else "closed"
    w.head(name, thread.status, "ending")
    w.tell(f"**{name}**: open → {thread.status}.")
