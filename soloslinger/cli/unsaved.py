"""Handing back words that could not be saved."""

import sys
from contextlib import suppress

from soloslinger.cli.options import Options, Session
from soloslinger.engine.errors import Refused
from soloslinger.engine.words import printable


def hand_back(error: BaseException | None, texts: list[str]) -> None:
    for text in filter(str.strip, dict.fromkeys(texts)):
        note = f"Your text was not saved. Here it is:\n{text}"
        if isinstance(error, Refused | OSError):
            error.add_note(note)
        else:
            # Ctrl-C has no message to go under, and a traceback would print the text raw.
            print(printable(note), file=sys.stderr)


def empty_the_pipe(session: Session) -> None:
    """Hand back piped prose that a command failed before reading."""
    if sys.stdin and not sys.stdin.isatty() and not session.piped:
        with suppress(Refused, OSError):
            hand_back(None, [Options(session).piped_text()])
