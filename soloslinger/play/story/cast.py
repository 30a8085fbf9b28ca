"""The cast: the people and places that the story remembers."""

from msgspec import to_builtins

from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, sentence
from soloslinger.play.actions import action
from soloslinger.play.map import hexes, land
from soloslinger.play.naming import one_of, spelling
from soloslinger.play.people import relations
from soloslinger.play.state import Adventure, CastMember, Story
from soloslinger.play.story import threads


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
    cast = whole(state, w)
    w.page.data = {
        name: to_builtins(it) | ({"regard": it.regard} if it.kind == "person" else {})
        for name, it in cast.items()
    }
    for name, known in sorted(cast.items(), key=lambda item: (item[1].kind, item[1].gone)):
        w.tell(line(state, name, known))


def line(state: Story, name: str, known: CastMember) -> str:
    who = f"**{name}**"
    if known.about:
        who += f", {known.about}"
    if where := whereabouts(state, name, known):
        who += f" ({where})"
    notes = []
    if known.regard and not known.gone:
        notes.append(relations.REGARDS[known.regard])
    if known.wants and not known.gone:
        notes.append(f"wants {known.wants}")
    notes += known.history
    for text, thread in threads.still_open(state).items():
        if thread.promise and thread.promise.to == name:
            notes.append(f"you have promised, by day {thread.promise.due}: {text}")
    notes += state.pins.get(name, [])
    told = [capital(note) for note in notes if note]
    return " ".join(map(sentence, [who, *told])) if told else who


def whereabouts(state: Story, name: str, known: CastMember) -> str:
    if known.gone:
        return "gone"
    return "with you" if name in state.present() else hexes.way_to(state, known.at)


@action("add-cast", Story)
def add(state: Story, w: Warden, name: str = "", about: str = "", place: bool = False) -> None:
    cast = whole(state, w)
    name = spelling(w.write("Who, or what place?", name, needed="name"), cast)
    old = cast.get(name)
    about = w.write("What do you know of them?", about, default=old.about if old else "")
    here = state.here if isinstance(state, Adventure) else None
    known = state.cast[name] = old or CastMember("person", at=here)
    was = f"{known.about} → " if known.about and known.about != about else ""
    known.about, known.gone = about, False
    if place:
        known.kind = "place"
    w.head(name)
    w.tell(
        sentence(f"**{name}**: {was}{about}") if about else f"**{name}** joins the cast.",
        story=False,
    )


@action("remove-cast", Story)
def remove(state: Story, w: Warden, name: str = "") -> None:
    name = one_of(w, "member of the cast", state.cast, name)
    del state.cast[name]
    w.head(f"Exit {name}")
    w.tell(f"**{name}** leaves the story.", story=False)
