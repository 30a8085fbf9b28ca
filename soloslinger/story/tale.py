"""The part of the state that every game has."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
Name = Annotated[str, Meta(min_length=1)]
Spot = Annotated[str, Meta(pattern=r"^-?[0-9]{1,9},-?[0-9]{1,9}(@.+)?$")]
Phase = Literal["morning", "midday", "afternoon", "evening", "night"]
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

    def present(self) -> list[str]:
        """Who rides with the hero."""
        return []

    def landmarks(self) -> dict[str, str]:
        """Hexes where something waits, each labelled "Kind: title"."""
        return {}
