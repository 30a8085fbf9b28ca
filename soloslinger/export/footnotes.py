"""An entry's footnotes, matched with their marks and numbered on from the entry before."""

from collections.abc import Iterator
from typing import Any

from markdown_it.token import Token


def defined(tokens: list[Token]) -> Iterator[tuple[Token, Token | None]]:
    """Each token, and the opening of the footnote's definition that it is part of, if any."""
    within: list[Token] = []
    for token in tokens:
        if token.type == "footnote_reference_open":
            within.append(token)
        yield token, within[0] if within else None
        if token.type == "footnote_reference_close":
            within.pop()


def number(tokens: list[Token], env: dict[str, Any], numbers: Iterator[int]) -> None:
    """Put `number` in the `meta` of each mark that has a note, and of that note's definition.

    A mark gains `first`, whether it is the first for its note. That of a `^[note]` gains `note`,
    an `inline`. A mark inside a note has no number, as a note cannot have notes in print.
    """
    definitions: dict[str, Token] = {}
    for token, definition in defined(tokens):
        if token is definition:
            definitions.setdefault(token.meta["label"].casefold(), token)
    for token, definition in defined(tokens):
        for mark in marks(token, env):
            note = mark if "note" in mark.meta else definitions.get(mark.meta["label"].casefold())
            if note and not definition:
                mark.meta["first"] = "number" not in note.meta
                mark.meta["number"] = note.meta["number"] = note.meta.get("number") or next(numbers)


def marks(inline: Token, env: dict[str, Any]) -> list[Token]:
    """The footnotes' marks in an `inline`. Each `^[note]`, however deep, is given its words."""
    found = []
    for token in inline.children or []:
        if token.type == "footnote_ref":
            found.append(token)
            if "label" not in token.meta:
                note = env["footnotes"]["list"][token.meta["id"]]
                words = Token("inline", "", 0, content=note["content"], children=note["tokens"])
                token.meta["note"] = words
                marks(words, env)
        elif token.children:
            marks(token, env)
    return found


def paragraph(inline: Token) -> list[Token]:
    opening = Token("paragraph_open", "p", 1, block=True)
    return [opening, inline, Token("paragraph_close", "p", -1, block=True)]


def lift(tokens: list[Token]) -> tuple[list[Token], dict[int, list[Token]]]:
    """The text, and each numbered note's blocks. A note that has no mark stays in the text."""
    text: list[Token] = []
    notes: dict[int, list[Token]] = {}
    for at, (token, definition) in enumerate(defined(tokens)):
        numbered = definition.meta.get("number") if definition else None
        into = notes.setdefault(numbered, []) if numbered else text
        if token.type == "footnote_reference_open" and "number" not in token.meta:
            label = Token("text", "", 0, content=f"[^{token.meta['label']}]: ")
            if tokens[at + 1].type == "paragraph_open":
                tokens[at + 2].children = [label, *(tokens[at + 2].children or [])]
            else:
                into += paragraph(Token("inline", "", 0, content=label.content, children=[label]))
        elif not token.type.startswith("footnote_reference"):
            into.append(token)
        for mark in token.children or []:
            if "note" in mark.meta and "number" in mark.meta:
                notes[mark.meta["number"]] = paragraph(mark.meta["note"])
    return text, notes
