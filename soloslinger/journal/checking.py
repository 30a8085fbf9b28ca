"""Everything that is wrong with a campaign's entries, all at once."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from types import UnionType
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import CLASH, MARKER, line_of
from soloslinger.engine.tables import explain
from soloslinger.engine.words import nearest
from soloslinger.journal import chain, entry
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.entry import Front

TWICE = re.compile(r'\+\+\+\r?\nkind = "')


def entries(campaign: Campaign, shape: type, remarks: list[str]) -> Iterator[str]:
    """What does not stop play, but spoils the story, is added to the remarks."""
    for link in campaign.links():
        path = campaign.journal / link.file
        try:
            text = entry.read(path)
            if marked := list(markers(text, path)):
                yield from marked
                continue
            data = entry.front_data(text, path)
        except (Refused, OSError) as error:
            yield str(error)
            continue
        remarks += blemishes(text, path)
        for fault in (*faults(data, Front, ""), *faults(data.get("state", {}), shape, "state.")):
            key = fault.partition(" ")[0].rpartition(".")[2]
            written = re.search(rf"(?m)^[^#=\n]*\b{re.escape(key)}\b[^=\n]*[=\]]", text)
            yield f"{path}{f', line {line_of(text, written.start())}' if written else ''}: {fault}"
        for key in sorted({"kind", "at"} - data.keys()):
            yield f'{path}: "{key}" is missing from the front matter. Copy one from another entry.'


def blemishes(text: str, path: Path) -> Iterator[str]:
    start = len(text) - len(entry.split(text)[1])
    if found := entry.NOT_TEXT.search(text, start):
        line = line_of(text, found.start())
        yield f"{path}, line {line}: this is not UTF-8, so it will read badly. Save it as UTF-8."
    if found := TWICE.search(text, start):
        line = line_of(text, found.start())
        yield f"{path}, line {line}: a merge has left the entry here twice. Delete what repeats."


def markers(text: str, path: Path) -> Iterator[str]:
    for found in MARKER.finditer(text):
        line = line_of(text, found.start())
        yield f"{path}, line {line}: {CLASH}"


@cache
def members(shape: Any) -> tuple[dict[str, Any], Any]:
    """The types of a table's keys: by name for a record, or one for all in a mapping."""
    if isinstance(shape, UnionType):
        shape = get_args(shape)[0]
    if isinstance(shape, type) and issubclass(shape, Struct):
        return {field.encode_name: field.type for field in msgspec.structs.fields(shape)}, None
    return {}, get_args(shape)[1] if get_origin(shape) is dict else None


def faults(value: object, shape: Any, prefix: str) -> Iterator[str]:
    """An entry holds only what changed, so a table that fails is checked key by key."""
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
            near = nearest(key, list(named))
            cure = f"Did you mean {near[0]}?" if near else "Remove it."
            yield f"{prefix}{key} is not a key. {cure}"


def links(campaign: Campaign) -> Iterator[str]:
    found = campaign.links()
    try:
        settled = campaign.recent(found)[0][1].state.get("mended", [])
    except Refused:
        settled = []
    problems = chain.problems(found)
    yield from (
        f"{campaign.journal}: {text}" for key, text in problems.items() if key not in settled
    )
    counts = Counter(link.key for link in found)
    for key in (key for key, count in counts.items() if count > 1):
        twins = " and ".join(link.file for link in found if link.key == key)
        yield f"{campaign.journal}: {twins} are one entry twice. Merge them, and delete one."


def strays(campaign: Campaign) -> Iterator[str]:
    """Files that do no harm, but may hold words that the story is missing."""
    ours = {link.file for link in campaign.links()}
    for name in sorted(set(os.listdir(campaign.journal)) - ours):
        if name.endswith(".md") and not name.startswith("."):
            yield f"{campaign.journal / name} is not named as an entry, so it is not read."
    for path in sorted((campaign.folder / "drafts").glob("*.md")):
        yield f"{path} is a draft that was never saved. Copy out what you want, then delete it."
