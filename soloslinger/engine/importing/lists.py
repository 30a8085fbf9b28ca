"""Lists, with numbers, bullets or neither, and the titles between them."""

import re
from collections.abc import Callable, Iterator

from msgspec import Struct

from soloslinger.engine.importing import rolls
from soloslinger.engine.importing.drafts import Draft, Entry, Sheet, is_title, named_die, title_name
from soloslinger.engine.importing.lines import Line
from soloslinger.engine.importing.rolls import SPAN, Span, mostly, span

ROLL = rf"(?P<roll>[*_(\[]{{0,3}}{SPAN}[*_]{{0,3}})"
STOP = r"(?:[.:)\]]{1,2}[*_]{0,3}(?:\s+|(?=[^\W\d])|$)|[,;|]\s+|\s+[-–—=:|]\s+|\t\s*)"
STOPPED = re.compile(ROLL + STOP, re.IGNORECASE)
BARE = re.compile(rf"{ROLL}(?:{STOP}|\s+|$)", re.IGNORECASE)
NEXT_COLUMN = re.compile(r"(?<=\S)(?:\s{2,}|\t)(?=\d)")


class Item(Struct):
    line: Line
    whole: str
    roll: str | None
    # Its result, and the lines that carry that on.
    texts: list[str]

    @property
    def marked(self) -> bool:
        return bool(self.roll or self.line.bullet)

    @property
    def span(self) -> Span | None:
        return span(self.roll)


Titled = list[tuple[str, list[Item]]]


def split(texts: list[str]) -> list[tuple[str, str] | None]:
    """Each text's roll and result, if the numbers that begin them are rolls at all."""
    # In a list of "1 - Wolves", "3 - 10 gold" is no range.
    dashed = any(re.match(r"\d+ [-–—] \D", text) for text in texts)
    found = [(STOPPED.match(text) if dashed else None) or BARE.match(text) for text in texts]
    spans = [roll for each in found if each and (roll := span(each["roll"]))]
    # "2 wolves" may be a result, so numbers with no stop after them have to count.
    stopped = sum(bool(STOPPED.match(text)) for text in texts) > 1
    counting = len(spans) > 2 and rolls.unbroken(spans) and (spans[0].low <= 2 or all(found))
    most = 2 * len(spans) > sum(map(bool, texts))
    if not (stopped or counting or (most and rolls.rising(spans))):
        return [None] * len(texts)
    return [each and (each["roll"], each.string[each.end() :]) for each in found]


def sheets(
    run: list[Line], file: str, clean: Callable[[str], str], among_tables: bool
) -> Iterator[Sheet]:
    """Each list in the lines. Prose is passed over."""
    texts = [clean(line.cells[0]) for line in run]
    items = [
        Item(line, text, part[0] if part else None, [part[1] if part else text])
        for line, text, part in zip(run, texts, split(texts), strict=True)
    ]
    marks = sum(item.marked for item in items)
    if marks > 1 or marks == len(items):
        found = marked_lists(items)
    elif among_tables and not mostly(is_title(i.whole) and not i.line.after_gap for i in items[1:]):
        return
    else:
        found = bare_lists(items)
    for title, members in found:
        entries = [
            Entry(item.roll, " ".join(item.texts), f"{file}, line {item.line.number}")
            for item in members
        ]
        # Markdown lets every item be numbered 1.
        if entries[1:] and {entry.roll for entry in entries} == {"1"}:
            entries = [Entry(None, entry.text, entry.place) for entry in entries]
        if entries[1:] or (entries and entries[0].roll):
            draft = Draft("", entries[0].place, "", side_by_side(entries))
            yield Sheet(title, members[-1].line.id, [draft])


def marked_lists(items: list[Item]) -> Titled:
    found: Titled = []
    members: list[Item] = []
    title = ""
    for item, after in zip(items, [*items[1:], None], strict=True):
        if members and is_nested(item, members):
            members[-1].texts.append(f"({item.whole})" if item.marked else item.whole)
        elif item.marked:
            if not members or members[-1].line.id or (item.line.after_gap and anew(item, members)):
                found.append((title, members := []))
            members.append(item)
            title = ""
        elif members and not item.line.after_gap and not is_between(item, after, members):
            members[-1].texts.append(item.whole)
        else:
            title, members = item.whole, []
    return found


def is_nested(item: Item, members: list[Item]) -> bool:
    roll, last = item.span, members[-1].span
    follows = roll and last and roll.low == last.high + 1
    return item.line.indent >= members[0].line.indent + 2 and not follows


def anew(item: Item, members: list[Item]) -> bool:
    """Whether the item cannot go on that list."""
    roll, first, last = item.span, members[0].span, members[-1].span
    return rolls.restarts(roll, first, last) if roll and first and last else bool(roll or first)


def is_between(item: Item, after: Item | None, members: list[Item]) -> bool:
    """Whether an unmarked line is the next list's title, and not the end of a long item."""
    if not (after and after.marked):
        return False
    return anew(after, members) or not (members[0].roll or item.whole[:1].islower())


def bare_lists(items: list[Item]) -> Titled:
    found: Titled = [("", [])]
    gaps = [item.line.after_gap for item in items] + [True, True]
    bolds = [item.line.cells[0] == f"**{item.whole}**" for item in items]
    bold_stands_out = not mostly(bolds)
    for at, item in enumerate(items):
        if at == 0 and item.whole.lower() in ("name", "names"):
            continue
        # One line by itself, above several together.
        apart = gaps[at + 1] and not gaps[at + 2] and (at == 0 or (gaps[at] and found[-1][0]))
        titled = item.whole.endswith(":") or (bolds[at] and bold_stands_out) or apart
        if (titled and is_title(item.whole)) or (at == 0 and heads(item.whole, len(items) - 1)):
            found.append((item.whole, []))
        else:
            found[-1][1].append(Item(item.line, item.whole, None, [item.whole]))
    return found


def heads(text: str, count: int) -> bool:
    """Whether a bare list's first line is a header: "Result", or "d6 Moods" above six."""
    if die := re.fullmatch(r"1?d(\d{1,6})", named_die(text).lower()):
        return count == (36 if die[1] == "66" else int(die[1]))
    return text.isalpha() and not title_name(text)


def side_by_side(entries: list[Entry]) -> list[Entry]:
    """The entries, with any that were printed in columns taken apart."""
    columns = [NEXT_COLUMN.split(entry.text) for entry in entries]
    if not (entries[0].roll and mostly(texts[1:] for texts in columns)):
        return entries
    apart = []
    for entry, (text, *others) in zip(entries, columns, strict=True):
        apart.append(Entry(entry.roll, text, entry.place))
        for other in others:
            found = BARE.match(other)
            roll, text = (found["roll"], other[found.end() :]) if found else (other, "")
            apart.append(Entry(roll, text, entry.place))
    return apart
