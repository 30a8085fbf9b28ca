"""The tables of a text file: where each begins and ends, and what it is called."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise
from pathlib import Path
from statistics import mode

from soloslinger.engine.errors import Refused
from soloslinger.engine.importing import layouts, lines, lists, markup, rolls
from soloslinger.engine.importing.columns import Cell
from soloslinger.engine.importing.drafts import (
    DIE,
    Draft,
    Sheet,
    is_roll_label,
    is_title,
    named_die,
    short,
    tell_apart,
    title_name,
)
from soloslinger.engine.importing.lines import Line
from soloslinger.engine.importing.rolls import Span, span

MOST_COLUMNS = 200
MOST_CELLS = 500_000
Clean = Callable[[str], str]


def drafts(text: str, path: Path) -> list[Draft]:
    read, markdown = lines.read(text, path)
    clean = markup.from_markdown if markdown else markup.rollers
    # Beside real tables, a Markdown file's plain lines are likely to be prose.
    among_tables = markdown and any(line.separator or is_item(line) for line in read)
    found: list[Draft] = []
    for headings, section in sections(read, clean):
        sheets = list(sheets_in(section, str(path), clean, among_tables))
        names = ["", short(path.stem) or "table", *filter(None, map(title_name, headings))]
        alone = all(goes_on(a.drafts[0], b.drafts[0]) for a, b in pairwise(sheets))
        for sheet in sheets:
            die = named_die(sheet.title) if is_title(sheet.title) else ""
            die = die or (named_die(headings[-1]) if headings and alone else "")
            for draft in sheet.drafts:
                draft.name, draft.die = name_of(draft, sheet, names[-1], alone), draft.die or die
                draft.parent = names[-2] if draft.name.startswith(names[-1]) else names[-1]
                found.append(draft)
    found = list(continued(found))
    tell_apart(found)
    return found


def is_item(line: Line) -> bool:
    return line.bullet or bool(lists.STOPPED.match(line.cells[0]))


def name_of(draft: Draft, sheet: Sheet, heading: str, alone: bool) -> str:
    instruction = sheet.title.lower().startswith(("roll ", "use "))
    title = title_name(sheet.title) if is_title(sheet.title) and not instruction else ""
    own, label = short(sheet.id) or title, title_name(draft.name)
    if sheet.drafts[1:]:
        return short(f"{own or heading} {label or draft.name}")
    return own or (heading if alone else label or heading)


def sections(read: list[Line], clean: Clean) -> Iterator[tuple[list[str], list[Line]]]:
    """The lines between headings, with the headings that they come under."""
    headings: dict[int, str] = {}
    section: list[Line] = []
    for line in read:
        if not line.heading:
            section.append(line)
        # Foundry's Roll Table Importer has "d20 Title", and then "### its description".
        elif not (len(section) == 1 and not line.after_gap and DIE.match(section[0].cells[0])):
            yield list(headings.values()), section
            headings = {level: text for level, text in headings.items() if level < line.heading}
            headings[line.heading], section = clean(line.cells[0]), []
    yield list(headings.values()), section


def sheets_in(section: list[Line], file: str, clean: Clean, among_tables: bool) -> Iterator[Sheet]:
    title = ""
    for is_table, group in groupby(section, lambda line: bool(line.separator)):
        run = list(group)
        if not is_table:
            yield from lists.sheets(run, file, clean, among_tables)
            title = "" if is_item(run[-1]) else clean(run[-1].cells[0])
            continue
        for piece in pieces(run):
            yield from rectangle(piece, title, file, clean)
            title = ""


def pieces(run: list[Line]) -> Iterator[list[Line]]:
    """Rows of cells, cut where one table gives way to the next."""
    leading = [span(line.cells[0]) for line in run]
    piece: list[Line] = []
    met: list[Span] = []
    for at, (line, roll) in enumerate(zip(run, leading, strict=True)):
        coming = next(filter(None, leading[at : at + 3]), None)
        restart = bool(met and coming and rolls.restarts(coming, met[0], met[-1]))
        if roll:
            anew = line.after_gap and restart
        elif met:
            anew = line.after_gap or restart or is_roll_label(line.cells[0].strip())
        else:
            anew = line.after_gap and len(piece) > 1 and filled(line) == 1 < filled(piece[-1])
        if piece and (anew or line.header or piece[-1].id):
            yield piece
            piece, met = [], []
        piece.append(line)
        met += [roll] if roll else []
    yield piece


def filled(line: Line) -> int:
    return sum(bool(cell.strip()) for cell in line.cells)


def width_of(wide: list[Line]) -> int:
    """A header says how many columns there are. Without one, most rows do."""
    first = wide[0]
    if first.header or not span(first.cells[0]):
        return len(first.cells)
    return (max if first.separator == "\t" else mode)(len(line.cells) for line in wide)


def rectangle(piece: list[Line], title: str, file: str, clean: Clean) -> Iterator[Sheet]:
    wide = [line for line in piece if filled(line) > 1]
    if not (wide or piece[1:] or span(piece[0].cells[0])):
        return
    width = width_of(piece if piece[0].header else wide or piece)
    if width > MOST_COLUMNS or width * len(piece) > MOST_CELLS:
        limit = f"{MOST_COLUMNS} columns and {MOST_CELLS:,} cells"
        raise Refused(f"{file}, line {piece[0].number}: a table has at most {limit}. Split it.")
    rows: layouts.Rows = []
    titles: list[str] = []
    headed: bool | None = piece[0].header or None
    for line in piece:
        texts = [clean(text) for text in lines.fitted(line, width)]
        said = list(filter(None, texts))
        # A title has the first cell to itself, above rows that have several.
        is_title_row = wide and said == texts[:1] and not lists.BARE.match(said[0])
        if not rows and (is_title_row or not said):
            titles += said
            headed = headed and False
        elif said:
            place = f"{file}, line {line.number}"
            rows.append([Cell(text, place) for text in texts])
    if rows:
        title = next((text for text in titles if is_title(text) and title_name(text)), title)
        title = " ".join([title, *filter(None, map(named_die, titles))]).strip()
        yield Sheet(title, piece[-1].id, layouts.drafts(rows, headed))


def continued(found: list[Draft]) -> Iterator[Draft]:
    """The drafts, with any that only carries on an earlier one's rolls added to it."""
    latest: dict[str, Draft] = {}
    for draft in found:
        before = latest.get(draft.name) or latest.get("")
        if before and goes_on(before, draft):
            before.entries += draft.entries
        else:
            latest[draft.name] = latest[""] = draft
            yield draft


def goes_on(before: Draft, draft: Draft) -> bool:
    if not (before.entries and (last := span(before.entries[-1].roll))):
        return False
    spans = [roll for entry in draft.entries if (roll := span(entry.roll))]
    if not spans or draft.die not in ("", before.die) or rolls.inferred(spans):
        return False
    return spans[0].low >= last.low if draft.name == before.name else spans[0].low == last.high + 1
