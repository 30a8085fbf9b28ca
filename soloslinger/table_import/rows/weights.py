"""A column of weights or chances, as the rolls that it stands for."""

from fractions import Fraction
from math import lcm

from soloslinger.engine.errors import Refused
from soloslinger.engine.words import words
from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import Column, Grid
from soloslinger.table_import.source import Source

CHANCES = {"chance", "chances", "probability", "odds", "frequency", "likelihood"}
NEVER = "a weight of 0 is never rolled. Raise it, or take the row out."


def weighed(grid: Grid, source: Source) -> list[Column]:
    """The grid's columns, with its one column of weights made into rolls, if it has one."""
    numbers = [
        c for c in grid.columns if all(rolls.AMOUNT.fullmatch(cell.text) for cell in c.cells)
    ]
    others = [column for column in grid.columns if column not in numbers]
    if not others or any(column.spans or rolls.is_roll_label(column.label) for column in others):
        return grid.columns
    if any(rolls.named_die(c.label) or rolls.unbroken(c.spans) for c in numbers if numbers[1:]):
        return grid.columns
    for column in numbers:
        amounts = [Fraction(text.strip(" %").replace(",", ".")) for text in column.texts]
        rest = [other for other in grid.columns if other is not column]
        reading = meaning(column, amounts, grid, source)
        if reading == "weights":
            scale = lcm(*(amount.denominator for amount in amounts))
            spans = rolls.weighted([int(amount * scale) for amount in amounts])
            if 0 in amounts:
                raise Refused(f"{column.cells[amounts.index(Fraction())].place}: {NEVER}")
            return [column.rewritten("#", spans), *rest]
        if reading == "text":
            counted = [str(number) for number, _ in enumerate(amounts, 1)]
            return [column.rewritten("#", counted), *rest, column]
    return grid.columns


def meaning(column: Column, amounts: list[Fraction], grid: Grid, source: Source) -> str:
    """Whether the numbers are weights, rolls or text, or nothing if they are like any others."""
    said, alone = set(words(column.label)), len(grid.columns) == 2
    percent = "%" in column.label or all(text.endswith("%") for text in column.texts)
    # Among other figures, a weight is how heavy a thing is.
    if (alone and said in ({"weight"}, {"weights"})) or said & CHANCES:
        return source.told("text", "rolls") or "weights"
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
