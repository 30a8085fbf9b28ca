"""What is wrong with an entry's keys and values, and whether a newer version wrote them."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct

from soloslinger.engine.tables import explain
from soloslinger.journal import entry
from soloslinger.journal.delta import Data
from soloslinger.journal.entry import Front
from soloslinger.journal.settings import TooNew, cure_for_key


def find(text: str, path: Path, shape: Any, game: str, data: Data | None = None) -> list[str]:
    """Each fault, with its cure. `data` is the front matter, if that has been parsed already.

    No version writes what it cannot read. So faults that no hand has made are the keys and values
    of a newer one, and a release that adds some has no number to raise.
    """
    data = data or entry.front_data(text, path)
    found = [*faults(data, Front, ""), *faults(data.get("state", {}), shape, "state.")]
    if found and entry.unedited(text, data, game):
        raise TooNew(f"{path} was written by a newer soloslinger. Upgrade to play on.")
    return found


@cache
def members(shape: Any) -> tuple[dict[str, Any], Any]:
    """The types of a table's keys: by name for a record, or one for all in a mapping."""
    if isinstance(shape, UnionType):
        shape = get_args(shape)[0]
    if isinstance(shape, type) and issubclass(shape, Struct):
        return {field.encode_name: field.type for field in msgspec.structs.fields(shape)}, None
    return {}, get_args(shape)[1] if get_origin(shape) is dict else None


def faults(value: object, shape: Any, prefix: str) -> Iterator[str]:
    """A value's faults. An entry holds only what changed, so a table is checked key by key."""
    named, each = members(shape)
    try:
        msgspec.convert(value, shape)
        return
    except msgspec.ValidationError as error:
        if not (isinstance(value, dict) and (named or each)):
            yield f"{prefix.rstrip('.')} is wrong: {explain(error)}. Correct it."
            return
    for key, inner in value.items():
        if each or key in named:
            yield from faults(inner, each or named[key], f"{prefix}{key}.")
        else:
            yield f"{prefix}{key} is not a key. {cure_for_key(key, named)}"
