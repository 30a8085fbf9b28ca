"""What a file offers a campaign, and under what names, given the built-in tables."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct

from soloslinger.engine import dice
from soloslinger.engine.colour import SLOT
from soloslinger.engine.errors import Refused
from soloslinger.engine.files import read_text
from soloslinger.engine.importing import documents, lines, ours, rolls, sheets
from soloslinger.engine.importing.drafts import Draft, short
from soloslinger.engine.library import Library, headers
from soloslinger.engine.tables import Table
from soloslinger.engine.words import capital, clip, counted, listing, slug

MOST_TABLES = 1000
# Braces that our TOML would read as a choice, or as an escape.
NOT_TEXT = re.compile(r"\{(?=[^{}]*\|)[^{}]*\}|(?<=\{)\{[^{}]+\}(?=\})")


class Wishes(Struct):
    name: str = ""
    die: str = ""
    override: bool = False


class Offer(Struct):
    """A table, or a record such as `foes`, that is sound in itself."""

    name: str
    file: Path
    section: dict[str, Any]
    table: Table | None
    notes: list[str] = []
    # The whole text of the file, if that is our TOML.
    source: str = ""


def read(
    path: Path, wishes: Wishes, library: Library, check: Callable[[Library], None]
) -> Iterator[Offer | Refused]:
    """Each table of the file, or why not. `check` is the game's own test of its records."""
    suffix = path.suffix.lower()
    if path.exists() and not path.is_file():
        raise Refused(f"{path} is not a file. Name the files, as in {path / '*.md'}.")
    if path.exists() and suffix not in (*lines.SUFFIXES, *documents.SUFFIXES, ".toml"):
        raise Refused(f"{path} is not of a kind that is read. Save it as .md, .csv, .txt or .json.")
    text = read_text(path)
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise Refused(f"{path}, line {line}: this is not text. Save the file as UTF-8.")
    if suffix == ".toml":
        if wishes.name or wishes.die:
            raise Refused(f"{path} is added as it is. Put the name and the dice in the file.")
        return from_toml(text, path, library, check)
    is_json = suffix in documents.SUFFIXES or re.match(r'\s*(?:\[\s*)?\{\s*"', text)
    found = (documents if is_json else sheets).drafts(text, path)
    within_limit(len(found), path)
    return from_drafts(found, path, wishes, library.beside(None))


def within_limit(count: int, path: Path) -> None:
    if not count:
        raise Refused(f"{path} has no table. Write one result a line, or see docs/tables.md.")
    if count > MOST_TABLES:
        raise Refused(f"{path} is over the limit of {MOST_TABLES:,} tables. Split it.")


def from_toml(
    text: str, path: Path, library: Library, check: Callable[[Library], None]
) -> Iterator[Offer | Refused]:
    sections, named, built_in = ours.sections(text, path), headers(text), library.beside(None)
    within_limit(len(sections), path)
    offers = []
    for name, section in sections.items():
        try:
            table = ours.checked(name, section, named, path, built_in)
        except Refused as error:
            yield error
            continue
        offers.append(Offer(name, path, section, table, source=text))
        if table and name in built_in.index:
            usual = set.intersection(*(ours.rule_keys([r]) for r in built_in.table(name).rows))
            if lacking := sorted({key for row in table.rows for key in usual - row.data.keys()}):
                offers[-1].notes.append(f"Rows lack {listing(lacking)}, which the rules may need.")
    if records := [offer.name for offer in offers if not offer.table]:
        try:
            check(library.trying(path, ours.only(text, path, records)))
        except Refused as error:
            yield error if str(error).startswith(str(path)) else Refused(f"{path}: {error}")
            offers = [offer for offer in offers if offer.table]
    yield from offers


def from_drafts(
    found: list[Draft] | list[Draft | Refused], path: Path, wishes: Wishes, built_in: Library
) -> Iterator[Offer | Refused]:
    offers, names = [], {}
    for draft in found:
        try:
            if isinstance(draft, Refused):
                raise draft
            draft.die = (wishes.die if len(found) == 1 else "") or draft.die
            table, beyond = rolls.table(draft, wishes.die)
        except Refused as error:
            yield error
            continue
        offer = Offer(draft.name, path, {}, table)
        if wishes.name:
            offer.name = short(wishes.name if len(found) == 1 else f"{wishes.name} {draft.name}")
        if beyond:
            places = clip(listing(place.rpartition(", ")[2] for place in beyond))
            offer.notes.append(f"Left out, as {table.dice} alone cannot roll there: {places}.")
        translated = settle(offer, table, built_in, wishes.override)
        names[draft.name] = offer.name
        offers.append((offer, table, translated))

    def renamed(slot: re.Match[str]) -> str:
        name = slug(inner := slot["inner"] or "")
        if "|" in inner or names.get(name, name) == name:
            return slot[0]
        return f"{{{capital(names[name]) if inner[0].isupper() else names[name]}}}"

    for offer, table, translated in offers:
        for row in table.rows:
            text = row.text if translated else NOT_TEXT.sub(r"{\g<0>}", row.text)
            row.text = SLOT.sub(renamed, text)
        table.name, offer.section = offer.name, ours.written(table)
        yield offer


def settle(offer: Offer, table: Table, built_in: Library, override: bool) -> bool:
    """Keep the offer from changing a rule by its name. Says whether it is a translation."""
    name = offer.name
    if name not in built_in.index:
        return False
    way_out = "To change that, use our TOML."
    if not built_in.is_table(name):
        why = f"the rules look things up in {name}"
    elif names_things(original := built_in.table(name), built_in):
        why = f"the rules look up each result of the built-in {name}"
    elif override and shape(table) == shape(original):
        for row, old in zip(table.rows, original.rows, strict=True):
            row.data = old.data | row.data
        offer.notes.append("It is a translation: each row does what the built-in row does.")
        return True
    elif ours.rule_keys(original.rows):
        why = f"the rules read the rows of the built-in {name}"
        size = f"{original.dice} and the same {counted(len(original.rows), 'row')}"
        way_out = (
            "To translate that, add this with --override."
            if shape(table) == shape(original)
            else f"A translation needs --override, {size}."
        )
    else:
        return False
    offer.name = f"my-{name}"
    offer.notes.append(f"It is {offer.name} because {why}. {way_out}")
    return False


def shape(table: Table) -> object:
    """Equal for two tables whose rows come up on the same rolls."""
    cup = dice.parse(table.dice)
    least, most = cup.totals()[0], cup.totals()[-1]
    return cup.terms, cup.flat, [(max(row.low, least), min(row.high, most)) for row in table.rows]


def names_things(table: Table, built_in: Library) -> bool:
    """Whether its results are the names of guns, items, cards or the like."""
    records = (name for name in built_in.index if not built_in.is_table(name))
    keys = {key for name in records for key in built_in.record(name, dict[str, Any])}
    return rolls.mostly(row.text in keys for row in table.rows)
