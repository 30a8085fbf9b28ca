"""What the story remembers: its cast, threads, clocks and chapters."""

from typing import Literal, TypeVar

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find, sentence
from soloslinger.story.country import hexes, land
from soloslinger.story.tale import Clock, Known, Tale, Thread

T = TypeVar("T")


def one_of(w: Warden, what: str, known: dict[str, T]) -> tuple[str, T]:
    if not known:
        raise Refused(f"There is no {what} to choose. See: soloslinger {what.split()[-1]} --help")
    name = w.choose("name", f"Which {what}?", {n: n for n in known}, needed=True, what=what)
    return name, known[name]


def spelling(w: Warden, question: str, known: dict[str, T]) -> str:
    """The name given, as it is already kept if it differs only in case."""
    name = w.write("name", question)
    return next((old for old in known if old.casefold() == name.casefold()), name)


def places(tale: Tale, w: Warden) -> dict[str, Known]:
    """The places worth a line in the cast. They come from the map, so the trail fills them in."""
    found = {}
    for spot in tale.hexes:
        place, terrain = hexes.at(tale, spot), land.terrain(tale, w.tables, spot)
        if terrain.safe and hexes.UNSEEN not in place.marks:
            found[place.name] = Known("place", terrain.name, spot)
        found |= {title: Known("place", f"in {place.name}", spot) for title in place.finds}
    return found


def whole_cast(tale: Tale, w: Warden) -> dict[str, Known]:
    return tale.cast | {name: it for name, it in places(tale, w).items() if name not in tale.cast}


def show_cast(tale: Tale, w: Warden) -> None:
    w.head("The cast")
    w.page.data = cast = whole_cast(tale, w)
    for name, known in sorted(cast.items(), key=lambda item: item[1].kind):
        where = f" ({hexes.bearing(tale.here, known.at)})" if known.at else ""
        w.tell(f"**{name}**{f', {known.about}' if known.about else ''}{where}")


def add_to_cast(tale: Tale, w: Warden) -> None:
    cast = whole_cast(tale, w)
    name = spelling(w, "Who, or what place?", cast)
    old = cast.get(name)
    about = w.write("about", "What do you know of them?", old.about if old else "")
    kind = "place" if w.given("place") else old.kind if old else "person"
    tale.cast[name] = Known(kind, about, old.at if old else tale.here)
    w.head(name)
    was = f"{old.about} → " if old and old.about and old.about != about else ""
    w.tell(sentence(f"**{name}**: {was}{about}") if about else f"**{name}** joins the cast.")


def drop_from_cast(tale: Tale, w: Warden) -> None:
    name, _ = one_of(w, "member of the cast", tale.cast)
    del tale.cast[name]
    w.head(f"Exit {name}")
    w.tell(f"**{name}** leaves the story.")


def open_threads(tale: Tale) -> dict[str, Thread]:
    return {name: thread for name, thread in tale.threads.items() if thread.status == "open"}


def thread_line(tale: Tale, name: str, thread: Thread) -> str:
    where = hexes.bearing(tale.here, thread.at) if thread.at and thread.status == "open" else ""
    notes = "; ".join(filter(None, (thread.about, where)))
    return f"**{name}**{f' ({notes})' if notes else ''}"


def show_threads(tale: Tale, w: Warden) -> None:
    w.head("Threads" if tale.threads else 'No threads yet. Try: thread add "Find the miller"')
    w.page.data = tale.threads
    for name, thread in sorted(tale.threads.items(), key=lambda item: item[1].status != "open"):
        w.tell(f"{thread.status.title()}: {thread_line(tale, name, thread)}")


def add_thread(tale: Tale, w: Warden) -> None:
    name = spelling(w, "What is left open?", tale.threads)
    old = tale.threads.get(name, Thread("open"))
    tale.threads[name] = Thread("open", w.said("about") or old.about, old.at)
    w.head(name, "open")
    w.tell(sentence(f"A thread is open: {thread_line(tale, name, tale.threads[name])}"))


def close_thread(tale: Tale, w: Warden) -> None:
    name, thread = one_of(w, "open thread", open_threads(tale))
    status: Literal["closed", "abandoned"] = "abandoned" if w.given("abandon") else "closed"
    thread.status = status
    w.head(name, status, "ending")
    w.tell(f"**{name}**: open → {status}.")


def clock_line(name: str, clock: Clock) -> str:
    pips = ("◆" * clock.filled).ljust(clock.size, "◇")
    return f"**{name}** {pips} {clock.filled} of {clock.size}"


def show_clocks(tale: Tale, w: Warden) -> None:
    w.head("Clocks" if tale.clocks else 'No clocks yet. Try: clock add "The posse"')
    w.page.data = tale.clocks
    for name, clock in tale.clocks.items():
        w.tell(clock_line(name, clock))


def add_clock(tale: Tale, w: Warden) -> None:
    name, size = spelling(w, "What is coming?", tale.clocks), w.given("size") or 6
    filled = min(tale.clocks[name].filled, size) if name in tale.clocks else 0
    tale.clocks[name] = Clock(filled, size)
    w.head(name)
    w.tell(f"A clock is running. {name}: {filled} of {size}.")


def tick_clock(tale: Tale, w: Warden) -> None:
    # "clock tick posse 2" is as natural as --by 2.
    typed, _, last = w.said("name").rpartition(" ")
    by = 1 if w.given("by") is None else w.given("by")
    if typed and last.lstrip("+-").isdecimal() and not find(w.said("name"), tale.clocks):
        w.answers["name"], by = typed, int(last[:9])
    name, clock = one_of(w, "clock", tale.clocks)
    if max(0, min(clock.filled + by, clock.size)) == clock.filled:
        raise Refused(f"{name} is at {clock.filled} of {clock.size}, and that would not move it.")
    w.head(name, theme="complication")
    advance(w, name, clock, by)


def advance(w: Warden, name: str, clock: Clock, by: int = 1) -> None:
    before, clock.filled = clock.filled, max(0, min(clock.filled + by, clock.size))
    w.add(f"{name}: {before} → {clock.filled} of {clock.size}.")
    if clock.filled == clock.size:
        w.add("**It has come.**")


def drop_clock(tale: Tale, w: Warden) -> None:
    name, _ = one_of(w, "clock", tale.clocks)
    del tale.clocks[name]
    w.head(name)
    w.tell(f"The clock is stopped: {name}.")


def chapter(tale: Tale, w: Warden) -> None:
    tale.chapter += 1
    w.head(w.write("title", "What is it called?", f"Chapter {tale.chapter}"), theme="chapter")
    w.tell(f"Chapter {tale.chapter} begins.")
