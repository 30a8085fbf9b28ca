"""Text in a Markdown file, escaped so that a viewer shows it and does nothing else."""

import re

from soloslinger.export.lettering import line, printable

MARKUP = re.compile(r"[\\`*_\[<$~#|]|&(?=#?\w+;)")
BLOCK_MARK = re.compile(r"(?=[-+>=])|[0-9]+(?=[.)](?: |$))")
# Most text has nothing to escape, and deleting these bytes shows it sooner than a search.
# The three high bytes that are kept begin the characters that `printable` replaces.
HARMLESS = bytes({*range(32, 256)} - {*b"\\`*_[]<$~#|&\x7f\xc2\xed\xef"})


def marks(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass").translate(None, HARMLESS)


def words(text: str) -> str:
    """A title or a name, in which nothing is Markdown."""
    if not marks(text):
        return " ".join(text.split())
    return MARKUP.sub(lambda mark: "&lt;" if mark[0] == "<" else f"\\{mark[0]}", line(text))


def told(text: str) -> str:
    """A paragraph of the Warden's, in which only bold is."""
    bold, odd = divmod(text.count("**"), 2)
    if marks(text) != b"****" * bold:
        text = words(text) if odd else words(text).replace(r"\*\*", "**")
    start = BLOCK_MARK.match(text)
    return f"{start[0]}\\{text[start.end() :]}" if start else text


def prose(text: str) -> str:
    """The player's Markdown, as it was typed unless it could do harm."""
    if not marks(text).strip(b"\n*_"):
        return text.strip("\n")
    from soloslinger.export.disarming import disarm

    return disarm(printable(text).strip("\n"))
