"""Sites as they are written in the tables. docs/scenes.md explains them."""

from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from soloslinger.engine.library import Library
from soloslinger.engine.tables import Row
from soloslinger.engine.warden import Warden
from soloslinger.play.state import Name

KINDS = "site-kinds"
TROUBLES = "site-troubles"
# Besides the heart.
FEWEST_ROOMS = 3


class Kind(Struct, forbid_unknown_fields=True):
    names: Annotated[list[Name], Meta(min_length=1)]
    text: str
    terrains: list[str] = []
    tags: list[str] = []


class Titled(Struct):
    title: Name


class RoomRow(Titled):
    clue: str = "nothing that you can make out"
    heart: bool = False


class Trouble(Titled):
    sign: str = ""
    stirs: list[str] = []


T = TypeVar("T", bound=Titled)


def known(tables: Library) -> dict[str, Kind]:
    return tables.record(KINDS, dict[str, Kind]) if KINDS in tables.index else {}


def rooms_table(kind: str) -> str:
    return f"{kind}-rooms"


def rows(tables: Library, table: str) -> list[Row]:
    return list(tables.table(table).rows) if tables.has_table(table) else []


def allowed(w: Warden, table: str, shape: type[T]) -> list[T]:
    """The rows that the player does not avoid, one for each title."""
    found = (row.read(shape) for row in rows(w.tables, table) if w.random.allows(row.tags))
    return list({it.title: it for it in found}.values())


def titled(tables: Library, table: str, title: str) -> Row | None:
    """The row with that title, unless the tables have since lost it."""
    return next((row for row in rows(tables, table) if row.data.get("title") == title), None)
