"""Coming upon a site: beside a hidden feature, or where a goal waits."""

from soloslinger.engine.warden import Warden
from soloslinger.play.map import hexes
from soloslinger.play.sites import kinds, layout
from soloslinger.play.sites.kinds import RoomRow, Trouble
from soloslinger.play.state import Adventure, Room, Site

# One hidden feature in so many has a site beside it.
RARITY = "d5"
# The title of a heart at which a goal waits.
FAR_END = "The far end"


def beside_feature(state: Adventure, w: Warden) -> None:
    if not (w.preferences.choices and state.alive) or state.here in state.sites:
        return
    if w.random.number(RARITY) > 1:
        return
    if site := build(state, w, fitting_kind(state, w, hexes.at(state).terrain)):
        come_upon(state, w, site, "Not far off is")


def fitting_kind(state: Adventure, w: Warden, terrain: str) -> str:
    """A kind for that terrain: if there is one, a kind that has not been met and is not awaited."""
    met = {site.kind for site in state.sites.values()} | state.awaited_sites()
    fitting = [name for name, kind in kinds.known(w.tables).items() if terrain in kind.terrains]
    fresh = [name for name in fitting if name not in met]
    return w.random.pick(fresh or fitting) if fitting else ""


def for_goal(state: Adventure, w: Warden, kind: str, goal: str) -> bool:
    """Whether a site of that kind stands between the hero and the goal of that title."""
    if not (kind and w.preferences.choices):
        return False
    if (site := state.sites.get(state.here)) and site.goal == goal:
        w.tell(f"What you came for is still inside **{site.name}**.")
    elif site := build(state, w, kind, goal):
        come_upon(state, w, site, "What you came for is inside")
    else:
        return False
    w.head(site.name, theme="feature")
    return True


def come_upon(state: Adventure, w: Warden, site: Site, lead: str) -> None:
    state.sites[state.here] = site
    outside = w.random.expand(kinds.known(w.tables)[site.kind].text, place=hexes.at(state).name)
    w.tell(f"{lead} **{site.name}**. {outside}")


def build(state: Adventure, w: Warden, name: str, goal: str = "") -> Site | None:
    """A new site of that kind, if the tables have enough for one that is not avoided."""
    kind = kinds.known(w.tables).get(name)
    written = kinds.allowed(w, kinds.rooms_table(name), RoomRow)
    plain = [it.title for it in written if not it.heart]
    hearts = [FAR_END] if goal else [it.title for it in written if it.heart]
    troubles = [it.title for it in kinds.allowed(w, kinds.TROUBLES, Trouble)]
    enough = hearts and troubles and len(plain) >= kinds.FEWEST_ROOMS
    if not (kind and enough and w.random.allows(kind.tags)):
        return None
    shape = layout.roll(w, len(plain) + 1)
    rooms = {}
    for cell, letter in shape.items():
        titles = hearts if letter == layout.HEART else plain
        rooms[cell] = Room(w.random.pick(titles))
        titles.remove(rooms[cell].title)
    cells = {letter: cell for cell, letter in shape.items()}
    met = {site.trouble for site in state.sites.values()}
    taken = {site.name for site in state.sites.values()}
    names = [w.random.expand(it, place=hexes.at(state).name) for it in kind.names]
    return Site(
        kind=name,
        name=w.random.pick([it for it in names if it not in taken] or names),
        trouble=w.random.pick([title for title in troubles if title not in met] or troubles),
        rooms=rooms,
        door=cells[layout.DOOR],
        heart=cells[layout.HEART],
        goal=goal,
    )
