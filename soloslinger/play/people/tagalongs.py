"""Tagalongs: followers who cannot die, take no share, and bring you junk."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing
from soloslinger.play.actions import action
from soloslinger.play.naming import one_of
from soloslinger.play.state import Adventure, Tagalong

MOST = 4
HOARD = 6
# That one attaches itself at a discovery, and that one is hurt in a round of fighting: on a 1.
TURNS_UP = "d12"
HURT = "d3"


def nearby(state: Adventure) -> dict[str, Tagalong]:
    """The tagalongs who are not off sulking."""
    return {name: one for name, one in state.tagalongs.items() if one.sulks != state.day}


def adopt(state: Adventure, w: Warden, name: str = "", about: str = "") -> None:
    if len(state.tagalongs) >= MOST:
        raise Refused(f"{MOST} tagalongs are as many as anyone could bear. Dismiss one first.")
    name = name or w.random.text("tagalong-names", state.seen)
    if name in state.tagalongs:
        raise Refused(f"{name} is tagging along already. Choose another name.")
    state.tagalongs[name] = Tagalong(about or w.random.text("tagalongs", state.seen))
    w.tell(f"**{name}**, {state.tagalongs[name].about}, has decided to follow you.")


@action("add-tagalong", Adventure, "calm")
def add(state: Adventure, w: Warden, name: str = "", about: str = "") -> None:
    adopt(state, w, name, about)
    w.head(f"{list(state.tagalongs)[-1]} tags along", theme="company")


def turn_up(state: Adventure, w: Warden) -> None:
    """At a discovery, the tagalongs go scrounging. If there are none, one may appear."""
    if state.tagalongs:
        scrounge(state, w)
    elif w.random.number(TURNS_UP) == 1:
        adopt(state, w)


def scrounge(state: Adventure, w: Warden) -> None:
    """Whenever there are spoils, each tagalong finds something to its own taste."""
    for name, one in nearby(state).items():
        one.junk = [*one.junk, w.random.text("junk", state.seen)][-HOARD:]
        w.tell(f"{name} brings you {one.junk[-1]}.")


def scatter(state: Adventure, w: Warden) -> None:
    """When the foes attack, a tagalong may get in the way, and leaves until tomorrow."""
    for name, one in nearby(state).items():
        if w.random.number(HURT) == 1:
            one.sulks = state.day
            w.tell(f"{name} is flattened, pops back into shape, and runs off howling.")


@action("scrounge", Adventure, "calm")
def send_scrounging(state: Adventure, w: Warden) -> None:
    if not nearby(state):
        raise Refused("No tagalong is about. One that was hurt is back tomorrow.")
    w.head("Scrounging", theme="discovery")
    scrounge(state, w)


@action("dismiss-tagalong", Adventure)
def dismiss(state: Adventure, w: Warden, name: str = "") -> None:
    name = one_of(w, "tagalong", state.tagalongs, name)
    del state.tagalongs[name]
    w.head(f"Parting with {name}", theme="leave")
    w.tell(f"{name} finds someone else to follow.")


def lines(state: Adventure) -> list[str]:
    return [
        f"{name}, {one.about}" + (f", with {listing(one.junk)}" if one.junk else "")
        for name, one in state.tagalongs.items()
    ]


@action("tagalongs", Adventure)
def show(state: Adventure, w: Warden) -> None:
    w.head("Tagalongs" if state.tagalongs else "Nothing is following you")
    w.page.lines, w.page.data = lines(state), state.tagalongs
