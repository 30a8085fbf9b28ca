"""Markdown and plain lists as lines of cells.

Players' files are looser than Markdown: a table may lack a header, have a cell too many or sit in a
fence, and each line of a paragraph may be a result. So markdown-it is given one line at a time.
"""

import re
from functools import cache
from typing import TYPE_CHECKING

from soloslinger.table_import.cells.lines import RULE, Numbered, TextLine
from soloslinger.table_import.names import is_brief
from soloslinger.table_import.rolls import span

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

SUFFIXES = (".md", ".markdown")
# ">15" and ">=15" are rolls.
QUOTE = re.compile(r"^(?: {0,3}>(?![=\d]) ?)+")
# Markdown's bullets and a printed page's, with any checkbox.
BULLET = re.compile(r"(?:[-+*–]\s|[•◦▪‣·])\s*(?:\[[ xX]\]\s+)?")
# The pipes of {a|b}, [[Note|alias]] and `code` part no cells.
UNPARTED = re.compile(r"\{[^{}]*\}|\[\[[^\[\]]*\]\]|`[^`]*`")
# After a result, ^4 is its weight.
BLOCK_ID = re.compile(r"(?:^|\s(?!\^[1-9]\d{0,3}$))\^([\w-]+)$")
# Dividers such as -=-=-, Obsidian's callouts, one-line comments, and a site's own markup.
DECORATION = re.compile(
    r"[-*_= ]{3,}|[#~/]{4,}|\[!\w+\].*|<!--.*-->|%%.*%%"
    r"|\{[:%].*\}|</?(?:details|summary|div|center)\b[^<>]*>"
)


@cache
def block_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero", {"maxNesting": 1}).enable(["fence", "heading", "lheading"])


def block(text: str, kind: str) -> "list[Token]":
    """The text's tokens, if it opens a block of that kind."""
    tokens = block_parser().parse(text)
    return tokens if tokens and tokens[0].type == kind else []


def read(texts: Numbered) -> list[TextLine]:
    """The numbered lines that hold any words, each with its part in a table, list or heading."""
    lines: list[TextLine] = []
    gap = True
    for number, raw in texts:
        raw = QUOTE.sub("", raw)
        text, before = raw.strip(), None if gap else lines[-1]
        if id := BLOCK_ID.search(text):
            text = text[: id.start()].rstrip()
        if RULE.fullmatch(text):
            # A table that is drawn in ASCII may have a rule under every row.
            if before and "|" in text and (before.after_gap or not span(before.cells[0])):
                before.cells = before.cells if before.separator else piped(before.cells[0])
                before.separator, before.header, before.heading = "|", True, 0
        elif before and (level := underlined(before, text)):
            before.heading = level
        elif not text or DECORATION.fullmatch(text) or is_fence(text):
            gap = True
        else:
            line = classified(number, text, bool(before and before.separator))
            line.indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
            line.after_gap = gap or bool(before and before.heading)
            lines.append(line)
            gap = False
        if id and lines:
            lines[-1].id = id[1]
    return lines


def classified(number: int, text: str, in_table: bool) -> TextLine:
    if not text.startswith("# |") and (line := heading(number, text)):
        return line
    if "|" in text and (in_table or text[0] == "|" or span(text.partition("|")[0])):
        return TextLine(number, piped(text), "|")
    if bullet := BULLET.match(text):
        return TextLine(number, [text[bullet.end() :]], bullet=True)
    return TextLine(number, [text])


def heading(number: int, text: str) -> TextLine | None:
    # A lone # heads a column of rolls.
    if text.startswith("#") and text.strip("#") and (tokens := block(text, "heading_open")):
        return TextLine(number, [tokens[1].content], heading=len(tokens[0].markup))
    return None


def underlined(line: TextLine, below: str) -> int:
    """The level of heading that the text below makes of a line of prose, or else 0."""
    is_prose = line.after_gap and not (line.separator or line.bullet or line.heading)
    if not (is_prose and is_brief(line.text) and DECORATION.fullmatch(below)):
        return 0
    # A numbered title would be taken for an item, so another stands in for it.
    tokens = block(f"Title\n{below}", "heading_open")
    return int(tokens[0].tag[1]) if tokens else 0


def is_fence(text: str) -> bool:
    return text[0] in "`~" and bool(block(text, "fence"))


def piped(text: str) -> list[str]:
    """A row's cells. markdown-it's whole table rule would drop any that the header lacks."""
    from markdown_it.rules_block.table import escapedSplit

    inner = re.sub(r"^\||(?<!\\)\|$", "", text)
    return escapedSplit(UNPARTED.sub(lambda kept: re.sub(r"\\?\|", r"\\|", kept[0]), inner))
