"""A table as its file has it, before its rolls are read."""

from collections import Counter

from msgspec import Struct

from soloslinger.engine.importing.names import short


class Entry(Struct):
    roll: str | None
    text: str
    place: str
    again: int = 0


class Draft(Struct):
    name: str
    place: str
    die: str
    entries: list[Entry]
    # What tells it apart from others of its name.
    parent: str = ""


def tell_apart(drafts: list[Draft]) -> None:
    """Give namesakes their parents' names where those differ, and numbers where they do not."""
    parents = Counter(name for name, _ in {(draft.name, draft.parent) for draft in drafts})
    for draft in drafts:
        if parents[draft.name] > 1:
            draft.name = short(f"{draft.parent} {draft.name}")
    taken, met = {draft.name for draft in drafts}, Counter[str]()
    for draft in drafts:
        met[base := draft.name] += 1
        while met[base] > 1 and (numbered := f"{base}-{met[base]}") in taken:
            met[base] += 1
        if met[base] > 1:
            taken.add(numbered)
            draft.name = numbered
