"""A column of weights or chances, as the rolls that it stands for."""

import re
from fractions import Fraction
from itertools import pairwise
from math import lcm

from soloslinger.engine.dice import MOST_SIDES
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip, words
from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import Column, Grid
from soloslinger.table_import.rows.columns import as_one, says_rolls
from soloslinger.table_import.rows.raw import RawTable
from soloslinger.table_import.source import Source

CHANCES = {"chance", "chances", "probability", "odds", "frequency", "likelihood"}
ODDS = re.compile(r"(\d{1,4})(?: ?/ ?|[ -]in[ -])([1-9]\d{0,2}|1000)")
# A weight within its result: "3 Mule", "Mule, 3", "Mule x3" or "Mule (30%)".
WITHIN = [
    re.compile(r"(?P<weight>\d{1,6})%? (?P<text>[A-Z].*)"),
    re.compile(r"(?P<text>.*[^\d\s:;|,])(?: ?[:;|,] ?| x?|( \())(?P<weight>\d{1,6})%?(?(2)\))"),
]
# A sign such as "*3 Mule" or "Mule*3" need not be on every row.
STARRED = re.compile(r"\*(\d{1,6}) (.+)|(.*[^\W\d]) ?\*(\d{1,6})")


def weighed(grid: Grid, source: Source) -> list[Column]:
    """The grid's columns, with its one column of weights made into rolls, if it has one."""
    if grid.columns[2:] and any(as_one(*pair) for pair in pairwise(grid.columns)):
        return grid.columns
    keys = [column for column in grid.columns if says_rolls(column) and not is_tally(column)]
    if len(shares := [it for it in grid.columns if it.label and is_shares(it)]) > 1 and not keys:
        # Each is a variant, as Summer and Winter are, of the results beside them.
        variants = [as_rolls(column, amounts_in(column), column.label) for column in shares]
        return variants + [column for column in grid.columns if column not in shares]
    for column in grid.columns:
        rest = [other for other in grid.columns if other is not column]
        slips = [cell for cell in column.cells if amount(cell.text, column) is None]
        if is_named(column) and len(rest) == 1 and 0 < len(slips) < len(column.cells) / 2:
            cause = f'{slips[0].place}: "{clip(slips[0].text)}" is not a weight'
            raise Refused(f"{cause}. Write a number.")
        # A table that has rolls needs no weights, unless those only number its rows.
        others = [key for key in keys if key is not column and (key.label or not has_tops(column))]
        if slips or not rest or others:
            continue
        amounts = amounts_in(column)
        reading = meaning(column, amounts, grid, source)
        if reading == "weights":
            return [as_rolls(column, amounts), *rest]
        if reading == "text" and (is_chances(column) or not column.label):
            # With rolls of their own, the rows will not take these numbers for them.
            return [as_rolls(column, [Fraction(1)] * len(amounts)), *rest, column]
    return grid.columns


def amount(text: str, column: Column) -> Fraction | None:
    if is_chances(column) and (odds := ODDS.fullmatch(text)):
        return Fraction(int(odds[1]), int(odds[2]))
    return Fraction(text.strip(" %").replace(",", ".")) if rolls.AMOUNT.fullmatch(text) else None


def amounts_in(column: Column) -> list[Fraction]:
    return [amount(cell.text, column) or Fraction() for cell in column.cells]


def is_shares(column: Column) -> bool:
    """Whether it has percentages that add up to the whole."""
    percent = "%" in column.label or all(text.endswith("%") for text in column.texts)
    return percent and sum(amounts_in(column)) == 100 and not rolls.named_die(column.label)


def weigh_within(table: RawTable, source: Source) -> None:
    """Take a list's weights out of its results, if each has a number that the player calls one."""
    weigh_starred(table, source)
    for form in WITHIN:
        found = [it for row in table.rows if not row.roll and (it := form.fullmatch(row.text))]
        # In "Room 1, Room 2", the numbers are all that tells the results apart.
        if len(found) < len(table.rows) or len({it["text"] for it in found}) < 2:
            continue
        numbers = [int(it["weight"]) for it in found]
        steps = [b - a for a, b in pairwise([0, *numbers])]
        # Numbers that climb may each be the last roll that gives its row.
        tops = ["rolls"] if min(steps) > 0 else []
        cause = f"{table.place}: every result has a number, which may be its weight"
        if (reading := source.choose(cause, "weights", "text", *tops)) != "text":
            for row, it in zip(table.rows, found, strict=True):
                row.text = it["text"]
            table.weigh(steps if reading == "rolls" else numbers)
        return


def weigh_starred(table: RawTable, source: Source) -> None:
    stars = [None if row.roll else STARRED.fullmatch(row.text) for row in table.rows]
    cause = f"{table.place}: a number with a star may be its result's weight"
    if any(stars) and source.choose(cause, "weights", "text") == "weights":
        for row, it in zip(table.rows, stars, strict=True):
            row.text = (it[2] or it[3]) if it else row.text
        table.weigh([int(it[1] or it[4]) if it else 1 for it in stars])


def is_tally(column: Column) -> bool:
    """Whether it only counts: an ID, or a column such as Number with figures in no order."""
    if words(column.label) == ["id"]:
        return True
    in_order = rolls.unbroken(column.spans) or rolls.ranged(column.spans)
    return bool(column.spans) and not (in_order or rolls.named_die(column.label))


def has_tops(column: Column) -> bool:
    """Whether it could give the top of each row's range on a d100, as 6, 10, 100 would."""
    tops = [roll.high for roll in column.spans]
    climbs = tops[-1:] == [100] and all(a < b for a, b in pairwise(tops))
    return climbs and not (column.label or rolls.ranged(column.spans) or len(tops) == 100)


def as_rolls(column: Column, amounts: list[Fraction], label: str = "#") -> Column:
    # Chances that climb to a certainty are running totals.
    steps = [b - a for a, b in pairwise([Fraction(), *amounts])]
    if amounts[-1] in (1, 100) and min(steps) > 0 and column.label.lower() != "weight":
        amounts = steps
    scale = lcm(*(amount.denominator for amount in amounts))
    if sum(amounts) * scale > MOST_SIDES:
        cause = f"these weights need a die of over {MOST_SIDES:,} sides"
        raise Refused(f"{column.cells[0].place}: {cause}. Round them off.")
    return column.rewritten(label, rolls.weighted(int(amount * scale) for amount in amounts))


def is_named(column: Column) -> bool:
    """Whether the column's heading speaks of weights or chances."""
    said = [word for word in words(column.label) if word not in ("percent", "roll", "relative")]
    return said in (["weight"], ["weights"]) or is_chances(column)


def is_chances(column: Column) -> bool:
    return bool(CHANCES.intersection(words(column.label)))


def meaning(column: Column, amounts: list[Fraction], grid: Grid, source: Source) -> str:
    """Whether the numbers are weights, rolls or text, or nothing if they are like any others."""
    alone = len(grid.columns) == 2
    if is_named(column) and amounts[3:] and amounts == list(range(1, len(amounts) + 1)):
        cause = f'{grid.place}: the numbers under "{clip(column.label)}" count up as rolls do'
        return source.choose(cause, "rolls", "weights")
    if is_named(column) and not (alone or is_chances(column)):
        cause = f'{grid.place}: "{clip(column.label)}" may be how likely a row is, or how heavy'
        return source.choose(cause, "weights", "text")
    if any(map(ODDS.fullmatch, column.texts)) and sum(amounts) != 1:
        cause = f'{grid.place}: the odds under "{clip(column.label)}" do not add up to one'
        return source.choose(cause, "weights", "text")
    if is_named(column) or is_shares(column):
        return source.told("text", "rolls") or "weights"
    if has_tops(column):
        cause = f"{grid.place}: the numbers that climb to 100 may be running totals"
        return source.choose(cause, "weights", "text")
    if column.label or not alone or all(other.spans for other in grid.columns):
        return ""
    first = column is grid.columns[0]
    in_order = rolls.unbroken(column.spans) or (first and rolls.rising(column.spans))
    if in_order or len(amounts) == 1 or len(set(amounts)) == len(amounts) == max(amounts):
        # These go as rolls do, or are a die's faces shuffled, so a gap or an overlap is a slip.
        return source.told("weights", "text")
    cause = f"{grid.place}: no header says what the numbers are"
    return source.choose(cause, "weights", "text", *(["rolls"] if first else []))
