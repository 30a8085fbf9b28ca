"""Changing any value of the state by name, so that the player has the last word."""

import re
from collections.abc import Iterator
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import explain
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import clip, match

CHANGE = re.compile(r"([^=]+?)\s*([+-]?)=\s*(.*)", re.DOTALL)
SWITCHES = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
DERIVED = {"hexes", "seen", "mended"}


class Slot(Struct):
    """One value in the state, and where it is kept."""

    holder: Any
    key: Any
    shape: Any

    def get(self) -> Any:
        return (
            getattr(self.holder, self.key)
            if isinstance(self.holder, Struct)
            else self.holder[self.key]
        )

    def put(self, value: object) -> None:
        if isinstance(self.holder, Struct):
            setattr(self.holder, self.key, value)
        else:
            self.holder[self.key] = value


def changes(w: Warden, key: str = "changes") -> Iterator[tuple[str, str, str]]:
    """Each KEY=VALUE, += or -= as key, sign and value. A word with no = joins the one before."""
    pairs: list[str] = []
    for word in w.given(key) or w.write(key, "What changes? (such as grit=6)").split():
        if pairs and ("=" not in word or "=" not in pairs[-1]):
            pairs[-1] += " " + word
        else:
            pairs.append(word)
    for pair in pairs:
        if not (found := CHANGE.fullmatch(pair.strip())):
            raise Refused(f'"{clip(pair)}" is not a change. Write it like grit=6 or lead+=3.')
        yield found[1], found[2], " ".join(found[3].splitlines())


def slots(holder: Any, shape: Any = None, prefix: str = "") -> dict[str, Slot]:
    """Every plain value under the holder, by dotted path. Those in a list go by name."""
    if isinstance(holder, Struct):
        fields = [f for f in msgspec.structs.fields(holder) if f.name not in DERIVED]
        inner = {f.encode_name: Slot(holder, f.name, f.type) for f in fields}
    elif isinstance(holder, dict):
        inner = {key: Slot(holder, key, get_args(shape)[1]) for key in holder}
    else:
        inner = {item.name: Slot(holder, at, None) for at, item in enumerate(holder)}
    found: dict[str, Slot] = {}
    for name, slot in inner.items():
        value = slot.get()
        records = isinstance(value, list) and value and hasattr(value[0], "name")
        if records or isinstance(value, Struct | dict):
            found |= slots(value, slot.shape, f"{prefix}{name}.")
        else:
            found[prefix + name] = slot
    return found


def choose_slot(key: str, known: dict[str, Slot]) -> str:
    return match(key, known, "value", "See the names with: soloslinger sheet --json")


def assign(slot: Slot, key: str, sign: str, text: str) -> None:
    old = slot.get()
    value: Any = text
    if isinstance(old, bool):
        value = SWITCHES[match(text, SWITCHES, f"setting of {key}", "Choose yes or no.")]
    elif isinstance(old, int):
        if not re.fullmatch(r"[+-]?[0-9]{1,12}", text):
            raise Refused(f'{key} is a whole number, and "{clip(text)}" is not.')
        value = old + int(sign + "1") * int(text) if sign else int(text)
        if value < 0:
            raise Refused(f"{key} cannot go below 0, and that would make it {value}.")
    elif sign:
        raise Refused(f"{key} is not a number, so use = to change it.")
    elif isinstance(old, list):
        value = [item.strip() for item in re.split(r",(?![^(]*\))", text) if item.strip()]
    elif str(get_origin(slot.shape)).endswith("Literal"):
        options = {option or "none": option for option in get_args(slot.shape)}
        value = options[match(text or "none", options, key)]
    try:
        slot.put(msgspec.convert(value, slot.shape))
    except msgspec.ValidationError as error:
        raise Refused(f'{key} cannot be "{clip(text)}": {explain(error)}.') from None


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return "none" if value is None or not text else text
