"""Lonelog's tags. Each states a value in full, and is written when that value changes."""

import re
from typing import Any, TypeVar

from msgspec import Struct

from soloslinger.export import comments
from soloslinger.export.history import History
from soloslinger.export.lettering import line
from soloslinger.story.country import hexes, land
from soloslinger.story.hero.sheet import Sheet
from soloslinger.story.tale import Tale

T = TypeVar("T")

# Nothing escapes these in a tag.
UNSAFE = str.maketrans("[]|", "()/")
RENAMING = ("heir", "set", "mend")
OUT_OF = re.compile(r"(?<=[0-9])/[0-9]+")


class Goods(Struct):
    """The `lonelog` table: which of a game's values are money, and which are supplies."""

    wealth: list[str] = []
    inventory: list[str] = []


def tag(kind: str, *parts: str) -> str:
    """A tag, or nothing if its name is all comment."""
    shown = [line(comments.strip(part)).translate(UNSAFE) for part in parts]
    return "" if parts[0] and not shown[0] else f"[{kind}:{'|'.join(filter(None, shown))}]"


class Tags:
    def __init__(self, history: History) -> None:
        self.game, self.tables = history.game, history.tables
        self.hero, self.heroes = "", dict[str, None]()
        # What has been said of each thing.
        self.said: dict[object, Any] = {}
        self.foes: dict[str, str] = {}

    def new(self, key: object, value: object) -> bool:
        before, self.said[key] = self.said.get(key), value
        return before != value

    def changes(self, state: Tale, kind: str) -> list[str]:
        foes = []
        # A sheet is slow to draw up, and wanted only for the hero's name and the foes.
        if not self.hero or kind in RENAMING or getattr(state, "fight", None) or self.foes:
            sheet = self.game.sheet(state, self.tables)
            self.hero, foes = sheet.name, self.fighters(sheet)
            self.heroes[self.hero] = None
        return list(filter(None, self.story(state) + self.values(state, self.hero) + foes))

    def story(self, state: Tale) -> list[str]:
        found = []
        if self.new("here", state.here):
            found.append(tag("L", hexes.at(state).name, land.terrain(state, self.tables).name))
        for name, known in self.changed("cast", state.cast):
            kind = "N" if known.kind == "person" else "L"
            found.append(tag(kind, name, known.about, "gone" * known.gone))
        for name, thread in self.changed("threads", state.threads):
            found.append(tag("Thread", name, thread.status.title()))
        for name, clock in self.changed("clocks", state.clocks):
            found.append(tag("Clock", f"{name} {clock.filled}/{clock.size}"))
        return found

    def changed(self, key: str, now: dict[str, T]) -> list[tuple[str, T]]:
        before = self.said.get(key, {})
        return (
            [it for it in now.items() if before.get(it[0]) != it[1]] if self.new(key, now) else []
        )

    def values(self, state: Tale, hero: str) -> list[str]:
        goods = self.tables.record("lonelog", Goods)
        company, stats, found = state.present(), dict[tuple[str, str], list[str]](), list[str]()
        for (owner, label), value in self.game.gauges(state).items():
            if not self.new((hero, owner, label), value):
                continue
            figure = f" {value}" if isinstance(value, int) else f": {value}"
            if owner in company:
                stat = label.removeprefix(f"{owner}'s ") + figure
                stats.setdefault(("N", str(owner)), []).append(stat)
            elif label in goods.wealth:
                found.append(tag("Wealth", label + figure))
            elif label in goods.inventory:
                found.append(tag("Inv", label, str(value)))
            else:
                stats.setdefault(("PC", hero), []).append(label + figure)
        return [tag(*who, *changed) for who, changed in stats.items()] + found

    def fighters(self, sheet: Sheet) -> list[str]:
        # A foe's meter measures what the hero's first one does.
        measure = sheet.meters[0].label if sheet.meters else ""
        standing = {
            foe.label: tag(
                "F",
                foe.label,
                f"{measure} {foe.value}",
                *OUT_OF.sub("", comments.strip(foe.note)).split(", "),
            )
            for foe in sheet.foes
        }
        gone = [tag("F", name, "out of the fight") for name in self.foes if name not in standing]
        self.foes = standing
        return gone + list(standing.values())
