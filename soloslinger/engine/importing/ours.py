"""Our own TOML: writing a table in it, and checking and cutting a player's."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

import tomli_w

from soloslinger.engine import tables
from soloslinger.engine.errors import Refused
from soloslinger.engine.files import parse_toml
from soloslinger.engine.library import HEADER, Library
from soloslinger.engine.tables import Row, Table
from soloslinger.engine.words import fold, listing, slug

ROW_KEYS = ("roll", "text", "tags", "again")
KINDS = {str: "text", int: "a number", bool: "true or false", list: "an array", dict: "a table"}


def written(table: Table) -> dict[str, Any]:
    rows = []
    for row in table.rows:
        roll = row.low if row.low == row.high else tables.span_text(row.low, row.high)
        more = {key: value for key, value in row.data.items() if key not in ("roll", "text")}
        rows.append({"roll": roll, "text": row.text, **more})
    return {"dice": table.dice, "rows": rows}


def text_of(name: str, section: dict[str, Any]) -> str:
    return tomli_w.dumps({name: section}, indent=2)


def sections(text: str, path: Path) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, section in parse_toml(text, path).items():
        if slug(key) in found:
            raise Refused(f"{path}: {slug(key)} is there twice, spelt two ways. Rename one.")
        found[slug(key)] = section
    return found


def only(text: str, path: Path, names: Collection[str]) -> str:
    """The text with just those tables, and their comments, as they were written."""
    whole = sections(text, path)
    if whole.keys() <= set(names):
        return text
    kept: list[str] = []
    comments: list[str] = []
    keeping = True
    for line in text.split("\n"):
        if (header := HEADER.match("\n" + line)) and slug(header[1]) in whole:
            keeping = slug(header[1]) in names
        # Comments go with the line below them.
        comments.append(line)
        if not line.lstrip().startswith("#"):
            kept += comments * keeping
            comments = []
    cut = "\n".join(kept + comments * keeping).strip("\r\n") + "\n"
    if repr(sections(cut, path)) != repr({name: whole[name] for name in whole if name in names}):
        raise Refused(f"{path}: its tables cannot be taken apart. Edit the file by hand.")
    return cut


def checked(
    name: str, section: Any, named: set[str], path: Path, built_in: Library
) -> Table | None:
    """The section's table, or nothing for a sound record."""
    where = f"{path}, table {name}"
    if name not in named or not isinstance(section, dict) or not name:
        raise Refused(f'{path}: "{name}" is under no header. Begin each table with [its-name].')
    if name in built_in.index and not built_in.is_table(name):
        if "rows" in section:
            raise Refused(f"{where}: the rules look {name} up, so it cannot have rows. Rename it.")
        conform(section, [built_in.record(name, dict[str, Any])], where, name)
        return None
    for key in section:
        if key != "dice" and fold(key) in ("die", "dice"):
            raise Refused(f'{where}: "{key}" is not a key. Write dice.')
    table = tables.from_toml(name, section, str(path))
    examples = [row.data for row in built_in.table(name).rows] if name in built_in.index else []
    for row in table.rows:
        if slip := [key for key in row.data if key not in ROW_KEYS and fold(key) in ROW_KEYS]:
            raise Refused(f'{row.place}: "{slip[0]}" is not a key. Write {fold(slip[0])}.')
        conform(
            {key: row.data[key] for key in rule_keys([row])}, examples, row.place, "", exact=True
        )
    return table


def rule_keys(rows: list[Row]) -> set[str]:
    return {key for row in rows for key in row.data} - set(ROW_KEYS)


def conform(value: Any, examples: list[Any], place: str, key: str, exact: bool = False) -> None:
    """Refuse a value of another kind than the built-in ones that it stands in for."""
    kinds = {KINDS[int if type(each) is float else type(each)] for each in examples}
    if kinds and KINDS.get(int if type(value) is float else type(value)) not in kinds:
        raise Refused(f"{place}: {key} must be {listing(sorted(kinds), 'or')}. Correct it there.")
    for name, inner in value.items() if isinstance(value, dict) else ():
        pairs = [pair for each in examples if isinstance(each, dict) for pair in each.items()]
        same = [each for known, each in pairs if fold(known) == fold(name)]
        # A new foe is to be like the other foes.
        siblings = [each for _, each in pairs] * all(isinstance(each, dict) for _, each in pairs)
        conform(
            inner, same if exact else same + siblings, place, f"{key}.{name}".lstrip("."), exact
        )
