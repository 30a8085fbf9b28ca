"""The part of the state that every game has."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Name = Annotated[str, Meta(min_length=1)]
Spot = Annotated[str, Meta(pattern=r"^-?[0-9]{1,9},-?[0-9]{1,9}(@.+)?$")]
Phase = Literal["morning", "midday", "afternoon", "evening", "night"]
Reaction = Literal["helpful", "talkative", "unsure", "unfriendly", "hostile"]
REACTIONS: tuple[Reaction, ...] = get_args(Reaction)
PHASES: tuple[Phase, ...] = get_args(Phase)

# The values whose changes an entry lists, by owner and label.
Gauges = dict[tuple[object, str], object]


class Record(Struct, omit_defaults=True, forbid_unknown_fields=True, rename="lower"):
    """Saved state. A default is left out of the file, so it must never change."""


class Known(Record):
    kind: Literal["person", "place"]
    about: str = ""
    at: Spot | None = None
    # Dead or departed, so never brought back.
    gone: bool = False


class Thread(Record):
    status: Literal["open", "closed", "abandoned"]
    about: str = ""
    at: Spot | None = None


class Clock(Record):
    filled: Count
    size: Annotated[int, Meta(ge=1, le=100)]


class Goods(Record):
    """What a find, a bargain or a price is made of. Amounts are dice or numbers."""

    lead: str = ""
    rations: str = ""
    gold: str = ""
    item: str = ""
    treasure: str = ""
    fatigue: Count = 0
    heart: str = ""
    promise: str = ""
    heal: bool = False
    relic: bool = False
    rumour: bool = False


class Meeting(Record):
    """Someone who has been met and not yet dealt with."""

    title: str
    foes: list[str]
    reaction: Reaction
    talks: bool = False
    ambush: bool = False
    # They go away at a failure, rather than turning nasty.
    shy: bool = False
    named: bool = False
    won_over: bool = False
    # A parley has gone so well that talking needs no roll.
    agreed: bool = False
    # There is no mind in them to talk to.
    deaf: bool = False
    # The bargain that they offer.
    takes: Goods | None = None
    gives: Goods | None = None

    @property
    def listening(self) -> bool:
        return not (self.won_over or self.deaf)

    def hint(self) -> str:
        answers = ["talk"] * self.listening + ["deal"] * bool(self.takes)
        answers += ["hide"] * (not self.won_over) + ["leave"]
        return f"They are waiting: soloslinger encounter {'|'.join(answers)}, or fight"


class Parley(Record):
    name: str
    at: Spot
    day: Count
    # On the reaction table, where low is good.
    score: Count
    left: Count
    bonus: Count = 0
    with_encounter: bool = False


class Tagalong(Record):
    about: str
    junk: list[str] = []
    # The day on which it was hurt, and stays away.
    sulks: Count = 0


class Tale(Record, kw_only=True):
    day: Annotated[int, Meta(ge=1, le=1_000_000_000)]
    phase: Phase
    here: Spot
    came_from: Spot | None = None
    # Both last until dawn or, for an omen, until it comes true.
    weather: list[str] = []
    omens: list[Literal["danger", "feature"]] = []
    chapter: Count = 0
    drawn: list[str] = []
    mended: list[str] = []
    encounter: Meeting | None = None
    parley: Parley | None = None
    tagalongs: dict[str, Tagalong] = {}
    cast: dict[str, Known] = {}
    threads: dict[str, Thread] = {}
    clocks: dict[str, Clock] = {}
    seen: dict[str, Annotated[str, Meta(pattern="^[0-9a-f]+$")]] = {}
    hexes: dict[str, str]

    def __post_init__(self) -> None:
        for spot in (self.here, self.came_from):
            if spot and spot not in self.hexes:
                raise ValueError(f"hex {spot} is not in hexes")

    def purpose(self) -> str:
        """What drives the hero, in a game that says."""
        return ""

    def charm(self) -> int:
        """What the hero adds to a roll in a parley."""
        return 0

    def present(self) -> list[str]:
        """Who rides with the hero."""
        return []

    def landmarks(self) -> dict[str, str]:
        """Hexes where something waits, each labelled "Kind: title"."""
        return {}
