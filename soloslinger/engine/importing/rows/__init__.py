"""The second step: sheets of cells to named drafts, each a list of rolls and results.

`columns` tells rolls from results, and `layouts` pairs them. `documents` drafts from JSON.
"""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from pathlib import Path

from soloslinger.engine.importing import rolls
from soloslinger.engine.importing.cells.sheet import Section, Sheet
from soloslinger.engine.importing.limits import MOST_TABLES
from soloslinger.engine.importing.names import is_title, short, title_name
from soloslinger.engine.importing.rolls import named_die, span
from soloslinger.engine.importing.rows import layouts
from soloslinger.engine.importing.rows.draft import Draft, tell_apart


def drafts(sections: Iterable[Section], path: Path) -> list[Draft]:
    every = continued(draft for section in sections for draft in named(section, path))
    # One too many is enough to refuse the file by.
    found = list(islice(every, MOST_TABLES + 1))
    tell_apart(found)
    return found


def named(section: Section, path: Path) -> Iterator[Draft]:
    """The drafts, with their names and dice from the nearest id, title, heading or file name."""
    headings, found = section.headings, list(map(layouts.drafts, section.sheets))
    *_, parent, heading = "", short(path.stem) or "table", *filter(None, map(title_name, headings))
    alone = all(goes_on(a[0], b[0]) for a, b in pairwise(found))
    for sheet, drafts in zip(section.sheets, found, strict=True):
        die = named_die(sheet.title) if is_title(sheet.title) else ""
        die = die or (named_die(headings[-1]) if headings and alone else "")
        own = own_name(sheet)
        for draft in drafts:
            label = title_name(draft.name)
            if drafts[1:]:
                draft.name = short(f"{own or heading} {label or draft.name}")
            else:
                draft.name = own or (heading if alone else label or heading)
            draft.die = draft.die or die
            draft.parent = parent if draft.name.startswith(heading) else heading
            yield draft


def own_name(sheet: Sheet) -> str:
    instruction = sheet.title.lower().startswith(("roll ", "use "))
    titled = is_title(sheet.title) and not instruction
    return short(sheet.id) or (title_name(sheet.title) if titled else "")


def continued(found: Iterable[Draft]) -> Iterator[Draft]:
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
