"""Our TOML as text: writing a table in it, and cutting one out of a player's file."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import tomli_w

from soloslinger.engine import tables
from soloslinger.engine.errors import Refused
from soloslinger.engine.files import parse_toml
from soloslinger.engine.library import HEADER
from soloslinger.engine.tables import Table
from soloslinger.engine.words import slug


def written(table: Table) -> dict[str, Any]:
    rows = []
    for row in table.rows:
        roll = row.low if row.low == row.high else tables.span_text(row.low, row.high)
        more = {key: value for key, value in row.data.items() if key not in ("roll", "text")}
        rows.append({"roll": roll, "text": row.text, **more})
    return {"dice": table.dice, "rows": rows}


def text_of(named: dict[str, Any]) -> str:
    return tomli_w.dumps(named, indent=2)


def parsed(text: str, path: Path) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, section in parse_toml(text, path).items():
        if slug(key) in found:
            raise Refused(f"{path}: {slug(key)} is there twice, spelt two ways. Rename one.")
        found[slug(key)] = section
    return found


def only(text: str, path: Path, names: Collection[str]) -> str:
    """The text with just those tables, and their comments, as they were written."""
    whole = parsed(text, path)
    if whole.keys() <= set(names):
        return text
    kept: list[str] = []
    pending: list[str] = []
    keeping = True
    for line in text.split("\n"):
        if (header := HEADER.match("\n" + line)) and slug(header[1]) in whole:
            keeping = slug(header[1]) in names
        # Comments go with the line below them.
        pending.append(line)
        if not line.lstrip().startswith("#"):
            if keeping:
                kept += pending
            pending = []
    cut = "\n".join(kept + pending if keeping else kept).strip("\r\n") + "\n"
    if repr(parsed(cut, path)) != repr({name: whole[name] for name in whole if name in names}):
        raise Refused(f"{path}: its tables cannot be taken apart. Edit the file by hand.")
    return cut
