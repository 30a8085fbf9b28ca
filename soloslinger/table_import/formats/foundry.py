"""Foundry's RollTables. A total gives every row that covers it, and a gap is rolled again."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import convert, plain_die, span_text
from soloslinger.engine.words import clip, listing
from soloslinger.table_import import rolls
from soloslinger.table_import.cells import dice_roller, markup
from soloslinger.table_import.formats.plain_json import Items, Node, Number, whole
from soloslinger.table_import.limits import LONGEST_ROW
from soloslinger.table_import.names import short
from soloslinger.table_import.rows.raw import RawRow, RawTable

ENRICHED = re.compile(r"@(\w{1,30})\[([^\[\]]*)\](?:\{([^{}]*)\})?")
INLINE_ROLL = re.compile(r"\[\[(?:/\w+ )?([^\[\]]*)\]\](?:\{([^{}]*)\})?")
TENS = r"\(?(?:\(?1?d6\)?\*10|10\*\(?1?d6\)?)\)?"
D66 = re.compile(rf"{TENS}\+\(?1?d6\)?|1?d6\+{TENS}")
BLANK = "(blank)"


class Result(Struct, rename="camel"):
    """Foundry has `text` up to version 12, and `name` and `description` after it."""

    text: str | None = None
    name: str | None = None
    description: str | None = None
    range: list[Number] = []
    weight: Number = 1
    collection: str | None = None
    document_collection: str | None = None
    document_id: str | None = None
    result_id: str | None = None
    document_uuid: str | None = None


class Ranged(NamedTuple):
    low: int
    high: int
    text: str
    place: str


def owns(node: Node) -> bool:
    if not isinstance(results := node.get("results"), list):
        return False
    ranged = any(isinstance(result, dict) and "range" in result for result in results)
    return ranged or bool(node.keys() & {"formula", "_id", "replacement"})


def fill(table: RawTable, node: Node, items: Items, names: dict[str, str]) -> None:
    results = [(convert(item, Result, place), place) for item, place in items]
    if node.get("replacement") is False:
        table.notes.append("Foundry draws each row only once. Here a row may come up again.")
    weighted = any(result.weight not in (1, None) for result, _ in results)
    # Without a formula, Foundry works the ranges out from the weights.
    if not any(result.range for result, _ in results) or (weighted and not table.die):
        table.rows = [RawRow(None, text_of(it, names) or BLANK, place) for it, place in results]
        table.weigh([whole(1 if it.weight is None else it.weight, place) for it, place in results])
        return
    rows = [Ranged(*ends(it, place), text_of(it, names), place) for it, place in results]
    if any(
        result.weight not in (1, None, row.high - row.low + 1)
        for (result, _), row in zip(results, rows, strict=True)
    ):
        table.notes.append("Its weights differ from its ranges. As in Foundry, the ranges count.")
    table.die, table.modified = notation(table.die, rows), True
    try:
        totals = dice.parse(table.die).totals()
    except Refused as error:
        raise Refused(f"{table.place}: {error}") from None
    idle = {row for row in rows if not row.text and not reaches(totals, row.low, row.high)}
    table.note("Passed over, as blank and never rolled", (it.place for it in rows if it in idle))
    table.rows = list(by_total([row for row in rows if row not in idle], totals, table.place))
    if gaps := [row.roll or "" for row in table.rows if row.again]:
        table.notes.append(f"No row covers {clip(listing(gaps))}. As in Foundry, that rolls again.")


def ends(result: Result, place: str) -> tuple[int, int]:
    if len(result.range) != 2:
        raise Refused(f"{place}: its range needs two ends. Write it like [3, 5].")
    low, high = (whole(end, place) for end in result.range)
    if low > high:
        raise Refused(f"{place}: {low}-{high} runs backwards. Put the low end first.")
    return low, high


def notation(formula: str, rows: list[Ranged]) -> str:
    """The formula as our dice. Foundry's own d66 has 66 sides, so people spell ours out."""
    squeezed = "".join(formula.lower().split())
    if D66.fullmatch(squeezed):
        return "d66"
    implied = rolls.inferred([rolls.RollSpan(row.low, row.high) for row in rows])
    if squeezed in ("d66", "1d66"):
        return "d66" if implied == "d66" else plain_die(66)
    return formula or implied or plain_die(max(row.high for row in rows))


def reaches(totals: Sequence[int], low: int, high: int) -> bool:
    return bisect_left(totals, low) < bisect_left(totals, high + 1)


def by_total(rows: list[Ranged], totals: Sequence[int], place: str) -> Iterator[RawRow]:
    """One row for each run of totals that give the same results."""
    if not any(reaches(totals, row.low, row.high) for row in rows):
        span = span_text(totals[0], totals[-1])
        raise Refused(f"{place}: its formula rolls {span}, and no row has that. Change one.")
    # Where each row starts to count, and where it stops.
    edges = defaultdict[int, set[int]](set, {totals[0]: set(), totals[-1] + 1: set()})
    for at, row in enumerate(rows):
        edges[row.low].add(at)
        edges[row.high + 1].add(at)
    covering: set[int] = set()
    for low, after in pairwise(sorted(edges)):
        covering ^= edges[low]
        roll, shared = span_text(low, after - 1), [rows[at] for at in sorted(covering)]
        if shared:
            text = "; ".join(row.text for row in shared if row.text) or BLANK
            # A "Roll twice" among several results must not take the place of the others.
            yield RawRow(roll, " ".join(text.split()), shared[0].place, exact=len(shared) > 1)
            # The table will be refused for this row, so the rest need not be built.
            if len(text) > LONGEST_ROW:
                return
        elif reaches(totals, low, after - 1):
            yield RawRow(roll, "Roll again", place, again=1)


def text_of(result: Result, names: dict[str, str]) -> str:
    def reference(uuid: str, label: str) -> str:
        if name := names.get(uuid.rpartition(".")[2]):
            return f"{{{name}}}"
        return dice_roller.mark_of(short(label)) if "RollTable" in uuid and short(label) else label

    def enriched(found: re.Match[str]) -> str:
        return reference(f"{found[1]}.{found[2]}", found[3] or found[2].rpartition(".")[2])

    def plain(text: str | None) -> str:
        text = ENRICHED.sub(enriched, markup.from_html(text or ""))
        return INLINE_ROLL.sub(lambda roll: roll[2] or roll[1], text).strip()

    name, more = plain(result.name or result.text), plain(result.description)
    kind = result.document_collection or result.collection or ""
    id = result.document_id or result.result_id or ""
    name = reference(result.document_uuid or f"{kind}.{id}", name)
    return more if more.startswith(name) else markup.joined(name, more)
