"""The player's Markdown, parsed so that it can only ever be words, emphasis and web links."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.token import Token

from soloslinger.export.lettering import printable

# Strict, because an e-book with one malformed address fails its check.
WEB = re.compile(
    r"https?://(?:[a-z0-9]+(?:-+[a-z0-9]+)*\.)*[a-z][a-z0-9]*(?:-+[a-z0-9]+)*(?::[0-9]{1,5})?"
    r"(?:[/?][^#\[\]]*)?(?:#[^#\[\]]*)?|mailto:[\w.+-]+@[\w.-]+",
    re.IGNORECASE | re.ASCII,
)
UNCLOSED = re.compile(r'(?<!\S)"(?=\w)')
LONGEST_ADDRESS = 2000
DEEPEST = 40


def web_reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line such as `[Ansel]: dead` is the player's words, and must not vanish as a link."""
    text = state.src[state.bMarks[start] : state.eMarks[start]]
    return "://" in text and reference(state, start, end, silent)


def parser() -> MarkdownIt:
    # An indented paragraph is a writer's habit, not code.
    options = {"html": False, "typographer": True, "maxNesting": DEEPEST}
    made = MarkdownIt("commonmark", options).disable("code")
    made.block.ruler.at("reference", web_reference)
    return made.enable(["table", "strikethrough", "smartquotes"])


PARSER = parser()
# Past its depth the parser drops words, so such prose is read again with nothing that nests.
FLAT = parser().disable(["blockquote", "list"])


def parse(prose: str) -> list[Token]:
    tokens = PARSER.parse(text := printable(prose))
    if any(token.level >= DEEPEST - 1 for token in tokens):
        tokens = FLAT.parse(text)
    for token in tokens:
        if token.type.startswith("heading"):
            # The book's own headings take the first three levels.
            token.tag = "h4"
        token.info = "" if token.type == "fence" else token.info
        token.children = token.children and list(tamed(token.children))
    return tokens


def tamed(tokens: list[Token], linked: bool = False) -> Iterator[Token]:
    """An image becomes a link. A link is only its words, unless it leads to the web."""
    kept: list[bool] = []
    for token in tokens:
        within = linked or any(kept)
        if token.type == "image":
            address = str(token.attrs["src"])
            opening = Token("link_open", "a", 1, attrs={"href": address})
            words = token.children or [Token("text", "", 0, content=address)]
            yield from tamed([opening, *words, Token("link_close", "a", -1)], within)
        elif token.type == "link_open":
            address = str(token.attrs["href"])
            kept.append(not within and is_web(address))
            token.attrs = {"href": address}
            yield from [token] * kept[-1]
        elif token.type == "link_close":
            yield from [token] * kept.pop()
        else:
            # An entity can spell a control code.
            token.content = printable(token.content)
            if token.type == "text":
                # The parser curls only marks that pair, which 'em and a long speech's do not.
                token.content = UNCLOSED.sub("“", token.content).replace("'", "’")
            yield token


def is_web(address: str) -> bool:
    return len(address) <= LONGEST_ADDRESS and bool(WEB.fullmatch(address))


def html(prose: str) -> str:
    return str(PARSER.renderer.render(parse(prose), PARSER.options, {}))
