"""Lists with numbers or bullets, as grids."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from msgspec import Struct

from soloslinger.table_import import rolls
from soloslinger.table_import.cells.grid import Cell, Column, Grid, numbered
from soloslinger.table_import.cells.lines import INDENT, TextLine
from soloslinger.table_import.rolls import BARE, mostly, span
from soloslinger.table_import.source import Source

# Text from a page comes as "1 Ash    3 Clay", or all in a line as "1. Ash 2. Bone".
NEXT_COLUMN = re.compile(r"(?<=\S)(?:(?:\s{2,}|\t)(?=\d)| (?=\d{1,3}[.)] [^\W\d]))")
# A list of these is a page's contents, or its sources.
LINK = re.compile(r"(?:\d+\. )?(?:\[.*\]\((?:#|https?:).*|<?https?://.*)")
# A line by itself that is indented further than this is a page's number or its footer.
FOOTER = 12
# Text is seldom wrapped narrower than this.
MARGIN = 60
# So many items show how a list is laid out.
NEAR = 20
# Perchance and Hex Describe call a table as [name], and Inspiration Pad as [@name].
CALL = re.compile(r"\[@?(\w[\w -]*)\]")


class Item(Struct):
    """A line of a list, and the further lines that carry its result on."""

    line: TextLine
    roll: str
    result: str
    more: list[TextLine] = []

    @property
    def marked(self) -> bool:
        return bool(self.roll or self.line.bullet)


def items_in(run: list[TextLine], beside_table: bool) -> list[Item]:
    """The lines as items, if enough have numbers or bullets to make them a list."""
    wrapped = set(begin_by_chance(run))
    found = rolls.split(["" if at in wrapped else line.text for at, line in enumerate(run)])
    pairs = zip(run, found, strict=True)
    items = [Item(line, roll, result if roll else line.text) for line, (roll, result) in pairs]
    marks = sum(item.marked for item in items)
    lone_item = marks == 1 and len(items) <= 2 and not beside_table
    return items if marks > 1 or lone_item else []


def begin_by_chance(run: list[TextLine]) -> Iterator[int]:
    """The lines that only happen to start with a number, mid-sentence, as "40 feet long" does."""
    found = [(at, it) for at, line in enumerate(run) if (it := BARE.match(line.text))]
    lows = [roll.low if (roll := span(it["roll"])) else 0 for _, it in found]
    # The roll that comes next, if the last result began with a capital.
    due = None
    for (at, it), low, next_low in zip(found, lows, [*lows[1:], None], strict=False):
        first, stop = it.string[it.end() :][:1], it[0].removeprefix(it["roll"]).strip()
        breaks_in = first.islower() and stop in ("", ",") and not run[at].after_gap
        if due is not None and breaks_in and (low != due or next_low == due):
            yield at
        else:
            due = roll.high + 1 if first.isupper() and (roll := span(it["roll"])) else None


def read(items: list[Item], source: Source) -> Iterator[Grid | TextLine]:
    """Each list, and the lines between the lists."""
    members: list[Item] = []
    for item, after in zip_longest(items, items[1:]):
        if members and is_nested(item, members):
            # An item within an item goes in brackets.
            if item.marked:
                item.line.cells = [f"({item.line.text})"]
            members[-1].more.append(item.line)
        elif members and is_wrapped(item, after, members):
            members[-1].more.append(item.line)
        elif not item.marked:
            yield from as_grid(members, source)
            yield item.line
            members = []
        elif members and (members[-1].line.id or (item.line.after_gap and anew(item, members))):
            yield from as_grid(members, source)
            members = [item]
        else:
            members.append(item)
    yield from as_grid(members, source)


def is_nested(item: Item, members: list[Item]) -> bool:
    """Whether it is indented under an item, and not just lined up with the next number."""
    is_next = follows(item, members[-1]) and not members[-1].more
    depth = item.line.indent - members[0].line.indent
    return depth >= INDENT and not (is_next or (item.line.after_gap and depth > FOOTER))


def is_wrapped(item: Item, after: Item | None, members: list[Item]) -> bool:
    """Whether the line is the rest of a long item, and neither a new one nor a title."""
    last, mid_sentence = members[-1], item.result[:1].islower()
    if item.line.after_gap or item.marked:
        return False
    if after and after.marked:
        # Between two items it is a title if the rolls start again or, with none, by its capital.
        return not anew(after, members) and bool(last.roll or mid_sentence)
    recent = members[-NEAR:]
    if mid_sentence or len(recent) == 1 or any(member.more for member in recent):
        return True
    # Under the last of some one-line items, a new sentence is a remark, unless that line was full.
    width = max(MARGIN, *(len(member.line.text) for member in recent))
    full = len(last.line.text) + len(item.result.partition(" ")[0]) >= width
    return full or not last.result or last.result.endswith((",", ":", ";"))


def follows(item: Item, before: Item) -> bool:
    roll, last = span(item.roll), span(before.roll)
    return bool(roll and last and roll.low == last.high + 1)


def anew(item: Item, members: list[Item]) -> bool:
    """Whether the item cannot go on that list."""
    roll, first, last = span(item.roll), span(members[0].roll), span(members[-1].roll)
    if not (roll and first and last):
        return bool(roll or first)
    # Markdown lets every item be numbered 1, and have a blank line above it.
    if item.roll == members[-1].roll == "1" and members[-1].line.after_gap:
        return False
    return rolls.restarts(roll, first, last)


def as_grid(items: list[Item], source: Source) -> Iterator[Grid]:
    """The items' grid, unless they are links, or a lone result that rolls nothing."""
    written = {item.roll for item in items} - {""}
    template = any(
        (it.line.indent or it.line.bullet) and CALL.search(it.result) for it in items[:1]
    )
    links = mostly(LINK.fullmatch(item.line.written) for item in items)
    if links or not (items[1:] or written or template):
        return
    cells, lines = [], []
    for item in items:
        text = " ".join([item.result, *(line.text for line in item.more)])
        cells.append(Cell(text, source.place(item.line.number)))
        lines += [item.line, *item.more]
    if not written:
        columns = [Column("", cells)]
    else:
        all_ones = all(item.roll == "1" for item in items)
        numbers = [str(at) if all_ones else item.roll for at, item in enumerate(items, 1)]
        columns = numbered("#", list(unpacked(numbers, cells)))
    yield Grid(columns, cells[0].place, lines, items[-1].line.id)


def unpacked(numbers: list[str], cells: list[Cell]) -> Iterator[tuple[str, Cell]]:
    """Each roll and its result, where a line may hold several."""
    several = mostly(NEXT_COLUMN.search(cell.text) for cell in cells)
    for roll, cell in zip(numbers, cells, strict=True):
        text, *others = NEXT_COLUMN.split(cell.text) if several else [cell.text]
        yield roll, Cell(text, cell.place)
        for other in others:
            found = BARE.match(other)
            roll, text = (found["roll"], other[found.end() :]) if found else (other, "")
            yield roll, Cell(text, cell.place)
