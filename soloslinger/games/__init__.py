"""The games. Each is a package that offers what `Game` lists."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, Protocol, cast

from soloslinger import story
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import listing, match
from soloslinger.story.hero.sheet import Menu, Sheet
from soloslinger.story.tale import Gauges, Tale

# A game's key names its package here and its folder in tables/.
GAMES = {
    "lead": "We Deal in Lead",
    "frontier": "Frontier",
    "meridian": "Meridian",
    "shattering": "Shattering Lead",
}
DEFAULT = "lead"

Action = Callable[[Any, Warden], None]


class Game(Protocol):
    __name__: str
    State: type[Tale]
    # Each action is "module:function" in the game's package, imported when it is played.
    # A leading dot starts from this package instead, to borrow another game's.
    ACTIONS: dict[str, str]
    # Those of its actions that have no command of their own, and so go under `do`, with their help.
    VERBS: dict[str, str]
    # The folders of tables that it plays with. A later one overrides an earlier.
    SHELVES: tuple[str, ...]

    def create(self, w: Warden) -> Any:
        """The state of a new campaign."""

    def forbids(self, state: Any, action: str) -> str:
        """Why the action cannot be taken now, if it cannot."""

    def hint(self, state: Any) -> str:
        """What is waiting on the player, if anything, and the command for it."""

    def check_tables(self, tables: Library) -> None:
        """Refuse any of the player's records, such as a foe, that the rules could not use."""

    def menu(self, state: Any, w: Warden) -> Menu: ...
    def gauges(self, state: Any) -> Gauges: ...
    def sheet(self, state: Any, tables: Library) -> Sheet: ...
    def sheet_data(self, state: Any, tables: Library) -> dict[str, Any]: ...


def key_of(name: str) -> str:
    return match(name, GAMES, "game")


def load(name: str) -> Game:
    return cast(Game, import_module(f"{__name__}.{key_of(name)}"))


def lazily(package: str, place: str) -> Callable[..., Any]:
    """The function at "module:function", imported only when it is called."""
    module, _, function = place.partition(":")
    return lambda *args: getattr(import_module(f".{module}", package), function)(*args)


def action(game: Game, name: str) -> Action:
    for package, actions in ((game.__name__, game.ACTIONS), (story.__name__, story.ACTIONS)):
        if name in actions:
            return lazily(package, actions[name])
    refuse_if_anothers(name)
    raise Refused(f'No game has an action "{name}".')


def refuse_if_anothers(name: str) -> None:
    if owners := [title for key, title in GAMES.items() if name in load(key).ACTIONS]:
        raise Refused(f"That belongs to {listing(owners)}, which this campaign does not play.")
