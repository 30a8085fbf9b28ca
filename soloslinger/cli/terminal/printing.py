"""Plain output. Everything printed passes through here, so no text can steer the terminal."""

import os
import shutil
import sys
from typing import Any

import typer

from soloslinger.cli.terminal import fullscreen
from soloslinger.drawing.spans import Line
from soloslinger.engine.words import printable

WIDEST = 100
EFFECTS = ("bold", "dim", "reverse")

# Set inside `play`, where commands are typed without the program's name.
short_hints = False


def is_terminal() -> bool:
    return bool(sys.stdout and sys.stdout.isatty())


def coloured() -> bool:
    return is_terminal() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def width() -> int:
    window = fullscreen.window
    return min(window.width() if window else shutil.get_terminal_size().columns, WIDEST)


def styled(text: str, **style: Any) -> str:
    return typer.style(text, **style) if style and coloured() else text


def painted(line: Line) -> str:
    def style(words: str) -> dict[str, Any]:
        return dict((it, True) if it in EFFECTS else ("fg", it) for it in words.split())

    return "".join(styled(text, **style(words)) for text, words in line)


def wrapped(text: str, indent: int = 0, hanging: str = "") -> str:
    """The text, broken at spaces to fit a terminal. A pipe gets the lines whole."""
    if not is_terminal():
        return text
    import textwrap

    room = max(width() - indent - 1, 20)
    wrapper = textwrap.TextWrapper(room, subsequent_indent=hanging, break_on_hyphens=False)
    # The two ends of a change stay on one line.
    lines = text.replace(" → ", "\xa0→\xa0").split("\n")
    return "\n".join(map(wrapper.fill, lines)).replace("\xa0→\xa0", " → ")


def say(text: str = "", **style: Any) -> None:
    print(styled(printable(text), **style), flush=True)


def complain(error: Exception) -> None:
    message = str(error)
    if isinstance(error, OSError):
        where = f" ({error.filename})" if error.filename else ""
        message = f"{error.strerror or error}{where}. Put that right and try again."
    if short_hints:
        message = message.replace(": soloslinger ", ": ")
        message = message if fullscreen.window else wrapped(message)
    for line in (message, *getattr(error, "__notes__", [])):
        print(printable(line), file=sys.stderr)
