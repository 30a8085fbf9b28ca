"""Clocks: what is coming, a tick at a time."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import find
from soloslinger.play.actions import action
from soloslinger.play.naming import one_of, spelling
from soloslinger.play.state import Clock, Story

USUAL_SIZE = 6


def line(name: str, clock: Clock) -> str:
    pips = ("◆" * clock.filled).ljust(clock.size, "◇")
    return f"**{name}** {pips} {clock.filled} of {clock.size}"


def moved(clock: Clock, by: int) -> int:
    """How full the clock would be after that many ticks."""
    return max(0, min(clock.filled + by, clock.size))


def advance(w: Warden, name: str, clock: Clock, by: int = 1) -> None:
    before = clock.filled
    clock.filled = moved(clock, by)
    w.add(f"{name}: {before} → {clock.filled} of {clock.size}.", story=False)
    if clock.filled == clock.size:
        w.add("**It has come.**")


@action("clocks", Story)
def show(state: Story, w: Warden) -> None:
    w.head("Clocks" if state.clocks else 'No clocks yet. Try: clock add "The posse"')
    w.page.data = state.clocks
    for name, clock in state.clocks.items():
        w.tell(line(name, clock))


@action("add-clock", Story)
def add(state: Story, w: Warden, name: str = "", size: int = USUAL_SIZE) -> None:
    name = spelling(w.write("What is coming?", name, needed="name"), state.clocks)
    filled = min(state.clocks[name].filled, size) if name in state.clocks else 0
    state.clocks[name] = Clock(filled, size)
    w.head(name)
    w.tell(f"A clock is running. {name}: {filled} of {size}.", story=False)


@action("tick-clock", Story)
def tick(state: Story, w: Warden, name: str = "", by: int = 1) -> None:
    # "clock tick posse 2" is as natural as --by 2.
    typed, _, last = name.rpartition(" ")
    if typed and re.fullmatch(r"[+-]?\d+", last) and not find(name, state.clocks):
        name, by = typed, int(last[:9])
    name = one_of(w, "clock", state.clocks, name)
    clock = state.clocks[name]
    if moved(clock, by) == clock.filled:
        raise Refused(f"{name} is at {clock.filled} of {clock.size}, and that would not move it.")
    w.head(name, theme="complication")
    advance(w, name, clock, by)


@action("remove-clock", Story)
def remove(state: Story, w: Warden, name: str = "") -> None:
    name = one_of(w, "clock", state.clocks, name)
    del state.clocks[name]
    w.head(name)
    w.tell(f"The clock is stopped: {name}.", story=False)
