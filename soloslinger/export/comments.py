"""Comments, written `%%so%%` or `<!-- so -->`. They are private, so no export has them."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from soloslinger.engine import patterns
from soloslinger.journal.entry import Body

MARK = patterns.compile(r"%%|<!--|-->")
OPENING = patterns.compile(r"\\.|%%|<!--")
CLOSING = {"%%": "%%", "<!--": "-->"}
# A mark's place in the text, between two characters that no writing uses.
PLACE = patterns.compile("\ufdd0([0-9]+)\ufdd1")
MOST_READINGS = 8
# What may stand on either side of a comment with no space between.
STARTS_WORD = patterns.compile(r"""(?:\A|\s)[*_~(\["“‘]*\Z""")
ENDS_WORD = patterns.compile(r"""[*_~"]*(?:[\s.,;:!?)\]”]|\Z)""")
LINE_END = patterns.compile(r"[ \t]*(?:\r?\n|\Z)")
BLANK_LINES = patterns.compile(r"(?:[ \t]*\r?\n)*")
SPACES = patterns.compile(r"[ \t]*")
NEAR = 8
# The punctuation that the Warden put round a name or a note which was all comment.
LEFT_OVER = patterns.compile(
    r"^\*{4}:?\.$|\*{4}:? ?| ?\(\)|(?<=\(); |(?<=\w[.!?])(?: →)?\.$|(?::| →)(?=\.$)|(?<=:) →"
)

# Where a comment starts and ends, and whether it was closed.
Comment = tuple[int, int, bool]


def possible(text: str) -> bool:
    """Whether the text could hold a comment. Looking for one character is the quickest search."""
    return ("%" in text and "%%" in text) or ("<" in text and "<!--" in text)


def marks_in_code(text: str, start: int) -> set[int]:
    """The places of the marks that are in code. The parser gives none, so each carries its own."""
    if "`" not in text and "~~~" not in text:
        return set()
    from soloslinger.export.prose import PARSER

    placed = MARK.sub(lambda mark: f"{mark[0]}\ufdd0{start + mark.start()}\ufdd1", text[start:])
    tokens = (each for token in PARSER.parse(placed) for each in token.children or [token])
    code = (token.content for token in tokens if token.type in ("fence", "code_inline"))
    return {int(place) for content in code for place in PLACE.findall(content)}


def find(text: str) -> Iterator[Comment]:
    """The comments in the text. One that is never closed runs to the end, as in Obsidian."""
    in_code, readings, at = marks_in_code(text, 0), count(1), 0
    while mark := OPENING.search(text, at):
        start, at = mark.span()
        if mark[0] not in CLOSING or start in in_code:
            continue
        closing = text.find(CLOSING[mark[0]], start + 2)
        if closing >= 0:
            at = closing + len(CLOSING[mark[0]])
            yield start, at, True
            if closing in in_code:
                # A stray backtick in the comment misled the parser. To stay quick it reads the
                # rest again only so often, and after that every comment is hidden.
                in_code = marks_in_code(text, at) if next(readings) < MOST_READINGS else set()
        # A slip such as 100%% opens nothing.
        elif not (mark[0] == "%%" and text[start - 1 : start].isdigit()):
            yield start, len(text), False
            return


def cut(text: str, comments: Iterable[Comment]) -> str:
    """The text without those comments, or the spaces and lines that only they needed."""
    kept, at = [""], 0
    for start, end, _ in comments:
        if start > at:
            kept.append(text[at:start])
        at, before = max(at, end), kept[-1]
        trimmed = before.rstrip(" \t")
        starts_line = trimmed.endswith("\n") or not (trimmed or any(kept[-2:-1]))
        if starts_line and (line_end := LINE_END.match(text, at)):
            kept[-1], at = trimmed, line_end.end()
            if not trimmed or trimmed.endswith(("\n\n", "\n\r\n")):
                at = skip(BLANK_LINES, text, at)
        elif not starts_line and trimmed != before and ENDS_WORD.match(text, at):
            kept[-1] = trimmed
        elif STARTS_WORD.search("".join(kept[-2:-1])[-NEAR:] + before[-NEAR:]):
            at = skip(SPACES, text, at)
    return "".join(kept) + text[at:]


def skip(pattern: re.Pattern[str], text: str, at: int) -> int:
    found = pattern.match(text, at)
    return found.end() if found else at


def strip(text: str) -> str:
    return cut(text, find(text)) if possible(text) else text


def strip_told(told: list[str]) -> list[str]:
    """The Warden's lines without comments.

    An editor may have wrapped one over several lines, and a name may leave one open on each line
    that it is in. So the lines are read both together and apart.
    """
    text, at = "\n".join(told), 0
    comments = [comment for comment in find(text) if comment[2]]
    closings = {end - len("%%") for _, end, _ in comments}
    for line in told:
        for start, end, closed in find(line):
            if not (at + start in closings and line[start - 1 : start].strip()):
                comments.append((at + start, at + end, closed))
        at += len(line) + 1
    lines, whole = cut(text, sorted(comments)).split("\n"), set(told)
    tidied = (line if line in whole else LEFT_OVER.sub("", line).strip() for line in lines)
    return list(filter(None, tidied))


def strip_body(body: Body) -> bool:
    """Take the comments out of an entry, and say whether its prose had one that is never closed."""
    comments = list(find(body.prose))
    body.title, body.told = strip(body.title), strip_told(body.told)
    body.prose = cut(body.prose, comments)
    return not all(closed for _, _, closed in comments)
