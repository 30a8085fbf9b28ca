"""The generator: rolls for a player with no dice, and the draws that only vary the text."""

import re
from collections.abc import Collection, Sequence
from random import Random
from typing import TypeVar

from msgspec.structs import replace

from soloslinger.engine import amounts, dice, patterns, slots
from soloslinger.engine.errors import Refused
from soloslinger.engine.library import Library
from soloslinger.engine.tables import ROW_KEYS, Row, Table, convert
from soloslinger.engine.words import sentence, stems

T = TypeVar("T")
# For each table, a bit for each row met since it last ran out, in hexadecimal.
Memory = dict[str, str]

SLOT = patterns.compile(r"\{(?P<inner>[^{}]+)\}|\{(?P<literal>\{[^{}]+\})\}")
DEEPEST = 20
MOST_DRAWS = 1000
LONGEST_KEPT = 2000
TRIES = 200
# It stands for the outermost table when there is none, so that the draws go on being counted.
BARE_TEXT = ""


class Generator:
    def __init__(self, tables: Library, random: Random, avoid: Collection[str] = ()) -> None:
        self.tables = tables
        self.random = random
        self.avoid = frozenset(map(stems, avoid))
        self._draws = 0
        self._amounts: list[dice.Roll] = []

    def faces(self, count: int, sides: int) -> list[int]:
        chance = self.random.random
        return [int(chance() * sides) + 1 for _ in range(count)]

    def pick(self, options: Sequence[T]) -> T:
        return options[0] if len(options) == 1 else self.random.choice(options)

    def number(self, notation: str) -> int:
        return dice.parse(notation).roll(self.faces).total

    def allows(self, tags: Collection[str]) -> bool:
        return not self.avoid or self.avoid.isdisjoint(map(stems, tags))

    def draw(self, name: str, memory: Memory | None = None, /, **fill: str) -> Row:
        """A row of the table, with its slots filled."""
        table = self.tables.table(name)
        return self.finish(table, self.throw(table, table.dice, memory)[1], fill)

    def text(self, name: str, memory: Memory | None = None, /, **fill: str) -> str:
        return self.draw(name, memory, **fill).text

    def throw(self, table: Table, notation: str, memory: Memory | None) -> tuple[dice.Roll, int]:
        """Roll until a row comes up that is not avoided and, given a memory, not met lately."""
        cup = dice.parse(notation)
        if memory is None and not self.avoid:
            roll = cup.roll(self.faces)
            return roll, table.index(roll.total)
        reach = range(table.index(cup.totals()[-1]) + 1)
        allowed = {at for at in reach if self.allows(table.rows[at].tags)} or set(reach)
        met = int((memory or {}).get(table.name, "0"), 16)
        fresh = {at for at in allowed if not met >> at & 1}
        for _ in range(TRIES + 20 * len(reach)):
            roll = cup.roll(self.faces)
            at = table.index(roll.total)
            if at in (fresh or allowed):
                break
        if memory is not None:
            still_met = met if fresh else 0
            memory[table.name] = f"{still_met | (1 << at):x}"
        return roll, at

    def finish(
        self, table: Table, at: int, fill: dict[str, str], within: tuple[str, ...] = ()
    ) -> Row:
        """The row as the player reads it. An avoided one gives way to the next that is not."""
        row = table.rows[at]
        if not self.allows(row.tags):
            later = table.rows[at:] + table.rows[:at]
            if not (allowed := [other for other in later if self.allows(other.tags)]):
                raise Refused(f"Every row of {table.name} is on your avoid list in campaign.toml.")
            row = allowed[0]
        # A row with keys for the rules has its dice rolled by them.
        counts = self.tables.has_own(table.name) and all(key in ROW_KEYS for key in row.data)
        if not counts and "{" not in row.text and "again" not in row.data:
            return row
        if not within:
            self._draws, self._amounts = 0, []
        within = (*within, table.name)
        if "again" in row.data:
            times = convert(row.data["again"], int, row.place)
            more = [self._nested(table.name, fill, within, plain=True) for _ in range(times)]
            glue = " " if all(text == sentence(text) for text in more) else "; "
            text = glue.join(more)
        else:
            text = self._expand(self._counted(row) if counts else row.text, fill, within)
        return replace(row, text=text, amounts=tuple(self._amounts))

    def _counted(self, row: Row) -> str:
        """The row's text with its amounts rolled. Choices come first, as one may hold an amount."""

        def total(cup: dice.Dice) -> int:
            roll = cup.roll(self.faces)
            self._amounts.append(roll)
            if sum(len(each.faces) for each in self._amounts) > dice.MOST_DICE:
                limit = f"the limit of {dice.MOST_DICE:,} dice"
                raise Refused(f"{row.place}: the result rolls past {limit}. Simplify it.")
            return roll.total

        def chosen(slot: re.Match[str]) -> str:
            return self.pick(slot["inner"].split("|")) if "|" in (slot["inner"] or "") else slot[0]

        if not re.search(r"[dD][\d%]", row.text):
            return row.text
        return amounts.rolled(SLOT.sub(chosen, row.text), total)

    def expand(self, text: str, /, **fill: str) -> str:
        """Fill `{a|b}`, `{placeholder}` and `{table}`. `{{x}}` gives `{x}`; the rest is text."""
        self._draws, self._amounts = 0, []
        return self._expand(text, fill, ())

    def _expand(self, text: str, fill: dict[str, str], within: tuple[str, ...]) -> str:
        def filled(slot: re.Match[str]) -> str:
            if not (inner := slot["inner"]):
                return slot["literal"]
            if "|" in inner:
                return self.pick(inner.split("|"))
            call = slots.call(inner)
            name = call.name
            if name in fill:
                result = call.shaped(fill[name])
            elif self.tables.has_table(name):
                times = range(self.number(call.times) if call.times else 1)
                result = ", ".join(call.shaped(self._nested(name, fill, within)) for _ in times)
            elif call.kept and not name:
                result = call.text
            else:
                return slot[0]
            if call.kept:
                # A kept result is repeated with no draw, so the limit on draws does not bound it.
                if len(result) > LONGEST_KEPT:
                    limit = f"the limit of {LONGEST_KEPT:,} characters"
                    raise Refused(f"What {slot[0]} keeps is past {limit}. Simplify it.")
                fill[call.kept] = result
            return "" if call.kept else result

        return SLOT.sub(filled, text)

    def _nested(
        self, name: str, fill: dict[str, str], within: tuple[str, ...], plain: bool = False
    ) -> str:
        """A draw made from within those tables. A `plain` one is never a "roll again"."""
        self._draws += 1
        if name in within and not plain:
            raise Refused(
                f"Table {name} calls itself: {' > '.join((*within, name))}. Break the loop."
            )
        if len(within) >= DEEPEST or self._draws > MOST_DRAWS:
            limit = f"{DEEPEST} levels and {MOST_DRAWS:,} draws"
            raise Refused(f"Table {name} nests past the limit of {limit}. Simplify it.")
        table = self.tables.table(name)
        for _ in range(TRIES):
            at = self.throw(table, table.dice, None)[1]
            if not plain or "again" not in table.rows[at].data:
                break
        return self.finish(table, at, fill, within or (BARE_TEXT,)).text
