"""What surrounds the tale: the title page, then the map, cast and sheet as they end up."""

from typing import Any

from msgspec import Struct, convert, to_builtins

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing
from soloslinger.export import chart, comments
from soloslinger.export.book import Book, Chapter, days_between
from soloslinger.export.history import History
from soloslinger.export.lettering import typeset
from soloslinger.story import memory
from soloslinger.story.country import land
from soloslinger.story.hero.sheet import Sheet
from soloslinger.story.tale import Tale

MOST_HEROES = 3


class Appendix(Struct):
    title: str
    author: str
    when: str
    ruleset: str
    heroes: str = ""
    purpose: str = ""
    stamp: str = ""
    sheet: Sheet | None = None
    # Under each heading, names and what is known of them.
    cast: dict[str, list[tuple[str, str]]] = {}
    # An SVG for each world, by its name. The first has none.
    maps: dict[str, str] = {}

    @property
    def headings(self) -> dict[str, str]:
        """The sections that have something in them."""
        held = {"map": self.maps, "cast": self.cast, "sheet": self.sheet}
        return {name: f"The {name}" for name, content in held.items() if content}


def appendix(book: Book, chapters: list[Chapter[Any]]) -> Appendix:
    history, maps = History(book.campaign), {}
    when = days_between(day for chapter in chapters for day in chapter.days)
    made = Appendix(book.title, book.author, when, history.ruleset)
    try:
        state, newest = book.campaign.load(history.game.State)
        if (last := book.links[-1]) != newest:
            state = history.after(last)
        sheet = history.game.sheet(state, history.tables)
        made.stamp = f"{land.when(state)}, {land.where(state, history.tables)}"
        maps = chart.maps(state, history.tables)
        made.cast = cast(state, Warden(history.tables))
        if not book.dice:
            # They are the player's working notes.
            made.cast.pop("Threads", None)
        made.purpose, made.sheet = state.purpose(), sheet if book.dice else None
    except (Refused, OSError) as error:
        book.notices.append(f"The sheet, the cast and the map are left out. {error}")
    else:
        # The last one's name is taken from the end, as it may have been changed.
        heroes = [*history.heroes(book.entrances[:-1][:MOST_HEROES]), sheet.name]
        heroes = list(filter(None, map(comments.strip, heroes)))
        many = len(heroes) > MOST_HEROES
        made.heroes = listing([heroes[0], "those who came after"] if many else heroes)
    made = convert(lettered(to_builtins(made)), Appendix)
    made.maps = maps
    return made


def cast(state: Tale, w: Warden) -> dict[str, list[tuple[str, str]]]:
    found: dict[str, list[tuple[str, str]]] = {"People": [], "Places": [], "Threads": []}

    def add(heading: str, name: str, *notes: str) -> None:
        if shown := comments.strip(name):
            found[heading].append((shown, "; ".join(filter(None, map(comments.strip, notes)))))

    for name, known in memory.whole_cast(state, w).items():
        gone = known.gone and "dead" not in known.about
        add("People" if known.kind == "person" else "Places", name, known.about, "gone" * gone)
    for name, thread in state.threads.items():
        add("Threads", name, thread.about, thread.status)
    return {heading: names for heading, names in found.items() if names}


def lettered(data: Any) -> Any:
    if isinstance(data, dict):
        return {lettered(key): lettered(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [lettered(item) for item in data]
    return typeset(comments.strip(data)) if isinstance(data, str) else data
