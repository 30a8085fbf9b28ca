"""The games. Each is a package with a `GAME`: its state, its rules and the actions it alone has."""

from importlib import import_module
from typing import Any

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import listing, match
from soloslinger.play.actions import Action
from soloslinger.play.game import Game
from soloslinger.play.ruleset import Ruleset, Verb
from soloslinger.play.state import Adventure

# Each is the name of a package here.
KEYS = ("lead", "frontier", "meridian", "shattering", "none")
DEFAULT = "lead"


def key_of(name: str) -> str:
    return match(name, KEYS, "game")


def load(name: str) -> Game[Any]:
    game: Game[Any] = import_module(f"{__name__}.{key_of(name)}").GAME
    return game


def require(game: Game[Any], action: Action[...]) -> None:
    """Refuse an action that the game does not have."""
    if issubclass(game.state, action.state):
        return
    if not issubclass(game.state, Adventure):
        raise lacks_rules()
    owners = [other.title for other in map(load, KEYS) if issubclass(other.state, action.state)]
    raise Refused(f"That belongs to {listing(owners)}, which this campaign does not play.")


def verbs() -> list[Verb]:
    """The `do` verbs of every game."""
    return [verb for game in map(load, KEYS) if isinstance(game, Ruleset) for verb in game.verbs()]


def lacks_rules() -> Refused:
    return Refused(
        "That needs a game's rules, and this campaign has none: no sheet, map or gunslinger."
        " Use ask, card, roll or note."
    )
