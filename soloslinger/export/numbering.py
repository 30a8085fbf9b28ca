"""Numbers that begin a line. Markdown counts a list from its first, whatever the rest were."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from soloslinger.engine import patterns

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

NUMBERED = patterns.compile(
    r"^([ \t>*+-]*)([0-9]{1,9})[.)](?!\S)(?=[ \t>*+-]*([0-9])|)", re.MULTILINE
)
NUMBER = patterns.compile(r"[0-9]+(?=[.)])")
# Past this, a number is a year or a sum, and starts no list.
HIGHEST_START = 99


@cache
def viewer() -> "MarkdownIt":
    """A parser that sees the lists which a viewer of a Markdown file would."""
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False}).disable("inline")


def counts_up(numbers: list[str]) -> bool:
    """Whether a list would print those numbers as they are."""
    first = int(numbers[0])
    return first <= HIGHEST_START and numbers == [str(first + n) for n in range(len(numbers))]


def keep_numbers(text: str, parser: "MarkdownIt | None" = None, apart: bool = False) -> str:
    """The Markdown, with each list that would be renumbered turned into paragraphs.

    With `apart`, so is a list at the very start, which would go on counting from one above it.
    """
    if not (found := NUMBERED.findall(text)):
        return text
    nested = any(before or after for before, _, after in found)
    if not (apart or nested) and counts_up([number for _, number, _ in found]):
        return text
    # What was inside one list may make another, once it is out.
    while items := dict(renumbered((parser or viewer()).parse(text), apart)):
        lines, apart = text.split("\n"), False
        for at, earlier in items.items():
            number = list(NUMBER.finditer(lines[at]))[earlier]
            margin = lines[at][: number.start()]
            follows = at and lines[at - 1].strip(" \t>") and not margin.strip(" \t>")
            gap = f"{margin.rstrip()}\n" if follows else ""
            lines[at] = f"{gap}{margin}{number[0]}\\{lines[at][number.end() :]}"
        text = "\n".join(lines)
    return text


def renumbered(tokens: list["Token"], apart: bool) -> Iterator[tuple[int, int]]:
    """The items of such lists: each one's line, and how many numbers come before it there."""
    lists: list[list[tuple[str, int, int]]] = []
    on_line = Counter[int]()
    for token in tokens:
        if token.type == "ordered_list_open":
            lists.append([])
        elif token.type == "list_item_open" and token.info and token.map:
            lists[-1].append((token.info, token.map[0], on_line[token.map[0]]))
            on_line[token.map[0]] += 1
        elif token.type == "ordered_list_close":
            items = lists.pop()
            if (apart and items[0][1] == 0) or not counts_up([item[0] for item in items]):
                yield from (item[1:] for item in items)
