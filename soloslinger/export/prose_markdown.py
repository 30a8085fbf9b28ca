"""The player's prose for a Markdown file: as typed, but for what only Obsidian would read."""

import os
import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from urllib.parse import quote

from markdown_it.token import Token

from soloslinger.export import escaping, footnotes, prose
from soloslinger.export.comments import PLACE
from soloslinger.export.typography import printable
from soloslinger.journal import pictures

# Where some text starts and ends, and what to put there instead.
Edit = tuple[int, int, str]

# A viewer with no footnotes takes `[^1]: scheme:word` for a link. An unseen character stops that.
SCHEME = re.compile(r"\s*(?!https?://)[^\s:&]*[:&]\S")
JOINER = "&#8288;"


class Rewriter:
    """One entry's prose. `beside` is the folder of the file that it is going into."""

    def __init__(self, text: str, reader: prose.Reader, beside: Path) -> None:
        self.text = printable(text).replace("\ufdd0", "\ufffd")
        self.reader = reader
        self.beside = beside
        self.starts = [0, *accumulate(len(line) + 1 for line in self.text.split("\n"))]
        # The markup that is made here, which is kept from being escaped.
        self.made: list[str] = []
        # The definitions of the notes that were typed as `^[note]`.
        self.notes: list[str] = []

    def markdown(self) -> str:
        text = edited(self.text, self.edits(prose.read(self.text, self.reader.numbers)))
        safe = "\n\n".join(map(escaping.prose, [text, *self.notes]))
        return PLACE.sub(lambda place: self.made[int(place[1])], safe)

    def kept(self, markup: str) -> str:
        self.made.append(markup)
        return f"\ufdd0{len(self.made) - 1}\ufdd1"

    def edits(self, tokens: list[Token]) -> Iterator[Edit]:
        at, before = 0, ""
        for token, definition in footnotes.defined(tokens):
            if token.map and token.type != "inline":
                at = max(at, self.starts[token.map[0]])
            if token.type == "footnote_reference_open":
                start = self.text.index(label := f"[^{token.meta['label']}]:", at)
                at = start + len(label)
                if number := token.meta.get("number"):
                    yield start, at, self.label(number, self.text, at)
                else:
                    # As text, it would run on from the note above it.
                    runs_on = before == "footnote_reference_close" and start in self.starts
                    yield start, start, "\n\\" if runs_on else "\\"
            elif token.type == "inline":
                if marker := token.meta.get("marker"):
                    yield self.title(token, self.text.index(marker, at))
                    continue
                places = self.places(token.content, at, cell=before in ("th_open", "td_open"))
                if places:
                    at = places[-1]
                    for start, end, text in self.inline(token):
                        yield places[start], places[end - 1] + 1, text
            elif definition and token.map and self.text.startswith("\t", at):
                # A tab that begins a paragraph is otherwise taken for a word processor's indent.
                yield at, at + 1, "    "
                at += 1
            before = token.type

    def places(self, content: str, at: int, cell: bool) -> list[int]:
        """Where each character of a block's content is in the text, past margins and marks."""
        places: list[int] = []
        for line in content.split("\n"):
            words = line.lstrip()
            start = self.text.find(words.replace("|", "\\|") if cell else words, at)
            if start < 0:
                return []
            places += [start] * (len(line) - len(words))
            widths = (2 if cell and letter == "|" else 1 for letter in words)
            places += accumulate(widths, initial=start)
            at = places[-1]
        return places

    def label(self, number: int, text: str, at: int) -> str:
        return self.kept(f"[^{number}]:" + (f" {JOINER}" if SCHEME.match(text, at) else ""))

    def title(self, inline: Token, start: int) -> Edit:
        """A callout's first line, as a paragraph in bold."""
        row = inline.map[0] if inline.map else 0
        margin = self.text[self.starts[row] : start]
        margin = "".join(mark if mark in ">\t" else " " for mark in margin).rstrip()
        words = edited(inline.content, self.inline(inline)).strip()
        end = self.starts[row + 1] - 1
        gap = f"\n{margin}" if self.text[end + 1 : end + 2].strip("\n") else ""
        return start, end, (words if "**" in words else f"**{words}**") + gap

    def inline(self, inline: Token) -> Iterator[Edit]:
        source = inline.content
        for token in inline.children or []:
            if "span" not in token.meta:
                continue
            start, end = token.meta["span"]
            match token.type:
                case "image" | "embed" if picture := self.picture(token):
                    yield start, end, picture
                case "wikilink" | "embed":
                    yield start, end, self.link(token)
                case "block_id":
                    yield len(source[:start].rstrip(" \t")), end, ""
                case "footnote_ref":
                    # The marks round it must not make it an image, a link or a definition.
                    if source.endswith("!", 0, start) and not source.endswith("\\!", 0, start):
                        yield start - 1, start, "\\!"
                    gap = "\\" if source.startswith(("(", ":"), end) else ""
                    yield start, end, self.mark(token) + gap

    def link(self, token: Token) -> str:
        return escaping.words(prose.shown(token))

    def mark(self, token: Token) -> str:
        note, number = token.meta.get("note"), token.meta.get("number")
        words = edited(note.content, self.inline(note)).replace("\n", " ") if note else ""
        if not number:
            # Left as it is, it could be taken for the mark of another entry's note.
            return f" ({words})" if note else "\\[" + escaping.words(f"^{token.meta['label']}]")
        if note:
            self.notes.append(f"{self.label(number, words, 0)} {words}")
        return self.kept(f"[^{number}]")

    def picture(self, token: Token) -> str:
        album = self.reader.album
        if not (path := album and album.path(pictures.address(token))):
            return ""
        words = escaping.words(prose.described(token)[0]).replace("]", "\\]")
        try:
            address = quote(os.fsencode(self.address(path)))
        except ValueError:
            # Windows has no relative path to another drive.
            address = path.as_uri()
        return self.kept(f"![{words}]({address})")

    def address(self, picture: Path) -> str:
        return Path(os.path.relpath(picture, self.beside.resolve())).as_posix()


def edited(text: str, edits: Iterator[Edit]) -> str:
    pieces, at = [], 0
    for start, end, new in edits:
        pieces += [text[at:start], new]
        at = end
    return "".join(pieces) + text[at:]
