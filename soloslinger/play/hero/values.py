"""`set`: changing any value of the state by name, so that the player has the last word."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, Literal, get_args, get_origin

import msgspec
from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.tables import explain
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, clip, match
from soloslinger.play.actions import procedure
from soloslinger.play.ruleset import Ruleset, S, Slot
from soloslinger.play.state import Spot

CHANGE = re.compile(r"([^=]+?)\s*([+-]?)=\s*(.*)", re.DOTALL)
SWITCHES = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
# The fields that the rules keep for themselves, and `set` does not list.
DERIVED = {
    "hexes",
    "seen",
    "mended",
    "scene",
    "later",
    "come",
    "spent",
    "traces",
    "lessons",
    "ending",
}
# It completes "Died ...", for a hero whom a change has killed.
CAUSE = "by the teller's word"


def read_changes(words: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """Each KEY=VALUE, += or -= as key, sign and value. A word with no = joins the one before."""
    pairs: list[str] = []
    for word in words:
        if pairs and ("=" not in word or "=" not in pairs[-1]):
            pairs[-1] += " " + word
        else:
            pairs.append(word)
    for pair in pairs:
        if not (found := CHANGE.fullmatch(pair.strip())):
            raise Refused(f'"{clip(pair)}" is not a change. Write it like rations=6 or day+=1.')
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


@procedure("set")
def set_values(game: Ruleset[S], state: S, w: Warden, changes: Sequence[str] = ()) -> None:
    changes = changes or w.write("What changes? (such as rations=6)", needed="changes").split()
    told = []
    for typed, sign, text in read_changes(changes):
        known = {re.sub(r"^(gunslinger|fight\.foes)\.", "", k): s for k, s in slots(state).items()}
        typed = game.values.ALIASES.get(typed.lower(), typed)
        key = match(typed, known, "value", "See the names with: soloslinger sheet --json")
        slot = known[key]
        before = game.sheets.gauges(state)
        old = slot.get()
        assign(slot, key, sign, text)
        is_spot = slot.holder is state and slot.shape in (Spot, Spot | None)
        if is_spot and slot.get() not in state.hexes:
            raise Refused(f"Hex {slot.get()} is not on your map.")
        if slot.key == "kind" and state.fight and slot.holder in state.fight.foes:
            slot.put(game.fights.roster(w.tables).one(slot.get()))
        game.values.reconcile(state, w, slot, old)
        told.append(re.sub(r"[._]", " ", re.sub(r"^traits\.|\.name$", "", key)))
        # The entry lists changes to the gauges by itself.
        if game.sheets.gauges(state) == before:
            w.tell(f"{capital(told[-1])}: {shown(old)} → {shown(slot.get())}.", story=False)
    w.head(f"Set {', '.join(told)}")
    game.values.follow_through(state, w)


def assign(slot: Slot, key: str, sign: str, text: str) -> None:
    old = slot.get()
    value: Any = text
    if isinstance(old, bool):
        value = SWITCHES[match(text, SWITCHES, f"setting of {key}", "Choose yes or no.")]
    elif isinstance(old, int):
        if not re.fullmatch(r"[+-]?[0-9]{1,12}", text):
            raise Refused(f'{key} is a whole number, and "{clip(text)}" is not.')
        value = {"+": old + int(text), "-": old - int(text), "": int(text)}[sign]
    elif sign:
        raise Refused(f"{key} is not a number, so use = to change it.")
    elif isinstance(old, list):
        value = listed(text)
    elif get_origin(slot.shape) is Literal:
        options = {option or "none": option for option in get_args(slot.shape)}
        value = options[match(text or "none", options, key)]
    try:
        slot.put(msgspec.convert(value, slot.shape))
    except msgspec.ValidationError as error:
        if isinstance(value, int) and value < 0 and str(error).endswith(">= 0"):
            raise Refused(f"{key} cannot go below 0, and that would make it {value}.") from None
        raise Refused(f'{key} cannot be "{clip(str(value))}": {explain(error)}.') from None


def check_shots(gun: str, shots: int, most: int) -> None:
    if shots > most:
        raise Refused(f"The {gun.lower()} holds only {most} shots.")


def listed(text: str) -> list[str]:
    """The items between commas, leaving alone any commas in brackets."""
    return [item.strip() for item in re.split(r",(?![^(]*\))", text) if item.strip()]


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    text = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return "none" if value is None or not text else text
