"""A column of weights or chances, as the rolls that it stands for."""

from fractions import Fraction
from itertools import pairwise
from math import lcm

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import clip, words
from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import Column, Grid
from soloslinger.table_import.names import CHANCES
from soloslinger.table_import.source import Source


def weighed(grid: Grid, source: Source) -> list[Column]:
    """The grid's columns, with its one column of weights made into rolls, if it has one."""
    for column in filter(is_named, grid.columns):
        slips = [cell for cell in column.cells if not rolls.AMOUNT.fullmatch(cell.text)]
        if slips and 2 * len(slips) < len(column.cells) and not grid.columns[2:]:
            cause = f'{slips[0].place}: "{clip(slips[0].text)}" is not a weight'
            raise Refused(f"{cause}. Write a number.")
    numbers = [c for c in grid.columns if all(rolls.AMOUNT.fullmatch(it.text) for it in c.cells)]
    others = [column for column in grid.columns if column not in numbers]
    if not others or any(rolls.unbroken(c.spans) or rolls.is_roll_label(c.label) for c in others):
        return grid.columns
    if any(rolls.named_die(c.label) or rolls.unbroken(c.spans) for c in numbers if numbers[1:]):
        return grid.columns
    for column in numbers:
        amounts = [Fraction(text.strip(" %").replace(",", ".")) for text in column.texts]
        rest = [other for other in grid.columns if other is not column]
        reading = meaning(column, amounts, grid, source)
        if reading == "weights":
            # Chances that climb to a certainty are running totals.
            steps = [b - a for a, b in pairwise([Fraction(), *amounts])]
            if amounts[-1] in (1, 100) and min(steps) > 0 and column.label.lower() != "weight":
                amounts = steps
            scale = lcm(*(amount.denominator for amount in amounts))
            whole = [int(amount * scale) for amount in amounts]
            spans = rolls.weighted(whole, (cell.place for cell in column.cells))
            return [column.rewritten("#", list(spans)), *rest]
        if reading == "text" and column.label:
            continue
        if reading == "text":
            counted = [str(number) for number, _ in enumerate(amounts, 1)]
            return [column.rewritten("#", counted), *rest, column]
    return grid.columns


def is_named(column: Column) -> bool:
    """Whether the column's heading speaks of weights or chances."""
    said = words(column.label)
    return said in (["weight"], ["weights"]) or bool(CHANCES.intersection(said))


def meaning(column: Column, amounts: list[Fraction], grid: Grid, source: Source) -> str:
    """Whether the numbers are weights, rolls or text, or nothing if they are like any others."""
    alone = len(grid.columns) == 2
    percent = "%" in column.label or all(text.endswith("%") for text in column.texts)
    if is_named(column) and (alone or CHANCES.intersection(words(column.label))):
        return source.told("text", "rolls") or "weights"
    if is_named(column):
        cause = f'{grid.place}: "{clip(column.label)}" may be how likely a row is, or how heavy'
        return source.choose(cause, "weights", "text")
    if percent and sum(amounts) == 100 and not rolls.named_die(column.label):
        return source.told("text", "rolls") or "weights"
    if column.label or not alone:
        return ""
    first = column is grid.columns[0]
    if rolls.unbroken(column.spans) or not amounts[1:] or (first and rolls.rising(column.spans)):
        # These go as rolls do, so a gap or an overlap in them is a slip.
        return source.told("weights", "text")
    if len(set(amounts)) == len(amounts) == max(amounts):
        return source.told("weights", "text")
    cause = f"{grid.place}: no header says what the numbers are"
    return source.choose(cause, "weights", "text", *(["rolls"] if first else []))
