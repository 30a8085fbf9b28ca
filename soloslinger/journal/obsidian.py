"""What Obsidian adds to Markdown, as a plugin for markdown-it.

Footnotes are mdit-py-plugins' own, with their definitions left in place. The other tokens are:

- `wikilink` and `embed`, for `[[target|alias]]` and `![[target|alias]]`. `content` is the words
  to show, and `meta` has `target` and `alias`.
- `mark_open` and `mark_close`, round a `==highlight==`.
- `block_id`, for the `^name` that ends a block.
- A callout is a quotation of class `callout`. Its first paragraph is of class `callout-title`, and
  that paragraph's `inline` has the `[!kind]` that was typed in `meta["marker"]`.

An image, a footnote's mark, a wikilink, an embed and a block id have `meta["span"]`: where each
starts and ends in the content of its `inline`.
"""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline, image
from markdown_it.rules_inline.state_inline import Delimiter
from markdown_it.token import Token
from mdit_py_plugins.footnote.index import (
    footnote_def,
    footnote_inline,
    footnote_ref,
)

Rule = Callable[[StateInline, bool], bool]

WIKILINK = re.compile(r"(!?)\[\[([^\[\]\n]+)\]\](?!\()")
# What parts a note from its heading. In "Room #2", the sign is part of the name.
HEADING = re.compile(r"#(?!(?<= #)\d)")
BLOCK_ID = re.compile(r"(?:(?<!\S)|(?<=\]\]))\^[A-Za-z0-9-]+\Z")
CALLOUT = re.compile(r"\[!([\w-]+)(?:\|[^\]\n]*)?\](?!\()[+-]?[ \t]*")
NOTE_MARK = re.compile(r"\[\^[^\s\[\]]+\]")
EQUALS = ord("=")


def plugin(parser: MarkdownIt) -> None:
    interrupts = ["paragraph", "reference"]
    parser.block.ruler.before("reference", "footnote_def", footnote_def, {"alt": interrupts})
    parser.core.ruler.after("block", "callouts", callouts)
    parser.inline.ruler.at("image", placed(image))
    for rule in (wikilink, note_mark, footnote_inline, block_id):
        parser.inline.ruler.before("link", rule.__name__, placed(rule))
    parser.inline.ruler.before("emphasis", "highlight", highlight)
    parser.inline.ruler2.before("emphasis", "highlight", pair_highlights)


def placed(rule: Rule) -> Rule:
    """The rule, made to note where its token was typed."""

    def noting(state: StateInline, silent: bool) -> bool:
        start = state.pos
        if (found := rule(state, silent)) and not silent:
            state.tokens[-1].meta["span"] = (start, state.pos)
        return found

    return noting


def note_mark(state: StateInline, silent: bool) -> bool:
    """A footnote's mark, defined or not. While a link's words are sought, it is only brackets."""
    found = not silent and NOTE_MARK.match(state.src, state.pos, state.posMax)
    return bool(found) and footnote_ref(state, silent, always_match=True)


def wikilink(state: StateInline, silent: bool) -> bool:
    found = WIKILINK.match(state.src, state.pos, state.posMax)
    if not found or not found[2].strip(" |#^"):
        return False
    if not silent:
        target, _, alias = (part.strip() for part in found[2].replace("\\|", "|").partition("|"))
        token = state.push("embed" if found[1] else "wikilink", "", 0)
        names = [name.strip() for name in HEADING.split(target) if name and name[0] != "^"]
        token.content = alias or " > ".join(names) or target
        token.meta = {"target": target, "alias": alias}
    state.pos = found.end()
    return True


def block_id(state: StateInline, silent: bool) -> bool:
    if not BLOCK_ID.match(state.src, state.pos) or state.posMax < len(state.src):
        return False
    if not silent:
        state.pending = state.pending.rstrip()
        state.push("block_id", "", 0)
    state.pos = state.posMax
    return True


def highlight(state: StateInline, silent: bool) -> bool:
    if silent or state.src[state.pos] != "=":
        return False
    run = state.scanDelims(state.pos, True)
    state.push("text", "", 0).content = "=" * run.length
    if run.length == 2:
        at = len(state.tokens) - 1
        state.delimiters.append(Delimiter(EQUALS, 0, at, -1, run.can_open, run.can_close))
    state.pos += run.length
    return True


def pair_highlights(state: StateInline) -> None:
    within_links = (meta["delimiters"] for meta in state.tokens_meta if meta)
    for delimiters in (state.delimiters, *within_links):
        for opening in delimiters:
            if opening.marker == EQUALS and opening.end >= 0:
                state.tokens[opening.token] = Token("mark_open", "mark", 1)
                state.tokens[delimiters[opening.end].token] = Token("mark_close", "mark", -1)


def callouts(state: StateCore) -> None:
    made: list[Token] = []
    for token in state.tokens:
        first = [before.type for before in made[-2:]] == ["blockquote_open", "paragraph_open"]
        if first and token.map and (marker := CALLOUT.match(token.content)):
            title, _, rest = token.content[marker.end() :].partition("\n")
            opening, (start, end) = made[-1].copy(attrs={}), token.map
            made[-2].attrs["class"], made[-1].attrs["class"] = "callout", "callout-title"
            title = title.strip() or marker[1].capitalize()
            token.content, token.map, token.meta = title, [start, start + 1], {"marker": marker[0]}
            if rest:
                made += [token, Token("paragraph_close", "p", -1, block=True), opening]
                token = token.copy(content=rest, map=[start + 1, end], meta={}, children=[])
        made.append(token)
    state.tokens[:] = made
