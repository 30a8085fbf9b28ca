"""The player's Markdown, parsed so that it can only ever be words, emphasis and web links."""

import re
from collections.abc import Iterator
from unicodedata import bidirectional
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference, table
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from soloslinger.export.escaping import TIMES
from soloslinger.export.numbering import keep_numbers
from soloslinger.export.typography import printable

# Strict, because an e-book with one malformed address fails its check.
WEB = re.compile(
    r"https?://(?:[a-z0-9]+(?:-+[a-z0-9]+)*\.)*[a-z][a-z0-9]*(?:-+[a-z0-9]+)*(?::[0-9]{1,5})?"
    r"(?:[/?][^#\[\]]*)?(?:#[^#\[\]]*)?|mailto:[\w.+-]+@[\w.-]+",
    re.IGNORECASE | re.ASCII,
)
UNCLOSED = re.compile(r'(?<!\S)"(?=\w)')
DASH = re.compile(r"(?<=[\w\"“‘’])---?(?![->])|(?<!\S)---?(?!\S)")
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
LONGEST_ADDRESS = 2000
DEEPEST = 40


def web_reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line such as `[Ansel]: dead` is the player's words, and must not vanish as a link."""
    text = state.src[state.bMarks[start] : state.eMarks[start]]
    label = text.strip().partition("]:")[0].lower() + "]"
    used = "://" in text and state.src.lower().count(label) > 1
    return used and reference(state, start, end, silent)


def whole_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Markdown drops the cells that a row has too many of, so such a table stays as text."""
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
    """A star between digits multiplies. As emphasis it would make 234 of 2*3*4."""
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
    return made.enable(["table", "strikethrough", "smartquotes"])


PARSER = parser()
# Past its depth the parser drops words, so such prose is read again with nothing that nests.
FLAT = parser().disable(["blockquote", "list"])


def parse(prose: str) -> list[Token]:
    tokens = PARSER.parse(text := keep_numbers(printable(prose), PARSER))
    if any(token.level >= DEEPEST - 1 for token in tokens):
        tokens = FLAT.parse(printable(prose))
    for at, token in enumerate(tokens):
        if token.type.startswith("heading"):
            # The book's own headings take the first three levels.
            token.tag = "h4"
        elif token.type == "fence":
            caption = "" if LANGUAGE.fullmatch(token.info.strip()) else f"{token.info}\n"
            token.content, token.info = caption + token.content, ""
        elif token.children:
            lines = layout(token.content)
            token.children = list(tamed(token.children, LINE_ENDS[lines]))
            if lines == "verse":
                tokens[at - 1].attrs["class"] = "verse"
            if not text.isascii():
                tokens[at - 1].attrs["dir"] = direction(token.content)
    return tokens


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


def tamed(tokens: list[Token], line_end: list[Token], linked: bool = False) -> Iterator[Token]:
    """An image becomes a link. A link that does not lead to the web is written out."""
    # What closes each link that is open.
    closing: list[list[Token]] = []
    for at, token in enumerate(tokens):
        within = linked or bool(closing)
        if token.type == "image":
            opening = Token("link_open", "a", 1, attrs=token.attrs | {"href": token.attrs["src"]})
            link = [opening, *(token.children or []), Token("link_close", "a", -1)]
            yield from tamed(link, line_end, within)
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
        elif token.type == "softbreak":
            yield from line_end
        elif token.type == "text":
            # The parser curls only marks that pair, which 'em and a long speech's do not.
            text = UNCLOSED.sub("“", token.content).replace("'", "’")
            yield plain(text if within else DASH.sub("—", text))
        else:
            # An entity can spell a control code.
            token.content = printable(token.content)
            yield token


def is_web(address: str) -> bool:
    return len(address) <= LONGEST_ADDRESS and bool(WEB.fullmatch(address))


def html(prose: str) -> str:
    return str(PARSER.renderer.render(parse(prose), PARSER.options, {}))
