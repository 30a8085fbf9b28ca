"""What is not a table. A rulebook's page has charts, steps and lists of gear among its tables."""

from soloslinger.engine.words import words
from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import Grid, Section
from soloslinger.table_import.names import is_title
from soloslinger.table_import.rolls import USUAL_SIDES, is_roll_label, named_die
from soloslinger.table_import.rows import weights
from soloslinger.table_import.rows.columns import with_rolls
from soloslinger.table_import.source import Source

# A line of so many words that ends a sentence is prose.
PROSE = 8


def without_charts(sections: list[Section], source: Source) -> list[Section]:
    """Among prose, if some grids are plainly for rolling on, the others are passed over."""
    prose = (it for it in source.unused.values() if "." in it and len(it.split()) >= PROSE)
    if source.told("all") or not any(prose):
        return sections
    kept = [Section(it.headings, [g for g in it.grids if is_rolled(g, it)]) for it in sections]
    if not (places := {grid.place for it in kept for grid in it.grids}):
        return sections
    source.charts = [g.place for it in sections for g in it.grids if g.place not in places]
    return kept


def is_rolled(grid: Grid, section: Section) -> bool:
    columns = with_rolls(grid.columns)
    labels = [column.label for column in columns if column.label != "#"]
    said = [grid.title, *section.headings[-1:], *labels]
    told = is_title(grid.title) and "roll" in words(grid.title)
    if grid.id or told or any(map(named_die, said)) or any(map(is_roll_label, labels)):
        return True
    if any(map(weights.is_named, columns)) or not columns:
        return True
    first = columns[0]
    spans = [it for column in columns if column.label == first.label for it in column.spans]
    if not (first.spans and columns[1:]):
        return False
    # Steps and levels count up from 1 to any number. Rolls have ranges, or fill a usual die.
    sides = rolls.inferred(spans).partition("d")[2]
    usual = first.label in ("", "#") and sides in map(str, (*USUAL_SIDES, 66, 666))
    return usual or rolls.ranged(first.spans)
