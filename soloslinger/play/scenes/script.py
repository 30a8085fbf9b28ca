"""A scene as it is written in the tables: the whole vocabulary. docs/scenes.md explains it."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from soloslinger.engine.library import Library
from soloslinger.engine.tables import Row, convert
from soloslinger.play.state import Edge, Goods, Pronoun, Regard, Scene

# The record of the scenes that go by a name, and are not rolled.
NAMED = "scenes"
# The tables of what places offer to a fight have names that end so.
GROUNDS = "grounds"
# A row's keys that make it a scene. A table that overrides ours needs none, and inherits none.
KEYS = ("cast", "choices", "question", "plot", "site")
PRONOUNS: dict[str, Pronoun] = {"woman": "she", "man": "he"}
SORTS = {pronoun: sort for sort, pronoun in PRONOUNS.items()} | {"they": "stranger"}

Few = Annotated[int, Meta(ge=0, le=30)]


class Written(Struct, forbid_unknown_fields=True):
    """A part of a scene, in which a key that is not known must be a slip."""


class Role(Written):
    # "stranger", "woman", "man", "known", or the name itself.
    name: str = "stranger"
    about: str = ""
    wants: str = ""
    # This is the one that an encounter's talk or fight is with.
    foe: bool = False
    # They never leave their place, as a ghost or a machine may not.
    rooted: bool = False
    # For a name of its own. "woman" and "man" need none.
    pronoun: Pronoun = "they"

    @property
    def called(self) -> Pronoun:
        return PRONOUNS.get(self.name.lower(), self.pronoun)


class Needs(Written):
    use: str = ""
    background: str = ""
    companion: bool = False
    fact: str = ""
    regard: Regard = 0
    answer: Literal["", "yes", "no"] = ""


class Oath(Written):
    """A promise, before it is made."""

    text: str
    days: Few = 4
    # The role that it is made to, if not the first.
    to: str = ""
    # The terrain of the place where it is to be kept.
    where: str = ""
    kept: str = ""
    broken: str = ""


class Outcome(Written):
    text: str = ""
    gain: Goods | None = None
    pay: Goods | None = None
    harm: str = ""
    time: Few = 0
    edge: Edge = 0
    regard: int | dict[str, int] = 0
    memory: str = ""
    gone: bool | str = False
    fact: str = ""
    thread: str = ""
    promise: Oath | None = None
    clock: str = ""
    reveal: str = ""
    trace: str = ""
    later: str = ""
    # Days that the Quest's rival gains, or loses. In a site, how far the alarm rises or falls.
    rival: Annotated[int, Meta(ge=-9, le=9)] = 0
    alarm: Annotated[int, Meta(ge=-9, le=9)] = 0
    # One of these three may leave what follows to `yes` and `no`.
    fight: bool | str = False
    ask: str = ""
    card: str = ""
    yes: "Outcome | None" = None
    no: "Outcome | None" = None
    # Without one of these, the scene is simply over.
    next: str = ""
    stays: bool = False
    done: bool = False
    forfeit: bool = False

    @property
    def branches(self) -> dict[str, "Outcome"]:
        return {key: it for key, it in (("yes", self.yes), ("no", self.no)) if it}

    def every(self) -> Iterator["Outcome"]:
        """This outcome, and all that might follow from it."""
        yield self
        for branch in self.branches.values():
            yield from branch.every()


class Choice(Written):
    label: str
    won: Outcome
    lost: Outcome | None = None
    save: str = ""
    # Uses of items: those that give advantage, and those that make the roll needless.
    helps: list[str] = []
    solves: list[str] = []
    needs: Needs | None = None
    pay: Goods | None = None

    def outcomes(self) -> Iterator[Outcome]:
        for first in filter(None, (self.won, self.lost)):
            yield from first.every()


class Script(Struct):
    """A scene as it is written. Its row may have other keys too, for the rule that rolls it."""

    text: str
    title: str = ""
    cast: dict[str, str | Role] = {}
    choices: Annotated[list[Choice], Meta(max_length=9)] = []
    question: str = ""
    foes: str = ""
    thread: str = ""
    beast: str = ""
    tags: list[str] = []
    # For a scene that goes by a name: the cause that it is a general scene for, and where it fits.
    cause: str = ""
    where: Literal["", "hamlet", "wild"] = ""

    @property
    def roles(self) -> dict[str, Role]:
        return {key: Role(it) if isinstance(it, str) else it for key, it in self.cast.items()}

    @property
    def foe(self) -> str:
        """The role that is marked as the foe, if any is."""
        return next((key for key, role in self.roles.items() if role.foe), "")

    def foes_in(self, outcome: Outcome) -> str:
        """The foes that an outcome's fight names, or else the scene's own."""
        return outcome.fight if isinstance(outcome.fight, str) else self.foes


def is_scene(data: Mapping[str, object]) -> bool:
    """Whether a row is a scene. A plain column that is called choices or cast does not make one."""
    choices = data.get("choices")
    written = isinstance(choices, list) and any(isinstance(it, dict) for it in choices)
    return written or isinstance(data.get("cast"), dict)


def of_row(row: Row) -> Script:
    return row.read(Script)


def written(tables: Library) -> dict[str, tuple[str, object]]:
    """The scenes that go by a name, unread, each with its place. The last of a name wins."""
    found = {}
    for path, section in tables.layers(NAMED) if NAMED in tables.index else ():
        for name, data in convert(section, dict[str, object], f"{path}, {NAMED}").items():
            found[name] = f"{path}, scene {name}", data
    return found


def named(tables: Library, name: str) -> Script | None:
    place, data = written(tables).get(name, ("", None))
    return convert(data, Script, place) if place else None


def of_scene(scene: Scene, tables: Library) -> Script | None:
    """What an open scene was written as, unless the tables have since lost or moved it."""
    if scene.table == NAMED:
        return named(tables, scene.row)
    if not (tables.has_table(scene.table) and scene.row.removeprefix("-").isdecimal()):
        return None
    found = of_row(tables.table(scene.table).row_for(int(scene.row)))
    return found if title_of(found, scene.table) == scene.title else None


def title_of(script: Script, table: str) -> str:
    return script.title or script.thread or table.replace("-", " ").capitalize()


def outcome_at(script: Script, path: list[str]) -> Outcome | None:
    """The outcome at a path such as ["2", "lost", "yes"], unless the tables have since lost it."""
    number, roll, *answers = [*path, ""] if len(path) < 2 else path
    choice = {str(n): it for n, it in enumerate(script.choices, 1)}.get(number)
    if not choice:
        return None
    found = (choice.lost or Outcome()) if roll == "lost" else choice.won
    for answer in answers:
        if answer not in found.branches:
            return None
        found = found.branches[answer]
    return found
