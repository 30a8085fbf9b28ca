"""A site's alarm, which brings its trouble to the hero."""

from soloslinger.engine.warden import Warden
from soloslinger.play.sites import kinds
from soloslinger.play.sites.kinds import Trouble
from soloslinger.play.state import Adventure, Site

FULL = 4
# Where it falls to when the trouble has come, and has not been dealt with for good.
LULL = 2
GUNFIRE = 2


def trouble(w: Warden, site: Site) -> Trouble:
    row = kinds.titled(w.tables, kinds.TROUBLES, site.trouble)
    return row.read(Trouble) if row else Trouble(site.trouble)


def live(state: Adventure) -> bool:
    """Whether the hero is in a site whose trouble is yet to come."""
    site = state.site
    return bool(site and state.alive and not site.cleared and site.alarm < FULL)


def move(state: Adventure, w: Warden, by: int) -> None:
    """Raise or lower the alarm, if there is one to move."""
    site = state.site
    if not (site and live(state)):
        return
    before = site.alarm
    site.alarm = max(0, min(before + by, FULL))
    if site.alarm == before:
        return
    stirs = []
    if before < site.alarm < FULL:
        stirs = trouble(w, site).stirs[site.alarm - 1 : site.alarm]
    w.tell(" ".join([*map(w.random.expand, stirs), f"(Alarm {site.alarm} of {FULL}.)"]))


def describe(site: Site) -> str:
    return "Its trouble is over" if site.cleared else f"Alarm {site.alarm} of {FULL}"
