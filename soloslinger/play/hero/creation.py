"""A character in the making: each part rolled, then kept, rerolled or typed."""

import re
from collections.abc import Callable, Collection
from itertools import combinations
from typing import Any

from msgspec import Struct

from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.engine.warden import Warden
from soloslinger.engine.words import article, capital, clip, find, match, slug
from soloslinger.play.game import Wishes
from soloslinger.play.hero import values
from soloslinger.play.map import hexes, land
from soloslinger.play.people import portraits
from soloslinger.play.ruleset import S
from soloslinger.play.state import Hero
from soloslinger.play.trail import phases

HIGHEST = 999
TRIES = 200


class Recipe(Struct):
    """A game's parts. Each is rolled on the table of its name, unless it is listed here."""

    # The parts, grouped as the menu shows them and in the order that they are rolled.
    groups: dict[str, list[str]]
    # Parts that are numbers, and those of them that may be 0.
    dice: dict[str, str]
    may_be_none: list[str] = []
    # Those that must be more than 1.
    least: dict[str, int] = {}
    # Parts that start as this text, which may have slots.
    text: dict[str, str] = {}
    # The abilities, by part and full name, and whether two of them may be swapped.
    abilities: dict[str, str] = {}
    swap: bool = False


class Further(Struct):
    """A row that sends its part on to another table."""

    table: str = ""


def begin(kind: type[S], w: Warden, hero: Hero) -> S:
    """A campaign of that kind, on its first morning."""
    first = land.first_hex(w)
    state = kind(day=1, phase="morning", here=hexes.ORIGIN, hexes=first, gunslinger=hero)
    phases.open_tale(state, w, hero.name)
    return state


def unused(w: Warden, template: str, used: Collection[str]) -> str:
    """The template filled, as none of the `used` texts unless its tables have run out."""
    stale = set(map(slug, used))
    for _ in range(TRIES):
        if slug(text := w.random.expand(template)) not in stale:
            break
    return text


class NewHero:
    def __init__(
        self,
        w: Warden,
        wishes: Wishes,
        recipe: str,
        tidy: Callable[[str, str], str] = lambda key, text: text,
        fixed: dict[str, str] | None = None,
        used: Collection[str] = (),
    ) -> None:
        """Roll each part that is not fixed or given. `tidy` checks one that is typed.

        `used` has the texts, such as Quests, that this tale has had already.
        """
        self.w, self.tidy, self.used = w, tidy, used
        self.book = w.tables.record(recipe, Recipe)
        self.keys = [key for group in self.book.groups.values() for key in group]
        self.parts: dict[str, str] = {}
        self.dice: dict[str, str] = {}
        self.swapped: list[str] = []
        self.given = dict(fixed or {})
        named = {"name": wishes.name, "pronouns": wishes.pronouns, "background": wishes.background}
        named |= {"gun": wishes.gun, "quest": wishes.quest}
        typed = [(key, value) for key, value in named.items() if value]
        typed += [(key, value) for key, _, value in values.read_changes(wishes.set)]
        for key, value in typed:
            parts = f"This game has: {', '.join(self.keys)}."
            self.given[match(self.short(key), self.keys, "part", parts)] = value
        self.roll_all()
        if wishes.swap:
            self.swap(wishes.swap)
        if w.asking:
            self.review()

    def short(self, word: str) -> str:
        return next((k for k, full in self.book.abilities.items() if full == word.lower()), word)

    def label(self, key: str) -> str:
        return key.upper() if key in self.book.abilities else capital(key.replace("-", " "))

    def roll_all(self) -> None:
        self.swapped = []
        for key in self.keys:
            if key in self.given:
                self.type(key, self.given[key])
            else:
                self.roll(key)

    def roll(self, key: str) -> None:
        w = self.w
        rolls, texts = [], []
        if key in self.book.text:
            texts.append(unused(w, self.book.text[key], self.used))
        elif key in self.book.dice:
            rolls.append(w.roll(self.label(key), self.book.dice[key]))
            texts.append(str(rolls[0].total))
        else:
            for name in ["first-name", "surname"] if key == "name" else [key]:
                row, roll = w.table(self.label(name), name)
                if further := row.read(Further).table:
                    rolls.append(roll)
                    row, roll = w.table(row.text, further)
                texts.append(row.text)
                rolls.append(roll)
        self.parts[key] = " ".join(texts)
        self.dice[key] = "; ".join(str(roll) for roll in rolls if roll.faces)

    def type(self, key: str, text: str) -> None:
        least = 0 if key in self.book.may_be_none else self.book.least.get(key, 1)
        if key in self.book.dice and not (re.fullmatch("[0-9]{1,3}", text) and int(text) >= least):
            raise Refused(f'{self.label(key)} is from {least} to {HIGHEST}, not "{clip(text)}".')
        if not text:
            raise Refused(f"{self.label(key)} cannot be empty.")
        self.parts[key], self.dice[key] = self.tidy(key, text), ""

    def swap(self, pair: str) -> None:
        """Swap two abilities. One swap is allowed, so a second takes the first back."""
        if not self.book.swap:
            raise Refused("This game swaps no abilities. Type one with --set instead.")
        said = re.findall(r"[^\W_]+", re.sub(r"(?i)\b(?:and|with)\b", "", pair))
        keys = [find(self.short(word), self.book.abilities) or "" for word in said]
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
            menu |= {name: f"{name:11}{clip(self.summary(name), 62)}" for name in self.book.groups}
            if self.book.swap:
                menu["swap"] = "Swap two abilities"
            menu["reroll"] = "Reroll everything"
            choice = self.w.choose("This is you. Change anything?", menu)
            try:
                self.revise(choice)
            except Refused as error:
                self.w.aside(str(error))
            except BackedOut:
                # It backs out of the one change, and not of the whole character.
                continue

    def revise(self, choice: str) -> None:
        w, label = self.w, self.label
        if choice == "reroll":
            self.roll_all()
        elif choice == "swap":
            pairs = {
                f"{a},{b}": f"{label(a)} and {label(b)}"
                for a, b in combinations(self.book.abilities, 2)
            }
            self.swap(w.choose("Swap which?", pairs | {"none": "Neither: as rolled"}))
        elif keys := self.book.groups.get(choice):
            key = w.choose("Which part?", {k: f"{label(k):11} {self.parts[k]}" for k in keys})
            settled = key in self.book.text and "{" not in self.book.text[key]
            ways = ["type", "keep"] if settled else ["reroll", "type", "keep"]
            how = w.choose(f"{label(key)}: {self.parts[key]}", ways)
            if how == "reroll":
                self.roll(key)
            elif how == "type" and (text := w.write(f"{label(key)}:")):
                self.type(key, text)

    def summary(self, group: str) -> str:
        keys = [key for key in self.book.groups[group] if self.parts[key].lower() != "none"]
        named = self.book.dice if len(keys) > 1 else {}
        sentences = all(self.parts[k].endswith(".") for k in keys)
        return (". " if sentences else ", ").join(
            (f"{self.label(k)} " if k in named else "") + self.parts[k].removesuffix(".")
            for k in keys
        )

    def particulars(self) -> dict[str, Any]:
        """Who the hero is, in a game whose recipe has an age, Looks and a Nature."""
        parts, groups = self.parts, self.book.groups
        traits = {key: parts[key] for key in groups["Looks"] + groups["Nature"]}
        named = {key: parts[key] for key in ("name", "pronouns", "background")}
        return {**named, "age": int(parts["age"]), "traits": traits}

    def introduce(self) -> None:
        """Tell who the hero is, and what they look like."""
        it = self.particulars()
        dice = self.shown("name", "background", "age")
        who = f"{article(it['background'].lower())}, aged {it['age']}"
        self.w.tell(f"**{it['name']}** ({it['pronouns']}), {who}{dice}.")
        self.w.add(portraits.portrait(self.w.tables, it["traits"]))

    def shown(self, *keys: str) -> str:
        """The dice behind those parts, in brackets."""
        dice = "; ".join(filter(None, (self.dice[key] for key in keys)))
        return f" ({dice})" if dice else ""

    def scores(self, *keys: str) -> str:
        """Those numbers as a sentence, each with its dice."""
        told = ", ".join(f"{self.label(k)} {self.parts[k]}{self.shown(k)}" for k in keys) + "."
        if self.swapped:
            told += f" {' and '.join(map(self.label, self.swapped))} were swapped."
        return told
