"""A Markdown, CSV or plain text file as lines of cells."""

import csv
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.importing.limits import MOST_LINES
from soloslinger.engine.importing.rolls import mostly, span

MARKDOWN = (".md", ".markdown")
SPREADSHEETS = (".csv", ".tsv", ".tab", ".psv")
SUFFIXES = (*MARKDOWN, *SPREADSHEETS, ".txt", ".text", "")
SEPARATORS = "\t;|,"
SAMPLE = 200

RULE = re.compile(r"(?=.*-)(?=.*[|+])[-|:+=\s]{3,}")
UNDERLINE = re.compile(r"={3,}|-{3,}")
HEADING = re.compile(r"(#{1,6})[ \t]+(.*)")
BULLET = re.compile(r"(?:[-*+–]\s|[•◦▪‣·])\s*(?:\[[ xX]\]\s+)?")
# The pipes of {a|b}, [[Note|alias]] and `code` part no cells.
CELL = re.compile(r"((?:\\\||\{[^{}]*\}|\[\[[^\[\]]*\]\]|`[^`]*`|[^|])*+)\|")
BLOCK_ID = re.compile(r"(?:^|\s)\^([\w-]+)$")
FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?=[\w-]+:)(?s:.*?)\n---[ \t]*$", re.MULTILINE)
# Fences, rules across the page, Obsidian's callouts and one-line comments.
FURNITURE = re.compile(r"(?:```|~~~).*|[-*_= ]{3,}|\[!\w+\].*|<!--.*-->|%%.*%%")


class Line(Struct):
    number: int
    cells: list[str]
    # What parts the cells of a table's row. Other lines have none, and one cell.
    separator: str = ""
    heading: int = 0
    header: bool = False
    bullet: bool = False
    indent: int = 0
    after_gap: bool = False
    id: str = ""


def read(text: str, path: Path) -> tuple[list[Line], bool]:
    """The lines that are not blank, and whether their text is Markdown."""
    text, suffix = re.sub(r"\r\n?", "\n", text), path.suffix.lower()
    text = FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    if text.count("\n") > MOST_LINES:
        raise Refused(f"{path} is over the limit of {MOST_LINES:,} lines. Split it.")
    texts = [line.rstrip() for line in text.split("\n")]
    if suffix in MARKDOWN or (suffix not in SPREADSHEETS and any(map(RULE.fullmatch, texts))):
        return written(enumerate(texts, 1)), True
    if hint := re.fullmatch(r"sep=([\t;|,:])", texts[0]):
        texts[0] = ""
    if separator := hint[1] if hint else likeliest(texts, suffix in SPREADSHEETS):
        return delimited(texts, separator), False
    if suffix in SPREADSHEETS:
        return written((n, " ".join(cells)) for n, cells in records(texts, "\t")), False
    return written(enumerate(texts, 1)), False


def likeliest(texts: list[str], spreadsheet: bool) -> str:
    """The separator that follows the rolls, or else the one that is in most lines."""
    sample = [text for text in texts if text.strip(" " + SEPARATORS)][:SAMPLE]
    rows = {
        separator: [cells for _, cells in records(sample, separator)] for separator in SEPARATORS
    }
    votes = {
        separator: sum(bool(cells[1:]) and all(map(span, cells[0].split(","))) for cells in found)
        for separator, found in rows.items()
    }
    best = max(votes, key=lambda separator: votes[separator])
    if votes[best] * (3 if spreadsheet else 2) > len(sample):
        return best
    # Prose has commas and semicolons of its own.
    for separator in SEPARATORS if spreadsheet else "\t":
        if mostly(cells[1:] and not BULLET.match(cells[0] + " ") for cells in rows[separator]):
            return separator
    return ""


def records(texts: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    at = tried = 0
    while at < len(texts):
        # Lines that an unclosed quote has run through once are not run through again.
        rest = (texts[n] + "\n" for n in range(at, at + 1 if at < tried else len(texts)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            # The quotes of `4,"Run!" he cries` are the player's, not the format's.
            cells, taken = texts[at].split(separator), 1
            tried = max(tried, at + reader.line_num - 1)
        yield at + 1, cells
        at += taken


def delimited(texts: list[str], separator: str) -> list[Line]:
    lines, gap = [], False
    for number, cells in records(texts, separator):
        filled = [cell for cell in cells if cell.strip()]
        comment = HEADING.match(filled[0]) if len(filled) == 1 else None
        if not filled or RULE.fullmatch(texts[number - 1]) or (comment and ": " in comment[2]):
            gap = True
        elif comment:
            lines.append(Line(number, [comment[2]], heading=len(comment[1])))
        else:
            lines.append(Line(number, cells, separator, after_gap=gap))
            gap = False
    return lines


def written(texts: Iterable[tuple[int, str]]) -> list[Line]:
    lines: list[Line] = []
    gap = True
    for number, raw in texts:
        raw = re.sub(r"^(?: {0,3}>(?![=\d]) ?)+", "", raw)
        text, before = raw.strip(), None if gap else lines[-1]
        if id := BLOCK_ID.search(text):
            text = text[: id.start()].rstrip()
        if before and RULE.fullmatch(text) and "|" in text:
            if not (before.header or (span(before.cells[0]) and not before.after_gap)):
                before.cells = before.cells if before.separator else piped(before.cells[0])
                before.separator, before.header, before.heading = "|", True, 0
        elif before and before.after_gap and is_prose(before) and UNDERLINE.fullmatch(text):
            before.heading = 1 if "=" in text else 2
        elif not text or FURNITURE.fullmatch(text) or RULE.fullmatch(text):
            gap = gap or not RULE.fullmatch(text)
        else:
            lines.append(classified(number, text, bool(before and before.separator)))
            lines[-1].indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
            lines[-1].after_gap, gap = gap or bool(before and before.heading), False
        if id and lines:
            lines[-1].id = id[1]
    return lines


def is_prose(line: Line) -> bool:
    return not (line.separator or line.bullet or line.heading)


def classified(number: int, text: str, in_table: bool) -> Line:
    if (heading := HEADING.match(text)) and not text.startswith("# |"):
        return Line(number, [heading[2].rstrip("# ")], heading=len(heading[1]))
    if "|" in text and (in_table or text[0] == "|" or span(text.partition("|")[0])):
        return Line(number, piped(text), "|")
    if bullet := BULLET.match(text):
        return Line(number, [text[bullet.end() :]], bullet=True)
    return Line(number, [text])


def piped(text: str) -> list[str]:
    inner = re.sub(r"^\||(?<!\\)\|$", "", text)
    return [cell.replace("\\|", "|") for cell in CELL.findall(inner + " |")]


def fitted(line: Line, width: int) -> list[str]:
    """That many cells. Any over that came from separators in the text, which are put back."""
    glue = {"|": "|", "\t": " "}.get(line.separator, line.separator + " ")
    cells = [*line.cells[: width - 1], glue.join(filter(str.strip, line.cells[width - 1 :]))]
    return [cell.strip() for cell in cells] + [""] * (width - len(cells))
