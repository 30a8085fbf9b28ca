"""Giving someone or somewhere a new name, wherever the state holds the old one."""

import re
from collections.abc import Iterator
from typing import Any

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.play.actions import action
from soloslinger.play.map import hexes
from soloslinger.play.naming import one_of, spelling
from soloslinger.play.state import Adventure, Later, Record, Scene, Story
from soloslinger.play.story import cast


@action("rename-cast", Story)
def rename(state: Story, w: Warden, name: str = "", new: str = "") -> None:
    known = [*cast.whole(state, w), *state.present()]
    taken = {*known, *state.pins}
    if isinstance(state, Adventure):
        known += state.tagalongs
        taken |= {*state.tagalongs, state.gunslinger.name}
    old = one_of(w, "member of the cast", known, name)
    new = w.write(f"What is {old} called now?", new, needed="new")
    if new == old:
        raise Refused(f"{old} has that name already.")
    taken.discard(old)
    if (other := spelling(new, taken)) in taken:
        raise Refused(f"The story already has {other}. Choose another name.")
    threads = state.named_threads()
    everything = list(records(state))
    # A stat line ends its name with a colon, and the map parts its names with a bar.
    fights = any(line.startswith(f"{old}:") for it in everything for line in stat_lines(it))
    for mark in ("|", ":") if fights else ("|",):
        if mark in new:
            raise Refused(f'That name cannot hold "{mark}". Choose another.')
    for record in everything:
        rename_in(record, old, new)
    for was, now in zip(threads, state.named_threads(), strict=True):
        state.threads, state.pins = swapped(state.threads, was, now), swapped(state.pins, was, now)
        for record in everything:
            if isinstance(record, Scene | Later):
                record.thread = swapped(record.thread, was, now)
    if isinstance(state, Adventure):
        rename_on_map(state, old, new)
    w.head(new)
    w.tell(f"**{old}** is now called **{new}**.")


def records(value: object) -> Iterator[Record]:
    """Every record in the value, however deep."""
    if isinstance(value, Record):
        yield value
        value = [getattr(value, field) for field in value.__struct_fields__]
    if isinstance(value, list | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from records(inner)


def stat_lines(record: Record) -> Iterator[str]:
    for field in record.STAT_LINES:
        value = getattr(record, field)
        yield from [value] if isinstance(value, str) else value


def rename_in(record: Record, old: str, new: str) -> None:
    for field in record.NAMES:
        setattr(record, field, swapped(getattr(record, field), old, new))
    for line in [line for line in stat_lines(record) if line.startswith(f"{old}:")]:
        for field in record.STAT_LINES:
            setattr(record, field, swapped(getattr(record, field), line, new + line[len(old) :]))
    if isinstance(record, Scene):
        record.text = re.sub(rf"(?<!\w){re.escape(old)}(?!\w)", lambda _: new, record.text)


def swapped(value: Any, old: str, new: str) -> Any:
    """A name, a list of names, roles with their players or a table by name, with one changed."""
    if isinstance(value, list):
        return [swapped(it, old, new) for it in value]
    if not isinstance(value, dict):
        return new if value == old else value
    if all(isinstance(it, str) for it in value.values()):
        return {role: swapped(it, old, new) for role, it in value.items()}
    return {swapped(key, old, new): it for key, it in value.items()}


def rename_on_map(state: Adventure, old: str, new: str) -> None:
    for spot in state.hexes:
        place = hexes.at(state, spot)
        if old in (place.name, *place.finds):
            place.name, place.finds = swapped(place.name, old, new), swapped(place.finds, old, new)
            state.hexes[spot] = str(place)
