"""What changed between two states, and how a change is applied."""

from typing import Any

Data = dict[str, Any]


def between(before: Data, after: Data) -> tuple[Data, list[list[str]]]:
    """The new values of what changed, and the paths that went away."""
    changed: Data = {}
    unset = [[key] for key in before if key not in after]
    for key, value in after.items():
        old = before.get(key)
        if old == value:
            continue
        if isinstance(old, dict) and isinstance(value, dict):
            inner, gone = between(old, value)
            unset += [[key, *path] for path in gone]
            if inner:
                changed[key] = inner
        else:
            changed[key] = value
    return changed, unset


def apply(state: Data, changed: Data, unset: list[list[str]]) -> None:
    """Tables merge key by key; anything else is replaced whole."""
    for path in filter(None, unset):
        parent: Any = state
        for key in path[:-1]:
            parent = parent.get(key) if isinstance(parent, dict) else None
        if isinstance(parent, dict):
            parent.pop(path[-1], None)
    for key, value in changed.items():
        if isinstance(value, dict):
            if not isinstance(state.get(key), dict):
                state[key] = {}
            apply(state[key], value, [])
        else:
            state[key] = value
