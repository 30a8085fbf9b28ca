"""Lines with no number, bullet or separator. They are results, titles or prose."""

import re
from collections.abc import Iterator
from itertools import pairwise

from soloslinger.engine.words import clip, slug, stems
from soloslinger.table_import.cells import delimited, markdown
from soloslinger.table_import.cells.grid import Grid
from soloslinger.table_import.cells.lines import INDENT, TextLine
from soloslinger.table_import.cells.lists import Item, as_grid
from soloslinger.table_import.names import COMMON_WORDS, CREDIT, DESCRIPTIONS, is_brief
from soloslinger.table_import.rolls import DIE, is_roll_label, mostly, named_die
from soloslinger.table_import.source import Source

# How other programs open a table, or set an option: [Moods], :Moods, --New, @if, Table: Moods.
PROGRAMS_MARK = re.compile(r"(?:--|##|[@;:=!%$\\/]{1,2}) ?[^\W\d]|\[[\w -]+\]$|(?i:table ?[:=])")


def read(run: list[TextLine], source: Source) -> Iterator[Grid | TextLine]:
    """Each list, and the lines between the lists."""
    if run[2:] and is_roll_header(run[1].text):
        yield run[0]
        run = run[1:]
    # A long result may hang on to further lines, which are then indented.
    hangs = any(line.indent >= run[0].indent + INDENT for line in run)
    opens = [line.after_gap or (hangs and line.indent <= run[0].indent) for line in run]
    starts = [at for at in range(len(run)) if at == 0 or opens[at]]
    groups = [run[start:end] for start, end in pairwise([*starts, None])]
    titles = titles_in(run)
    reading = source.told("lines", "paragraphs", "groups")
    marked = {at for at, line in enumerate(run) if PROGRAMS_MARK.match(line.text)}
    if marked - titles:
        line = run[min(marked)]
        cause = f'{source.place(line.number)}: "{clip(line.text)}" looks like a program\'s mark'
        # If most lines have one, the list is a program's commands, and has no titles or remarks.
        others = ["groups", "remarks"] if len(marked) <= len(run) / 2 else []
        reading, starts = source.choose(cause, *others, "lines"), sorted(marked)
        if reading == "remarks":
            yield from read([line for at, line in enumerate(run) if at not in marked], source)
            return
    elif groups[1:] and not titles and are_paragraphs(groups):
        parting = "indents" if hangs else "blank lines"
        cause = f"{source.place(groups[1][0].number)}: {parting} part this list into groups"
        titled = ["groups"] if all(is_brief(group[0].text) for group in groups) else []
        reading = source.choose(cause, "paragraphs", *titled, "lines")
    if reading == "paragraphs":
        yield from as_grid([Item(first, "", first.text, rest) for first, *rest in groups], source)
        return
    if reading == "groups":
        titles = set(starts)
    items: list[Item] = []
    for at, line in enumerate(run):
        if at == 0 and reading != "groups" and is_header(run, source):
            source.use(line.numbers)
        elif at in titles:
            yield from as_grid(items, source)
            yield line
            items = []
        else:
            items.append(Item(line, "", line.text))
    # A line by itself is no list, but may be the title of a table below.
    grids = list(as_grid(items, source))
    yield from grids if grids or items[1:] else (item.line for item in items)


def are_paragraphs(groups: list[list[TextLine]]) -> bool:
    """Whether most groups have several lines, or any has a sentence that runs over two."""
    pairs = (pair for group in groups for pair in pairwise(group))
    runs_on = any(a.text.endswith(",") and b.text[:1].islower() for a, b in pairs)
    return runs_on or mostly(group[1:] for group in groups)


def is_prose(run: list[TextLine], source: Source, beside_table: bool, has_tables: bool) -> bool:
    """Whether the lines are about a table, or are sentences in a file that has tables."""
    if beside_table and not any(line.id for line in run):
        return True
    if len({line.indent // INDENT for line in run} - {0}) > 1 and not has_tables:
        cause = f"{source.place(run[0].number)}: these lines are indented to several depths"
        return source.choose(cause, "lines", "prose") == "prose"
    if mostly(is_brief(it.text) and not (CREDIT.search(it.text) or it.after_gap) for it in run[1:]):
        return False
    if has_tables:
        return True
    # With no table near, a note's paragraphs may be either.
    sentences = mostly(it.after_gap for it in run) and not all(is_brief(it.text) for it in run)
    if run[1:] and sentences and source.path.suffix.lower() in markdown.SUFFIXES:
        cause = f"{source.place(run[0].number)}: these paragraphs may not be a table"
        return source.choose(cause, "prose", "paragraphs") == "prose"
    return bool(source.told("prose"))


def is_header(run: list[TextLine], source: Source) -> bool:
    """Whether a list's first line heads it, as Result, the file's name or a count may."""
    text, own = run[0].text, source.path.stem
    if text == str(len(run) - 1) and not any(line.text.isdecimal() for line in run[1:]):
        return True
    # In a plain list, Tavern may well be the first of the taverns.
    in_sheet = source.path.suffix.lower() in delimited.SUFFIXES and stems(text) == stems(own)
    named = in_sheet or slug(text) == slug(own) or stems(text) in map(stems, ("name", "item"))
    return named or text.lower() in COMMON_WORDS | DESCRIPTIONS or is_roll_header(text)


def is_roll_header(text: str) -> bool:
    """Whether it heads a column of rolls that the list leaves out, as "d*|Spell" does."""
    return "|" in text and is_roll_label(text.partition("|")[0].strip())


def titles_in(run: list[TextLine]) -> set[int]:
    """Which lines stand out as titles: by an indent below, a colon, bold, a gap or a die."""
    outer = {at for at, line in enumerate(run) if line.indent < INDENT}
    over = (line for at, line in enumerate(run[:-1]) if at in outer and at + 1 not in outer)
    if 2 * len(outer) < len(run) and mostly(is_brief(line.text) for line in over):
        return outer
    gaps = [line.after_gap for line in run] + [True, True]
    bolds = [line.written == f"**{line.text}**" for line in run]
    bold_stands_out = not mostly(bolds)
    titles = {0} if gives_die(run[0].text, [line.text for line in run[1:]]) else set()
    for at, line in enumerate(run):
        # One line by itself, above several together, if the list opens so too.
        apart = gaps[at + 1] and not gaps[at + 2] and (at == 0 or (gaps[at] and titles))
        stands_out = line.text.endswith(":") or (bolds[at] and bold_stands_out) or apart
        if stands_out and is_brief(line.text):
            titles.add(at)
    return titles


def gives_die(text: str, results: list[str]) -> bool:
    """Whether the text is the die for those results, or names one that fits, as "d6 Moods" may."""
    if DIE.fullmatch(text):
        return not any(map(DIE.fullmatch, results))
    if die := re.fullmatch(r"1?d(\d{1,6})", named_die(text).lower()):
        return len(results) == (36 if die[1] == "66" else int(die[1]))
    return False
