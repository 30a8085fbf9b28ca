"""Plain text on its way into a book: printable, on one line, with a printer's quotation marks."""

from soloslinger.engine import patterns

# What a terminal would obey, XML would refuse or UTF-8 cannot hold.
UNPRINTABLE = patterns.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
QUOTED = patterns.compile(r"""(?<![^\s(*])(?:"([^"]*)"|'([^']*)'(?!\w))""")


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return UNPRINTABLE.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def line(text: str) -> str:
    return " ".join(printable(text).split())


def typeset(text: str) -> str:
    """A title or a name, on one line and with a printer's quotation marks."""
    curled = QUOTED.sub(lambda q: f"‘{q[2]}’" if q[1] is None else f"“{q[1]}”", line(text))
    return curled.replace("'", "’")
