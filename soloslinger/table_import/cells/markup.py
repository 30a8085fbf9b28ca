"""A cell's words without their Markdown or HTML, and its references as our slots."""

import html
import re
from functools import cache
from typing import TYPE_CHECKING

from soloslinger.table_import.cells import dice_roller
from soloslinger.table_import.limits import LONGEST_ROW

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

# Only tags that HTML has, as "<name>" is a blank for the reader to fill.
BREAKS = "p|br|hr|div|section|blockquote|h[1-6]|[ou]l|li|table|thead|tbody|t[rdh]"
STYLES = "a|b|i|u|s|em|strong|span|font|su[bp]|small|mark|code|img|center"
TAG = re.compile(rf"</?(?:({BREAKS})|{STYLES})(?:\s[^<>=]*=[^<>]*|\s?/)?>", re.IGNORECASE)
WIKI_LINK = re.compile(r"!?\[\[(?:[^\[\]|]*\|)?([^\[\]|]*)\]\]")
# Obsidian sets what is between dollars as mathematics.
FIGURES = re.compile(r" *\$([-+\dd ]+)\$ *")
# A result's name, on a line of its own above its description.
BOLD_TITLE = re.compile(r"^(\s*\*\*[^*]*\w\*\*) ?<br ?/?>(?=\s*\w)", re.IGNORECASE)
MARKED = re.compile(r"[*_`\[\\&<~]")


def untagged(text: str) -> str:
    return TAG.sub(lambda tag: " " if tag[1] else "", text)


def from_html(text: str) -> str:
    return html.unescape(untagged(text))


@cache
def parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark", {"html": False})


def from_markdown(text: str) -> str:
    if figures := FIGURES.fullmatch(text):
        return figures[1]
    if len(text) > LONGEST_ROW or not MARKED.search(text):
        return text
    text = BOLD_TITLE.sub(r"\1: ", text)
    text = WIKI_LINK.sub(r"\1", dice_roller.marked(untagged(text)))
    # The stars of "1d6*10 or 1d4*100" multiply. Within code they are safe as they are.
    text = re.sub(r"(`[^`]*+`)|(?<=\d)\*(?=\d)", lambda found: found[1] or r"\*", text)
    tokens = parser().parseInline(text)[0].children or []
    return "".join(" " if t.type.endswith("break") else t.content for t in tokens)


def joined(result: str, more: str) -> str:
    """A result and its description."""
    result, more = result.strip(), more.strip()
    if not (result and more):
        return result or more
    return f"{leading_on(result)} {more}"


def leading_on(result: str) -> str:
    """A result, ready to have its description after it."""
    return result if result[-1] in ".:!?" else f"{result}:"
