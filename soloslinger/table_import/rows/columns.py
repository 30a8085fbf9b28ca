"""What a column of cells holds: rolls, results, or more about the results beside it."""

import re
from functools import reduce
from itertools import pairwise

from soloslinger.engine.words import clip, words
from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import NO_ROLL, Column
from soloslinger.table_import.cells.markup import joined
from soloslinger.table_import.names import COMMON_WORDS, DESCRIPTIONS
from soloslinger.table_import.rolls import DIE, RollSpan, is_roll_label, mostly, named_die
from soloslinger.table_import.source import Source

LOW_ENDS = {"min", "minimum", "low", "from", "floor", "start"}
QUALITIES = {
    *("type", "kind", "category", "class", "rarity", "danger", "difficulty", "level", "tags"),
    *("source", "page", "cost", "price", "size", "damage", "duration", "properties"),
}
# A column of cells longer than this, and thrice its neighbour's, describes that neighbour.
WORDY = 30
# A roll with its result's name, as in "1-3: Fair".
NAMED_ROLL = re.compile(rf"{rolls.LEADING}{rolls.STOP}[^\W\d]")


def with_rolls(columns: list[Column]) -> list[Column]:
    """The columns, with rolls that are written in any other way given one of their own."""
    at = next((at for at, column in enumerate(columns) if column.spans), len(columns))
    if columns[2:] and columns[at + 1 :] and (one := as_one(columns[at], columns[at + 1])):
        return [*columns[:at], one, *columns[at + 2 :]]
    if (
        columns
        and is_roll_label(columns[0].label)
        and mostly(map(NAMED_ROLL.match, columns[0].texts))
    ):
        columns = [*taken_apart(columns[0]), *columns[1:]]
    if roll_columns(columns):
        return columns
    return [part for column in columns for part in taken_apart(column)]


def as_one(first: Column, second: Column) -> Column | None:
    """The rolls that two columns give together, as a range's ends or a d66's dice."""
    pairs = first.beside(second)
    ends = [RollSpan(a.low, b.high) for a, b in zip(first.spans, second.spans, strict=False)]
    meet = rolls.unbroken(ends) and rolls.ranged(ends) and not rolls.ranged(first.spans)
    if second.spans and (meet or LOW_ENDS.intersection(words(first.label))):
        return first.rewritten(
            "#", ["-".join(map(rolls.without_point, (a, b or a))) for a, b in pairs]
        )
    if [roll.low for roll in second.spans] == [1, 2, 3, 4, 5, 6] * 6:
        # The first die of a d66 is often printed only once for its six rows.
        digits = [(tens or pairs[n - n % 6][0]) + units for n, (tens, units) in enumerate(pairs)]
        return first.rewritten("d66", digits)
    return None


def taken_apart(column: Column) -> list[Column]:
    """The column as two, if each cell has a number and its result."""
    parts = rolls.split([cell.text for cell in column.cells])
    if column.spans or not mostly(roll for roll, result in parts if roll or result):
        return [column]
    numbers, results = zip(*parts, strict=True)
    return [
        column.rewritten(named_die(column.label) or "#", list(numbers)),
        column.rewritten(DIE.sub("", column.label).strip(), list(results)),
    ]


def roll_columns(columns: list[Column]) -> list[int]:
    """Which columns are rolls. Other numbers, such as prices, are results."""
    keys: list[int] = []
    has_die = any(column.spans and named_die(column.label) for column in columns)
    # Side by side, the rolls may run across the page as well as down it.
    every = sorted(roll for column in columns for roll in column.spans)
    run_across = all(b.low == a.high + 1 for a, b in pairwise(every))
    for at, column in enumerate(columns):
        if not keys:
            # A column under the name of a die outranks any under another heading.
            if has_die and column.label and not is_labelled(column):
                continue
            if at == 0 and columns[1:]:
                unnamed = column.spans and (not column.label or goes_as_rolls(column))
                is_key = bool(unnamed) or is_labelled(column)
            else:
                is_key = bool(column.spans) and says_rolls(column)
        elif at == keys[-1] + 1:
            is_key = is_variant(column, columns[keys[0]]) and not all(c.spans for c in columns)
        else:
            alike = column.label in ("", "#", columns[keys[0]].label) or named_die(column.label)
            has_results = keys[0] > 0 or at + 1 < len(columns)
            runs_on = goes_as_rolls(column) or (column.spans and run_across)
            is_key = has_results and bool(is_ranges(column) or (alike and runs_on))
        if is_key:
            keys.append(at)
    return keys


def is_labelled(column: Column) -> bool:
    """Whether the column's heading says that it has rolls."""
    return is_roll_label(column.label) or bool(column.spans and named_die(column.label))


def says_rolls(column: Column) -> bool:
    """Whether a column is rolls wherever it stands: by its heading, or as it counts up."""
    is_quality = QUALITIES.intersection(words(column.label))
    return is_labelled(column) or (rolls.unbroken(column.spans) and not is_quality)


def goes_as_rolls(column: Column) -> bool:
    return len(column.spans) == 1 or rolls.unbroken(column.spans)


def is_ranges(column: Column) -> bool:
    """Whether its numbers could be nothing but rolls, as they are ranges that meet end to end."""
    return rolls.unbroken(column.spans) and rolls.ranged(column.spans)


def is_variant(column: Column, first: Column) -> bool:
    """Whether both columns are rolls for one set of results, as under Day and Night."""
    if is_ranges(column) and is_ranges(first):
        return True
    if not (column.spans and first.spans and first.label) or is_roll_label(first.label):
        return False
    return column.spans[-1].high == first.spans[-1].high


def results(columns: list[Column], source: Source) -> list[Column]:
    """A column for each variant, with descriptions and figures joined to what they describe."""
    if columns[1:]:
        first, second = columns[:2]
        counts = is_figures(first) and not is_figures(second)
        if counts or DESCRIPTIONS.intersection(words(first.label)):
            columns = [second, first, *columns[2:]]
    heads = columns[:1]
    for column in columns[1:]:
        if measures(column, heads[-1]) or describes(column, heads[-1]):
            heads[-1] = attached(heads[-1], column)
        else:
            heads.append(column)
    # Rows with figures or descriptions are likelier to be records than lists side by side.
    if heads[1:] and are_one(heads, len(heads) < len(columns), source):
        if is_figures(columns[0]):
            # Figures alone, such as coins of several kinds, all need their headings.
            blank = columns[0].rewritten("", [""] * len(columns[0].cells))
            columns = [with_detail(blank, columns[0]), *columns[1:]]
        return [reduce(attached, columns)]
    return heads


def measures(column: Column, head: Column) -> bool:
    return bool(column.label) and is_figures(column) and not is_figures(head)


def describes(column: Column, head: Column) -> bool:
    said, wordy = set(words(column.label)), column.length > max(WORDY, 3 * head.length)
    return said <= COMMON_WORDS or bool(said & DESCRIPTIONS) or wordy


def attached(head: Column, column: Column) -> Column:
    """The results, with a description after each, or any other column in brackets."""
    if measures(column, head) or not describes(column, head):
        return with_detail(head, column)
    return head.rewritten(head.label, [joined(*pair) for pair in head.beside(column)])


def are_one(heads: list[Column], records: bool, source: Source) -> bool:
    """Whether the columns make one result. A Type beside a Foe may be that foe's own."""
    # What stands beside a Name, or in a table's only row, is likely to be about one thing.
    records = records or heads[0].label.lower() in ("name", "item") or not heads[0].cells[1:]
    for column in heads[1:]:
        sorts = repeats(column) != repeats(heads[0])
        gaps = has_gaps(column) or has_gaps(heads[0])
        # A name beside each sentence is likely to be that sentence's.
        cites = heads[0].length > max(WORDY, 3 * column.length)
        if records or sorts or gaps or cites or QUALITIES.intersection(words(column.label)):
            cause = f'{column.cells[0].place}: "{clip(column.label)}" may belong to its row'
            return source.choose(cause, "joined", "tables") == "joined"
    return bool(source.told("joined"))


def has_gaps(column: Column) -> bool:
    """Whether it has blanks, and not just at its foot, where they make a shorter table."""
    return column.texts != [cell.text for cell in column.cells[: len(column.texts)]]


def repeats(column: Column) -> bool:
    return 2 * len(set(column.texts)) < len(column.texts)


def with_detail(head: Column, column: Column) -> Column:
    texts = []
    for result, figure in head.beside(column):
        detail = "" if figure in ("", *NO_ROLL) else f"{column.label}: {figure}"
        texts.append(f"{result} ({detail})" if result and detail else result or detail)
    return head.rewritten(head.label, texts)


def is_figures(column: Column) -> bool:
    """Whether the column holds the likes of 5 gp, $2 and 2d6."""
    return mostly(
        len(text) < 12 and (text[0] in "0123456789$£€" or DIE.match(text)) for text in column.texts
    )
