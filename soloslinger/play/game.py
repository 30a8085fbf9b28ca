"""What any campaign needs of its game, whether or not that has rules."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.play.actions import Action, Offer
from soloslinger.play.state import Story

S = TypeVar("S", bound=Story)


class Wishes(Struct):
    """What the player has said of a new hero. Whatever is left out is rolled."""

    name: str = ""
    pronouns: str = ""
    background: str = ""
    gun: str = ""
    quest: str = ""
    # Two abilities.
    swap: str = ""
    # Any other parts, each as PART=VALUE.
    set: list[str] = []


class Game(ABC, Generic[S]):
    def __init__(self, title: str, state: type[S], *folders: str) -> None:
        self.title = title
        self.state = state
        # Of built-in tables. A later one overrides an earlier.
        self.folders = folders

    @abstractmethod
    def create(self, w: Warden, wishes: Wishes) -> S:
        """The state of a new campaign."""

    @abstractmethod
    def offers(self, state: S, w: Warden) -> list[Offer]:
        """Everything that it makes sense to do now."""

    def bars(self, state: S, action: Action[...]) -> str:
        """Why an action of this game cannot be taken now, if it cannot."""
        return ""

    def check_tables(self, tables: Library) -> None:
        """Refuse any of the player's records, such as a foe, that the rules could not use."""
