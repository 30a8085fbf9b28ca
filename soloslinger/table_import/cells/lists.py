"""Lists as grids: with numbers, bullets or neither, and the titles between them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from soloslinger.engine.words import stems
from soloslinger.table_import import rolls
from soloslinger.table_import.cells import markdown
from soloslinger.table_import.cells.grid import Cell, Column, Grid, numbered
from soloslinger.table_import.cells.lines import TextLine
from soloslinger.table_import.cells.markup import Clean
from soloslinger.table_import.names import is_heading, is_title, title_name
from soloslinger.table_import.rolls import BARE, RollSpan, mostly, named_die, span
from soloslinger.table_import.source import Source

# Text from a page comes as "1 Ash    3 Clay", or all in a line as "1. Ash 2. Bone".
NEXT_COLUMN = re.compile(r"(?<=\S)(?:(?:\s{2,}|\t)(?=\d)| (?=\d{1,3}[.)] [^\W\d]))")
# A list of these is a page's contents, or its sources.
LINK = re.compile(r"(?:\d+\. )?(?:\[.*\]\((?:#|https?:).*|<?https?://.*)")


class ListItem(Struct):
    line: TextLine
    whole: str
    roll: str | None
    # Its result, and the lines that carry that on.
    texts: list[str]
    more: list[int] = []

    def extend(self, item: "ListItem", text: str) -> None:
        self.texts.append(text)
        self.more.append(item.line.number)

    @property
    def marked(self) -> bool:
        return bool(self.roll or self.line.bullet)

    @property
    def span(self) -> RollSpan | None:
        return span(self.roll)


Titled = list[tuple[ListItem | None, list[ListItem]]]


def grids(run: list[TextLine], source: Source, clean: Clean, among_tables: bool) -> Iterator[Grid]:
    """Each list in the lines. Prose is passed over."""
    texts = [clean(line.cells[0]) for line in run]
    items = [
        ListItem(line, text, part[0] if part else None, [part[1] if part else text])
        for line, text, part in zip(run, texts, rolls.split(texts), strict=True)
    ]
    marks = sum(item.marked for item in items)
    if marks > 1 or 2 * marks >= len(items):
        found = marked_lists(items)
    elif not mostly(map(is_entry, items[1:])) and (among_tables or is_prose(items, source)):
        return
    else:
        found = bare_lists(items, source)
    for title, members in found:
        rows = [
            (item.roll or "", Cell(" ".join(item.texts), source.place(item.line.number)))
            for item in members
        ]
        links = mostly(LINK.fullmatch(item.line.cells[0]) for item in members)
        if not links and (rows[1:] or (rows and rows[0][0])):
            source.use(n for item in members for n in (item.line.number, *item.more))
            if title and is_heading(title.whole):
                source.use(title.line.numbers)
            said = title.whole if title else ""
            yield Grid(said, members[-1].line.id, rows[0][1].place, columns_of(rows))


def is_entry(item: ListItem) -> bool:
    """Whether a plain line looks like part of a list, and not like prose."""
    return is_title(item.whole) and "://" not in item.whole and not item.line.after_gap


def is_prose(items: list[ListItem], source: Source) -> bool:
    """Whether plain lines with no table near are prose. A note's sentences may well be."""
    sentences = mostly(item.line.after_gap and not is_title(item.whole) for item in items)
    if items[1:] and sentences and source.path.suffix.lower() in markdown.SUFFIXES:
        cause = f"{source.place(items[0].line.number)}: these paragraphs may not be a table"
        return source.choose(cause, "prose", "paragraphs") == "prose"
    return bool(source.told("prose"))


def columns_of(rows: list[tuple[str, Cell]]) -> list[Column]:
    written = {roll for roll, _ in rows}
    if written == {""}:
        return [Column("", [cell for _, cell in rows])]
    # Markdown lets every item be numbered 1.
    if written == {"1"}:
        rows = [(str(number), cell) for number, (_, cell) in enumerate(rows, 1)]
    return numbered("#", list(side_by_side(rows)))


def marked_lists(items: list[ListItem]) -> Titled:
    found: Titled = []
    members: list[ListItem] = []
    title = None
    for item, after in zip(items, [*items[1:], None], strict=True):
        if members and is_nested(item, members):
            members[-1].extend(item, f"({item.whole})" if item.marked else item.whole)
        elif members and runs_on(item, members[-1]):
            members[-1].extend(item, item.whole)
        elif item.marked:
            if not members or members[-1].line.id or (item.line.after_gap and anew(item, members)):
                found.append((title, members := []))
            members.append(item)
            title = None
        elif members and not item.line.after_gap and not is_between(item, after, members):
            members[-1].extend(item, item.whole)
        else:
            title, members = item, []
    return found


def is_nested(item: ListItem, members: list[ListItem]) -> bool:
    roll, last = item.span, members[-1].span
    follows = roll and last and roll.low == last.high + 1
    return item.line.indent >= members[0].line.indent + 2 and not follows


def runs_on(item: ListItem, last: ListItem) -> bool:
    """Whether a line only happens to start with a number, as "40 feet long" does."""
    roll, before = item.span, last.span
    if not (roll and before) or item.line.after_gap or rolls.STOPPED.match(item.whole):
        return False
    mid_sentence = item.texts[0][:1].islower() and last.texts[0][:1].isupper()
    return mid_sentence and roll.low != before.high + 1


def anew(item: ListItem, members: list[ListItem]) -> bool:
    """Whether the item cannot go on that list."""
    roll, first, last = item.span, members[0].span, members[-1].span
    return rolls.restarts(roll, first, last) if roll and first and last else bool(roll or first)


def is_between(item: ListItem, after: ListItem | None, members: list[ListItem]) -> bool:
    """Whether an unmarked line is the next list's title, and not the end of a long item."""
    if not (after and after.marked):
        return False
    return anew(after, members) or not (members[0].roll or item.whole[:1].islower())


def bare_lists(items: list[ListItem], source: Source) -> Titled:
    for item in items:
        item.roll, item.texts = None, [item.whole]
    starts = [at for at, item in enumerate(items) if at == 0 or item.line.after_gap]
    groups = [items[start:end] for start, end in pairwise([*starts, None])]
    found = by_lines(items, source)
    reading = source.told("lines", "paragraphs", "groups")
    if groups[1:] and not found[1:] and mostly(group[1:] for group in groups):
        cause = f"{source.place(groups[1][0].line.number)}: blank lines part this list into groups"
        titled = ["groups"] if all(is_title(group[0].whole) for group in groups) else []
        reading = source.choose(cause, "paragraphs", *titled, "lines")
    if reading == "groups":
        return [(group[0], group[1:]) for group in groups]
    if reading == "paragraphs":
        for first, *rest in groups:
            for item in rest:
                first.extend(item, item.whole)
        return [(None, [group[0] for group in groups])]
    return found


def by_lines(items: list[ListItem], source: Source) -> Titled:
    """A result for each line, but for those that stand out as titles."""
    found: Titled = [(None, [])]
    gaps = [item.line.after_gap for item in items] + [True, True]
    bolds = [item.line.cells[0] == f"**{item.whole}**" for item in items]
    bold_stands_out = not mostly(bolds)
    for at, item in enumerate(items):
        # A lone column's heading, as Encounter is in encounters.csv.
        if at == 0 and stems(item.whole) in map(stems, ("name", "item", source.path.stem)):
            source.use(item.line.numbers)
            continue
        # One line by itself, above several together.
        apart = gaps[at + 1] and not gaps[at + 2] and (at == 0 or (gaps[at] and found[-1][0]))
        titled = item.whole.endswith(":") or (bolds[at] and bold_stands_out) or apart
        if (titled and is_title(item.whole)) or (at == 0 and heads(item.whole, len(items) - 1)):
            found.append((item, []))
        else:
            found[-1][1].append(item)
    return found


def heads(text: str, count: int) -> bool:
    """Whether a bare list's first line is a header: "Result", or "d6 Moods" above six."""
    if die := re.fullmatch(r"1?d(\d{1,6})", named_die(text).lower()):
        return count == (36 if die[1] == "66" else int(die[1]))
    return text.isalpha() and not title_name(text)


def side_by_side(rows: list[tuple[str, Cell]]) -> Iterator[tuple[str, Cell]]:
    """The rows, with any that were printed in columns taken apart."""
    columns = [NEXT_COLUMN.split(cell.text) for _, cell in rows]
    if not mostly(texts[1:] for texts in columns):
        columns = [[cell.text] for _, cell in rows]
    for (roll, cell), (text, *others) in zip(rows, columns, strict=True):
        yield roll, Cell(text, cell.place)
        for other in others:
            found = BARE.match(other)
            roll, text = (found["roll"], other[found.end() :]) if found else (other, "")
            yield roll, Cell(text, cell.place)
