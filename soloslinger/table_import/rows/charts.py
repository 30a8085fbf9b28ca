"""What is not a table. A rulebook's page has charts, steps and lists of gear among its tables."""

from collections import Counter
from itertools import pairwise

from soloslinger.engine import dice
from soloslinger.engine.slots import is_dice
from soloslinger.engine.words import words
from soloslinger.table_import import rolls
from soloslinger.table_import.cells.dice_roller import MARK
from soloslinger.table_import.cells.grid import Grid
from soloslinger.table_import.names import is_brief, title_name
from soloslinger.table_import.rolls import USUAL_SIDES, RollSpan, is_roll_label, mostly, named_die
from soloslinger.table_import.rows import weights
from soloslinger.table_import.rows.columns import QUALITIES, roll_columns, with_rolls
from soloslinger.table_import.source import Source

# A line of so many words is prose if it ends a sentence, and one of twice as many always is.
PROSE = 7
# With more paragraphs than this, and than it has lists, a file may be an article.
FEW_PARAGRAPHS = 3
FURTHER = ("see-also", "related", "links", "references", "sources", "contents", "credits")
LARGER_DICE = (*USUAL_SIDES[1:], 36)


def without_charts(grids: list[Grid], source: Source) -> list[Grid]:
    """If some grids are plainly for rolling on, the others are passed over.

    Only among prose is a list in doubt, as it may be of steps or gear.
    """
    if source.told("all"):
        return grids
    paragraphs = sum(map(is_paragraph, source.unused.values()))
    if not (rolled := {grid.place for grid in grids if is_rolled(grid)}):
        if grids[1:] and paragraphs > max(FEW_PARAGRAPHS, len(grids)):
            cause = f"{grids[0].place}: these lists are among prose, and none names its dice"
            return grids if source.choose(cause, "all", "prose") == "all" else []
        return grids
    among_prose = paragraphs or source.told("prose")
    rolled |= (
        sets_of_lists(grids) if among_prose else {it.place for it in grids if not is_chart(it)}
    )
    # A table that a paragraph has cut in two is kept whole.
    for before, grid in pairwise(grids):
        ends, starts = numbers(before)[-1:], numbers(grid)[:1]
        if ends and starts and starts[0].low == ends[0].high + 1:
            rolled |= {before.place, grid.place}
    source.charts = [grid.place for grid in grids if grid.place not in rolled]
    return [grid for grid in grids if grid.place in rolled]


def is_paragraph(text: str) -> bool:
    stopped = "." in text or text.rstrip().endswith(":")
    return len(text.split()) >= (PROSE if stopped else 2 * PROSE)


def sets_of_lists(grids: list[Grid]) -> set[str]:
    """Where the lists are that fill a die. One might do so by chance, but not several alike."""
    sizes = {it.place: len(it.columns[0].texts) for it in grids if len(it.columns) == 1}
    alike = Counter(sizes.values())
    return {place for place, size in sizes.items() if size in LARGER_DICE and alike[size] > 1}


def is_chart(grid: Grid) -> bool:
    """Whether it is buttons, steps, further reading, or looked up by a word or a level."""
    steps = [text.startswith("Roll ") for it in grid.columns[-1:] for text in it.texts]
    led_into = numbers(grid) and any(text.endswith(":") for text in grid.above)
    if (
        mostly(steps)
        or (led_into and len(steps) < 6)
        or any(title_name(it.text) in FURTHER for it in grid.headings[-1:])
    ):
        return True
    by_level = any(QUALITIES.intersection(words(it.label)) for it in grid.columns[:1])
    return is_buttons(grid) or (grid.lines[0].header and (by_level or not numbers(grid)))


def is_buttons(grid: Grid) -> bool:
    """Whether it has no rolls, and only lists rollers for the tables elsewhere."""
    return not numbers(grid) and all(MARK.search(text) for it in grid.columns for text in it.texts)


def numbers(grid: Grid) -> list[RollSpan]:
    """The numbers down its left side, if it has any."""
    return with_rolls(grid.columns)[0].spans if grid.columns else []


def is_check(text: str, grid: Grid) -> bool:
    """Whether the text names dice to roll against a chart's figures, as they cannot pick a row."""
    looked_up = grid.lines[0].header and not numbers(grid) and any(it.spans for it in grid.columns)
    if not (looked_up and is_dice(die := named_die(text))):
        return False
    return len(dice.parse(die).totals()) != len(grid.columns[0].cells)


def is_rolled(grid: Grid) -> bool:
    columns = with_rolls(grid.columns)
    labels = [column.label for column in columns if column.label != "#"]
    above = [text for text in grid.above if not is_check(text, grid)]
    said = [*above, *(line.text for line in grid.headings[-1:]), *labels]
    told = any(is_brief(text) and "roll" in words(text) for text in above)
    if grid.id or told or any(map(named_die, said)) or any(map(is_roll_label, labels)):
        return True
    if any(weights.is_named(it) or weights.is_shares(it) for it in columns):
        return True
    keys = [columns[at] for at in roll_columns(columns) if columns[at].spans]
    if not keys:
        # No chart has just one column.
        return bool(grid.lines[0].separator) and not (columns[1:] or is_buttons(grid))
    first = keys[0]
    spans = [roll for key in keys if key.label == first.label for roll in key.spans]
    # Steps and levels count up from 1 to any number. Rolls have ranges, or fill a usual die.
    sides = rolls.inferred(spans).partition("d")[2]
    usual = not title_name(first.label) and sides in map(str, (*USUAL_SIDES, 66, 666))
    return usual or rolls.ranged(first.spans)
