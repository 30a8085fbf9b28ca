"""Tables in JSON: Foundry's RollTables, Datasworn's oracles and plain arrays."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import convert
from soloslinger.table_import import rolls
from soloslinger.table_import.cells import markup
from soloslinger.table_import.names import short
from soloslinger.table_import.rows.raw import RawRow, RawTable, tell_apart

SUFFIXES = (".json", ".jsonl", ".ndjson", ".db")
SPACE = re.compile(r"\s*")
ENRICHED = re.compile(r"@(\w{1,30})\[([^\[\]]*)\](?:\{([^{}]*)\})?")
INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*)\]\](?:\{([^{}]*)\})?")
ORACLE_LINK = re.compile(r"\[[^\[\]]*\]\((?:id:|datasworn:)?([^()]*)\)|\{\{\w+[>:]([^{}]*)\}\}")

Node = dict[str, Any]
Number = int | float | str | None


class FoundryResult(Struct, rename="camel"):
    """Foundry has `text` up to version 12, and `name` and `description` after it."""

    text: str | None = None
    name: str | None = None
    description: str | None = None
    range: list[Number] = []
    weight: Number = 1
    collection: str | None = None
    document_collection: str | None = None
    document_id: str | None = None
    document_uuid: str | None = None


class Ends(Struct):
    min: Number = None
    max: Number = None


class FurtherRoll(Struct):
    oracle: str | None = None
    auto: bool = False
    number_of_rolls: int = 1


class OracleRow(Ends):
    """Datasworn has `min` and `max` on the row up to 0.0.10, and in `roll` after it."""

    roll: Ends | None = None
    text: str | None = None
    text2: str | None = None
    text3: str | None = None
    template: dict[str, str | None] | None = None
    oracle_rolls: list[FurtherRoll] | None = None


def raw_tables(text: str, path: Path) -> list[RawTable | Refused]:
    try:
        values = parsed(text)
        nodes = list(tables_in(values, ""))
    except json.JSONDecodeError as error:
        raise Refused(
            f"{path}, line {error.lineno}: bad JSON: {error.msg}. Correct it there."
        ) from None
    except (RecursionError, ValueError):
        raise Refused(
            f"{path}: the JSON has too deep a nest or too long a number. Mend it."
        ) from None
    if not nodes:
        nodes = [({"name": name, "results": array}, "") for name, array in arrays(values)]
    found = []
    for node, parent in nodes:
        # A Datasworn column, such as "Prefix", is named only within its table.
        within = parent if str(node.get("oracle_type")).startswith("column") else ""
        name = short(f"{within} {node.get('name') or ''}") or short(path.stem) or "table"
        die = str(node.get("formula") or node.get("dice") or "").strip()
        found.append(RawTable(name, "", die, [], short(parent)))
    tell_apart(found)
    names = {
        str(node.get("_id")): table.name for (node, _), table in zip(nodes, found, strict=True)
    }
    return [filled(table, node, names, path) for (node, _), table in zip(nodes, found, strict=True)]


def parsed(text: str) -> list[Any]:
    """Every value in the text. In a NeDB file, a later line replaces an earlier of its id."""
    values: dict[object, Any] = {}
    decoder, at = json.JSONDecoder(), 0
    while (at := SPACE.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        value, at = decoder.raw_decode(text, at)
        values[str(value["_id"]) if isinstance(value, dict) and "_id" in value else at] = value
    return list(values.values())


def tables_in(value: Any, parent: str) -> Iterator[tuple[Node, str]]:
    """Each table, with the name of the collection that holds it."""
    if isinstance(value, dict):
        if isinstance(value.get("results", value.get("rows")), list):
            yield value, parent
            return
        name = value.get("name")
        parent, value = name if isinstance(name, str) else parent, list(value.values())
    for inner in value if isinstance(value, list) else ():
        if isinstance(inner, dict | list):
            yield from tables_in(inner, parent)


def arrays(values: list[Any]) -> Iterator[tuple[str, list[str]]]:
    for value in values:
        for name, array in value.items() if isinstance(value, dict) else [("", value)]:
            if isinstance(array, list) and array and all(isinstance(text, str) for text in array):
                yield name, array


def filled(table: RawTable, node: Node, names: dict[str, str], path: Path) -> RawTable | Refused:
    table.place = f"{path}, table {table.name}"
    read, listed = (foundry, node["results"]) if "results" in node else (datasworn, node["rows"])
    items = [
        ({"text": item} if isinstance(item, str) else item, f"{table.place}, row {number}")
        for number, item in enumerate(listed, 1)
    ]
    try:
        table.rows = read(items, names)
    except Refused as error:
        return error
    return table


def between(*ends: Number) -> str:
    return "-".join("?" if end is None else str(end).removesuffix(".0") for end in ends)


def foundry(items: list[tuple[Any, str]], names: dict[str, str]) -> list[RawRow]:
    def reference(uuid: str, label: str) -> str:
        if name := names.get(uuid.rpartition(".")[2]):
            return f"{{{name}}}"
        return f"{{{short(label)}}}" if "RollTable" in uuid and short(label) else label

    def enriched(found: re.Match[str]) -> str:
        return reference(f"{found[1]}.{found[2]}", found[3] or found[2].rpartition(".")[2])

    def plain(text: str | None) -> str:
        text = ENRICHED.sub(enriched, markup.from_html(text or ""))
        return INLINE_ROLL.sub(lambda roll: roll[2] or roll[1], text).strip()

    results = [convert(item, FoundryResult, place) for item, place in items]
    if any(result.range for result in results):
        written = [between(*result.range) for result in results]
    else:
        weights = zip(results, items, strict=True)
        written = rolls.weighted(
            [convert(result.weight, int, place) for result, (_, place) in weights]
        )
    rows = []
    for result, roll, (_, place) in zip(results, written, items, strict=True):
        name, more = plain(result.name or result.text), plain(result.description)
        kind = result.document_collection or result.collection or ""
        name = reference(result.document_uuid or f"{kind}.{result.document_id or ''}", name)
        rows.append(
            RawRow(roll, more if more.startswith(name) else markup.joined(name, more), place)
        )
    return rows


def datasworn(items: list[tuple[Any, str]], names: dict[str, str]) -> list[RawRow]:
    rows = []
    for item, place in items:
        row = convert(item, OracleRow, place)
        ends, further = row.roll or row, row.oracle_rolls or []
        roll = between(ends.min, ends.max)
        if not item.keys() & {"roll", "min", "max"}:
            rows.append(RawRow(None, oracle_text(row, names), place))
        # A row with a null roll is printed in the book, and never comes up.
        elif (ends.min, ends.max) != (None, None):
            again = sum(each.number_of_rolls for each in further if each.auto and not each.oracle)
            rows.append(RawRow(roll, oracle_text(row, names), place, again))
    return rows


def oracle_text(row: OracleRow, names: dict[str, str]) -> str:
    rolled = {each.oracle for each in row.oracle_rolls or []}

    def slot(link: re.Match[str]) -> str:
        name = names.get(link[2] or (link[1] if link[1] in rolled else ""))
        return f"{{{name}}}" if name else link[0]

    text = ORACLE_LINK.sub(slot, (row.template or {}).get("text") or "")
    if not text or "{{" in text:
        text = ORACLE_LINK.sub(slot, row.text or "")
    for more in (row.text2, row.text3):
        text = markup.joined(text, more or "")
    return markup.from_markdown(text)
