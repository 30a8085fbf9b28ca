"""The player's Markdown, parsed so that it can only be words, web links and their own pictures.

A book has one `Reader`, `book.reader`. Give it each entry's prose in order. Its tokens are
markdown-it's for CommonMark, tables and `~~struck~~`, without HTML or indented code, and these:

- `mark_open` and `mark_close`, inline, round a highlight.
- `footnote`, inline, where a note's mark stands. `meta["number"]` counts through the book.
  `meta["blocks"]` is the note, as block tokens with no footnote in them, or None if an earlier
  mark had the same note.
- `picture`, inline. `meta["picture"]` is a `pictures.Picture`, `meta["width"]` is how many pixels
  wide to show it if there is room, and `content` describes it, or is empty.
- A callout is a `blockquote_open` whose `class` is `callout`. Its first paragraph has the class
  `callout-title`, and is in bold.

A `[[link|alias]]` arrives as text, and a block id not at all.
"""

import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any
from unicodedata import bidirectional
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference, table
from markdown_it.rules_core import StateCore, smartquotes, text_join
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from soloslinger.export import footnotes
from soloslinger.export.escaping import TIMES
from soloslinger.export.numbering import keep_numbers
from soloslinger.export.pictures import Album, Picture
from soloslinger.export.typography import printable
from soloslinger.journal import obsidian, pictures

# Each footnote's blocks, by its number.
Notes = dict[int, list[Token]]

# Strict, because an e-book with one malformed address fails its check.
WEB = re.compile(
    r"https?://(?:[a-z0-9]+(?:-+[a-z0-9]+)*\.)*[a-z][a-z0-9]*(?:-+[a-z0-9]+)*(?::[0-9]{1,5})?"
    r"(?:[/?][^#\[\]]*)?(?:#[^#\[\]]*)?|mailto:[\w.+-]+@[\w.-]+",
    re.IGNORECASE | re.ASCII,
)
UNCLOSED = re.compile(r'(?<!\S)"(?=\w)')
# A bare address is matched whole, so that its hyphens are left alone.
DASH = re.compile(r"(\b(?:https?://|www\.)\S+)|(?<=[\w\"“‘’])---?(?![->])|(?<!\S)---?(?!\S)")
# A long line that stops in mid-sentence was broken by an editor, and not by the writer.
WRAPPED = re.compile(r"^.{59,}[\w,;]\n", re.MULTILINE)
BAR = re.compile(r"(?<!\\)\|")
LONG_LINE = re.compile(r"^.{71}", re.MULTILINE)
LINE_ENDS = {
    "wrapped": [Token("softbreak", "br", 0)],
    "verse": [Token("hardbreak", "br", 0)],
    "paragraphs": [Token("hardbreak", "br", 0), Token("text", "", 0, content="\u2003\u2004")],
}
LANGUAGE = re.compile(r"(?:[a-z][a-z0-9+#-]*)?")
SIZE = re.compile(r"(?:\A|\|)([1-9][0-9]{0,4})(?:x[0-9]+)?\Z")
LONGEST_ADDRESS = 2000
DEEPEST = 40


def web_reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The rule for link definitions, which leaves a line such as `[Ansel]: dead` as words."""
    text = state.src[state.bMarks[start] : state.eMarks[start]]
    label = text.strip().partition("]:")[0].lower() + "]"
    used = "://" in text and state.src.lower().count(label) > 1
    return used and reference(state, start, end, silent)


def whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The rule for tables, which leaves one as text if Markdown would drop any of its cells."""
    first = len(state.tokens)
    if not table(state, start, end, silent):
        return False
    rows = [] if silent else state.getLines(start, state.line, 0, False).split("\n")
    widths = [len(BAR.split(row.strip().removeprefix("|").removesuffix("|"))) for row in rows]
    if widths and max(widths) > widths[0]:
        del state.tokens[first:]
        state.line = start
        return False
    return True


def times(state: StateInline, silent: bool) -> bool:
    """The rule for a star between digits, which as emphasis would make 234 of 2*3*4."""
    if not TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def parser() -> MarkdownIt:
    # An indented paragraph is a writer's habit, not code.
    options = {"html": False, "typographer": True, "maxNesting": DEEPEST}
    made = MarkdownIt("commonmark", options).disable("code")
    made.block.ruler.at("reference", web_reference)
    made.block.ruler.at("table", whole_table, {"alt": ["paragraph", "reference"]})
    made.inline.ruler.before("emphasis", "times", times)
    return made.use(obsidian.plugin).enable(["table", "strikethrough", "smartquotes"])


PARSER = parser()
# Past its depth the parser drops words, so such prose is read again with nothing that nests.
FLAT = parser().disable(["blockquote", "list", "footnote_def"])


def read(text: str, numbers: Iterator[int]) -> list[Token]:
    """The parser's own tokens, with the footnotes numbered."""
    env: dict[str, Any] = {}
    tokens = PARSER.parse(text, env)
    if any(token.level >= DEEPEST - 1 for token in tokens):
        env.clear()
        tokens = FLAT.parse(text, env)
    if "footnotes" in env:
        # The plugin keeps a `^[note]` aside, where the parser's last steps do not reach it.
        for note in env["footnotes"]["list"].values():
            words = Token("inline", "", 0, content=note.get("content", ""))
            words.children = note.get("tokens", [])
            smartquotes(state := StateCore("", PARSER, env, [words]))
            text_join(state)
            note["tokens"] = words.children
        footnotes.number(tokens, env, numbers)
    return tokens


class Reader:
    """The prose of one book. Without the campaign's folder, it has no pictures."""

    def __init__(self, folder: Path | None = None, notices: list[str] | None = None) -> None:
        self.album = Album(folder, [] if notices is None else notices) if folder else None
        self.numbers = count(1)

    @property
    def pictures(self) -> list[Picture]:
        """The pictures that the prose has shown so far."""
        return self.album.pictures if self.album else []

    def parse(self, prose: str) -> list[Token]:
        text = keep_numbers(printable(prose), PARSER)
        tokens, notes = footnotes.lift(read(text, self.numbers))
        notes = {number: self.blocks(note, {}, text.isascii()) for number, note in notes.items()}
        return self.blocks(tokens, notes, text.isascii())

    def blocks(self, tokens: list[Token], notes: Notes, latin: bool) -> list[Token]:
        empty: set[int] = set()
        for at, token in enumerate(tokens):
            if token.type.startswith("heading"):
                # The book's own headings take the first three levels.
                token.tag = "h4"
            elif token.type == "fence":
                caption = "" if LANGUAGE.fullmatch(token.info.strip()) else f"{token.info}\n"
                token.content, token.info = caption + token.content, ""
            elif token.children:
                lines, opening = layout(token.content), tokens[at - 1]
                words = list(self.inline(token.children, notes))
                token.children = list(safe_tokens(words, LINE_ENDS[lines]))
                if "marker" in token.meta:
                    token.children.insert(0, Token("strong_open", "strong", 1))
                    token.children.append(Token("strong_close", "strong", -1))
                elif not words and opening.type == "paragraph_open":
                    empty |= {at - 1, at, at + 1}
                elif lines == "verse" and any(word.type == "softbreak" for word in words):
                    opening.attrs["class"] = "verse"
                if not latin:
                    opening.attrs["dir"] = direction(token.content)
        return [token for at, token in enumerate(tokens) if at not in empty]

    def inline(self, tokens: list[Token], notes: Notes) -> Iterator[Token]:
        """The tokens, with Obsidian's turned into those of a book."""
        for at, token in enumerate(tokens):
            # A picture has a line to itself already, and a block id takes none.
            if token.type == "softbreak" and any(map(self.apart, tokens[max(at - 1, 0) : at + 2])):
                continue
            match token.type:
                case "image" | "embed" if picture := self.picture(token):
                    yield picture
                case "image":
                    yield token.copy(children=list(self.inline(token.children or [], {})))
                case "wikilink" | "embed":
                    yield plain(shown(token))
                case "footnote_ref" if "number" in token.meta:
                    number = token.meta["number"]
                    note = notes[number] if token.meta["first"] else None
                    yield Token("footnote", "", 0, meta={"number": number, "blocks": note})
                case "footnote_ref" if "note" in token.meta:
                    words = self.inline(token.meta["note"].children, {})
                    yield from (plain(" ("), *words, plain(")"))
                case "footnote_ref":
                    yield plain(f"[^{token.meta['label']}]")
                case other if other != "block_id":
                    yield token

    def apart(self, token: Token) -> bool:
        return token.type == "block_id" or bool(self.picture(token))

    def picture(self, token: Token) -> Token | None:
        if token.type not in ("image", "embed") or not self.album:
            return None
        if not (picture := self.album.picture(pictures.address(token))):
            return None
        words, width = described(token)
        meta = {"picture": picture, "width": width or picture.width}
        return Token("picture", "img", 0, content=words, meta=meta)


def described(picture: Token) -> tuple[str, int]:
    """An image's or an embed's description, and the width that `|300` after it asks for."""
    words = picture.meta.get("alias", picture.content)
    size = SIZE.search(words)
    return (words[: size.start()], int(size[1])) if size else (words, 0)


def shown(link: Token) -> str:
    """The words for a wikilink, or for an embed that the book cannot show."""
    if link.type == "embed" and link.meta["alias"]:
        return described(link)[0] or str(link.meta["target"])
    return link.content


def layout(paragraph: str) -> str:
    """What the line breaks in a paragraph are there for."""
    if "\n" not in paragraph or WRAPPED.search(paragraph):
        return "wrapped"
    return "paragraphs" if LONG_LINE.search(paragraph) else "verse"


def direction(text: str) -> str:
    """The direction of the text, as a browser decides it: by the first letter that has one."""
    first = next((way for way in map(bidirectional, text) if way in ("L", "R", "AL")), "L")
    return "ltr" if first == "L" else "rtl"


def plain(text: str) -> Token:
    return Token("text", "", 0, content=printable(text))


def safe_tokens(
    tokens: list[Token], line_end: list[Token], linked: bool = False
) -> Iterator[Token]:
    """The tokens, with outside images as links, and links that are not to the web as text."""
    # What closes each link that is open.
    closing: list[list[Token]] = []
    for at, token in enumerate(tokens):
        within = linked or bool(closing)
        if token.type == "image":
            opening = Token("link_open", "a", 1, attrs=token.attrs | {"href": token.attrs["src"]})
            link = [opening, *(token.children or []), Token("link_close", "a", -1)]
            yield from safe_tokens(link, line_end, within)
        elif token.type == "link_open":
            address, title = str(token.attrs["href"]), str(token.attrs.get("title", ""))
            live, bare = not within and is_web(address), tokens[at + 1].type == "link_close"
            named = bare or token.markup == "autolink"
            aside = ", ".join(filter(None, ("" if live or named else unquote(address), title)))
            closing.append([Token("link_close", "a", -1)] if live else [])
            if aside:
                closing[-1].append(plain(f" ({aside})"))
            if live:
                yield Token("link_open", "a", 1, attrs={"href": address})
            if bare:
                yield plain(unquote(address))
        elif token.type == "link_close":
            yield from closing.pop()
        elif token.type == "footnote" and closing:
            # Its mark is a link too, and one link cannot hold another.
            closing[0].append(token)
        elif token.type == "softbreak":
            yield from line_end
        elif token.type in ("text", "text_special"):
            # The parser curls only marks that pair, which 'em and a long speech's do not.
            text = UNCLOSED.sub("“", token.content).replace("'", "’")
            yield plain(text if within else DASH.sub(lambda found: found[1] or "—", text))
        else:
            # An entity can spell a control code.
            token.content = printable(token.content)
            yield token


def is_web(address: str) -> bool:
    return len(address) <= LONGEST_ADDRESS and bool(WEB.fullmatch(address))
