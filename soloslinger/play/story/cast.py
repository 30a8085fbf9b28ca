"""The cast: the people and places that the story remembers."""

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import sentence
from soloslinger.play.actions import action
from soloslinger.play.map import hexes, land
from soloslinger.play.state import Adventure, CastMember, Story
from soloslinger.play.story.naming import one_of, spelling


def places(state: Adventure, w: Warden) -> dict[str, CastMember]:
    """The places worth a line in the cast. They come from the map, so the trail fills them in."""
    found = {}
    for spot in state.hexes:
        place, terrain = hexes.at(state, spot), land.terrain(state, w.tables, spot)
        if terrain.safe and hexes.UNSEEN not in place.marks:
            found[place.name] = CastMember("place", terrain.name, spot)
        found |= {title: CastMember("place", f"in {place.name}", spot) for title in place.finds}
    return found


def whole(state: Story, w: Warden) -> dict[str, CastMember]:
    mapped = places(state, w) if isinstance(state, Adventure) else {}
    return state.cast | {name: it for name, it in mapped.items() if name not in state.cast}


@action("cast", Story)
def show(state: Story, w: Warden) -> None:
    w.head("The cast")
    w.page.data = cast = whole(state, w)
    for name, known in sorted(cast.items(), key=lambda item: item[1].kind):
        where = hexes.way_to(state, known.at)
        w.tell(f"**{name}**{f', {known.about}' if known.about else ''}{where and f' ({where})'}")


@action("add-cast", Story)
def add(state: Story, w: Warden, name: str = "", about: str = "", place: bool = False) -> None:
    cast = whole(state, w)
    name = spelling(w.write("Who, or what place?", name, needed="name"), cast)
    old = cast.get(name)
    about = w.write("What do you know of them?", about, default=old.about if old else "")
    kind = "place" if place else old.kind if old else "person"
    here = state.here if isinstance(state, Adventure) else None
    state.cast[name] = CastMember(kind, about, old.at if old else here)
    w.head(name)
    was = f"{old.about} → " if old and old.about and old.about != about else ""
    w.tell(sentence(f"**{name}**: {was}{about}") if about else f"**{name}** joins the cast.")


@action("remove-cast", Story)
def remove(state: Story, w: Warden, name: str = "") -> None:
    name = one_of(w, "member of the cast", state.cast, name)
    del state.cast[name]
    w.head(f"Exit {name}")
    w.tell(f"**{name}** leaves the story.")
