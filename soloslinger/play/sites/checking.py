"""Finding the faults of a player's sites. Their scenes are checked as any others are."""

from collections.abc import Collection, Iterator

from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.words import listing
from soloslinger.play.map import land
from soloslinger.play.sites import alarm, kinds
from soloslinger.play.sites.kinds import Kind, RoomRow, Trouble

# The tables whose rows can put their work in a site.
WORK = ("jobs", "site-jobs", "outlaws")


def faults(tables: Library, names: Collection[str]) -> Iterator[str]:
    """What is wrong with the sites that those tables have a part in."""
    try:
        known = kinds.known(tables)
        for name, kind in known.items():
            if {kinds.KINDS, kinds.rooms_table(name)} & set(names):
                yield from of_kind(tables, name, kind)
        if kinds.TROUBLES in names:
            yield from of_troubles(tables)
        for row in (row for name in WORK if name in names for row in kinds.rows(tables, name)):
            if (site := row.data.get("site")) and str(site) not in known:
                yield f'{row.place}: no kind of site is "{site}". Use {listing(list(known), "or")}.'
    except Refused as error:
        yield str(error)


def of_kind(tables: Library, name: str, kind: Kind) -> Iterator[str]:
    path = [path for path, section in tables.sections(kinds.KINDS) if name in section][-1]
    place = f"{path}, site {name}"
    table = kinds.rooms_table(name)
    terrains = list(land.trail(tables).terrains)
    for terrain in kind.terrains if tables.is_own(path) else ():
        if terrain not in terrains:
            yield f'{place}: no terrain is "{terrain}". Use {listing(terrains, "or")}.'
    if not tables.has_table(table):
        yield f"{place}: it has no rooms. Add them as [[{table}.rows]]."
        return
    hearts = [row.read(RoomRow).heart for row in kinds.rows(tables, table)]
    place = f"{tables.index[table][-1]}, table {table}"
    if not any(hearts):
        yield f"{place}: no room is the heart. Give one `heart = true`."
    if hearts.count(False) < kinds.FEWEST_ROOMS:
        yield f"{place}: a site needs {kinds.FEWEST_ROOMS} rooms besides its heart. Add some."
    yield from namesakes(tables, table)


def of_troubles(tables: Library) -> Iterator[str]:
    for row in kinds.rows(tables, kinds.TROUBLES):
        if len(row.read(Trouble).stirs) >= alarm.FULL:
            yield f"{row.place}: only {alarm.FULL - 1} `stirs` can be told. Take the rest out."
    yield from namesakes(tables, kinds.TROUBLES)


def namesakes(tables: Library, table: str) -> Iterator[str]:
    """A fault for each title that is used twice, as a campaign remembers rows by their titles."""
    titles = set()
    for row in kinds.rows(tables, table):
        if (title := row.data["title"]) in titles:
            yield f'{row.place}: another row has the title "{title}". Change one.'
        titles.add(title)
