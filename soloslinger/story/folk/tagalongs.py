"""Tagalongs: followers who cannot die, take no share, and bring you junk."""

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing
from soloslinger.story.memory import one_of
from soloslinger.story.tale import Tagalong, Tale

MOST = 4
HOARD = 6
# That one attaches itself at a discovery, and that one is hurt in a round of fighting: on a 1.
TURNS_UP = "d12"
HURT = "d3"


def about(tale: Tale) -> dict[str, Tagalong]:
    """Those who are not off sulking."""
    return {name: one for name, one in tale.tagalongs.items() if one.sulks != tale.day}


def adopt(tale: Tale, w: Warden) -> None:
    if len(tale.tagalongs) >= MOST:
        raise Refused(f"{MOST} tagalongs are as many as anyone could bear. Dismiss one first.")
    name = w.said("name") or w.colour.text("tagalong-names", tale.seen)
    if name in tale.tagalongs:
        raise Refused(f"{name} is tagging along already. Choose another name.")
    tale.tagalongs[name] = Tagalong(w.said("about") or w.colour.text("tagalongs", tale.seen))
    w.tell(f"**{name}**, {tale.tagalongs[name].about}, has decided to follow you.")


def add(tale: Tale, w: Warden) -> None:
    adopt(tale, w)
    w.head(f"{list(tale.tagalongs)[-1]} tags along", theme="company")


def turn_up(tale: Tale, w: Warden) -> None:
    """At a discovery, those there are go scrounging; if there are none, one may appear."""
    if tale.tagalongs:
        scrounge(tale, w)
    elif w.colour.number(TURNS_UP) == 1:
        adopt(tale, w)


def scrounge(tale: Tale, w: Warden) -> None:
    """Whenever there are spoils, each finds something to its own taste."""
    for name, one in about(tale).items():
        one.junk = [*one.junk, w.colour.text("junk", tale.seen)][-HOARD:]
        w.tell(f"{name} brings you {one.junk[-1]}.")


def scatter(tale: Tale, w: Warden) -> None:
    """When the foes attack, a tagalong may get in the way, and leaves until tomorrow."""
    for name, one in about(tale).items():
        if w.colour.number(HURT) == 1:
            one.sulks = tale.day
            w.tell(f"{name} is flattened, pops back into shape, and runs off howling.")


def send_scrounging(tale: Tale, w: Warden) -> None:
    if not about(tale):
        raise Refused("No tagalong is about. One that was hurt is back tomorrow.")
    w.head("Scrounging", theme="discovery")
    scrounge(tale, w)


def dismiss(tale: Tale, w: Warden) -> None:
    name, _ = one_of(w, "tagalong", tale.tagalongs)
    del tale.tagalongs[name]
    w.head(f"Parting with {name}", theme="leave")
    w.tell(f"{name} finds someone else to follow.")


def lines(tale: Tale) -> list[str]:
    return [
        f"{name}, {one.about}" + (f", with {listing(one.junk)}" if one.junk else "")
        for name, one in tale.tagalongs.items()
    ]


def show(tale: Tale, w: Warden) -> None:
    w.head("Tagalongs" if tale.tagalongs else "Nothing is following you")
    w.page.lines, w.page.data = lines(tale), tale.tagalongs
