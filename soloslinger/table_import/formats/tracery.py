"""Tracery's grammars. Each symbol is a table, and `#symbol.modifier#` is a slot."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.slots import Call
from soloslinger.engine.words import clip
from soloslinger.table_import.formats.plain_json import Items, Node
from soloslinger.table_import.names import short
from soloslinger.table_import.rows.raw import RawRow, RawTable

TAG = re.compile(r"#([^#\s.\[\]]+)((?:\.[^#.]+)*)#")
PART = re.compile(rf"\\(?P<escaped>.)|(?P<action>\[(?:#|[^\[\]:\s]+:)[^\[\]]*\])|{TAG.pattern}")
FORMS = {
    "a": "a",
    "s": "s",
    "ed": "ed",
    "capitalize": "capital",
    "capitalizeAll": "title",
    "uppercase": "upper",
    "lowercase": "lower",
}


def is_grammar(value: object) -> bool:
    """Whether the value is an object of symbols, of which one calls on another."""
    if not isinstance(value, dict):
        return False
    rules = (rule for each in value.values() for rule in rules_of(each) if isinstance(rule, str))
    return any(tag[1] in value for rule in rules for tag in TAG.finditer(rule))


def rules_of(symbol: object) -> list[str]:
    return symbol if isinstance(symbol, list) else [symbol]  # type: ignore[list-item]


def fill(table: RawTable, node: Node, items: Items, names: dict[str, str]) -> None:
    for item, place in items:
        if not (isinstance(item, dict) and isinstance(item.get("text"), str)):
            raise Refused(f"{place}: a Tracery rule is text. Write it as that, in quotes.")
        # A rule may be empty, or begin with a space, to fit where it is called.
        table.rows.append(RawRow(None, text_of(item["text"], place, names), place, exact=True))


def text_of(rule: str, place: str, names: dict[str, str]) -> str:
    def rewritten(part: re.Match[str]) -> str:
        if part["escaped"]:
            return part["escaped"]
        if part["action"]:
            cause = f"{clip(part[0])} is a Tracery action, and a table cannot remember a result"
            raise Refused(f"{place}: {cause}. Call the symbol itself, as in #name#.")
        symbol, modifiers = part[3], part[4].split(".")[1:]
        if unknown := [modifier for modifier in modifiers if modifier not in FORMS]:
            raise Refused(f"{place}: the modifier .{clip(unknown[0])} is not known. Take it out.")
        forms = tuple(FORMS[modifier] for modifier in modifiers)
        return str(Call(names.get(symbol) or short(symbol), False, forms, ""))

    return PART.sub(rewritten, rule)
