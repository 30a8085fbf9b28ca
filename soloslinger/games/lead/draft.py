"""A gunslinger in the making: each part rolled, then kept, rerolled or typed."""

import re

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import capital, clip, find, match
from soloslinger.games.lead.gear import guns
from soloslinger.games.lead.gear.items import item
from soloslinger.games.lead.saves import SPELT_OUT
from soloslinger.story import override

HIGHEST = 999
ABILITIES = ("str", "dex", "hrt")
FLAGS = ("name", "pronouns", "background", "gun", "quest")


class Creation(Struct):
    pronouns: str
    rations: int
    groups: dict[str, list[str]]
    dice: dict[str, str]


class Bonus(Struct):
    table: str


class Draft:
    def __init__(self, w: Warden, fixed: dict[str, str] | None = None) -> None:
        """Roll every part that is not fixed or given on the command line."""
        self.w = w
        self.book = w.tables.record("creation", Creation)
        self.keys = [key for group in self.book.groups.values() for key in group]
        self.parts: dict[str, str] = {}
        self.dice: dict[str, str] = {}
        self.swapped: list[str] = []
        self.given = (fixed or {}) | {key: w.said(key) for key in FLAGS if w.said(key)}
        for key, _, value in override.changes(w, "set") if w.given("set") else []:
            self.given[match(key, self.keys, "part", f"Choose from {', '.join(self.keys)}.")] = (
                value
            )
        self.roll_all()
        if w.said("swap"):
            self.swap(w.said("swap"))

    def roll_all(self) -> None:
        self.swapped = []
        for key in self.keys:
            if key in self.given:
                self.type(key, self.given[key])
            else:
                self.roll(key)

    def roll(self, key: str) -> None:
        w = self.w
        rolls = []
        if key == "pronouns":
            text = self.book.pronouns
        elif key == "quest":
            text = w.colour.text("quests")
        elif key in self.book.dice:
            rolls.append(w.roll(label(key), self.book.dice[key]))
            text = str(rolls[0].total)
        else:
            texts = []
            for name in ["first-name", "surname"] if key == "name" else [key]:
                row, roll = w.table(label(name), name)
                if key == "bonus":
                    rolls.append(roll)
                    row, roll = w.table(row.text, row.read(Bonus).table)
                texts.append(row.text)
                rolls.append(roll)
            text = " ".join(texts)
        self.parts[key], self.dice[key] = text, "; ".join(map(str, rolls))

    def type(self, key: str, text: str) -> None:
        if key in self.book.dice:
            least = 0 if key == "lead" else 1
            if not re.fullmatch("[0-9]{1,3}", text) or int(text) < least:
                raise Refused(
                    f'{label(key)} is a number from {least} to {HIGHEST}, not "{clip(text)}".'
                )
        elif key == "gun":
            text = guns.named(self.w.tables, text)
        elif key in self.book.groups["Gear"] and key != "hat":
            text = item(self.w.tables, text).line
        elif not text:
            raise Refused(f"{label(key)} cannot be empty.")
        self.parts[key], self.dice[key] = text, ""

    def swap(self, pair: str) -> None:
        """The book allows one swap, so a second takes the first back."""
        said = re.findall(r"[^\W_]+", re.sub(r"(?i)\b(?:and|with)\b", "", pair))
        spelt = [SPELT_OUT.get(word.lower(), word) for word in said]
        keys = [find(word, ABILITIES) or "" for word in spelt]
        if pair != "none" and (len(set(keys)) != 2 or len(keys) != 2 or "" in keys):
            raise Refused(f'"{clip(pair)}" is not two abilities. Try --swap str,dex.')
        new = [] if pair == "none" else keys
        for one, other in filter(None, (self.swapped, new)):
            for record in (self.parts, self.dice):
                record[one], record[other] = record[other], record[one]
        self.swapped = new

    def review(self) -> None:
        """Let the player change parts until they are content."""
        choice = ""
        while choice != "keep":
            menu = {"keep": "Take it all and ride out"}
            menu |= {
                group: f"{group:11}{clip(self.summary(group), 62)}" for group in self.book.groups
            }
            menu |= {"swap": "Swap two abilities", "reroll": "Reroll everything"}
            choice = self.w.choose("review", "Your gunslinger. Change anything?", menu)
            try:
                self.revise(choice)
            except Refused as error:
                self.w.aside(str(error))

    def revise(self, choice: str) -> None:
        w = self.w
        if choice == "reroll":
            self.roll_all()
        elif choice == "swap":
            pairs = {f"{a},{b}": f"{a} and {b}".upper().replace("AND", "and") for a, b in PAIRS}
            self.swap(w.choose("pair", "Swap which?", pairs | {"none": "Neither: as rolled"}))
        elif keys := self.book.groups.get(choice):
            key = w.choose(
                "part", "Which part?", {k: f"{label(k):11} {self.parts[k]}" for k in keys}
            )
            ways = ["type", "keep"] if key == "pronouns" else ["reroll", "type", "keep"]
            how = w.choose("how", f"{label(key)}: {self.parts[key]}", ways)
            if how == "reroll":
                self.roll(key)
            elif how == "type" and (text := w.write("typed", f"{label(key)}:", "")):
                self.type(key, text)

    def summary(self, group: str) -> str:
        keys = self.book.groups[group]
        numbers = len(keys) > 1 and keys[0] in self.book.dice
        return ", ".join(f"{label(k)} {self.parts[k]}" if numbers else self.parts[k] for k in keys)

    def shown(self, *keys: str) -> str:
        """The dice behind those parts, in brackets."""
        dice = "; ".join(filter(None, (self.dice[key] for key in keys)))
        return f" ({dice})" if dice else ""


PAIRS = (("str", "dex"), ("str", "hrt"), ("dex", "hrt"))


def label(key: str) -> str:
    return key.upper() if key in ABILITIES else capital(key.replace("-", " "))
