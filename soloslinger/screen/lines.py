"""Styled text, wrapped and turned into the strips that a widget draws."""

from collections.abc import Iterable
from io import StringIO

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from soloslinger.drawing.spans import Line
from soloslinger.engine.words import printable

CONSOLE = Console(file=StringIO())
INDENT = "  "
# The two ends of a change stay on one line. Rich would break at a no-break space.
ARROW, TIED_ARROW = " → ", "\ue000→\ue000"


def text(line: Line) -> Text:
    return Text.assemble(*((printable(words), style) for words, style in line))


def wrap(words: Text, width: int) -> list[Text]:
    words = words.copy()
    if words.cell_len <= width and words.plain.isprintable():
        words.rstrip()
        return [words]
    words.plain = words.plain.replace(ARROW, TIED_ARROW)
    lines = list(words.wrap(CONSOLE, max(width, 1), overflow="fold", tab_size=4))
    for line in lines:
        line.plain = line.plain.replace(TIED_ARROW, ARROW)
        line.rstrip()
    return lines


def hang(words: Text, width: int) -> list[Text]:
    """A paragraph with its later lines set in."""
    first, *rest = wrap(words, width if words.cell_len <= width else width - len(INDENT))
    return [first, *(Text.assemble(INDENT, line) for line in rest)]


def cut(words: Text, width: int) -> Text:
    """The text on one line, ending in … if it is too long."""
    line = Text(" ").join(words.split())
    line.truncate(max(width, 1), overflow="ellipsis")
    return line


def flow(items: Iterable[Text], width: int, gap: str = "  ") -> list[Text]:
    """The items across as few lines as will hold them, with none split."""
    lines: list[Text] = []
    for item in items:
        if lines and lines[-1].cell_len + len(gap) + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], gap, item)
        else:
            lines += wrap(item, width) if item.cell_len > width else [item]
    return lines


def spans(line: Line) -> Strip:
    """A line of printable spans, without the cost of making it a Text."""
    return Strip(Segment(words, CONSOLE.get_style(ink, default=Style())) for words, ink in line)


def strip(line: Text) -> Strip:
    # Textual's filters need every segment to have a style.
    return Strip(Segment.apply_style(Text.assemble(line).render(CONSOLE), Style()))
