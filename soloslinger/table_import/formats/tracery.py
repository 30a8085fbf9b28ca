"""Tracery's grammars. Each symbol is a table, and `#symbol.modifier#` is a slot."""

import re

from soloslinger.engine.errors import Refused
from soloslinger.engine.slots import Call
from soloslinger.engine.words import clip
from soloslinger.table_import.formats.plain_json import Items, Node
from soloslinger.table_import.names import short
from soloslinger.table_import.rows.raw import RawRow, RawTable

SYMBOL = r"(?P<symbol>[^#\s.\[\]]+)(?P<modifiers>(?:\.[^#.]+)*)#"
TAG = re.compile(f"#{SYMBOL}")
# [hero:#name#] keeps a result, and [#setPronouns#] rolls only for what that keeps.
ACTION = re.compile(r"\[(?:(?P<key>[^\[\]:\s#]+):|(?=#))(?P<value>[^\[\]]*)\]")
ACTS = r"\[(?:#|[^\[\]:\s#]+:)[^\[\]]*\]"
PART = re.compile(
    rf"\\(?P<escaped>.)|#(?P<before>(?:{ACTS})*+)(?:{SYMBOL}|(?<=\])#)|(?P<action>{ACTS})"
)
# What is kept lasts only for the roll, so nothing need be forgotten at its end.
LAST_POP = re.compile(r"(?:\[\w+:POP\]){1,20}$")
UNUSED = "unused"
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
    return any(tag["symbol"] in value for rule in rules for tag in TAG.finditer(rule))


def rules_of(symbol: object) -> list[str]:
    return symbol if isinstance(symbol, list) else [symbol]  # type: ignore[list-item]


def fill(table: RawTable, node: Node, items: Items, names: dict[str, str]) -> None:
    for item, place in items:
        if not (isinstance(item, dict) and isinstance(item.get("text"), str)):
            raise Refused(f"{place}: a Tracery rule is text. Write it as that, in quotes.")
        # A rule may be empty, or begin with a space, to fit where it is called.
        table.rows.append(RawRow(None, text_of(item["text"], place, names), place, exact=True))


def text_of(rule: str, place: str, names: dict[str, str]) -> str:
    def called(tag: re.Match[str]) -> Call:
        modifiers = tag["modifiers"].split(".")[1:]
        if unknown := [modifier for modifier in modifiers if modifier not in FORMS]:
            raise Refused(f"{place}: the modifier .{clip(unknown[0])} is not known. Take it out.")
        return Call(name_of(tag["symbol"]), False, tuple(FORMS[it] for it in modifiers), "")

    def name_of(symbol: str) -> str:
        return names.get(symbol) or short(symbol)

    def keeping(action: re.Match[str]) -> str:
        kept, value = name_of(action["key"] or "") or UNUSED, action["value"]
        if tag := TAG.fullmatch(value):
            return str(called(tag)._replace(kept=kept))
        if not action["key"] or value == "POP" or re.search(r"[#,|{}]", value):
            cause = f"the Tracery action {clip(action[0])} keeps neither one symbol nor plain words"
            raise Refused(f"{place}: {cause}. Give it a symbol, as in [hero:#name#].")
        return str(Call("", False, (), "", kept, value))

    def rewritten(part: re.Match[str]) -> str:
        actions = ACTION.sub(keeping, part["before"] or part["action"] or "")
        return part["escaped"] or actions + (str(called(part)) if part["symbol"] else "")

    return PART.sub(rewritten, LAST_POP.sub("", rule))
