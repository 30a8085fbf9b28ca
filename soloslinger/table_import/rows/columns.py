"""What a column of cells holds: rolls, results, or more about the results beside it."""

from functools import reduce

from soloslinger.engine.words import clip, words
from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import Column
from soloslinger.table_import.cells.markup import joined
from soloslinger.table_import.names import COMMON_WORDS, DESCRIPTIONS
from soloslinger.table_import.rolls import DIE, is_roll_label, mostly, named_die
from soloslinger.table_import.source import Source

LOW_ENDS = {"min", "minimum", "low", "from", "floor", "start"}
QUALITIES = {
    *("type", "kind", "category", "class", "rarity", "danger", "difficulty", "level", "tags"),
    *("source", "page", "cost", "price", "size", "damage", "duration", "properties"),
}
# A column of cells longer than this, and thrice its neighbour's, describes that neighbour.
WORDY = 30


def with_rolls(columns: list[Column]) -> list[Column]:
    """The columns, with rolls that are written in any other way given one of their own."""
    at = next((at for at, column in enumerate(columns) if column.spans), 0)
    if columns[2:] and columns[at + 1 :] and columns[at].spans and columns[at + 1].spans:
        before, (first, second, *rest) = columns[:at], columns[at:]
        pairs = first.beside(second)
        if LOW_ENDS.intersection(words(first.label)):
            return [*before, first.rewritten("#", [f"{a}-{b or a}" for a, b in pairs]), *rest]
        if [roll.low for roll in second.spans] == [1, 2, 3, 4, 5, 6] * 6:
            # The first die of a d66 is often printed only once for its six rows.
            digits = [(a or pairs[n - n % 6][0]) + b for n, (a, b) in enumerate(pairs)]
            return [*before, first.rewritten("d66", digits), *rest]
    if roll_columns(columns):
        return columns
    return [part for column in columns for part in taken_apart(column)]


def taken_apart(column: Column) -> list[Column]:
    """The column as two, if each cell has a number and its result."""
    texts = [cell.text for cell in column.cells]
    parts = list(zip(rolls.split(texts), texts, strict=True))
    if column.spans or not mostly(part for part, text in parts if text):
        return [column]
    numbers, results = zip(*(part or ("", text) for part, text in parts), strict=True)
    return [
        column.rewritten(named_die(column.label) or "#", list(numbers)),
        column.rewritten(DIE.sub("", column.label).strip(), list(results)),
    ]


def roll_columns(columns: list[Column]) -> list[int]:
    """Which columns are rolls. Other numbers, such as prices, are results."""
    keys: list[int] = []
    named = [at for at, column in enumerate(columns) if column.spans and named_die(column.label)]
    for at, column in enumerate(columns):
        if not keys:
            tests = [at == 0 and columns[1:], is_roll_label(column.label), column.spans]
            counts = rolls.unbroken(column.spans) and not QUALITIES & set(words(column.label))
            is_key = sum(map(bool, tests)) > 1 or counts
            # A column under the name of a die outranks any under another heading.
            is_key = is_key and (not named or at in named or is_roll_label(column.label or "#"))
        elif at == keys[-1] + 1:
            is_key = is_variant(column, columns[keys[0]]) and not all(c.spans for c in columns)
        else:
            alike = column.label in ("", "#", columns[keys[0]].label) or named_die(column.label)
            has_results = keys[0] > 0 or at + 1 < len(columns)
            is_key = bool(alike) and has_results and rolls.rising(column.spans)
            is_key = is_key or (has_results and is_rolls(column))
        if is_key:
            keys.append(at)
    return keys


def is_rolls(column: Column) -> bool:
    """Whether its numbers could be nothing else, as they are ranges that meet end to end."""
    return rolls.unbroken(column.spans) and rolls.ranged(column.spans)


def is_variant(column: Column, first: Column) -> bool:
    """Whether both columns are rolls for one set of results, as under Day and Night."""
    if is_rolls(column) and is_rolls(first):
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
        head, said = heads[-1], set(words(column.label))
        wordy = column.length > max(WORDY, 3 * head.length)
        if column.label and is_figures(column) and not is_figures(head):
            heads[-1] = with_detail(head, column)
        elif said <= COMMON_WORDS or said & DESCRIPTIONS or wordy:
            heads[-1] = head.rewritten(head.label, [joined(*pair) for pair in head.beside(column)])
        else:
            heads.append(column)
    if heads[1:] and are_one(heads, source):
        return [reduce(with_detail, heads)]
    return heads


def are_one(heads: list[Column], source: Source) -> bool:
    """Whether the columns make one result. A Type beside a Foe may be that foe's own."""
    for column in heads[1:]:
        if QUALITIES.intersection(words(column.label)):
            cause = f'{column.cells[0].place}: "{clip(column.label)}" may belong to its row'
            return source.choose(cause, "joined", "tables") == "joined"
    return bool(source.told("joined"))


def with_detail(head: Column, column: Column) -> Column:
    pairs = head.beside(column)
    texts = [f"{a} ({column.label}: {b})" if a and b else a or b for a, b in pairs]
    return head.rewritten(head.label, texts)


def is_figures(column: Column) -> bool:
    """Whether the column holds the likes of 5 gp, $2 and 2d6."""
    return mostly(
        len(text) < 12 and (text[0] in "0123456789$£€" or DIE.match(text)) for text in column.texts
    )
