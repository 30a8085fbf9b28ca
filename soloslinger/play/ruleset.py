"""What a game with rules supplies to the shared procedures.

The rules come in parts. Each part is a module of the game's, imported only when it is called on,
and mypy holds it to the protocol here.
"""

from abc import abstractmethod
from collections.abc import Callable, Collection, Mapping
from typing import Any, Literal, Protocol, TypeVar

from msgspec import Struct

from soloslinger.engine.library import Library
from soloslinger.engine.warden import Warden
from soloslinger.play.actions import Action, Offer, Step
from soloslinger.play.edges import edge_of
from soloslinger.play.foes import Roster
from soloslinger.play.game import Game, Wishes
from soloslinger.play.sheet import Sheet
from soloslinger.play.state import Adventure, Encounter, Gauges, Goods, Scene

S = TypeVar("S", bound=Adventure)
# The state again, for the parts, which only ever take a state in.
T = TypeVar("T", bound=Adventure, contravariant=True)

Attempt = Literal["talk", "hide", "run"]
# How an encounter has been dealt with. A "choice" is a scene's own, that wins it.
Parting = Literal["talk", "hide", "deal", "leave", "choice"]
Ending = Literal["", "victory", "retreat", "defeat", "dead"]


class Save(Protocol):
    """A roll of the hero's that is about to be made."""

    @property
    def title(self) -> str:
        """The save's name, such as "DEX save"."""

    @property
    def terms(self) -> str:
        """The save in full, such as "DEX save against 11, advantage"."""

    @property
    def chance(self) -> float: ...

    def roll(self, w: Warden) -> bool:
        """Roll it, tell it in a new paragraph, and give whether it passed."""


class Saves(Protocol[T]):
    """The hero's abilities, and the rolls that are made with them."""

    def abilities(self, tables: Library) -> Mapping[str, str]:
        """Each ability's name as the game prints it, and the same spelt out."""

    def difficulties(self, tables: Library) -> Mapping[str, int]:
        """The named targets, the usual one first. A game that rolls under has none."""

    def save(self, state: T, w: Warden, ability: str, edge: int, target: int | None) -> Save:
        """The save to be rolled. `edge` is above 0 for advantage, and below for disadvantage."""


class Sheets(Protocol[T]):
    """The hero as the sheet shows them, and the values whose changes an entry lists."""

    def sheet(self, state: T, tables: Library) -> Sheet: ...

    def sheet_data(self, state: T, tables: Library) -> dict[str, Any]:
        """What `sheet --json` prints."""

    def gauges(self, state: T) -> Gauges: ...


class Slot(Struct):
    """One value in the state, and where it is kept."""

    holder: Any
    key: Any
    shape: Any

    def get(self) -> Any:
        holder, key = self.holder, self.key
        return getattr(holder, key) if isinstance(holder, Struct) else holder[key]

    def put(self, value: object) -> None:
        if isinstance(self.holder, Struct):
            setattr(self.holder, self.key, value)
        else:
            self.holder[self.key] = value


class Values(Protocol[T]):
    """What follows when the player changes a value with `set`."""

    # Other words for the values' names.
    ALIASES: dict[str, str]

    def reconcile(self, state: T, w: Warden, slot: Slot, old: Any) -> None:
        """Bring into line whatever one changed value bears on, or refuse it."""

    def follow_through(self, state: T, w: Warden) -> None:
        """What the rules make of all the changes, such as a death."""


class Heir(Struct):
    label: str
    # Another word for this choice.
    alias: str = ""


class Heirs(Protocol[T]):
    """Carrying the tale on when a hero's life is over."""

    def heirs(self, state: T) -> dict[str, Heir]:
        """Who could carry on. One of them is "stranger"."""

    def inherit(self, state: T, w: Warden, who: str, wishes: Wishes) -> None:
        """Make that heir the hero, as the next day dawns."""


class Currency(Struct):
    """What a game makes of the amounts in Goods."""

    # The hero's field for each of lead, rations and gold, in the order that they are rolled.
    fields: dict[str, str]
    # What each is called, and heart too. One in lower case is a plural, and loses its s for one.
    names: dict[str, str]
    # Which of them is money.
    money: str
    # What hard work costs, with {} for how much.
    toil: str


class Toil(Struct):
    """What some hard work would do to the hero as things stand, in a few words."""

    cost: str
    danger: str = ""

    def __str__(self) -> str:
        return ", ".join(filter(None, [self.cost, self.danger]))


class Trade(Protocol[T]):
    """Goods changing hands."""

    CURRENCY: Currency

    def gain(self, state: T, w: Warden, found: Goods) -> None: ...

    def pay(self, state: T, w: Warden, price: Goods, item: str) -> None:
        """Take the price, giving `item` if it asks for one. `goods.spend` takes the amounts."""

    def toil(self, state: T, w: Warden, fatigue: int) -> Toil: ...

    def harm(self, state: T, w: Warden, dice: str, cause: str) -> None:
        """Hurt the hero outside a fight. The cause completes "Died ..."."""


class Pack(Protocol[T]):
    """What the hero carries, wears and loads."""

    def add(self, state: T, w: Warden, name: str, count: int) -> str:
        """Take things up, and give them in words."""

    def remove(self, state: T, w: Warden, name: str, count: int) -> str:
        """Put things down, and give them in words."""

    def at_hand(self, state: T, w: Warden) -> dict[str, str]:
        """What lies here to be taken, with a label for each."""

    def carried(self, state: T, w: Warden) -> dict[str, str]:
        """What could be put down, with a label for each."""

    def tell_load(self, state: T, w: Warden) -> None:
        """Add how heavy the pack now is."""

    def look(self, state: T, w: Warden) -> None: ...

    def use(self, state: T, w: Warden, item: str, world: str) -> None: ...

    def wear(self, state: T, w: Warden, item: str, off: bool) -> None: ...

    def cannot_reload(self, state: T, tables: Library) -> str: ...

    def reload(self, state: T, w: Warden) -> None:
        """Load the gun, and tell it."""


class Ware(Struct):
    label: str
    price: int
    # How many that price buys.
    per: int = 1
    # It is bought by the handful, so the player is asked how many.
    supply: bool = False
    # Why it cannot be had, if it cannot.
    barred: str = ""


class Job(Struct):
    """Paid work, as the thread that it opens."""

    thread: str
    about: str
    at: str
    # Who stands in the way, if the job says.
    foes: list[str] = []


class Town(Protocol[T]):
    """A hamlet's shops and paid work."""

    def wares(self, state: T, w: Warden) -> dict[str, Ware]:
        """What can be asked for here. Where nobody trades, nothing."""

    def hand_over(self, state: T, w: Warden, name: str, count: int) -> str:
        """Give the hero what has been paid for, and give it in words."""

    def saleable(self, state: T, w: Warden) -> dict[str, str]:
        """What would sell, with a label for each."""

    def sell(self, state: T, w: Warden, item: str) -> str:
        """Sell it, or ask what, and give it in words."""

    def prices(self, state: T, w: Warden) -> None: ...

    def look_round(self, state: T, w: Warden) -> None: ...

    def job(self, state: T, w: Warden) -> Job:
        """Tell of work in this hamlet, and take it on."""


class Rest(Struct):
    label: str
    # What it does, in a few words.
    does: str = ""
    barred: str = ""
    # It would do no good now, or is only another way to ask, so no menu lists it.
    idle: bool = False
    alias: str = ""


class Rests(Protocol[T]):
    """The game's kinds of rest."""

    def kinds(self, state: T, w: Warden) -> dict[str, Rest]: ...

    def fitting(self, state: T, w: Warden) -> str:
        """The kind that makes most sense now."""

    def rest(
        self, state: T, w: Warden, kind: str, reload: bool | None, price: bool | None
    ) -> None: ...


class Guide(Struct):
    """What helps the hero to keep the way."""

    pathfinder: bool = False
    compass: bool = False


class Trail(Protocol[T]):
    """The game's own part in a phase of travel, and in a long ride."""

    # How many of the day's phases it takes to cross a hex.
    PACE: int

    def guide(self, state: T, w: Warden) -> Guide: ...

    def rest_due(self, state: T, w: Warden) -> str:
        """The kind of rest that a long ride must stop for now, if any."""

    def spend_phase(self, state: T, w: Warden, way: str, hunger: str) -> Step | None:
        """Ride in that direction, "explore" or "forage". It may leave a step to go on with."""

    def reasons_to_stop(self, state: T, w: Warden) -> list[str]:
        """Why a long ride should go no further, the most pressing first."""


class Answer(Struct):
    """A way to deal with an encounter, or a choice, that comes from a rule and not a table."""

    label: str
    take: Callable[[], None]
    stakes: str = ""
    chance: float | None = None


class Tribute(Struct):
    """What meets a want, in a game's own terms."""

    price: str
    pay: Callable[[], None]
    barred: str = ""


class Encounters(Protocol[T]):
    """The game's own part in dealing with whoever is met."""

    def stranger(self, w: Warden, name: str) -> Encounter:
        """Someone of that name with no stat line of their own, who talks."""

    def attempt(self, state: T, w: Warden, kind: Attempt, edge: int) -> Save: ...

    def answers(self, state: T, w: Warden, edge: int) -> dict[str, Answer]: ...

    def is_person(self, w: Warden, kind: str) -> bool:
        """Whether a foe of that kind would have a person's name."""

    def tribute(self, state: T, w: Warden, item: str) -> Tribute | None:
        """How their want is met, where that takes more than goods. `item` is the player's pick."""

    def deal_risk(self, state: T, w: Warden) -> str:
        """What striking their bargain brings besides its price, if anything."""

    def follow_up(self, state: T, w: Warden, met: Encounter, how: Parting) -> None:
        """What comes of having dealt with them that way. Unless they stay, they have gone."""


class Orders(Struct):
    """What the player has said of a fight, and of its next round."""

    foes: list[str] = []
    do: str = ""
    auto: bool = False
    # With no move given and nobody to ask, this one round goes by the plain plan.
    next: bool = False
    target: list[str] = []
    item: str = ""
    setting: str = ""
    save: str = ""
    range: str = ""
    surprised: bool | None = None
    quick_draw: bool | None = None
    enhanced: bool = False
    diminished: bool = False
    untrained: bool = False
    advantage: bool = False
    disadvantage: bool = False
    # Where a well-placed shot lands, in a game that asks. It holds for every round.
    call: str = ""
    # What else a player who is asked for a move may do first.
    beside: Callable[[], list[Answer]] | None = None

    @property
    def edge(self) -> int:
        return edge_of(self.advantage, self.disadvantage)


class Introduction(Struct):
    """What is told of a kind of foe as a fight begins."""

    name: str
    figures: str
    looks: str


class Fights(Protocol[T]):
    """The game's foes, and its fights from set-up to spoils."""

    @property
    def MOVES(self) -> Collection[str]: ...

    def roster(self, tables: Library) -> Roster: ...

    def introduce(self, tables: Library, kind: str) -> Introduction: ...

    def open_fight(self, state: T, w: Warden, kinds: list[str], met: bool, orders: Orders) -> None:
        """Set a fight up, and no more. `met`: these are the foes of the encounter."""

    def attacked(self, state: T, w: Warden) -> None:
        """Set up a fight that those of the encounter have started."""

    def moves(self, state: T, w: Warden, orders: Orders) -> list[Offer]:
        """The moves for the next round, or none if something else comes before the hero's turn."""

    def play_round(self, state: T, w: Warden, orders: Orders) -> Ending: ...

    def finish(self, state: T, w: Warden, ending: Ending) -> None:
        """Clear the fight away, and see to the wounds and the spoils."""

    def ammunition(self, state: T) -> int: ...

    def survive(self, state: T, w: Warden, ending: Ending) -> tuple[Ending, bool]:
        """For odds: the ending once wounds have been seen to, and whether a doctor is needed."""


class Verb(Struct):
    """An action of one game that has no command of its own, and so goes under `do`."""

    action: Action[[str]]
    help: str


class Ruleset(Game[S]):
    """A game with rules: its parts, and what it may add to the shared procedures."""

    @property
    @abstractmethod
    def saves(self) -> Saves[S]: ...

    @property
    @abstractmethod
    def sheets(self) -> Sheets[S]: ...

    @property
    @abstractmethod
    def values(self) -> Values[S]: ...

    @property
    @abstractmethod
    def heirs(self) -> Heirs[S]: ...

    @property
    @abstractmethod
    def trade(self) -> Trade[S]: ...

    @property
    @abstractmethod
    def pack(self) -> Pack[S]: ...

    @property
    @abstractmethod
    def town(self) -> Town[S]: ...

    @property
    @abstractmethod
    def rests(self) -> Rests[S]: ...

    @property
    @abstractmethod
    def trail(self) -> Trail[S]: ...

    @property
    @abstractmethod
    def encounters(self) -> Encounters[S]: ...

    @property
    @abstractmethod
    def fights(self) -> Fights[S]: ...

    def verbs(self) -> list[Verb]:
        return []

    def choices(self, state: S, w: Warden) -> list[Answer]:
        """What `choose` offers besides a scene's written choices, numbered on from those."""
        return []

    def scene_over(self, state: S, w: Warden, scene: Scene, *, done: bool) -> None:
        """What follows from a scene with a purpose, once something has been tried in it."""

    def win_goal(self, state: S, w: Warden, scene: Scene) -> None:
        """Achieve what waits in this hex, if that scene was played for it."""

    def face_goal(self, state: S, w: Warden) -> bool:
        """Come upon what waits at the heart of this hex's site. Gives whether anything does."""
        return False

    def strain(self, state: S, w: Warden) -> str:
        """What a phase on the trail is sure to cost the hero as things stand, in a few words."""
        return ""

    def move_rival(self, state: S, w: Warden, days: int) -> None:
        """Give the hero's rival that many days, in a game that has one."""

    def follow_up(self, state: S, w: Warden) -> None:
        """What the game sees to after every action."""

    def hindrance(self, state: S, action: Action[...]) -> str:
        """What keeps a living hero who is not in a fight from the action, if anything."""
        return ""

    def bars(self, state: S, action: Action[...]) -> str:
        if action.needs == "nothing":
            return ""
        if not state.alive:
            return f"{state.gunslinger.name} is {state.gunslinger.fate}."
        if state.fight:
            allowed = action.needs in ("life", "freedom")
            return "" if allowed else "You are in the middle of a fight."
        if why := self.hindrance(state, action):
            return why
        if action.needs == "peace" and state.encounter and state.encounter.reaction == "hostile":
            return "Not with an enemy in front of you."
        return ""
