"""The tables in a JSON file: finding and naming them, for each format to read its rows."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip
from soloslinger.table_import.formats import datasworn, foundry, plain_json, tracery, yaml_text
from soloslinger.table_import.formats.plain_json import Items, Node
from soloslinger.table_import.names import short, title_name
from soloslinger.table_import.rolls import span
from soloslinger.table_import.rows.raw import RawTable, tell_apart
from soloslinger.table_import.source import Source

SUFFIXES = (".json", ".js", ".jsonl", ".ndjson", ".db", *yaml_text.SUFFIXES)
SPACE = re.compile(r"\s*")
# JavaScript allows remarks, and a comma after the last item. Strings are matched to be kept.
LOOSE = re.compile(r'("(?:[^"\\\n]|\\.)*+"?)|//.*|,(?=\s*+[\]}])')
OPENS = re.compile(r"\s*+[\[{]")
KEPT = re.compile(r"(?:\b(\w++) *=|export default)\s*+(?=[\[{])")
ABOUT = re.compile(r"_.*|meta(?:data)?")
NAME_KEYS = ("name", "title", "table")
DIE_KEYS = ("formula", "dice", "die", "roll")
ROW_KEYS = ("results", "rows", "entries", "table")


class Found(NamedTuple):
    node: Node
    rows: list[Any]
    name: str
    # The name of the collection that holds it.
    parent: str
    fill: Callable[[RawTable, Node, Items, dict[str, str]], None]
    # It stands where a file says things about itself, so it may be no table.
    aside: bool = False


def raw_tables(text: str, source: Source) -> list[RawTable | Refused]:
    path = source.path
    try:
        is_yaml = path.suffix.lower() in yaml_text.SUFFIXES
        text = text if is_yaml else LOOSE.sub(r"\1", text)
        values = yaml_text.parsed(text, path) if is_yaml else in_script(text) or parsed(text)
        found = [table for value in values for table in tables_in(value, "", "", source)]
    except json.JSONDecodeError as error:
        cause = f"{path}, line {error.lineno}: bad JSON: {error.msg.removesuffix(' at')}"
        raise Refused(f"{cause}. Correct it there.") from None
    except (RecursionError, ValueError):
        raise Refused(f"{path}: this has too deep a nest or too long a number. Mend it.") from None
    # A tool's own file has other arrays too, such as its authors and tags.
    if owned := [it for it in found if it.fill is not plain_json.fill]:
        found, source.keys = owned, []
    if not source.told("all"):
        source.charts = [f'"{clip(it.name)}"' for it in found if it.aside]
        found = [it for it in found if not it.aside]
    tables = []
    for node, _, name, parent, *_ in found:
        # A Datasworn column, such as "Prefix", is named only within its table.
        within = parent if str(node.get("oracle_type")).startswith("column") else ""
        name = short(f"{within} {name}") or short(path.stem) or "table"
        given = next(filter(None, map(node.get, DIE_KEYS)), "")
        die = ", ".join(map(str, tracery.rules_of(given))).strip()
        tables.append(RawTable(name, "", f"d{die}" if die.isdecimal() else die, [], short(parent)))
    tell_apart(tables)
    pairs = list(zip(found, tables, strict=True))
    names = {str(it.node["_id"]): table.name for it, table in pairs if "_id" in it.node}
    return [filled(table, it, names, path) for it, table in pairs]


def in_script(text: str) -> list[Any]:
    """The values, if the text is a program that keeps them, as in: const grammar = {...};"""
    if OPENS.match(text):
        return []
    values, at = [], 0
    while kept := KEPT.search(text, at):
        value, at = json.JSONDecoder().raw_decode(text, kept.end())
        values.append((kept[1] or "", value))
    return [{name: value} if len(values) > 1 else value for name, value in values]


def parsed(text: str) -> list[Any]:
    """Every value in the text. In a NeDB file, a later line replaces an earlier of its id."""
    values: dict[object, Any] = {}
    decoder, at = json.JSONDecoder(), 0
    while (at := SPACE.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        value, at = decoder.raw_decode(text, at)
        values[str(value["_id"]) if isinstance(value, dict) and "_id" in value else at] = value
    return list(values.values())


def tables_in(value: Any, key: str, parent: str, source: Source) -> Iterator[Found]:
    """Each table in the value, which is under that key of that collection."""
    if tracery.is_grammar(value):
        for symbol, rules in value.items():
            yield Found({"_id": symbol}, tracery.rules_of(rules), symbol, key, tracery.fill)
    elif rows := rows_in(value) or described(value, source):
        yield Found({}, rows, key, parent, plain_json.fill)
    elif isinstance(value, dict):
        node = {name.lower(): inner for name, inner in value.items()}
        name = next((node[it] for it in NAME_KEYS if isinstance(node.get(it), str)), "")
        tool = next((tool for tool in (foundry, datasworn) if tool.owns(node)), None)
        held = {label: rows for label, inner in node.items() if (rows := rows_in(inner))}
        own = next((it for it in ROW_KEYS if it in held), None)
        if tool and isinstance(listed := node.get("results", node.get("rows")), list):
            yield Found(node, listed, name or key, parent, tool.fill)
        elif own:
            source.keys += unread(value, name, own, *DIE_KEYS)
            yield Found(node, held[own], name or key, parent, plain_json.fill)
        else:
            texts = {label: inner for label, inner in value.items() if isinstance(inner, str)}
            source.keys += unread(texts, name, *DIE_KEYS)
            # An array beside the tables, or under _source or metadata, is about the file.
            has_tables = isinstance(node.get("tables"), list | dict)
            for label, inner in value.items():
                aside = ABOUT.fullmatch(label) is not None or (
                    has_tables and label.lower() in held.keys() - {"tables"}
                )
                if name and list(held) == [label.lower()] and not aside:
                    yield Found(node, held[label.lower()], name, parent, plain_json.fill)
                else:
                    within = tables_in(inner, label, name or parent or title_name(key), source)
                    yield from (it._replace(aside=it.aside or aside) for it in within)
    elif isinstance(value, list):
        for inner in value:
            yield from tables_in(inner, "", parent, source)


def unread(node: Node, name: str, *read: str) -> list[str]:
    """The keys that say something, other than the table's name and those that were read."""
    keys = [key for key, inner in node.items() if inner and inner != name]
    return [key for key in keys if not (key.lower() in read or plain_json.TECHNICAL.search(key))]


def rows_in(value: object) -> list[Any]:
    """The value's rows, if it holds results, and not tables or collections of them."""
    items: list[Any] = value if isinstance(value, list) else [value]
    # Rolls may be the keys of one object, or each of an object to itself.
    if all(isinstance(item, dict) and all(map(span, item)) for item in items):
        keyed = [pair for item in items for pair in item.items()]
        return [{"roll": roll} | as_row(inner) for roll, inner in keyed] if keyed[1:] else []
    has_rows = any(plain_json.is_plain(item) or plain_json.is_row(item) for item in items)
    return items if items is value and (has_rows or all(map(plain_json.is_flat, items))) else []


def described(value: object, source: Source) -> list[Node]:
    """The rows of a list such as [{"Ash": "It is grey."}, {"Bone": "It is dry."}]."""
    items = value if isinstance(value, list) else []
    pairs = [pair for it in items if isinstance(it, dict) and len(it) == 1 for pair in it.items()]
    said = {name: tracery.rules_of(under) for name, under in pairs}
    if not (1 < len(said) == len(items) and all(map(plain_json.is_plain, chain(*said.values())))):
        return []
    cause = f'{source.path}: "{clip(pairs[0][0])}" has a list under it'
    if (
        any(it[1:] for it in said.values())
        and source.choose(cause, "headings", "groups") == "groups"
    ):
        return []
    return [{"name": name, "text": "; ".join(map(str, under))} for name, under in said.items()]


def as_row(value: object) -> Node:
    return value if isinstance(value, dict) else {"text": value}


def filled(table: RawTable, found: Found, names: dict[str, str], path: Path) -> RawTable | Refused:
    table.place = f"{path}, table {table.name}"
    items = [
        (
            {"text": str(item)} if plain_json.is_plain(item) else item,
            f"{table.place}, row {number}",
        )
        for number, item in enumerate(found.rows, 1)
    ]
    try:
        found.fill(table, found.node, items, names)
    except Refused as error:
        return error
    return table
