"""What a table may do under a built-in name, so that no rule changes by chance."""

from typing import Any

from soloslinger.engine import dice
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.tables import ROW_KEYS, Row, Table
from soloslinger.engine.words import clip, counted, fold, listing
from soloslinger.play.scenes import script
from soloslinger.table_import import browsing
from soloslinger.table_import.rolls import mostly

KINDS = {str: "text", int: "a number", bool: "true or false", list: "an array", dict: "a table"}


def stand_in(table: Table, name: str, built_in: Library) -> bool:
    """Fit an imported table to take the built-in one's place. Says whether it is a translation."""
    place = table.rows[0].place
    way_out = f"Leave --override off, or start from: soloslinger table show {name} --toml"
    if not built_in.is_table(name):
        raise Refused(f"{place}: the rules look things up in {name}. {way_out}")
    original = built_in.table(name)
    if names_things(original, built_in):
        raise Refused(f"{place}: the rules look up each result of {name}. {way_out}")
    if shape(table) == shape(original):
        for row, old in zip(table.rows, original.rows, strict=True):
            row.data = {k: v for k, v in old.data.items() if k not in script.KEYS} | row.data
        return True
    if rule_keys(original.rows):
        size = f"{original.dice} and the same {counted(len(original.rows), 'row')}"
        raise Refused(f"{place}: the rules read the rows of {name}, so it needs {size}. {way_out}")
    return False


def doubt(table: Table, built_in: Library, library: Library) -> str:
    """Why the rules might fail on a table in our TOML that has a built-in name, if they might."""
    original = built_in.table(table.name)
    examples = [row.data for row in original.rows]
    for row in table.rows:
        conform({key: row.data[key] for key in rule_keys([row])}, examples, row.place, exact=True)
    usual = set.intersection(*(rule_keys([row]) for row in original.rows))
    for row in table.rows:
        if lacking := sorted(usual - row.data.keys()):
            return f"{row.place}: it lacks {listing(lacking)}, which every built-in row has."
    if names_things(original, built_in):
        known = record_keys(library) | {fold(row.text) for row in original.rows}
        for row in table.rows:
            if fold(row.text) not in known:
                return f'{row.place}: the rules look up each result, and "{clip(row.text)}" is new.'
    return ""


def shape(table: Table) -> object:
    """A table's dice and rolls, to compare with another's."""
    cup = dice.parse(table.dice)
    least, most = cup.totals()[0], cup.totals()[-1]
    return cup.formula, [(max(row.low, least), min(row.high, most)) for row in table.rows]


def names_things(table: Table, built_in: Library) -> bool:
    """Whether the table's results are the names of guns, items, cards or the like."""
    known = record_keys(built_in)
    return mostly(fold(row.text) in known for row in table.rows)


def record_keys(library: Library) -> set[str]:
    return {fold(key) for record in browsing.records(library).values() for key in record}


def rule_keys(rows: list[Row]) -> set[str]:
    return {key for row in rows for key in row.data} - {*ROW_KEYS, *script.KEYS}


def conform(
    value: Any, examples: list[Any], place: str, key: str = "", exact: bool = False
) -> None:
    """Refuse a value of another kind than the built-in ones that it stands in for."""
    kinds = {KINDS[int if type(each) is float else type(each)] for each in examples}
    if kinds and KINDS.get(int if type(value) is float else type(value)) not in kinds:
        raise Refused(f"{place}: {key} must be {listing(sorted(kinds), 'or')}. Correct it there.")
    for name, inner in value.items() if isinstance(value, dict) else ():
        pairs = [pair for each in examples if isinstance(each, dict) for pair in each.items()]
        same = [each for known, each in pairs if fold(known) == fold(name)]
        # A new foe is to be like the other foes.
        all_tables = all(isinstance(each, dict) for _, each in pairs)
        siblings = [each for _, each in pairs] if all_tables else []
        conform(
            inner, same if exact else same + siblings, place, f"{key}.{name}".lstrip("."), exact
        )
