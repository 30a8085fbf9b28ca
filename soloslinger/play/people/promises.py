"""Promises: threads with a person and a day, and what comes of keeping or breaking them."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.play.map import land
from soloslinger.play.people import relations
from soloslinger.play.state import Adventure, Promise, Story, Thread

AWAY = "d2"


def make(state: Adventure, w: Warden, text: str, promise: Promise, where: str = "") -> None:
    """Give one's word to be somewhere by a day. The place goes on the map."""
    known = relations.enter(state, promise.to)
    new = known.about and not any(promise.to in line for line in w.page.lines)
    who = f"{promise.to}, {known.about}," if new else promise.to
    spot = land.rumoured(state, w, w.random.number(AWAY), where)
    state.threads[text] = Thread("open", "", spot, promise)
    w.add(f"You give {who} your word: **{sentence(text)}**")
    w.add(f"By day {promise.due}, at {land.directions(state, w.tables, spot)}.", story=False)


def settle(state: Story, w: Warden, name: str, *, kept: bool) -> None:
    thread = state.threads[name]
    promise = thread.promise
    assert promise
    thread.status = "closed" if kept else "abandoned"
    how = "kept" if kept else "broken"
    w.tell(f"Your word to {promise.to} is **{how}**: {sentence(name)}")
    if promise.to in state.cast:
        relations.remember(state, promise.to, f"you {'kept' if kept else 'broke'} your word")
        relations.move(state, w, promise.to, relations.STRONG if kept else -relations.STRONG)
        scene = promise.kept if kept else promise.broken
        cast = promise.cast if scene else {"person": promise.to}
        relations.expect(state, w, scene or how, cast, now=kept and bool(thread.at))


def come_due(state: Story, w: Warden) -> None:
    """Settle promises: arriving in time keeps one, and letting its day go by breaks it."""
    for name, thread in state.threads.items():
        if thread.promise and thread.status == "open":
            if state.day > thread.promise.due:
                settle(state, w, name, kept=False)
            elif isinstance(state, Adventure) and thread.at == state.here:
                settle(state, w, name, kept=True)
