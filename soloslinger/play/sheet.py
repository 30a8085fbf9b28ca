"""A character sheet as any game describes it, for others to draw."""

from collections.abc import Mapping
from typing import Any, Literal

from msgspec import Struct, to_builtins

from soloslinger.play.state import Adventure


class Meter(Struct):
    label: str
    value: int
    top: int
    shape: Literal["bar", "slots", "cylinder"] = "bar"
    # For a foe: its other scores, and then such things as "close range".
    scores: list["Meter"] = []
    remarks: list[str] = []
    # Both of those as one line, to be shown. It is filled in from them.
    note: str = ""

    def __post_init__(self) -> None:
        self.note = ", ".join(
            [f"{it.label} {it.value}/{it.top}" for it in self.scores] + self.remarks
        )

    @property
    def low(self) -> bool:
        """Whether there is little left, or no room."""
        return self.value >= self.top if self.shape == "slots" else self.value * 3 <= self.top


class Aim(Struct):
    """Something that is under way, such as the Quest, a rival's plan or a promise."""

    label: str
    note: str = ""
    # The steps that are done, and how many there are, if it goes by steps.
    done: int = 0
    steps: int = 0
    # The hex where it waits.
    at: str | None = None
    urgent: bool = False
    # What it is, where its label does not say.
    about: str = ""


class Sheet(Struct):
    name: str
    about: str
    meters: list[Meter]
    # Short figures that fit on one line together, such as "Lead 9".
    counts: list[str]
    warnings: list[str]
    # Those with no lines are left out.
    sections: dict[str, list[str]]
    foes: list[Meter] = []
    friends: list[str] = []
    aims: list[Aim] = []
    # The range bands, the nearest first. Each begins the first remark on a foe who is in it.
    ranges: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self.sections = {title: lines for title, lines in self.sections.items() if lines}

    def by_range(self) -> dict[str, list[Meter]]:
        """The foes in each band."""
        return {
            band: [foe for foe in self.foes if foe.remarks[0] == f"{band} range"]
            for band in self.ranges
        }


def flagged(flags: Mapping[str, object]) -> list[str]:
    """The texts whose conditions hold."""
    return [text for text, on in flags.items() if on]


def extremes(state: Adventure) -> list[str]:
    return [f"extreme {kind}" for kind in ("heat", "cold") if kind in state.weather]


def as_data(state: Adventure, always: tuple[str, ...], **more: object) -> dict[str, Any]:
    """The state for `sheet --json`. The hero `always` has those fields, and `more` besides."""
    hero = state.gunslinger
    data = to_builtins(state)
    data["gunslinger"] |= more | {key: to_builtins(getattr(hero, key)) for key in always}
    fight = None
    if state.fight:
        fight = data["fight"] | {"foes": to_builtins(state.fight.standing)}
    return {"encounter": None, **data, "fight": fight}
