"""Promises: threads with a person and a day, and what comes of keeping or breaking them."""

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.play.map import land
from soloslinger.play.people import pronouns, relations
from soloslinger.play.people.mentions import mid_sentence
from soloslinger.play.state import Adventure, Promise, Story, Thread

AWAY = "d2"


class Keeping(Struct, forbid_unknown_fields=True):
    """How a promise with no scene of its own is carried out, and in what terrain."""

    done: str = ""
    where: str = ""


def keepings(tables: Library) -> dict[str, Keeping]:
    return tables.record("promises", dict[str, Keeping])


def keeping(w: Warden, text: str) -> Keeping:
    return keepings(w.tables).get(text, Keeping())


def make(state: Adventure, w: Warden, text: str, promise: Promise, where: str = "") -> None:
    """Give one's word to be somewhere by a day. The place goes on the map."""
    known = relations.enter(state, promise.to)
    new = known.about and not any(promise.to in line for line in w.page.lines)
    who = f"{promise.to}, {known.about}," if new else promise.to
    spot = land.rumoured(state, w, w.random.number(AWAY), where or keeping(w, text).where)
    state.threads[text] = Thread("open", "", spot, promise)
    w.add(mid_sentence(f"You give {who} your word: **{sentence(text)}**", promise.to))
    w.add(f"By day {promise.due}, at {land.directions(state, w.tables, spot)}.", story=False)


def settle(state: Story, w: Warden, name: str, *, kept: bool) -> None:
    promise = state.threads[name].promise
    assert promise
    told = f"Your word to {promise.to} is **{'kept' if kept else 'broken'}**: {sentence(name)}"
    w.tell(mid_sentence(told, promise.to))
    close(state, w, name, kept=kept, now=kept and bool(promise.kept and state.threads[name].at))


def arrive(state: Adventure, w: Warden, name: str) -> None:
    """Keep a promise by reaching its place. The deed is claimed only once it has been told."""
    promise = state.threads[name].promise
    assert promise
    if done := keeping(w, name).done:
        fill = {"person": promise.to, **pronouns.of(state, promise.to), **promise.cast}
        w.tell(mid_sentence(w.random.expand(done, **fill), *promise.cast.values()))
        settle(state, w, name, kept=True)
    else:
        told = f"You have come in time, so your word to {promise.to} is **kept**."
        w.tell(mid_sentence(told, promise.to))
        close(state, w, name, kept=True, now=True)


def close(state: Story, w: Warden, name: str, *, kept: bool, now: bool) -> None:
    """Close a promise's thread. `now`: the scene that follows is here, and not days on."""
    thread = state.threads[name]
    promise = thread.promise
    assert promise
    thread.status = "closed" if kept else "abandoned"
    if promise.to in state.cast:
        relations.remember(state, promise.to, f"you {'kept' if kept else 'broke'} your word")
        relations.move(state, w, promise.to, relations.STRONG if kept else -relations.STRONG)
        # The scene that is written for keeping it is set at its place.
        there = not (isinstance(state, Adventure) and thread.at) or thread.at == state.here
        scene = (promise.kept if there else "") if kept else promise.broken
        cast = promise.cast if scene else {"person": promise.to}
        relations.expect(state, w, scene or ("kept" if kept else "broken"), cast, now=now and there)


def come_due(state: Story, w: Warden) -> None:
    """Settle promises: arriving in time keeps one, and letting its day go by breaks it."""
    for name, thread in state.threads.items():
        if thread.promise and thread.status == "open":
            if state.day > thread.promise.due:
                settle(state, w, name, kept=False)
            elif isinstance(state, Adventure) and thread.at == state.here:
                arrive(state, w, name)
