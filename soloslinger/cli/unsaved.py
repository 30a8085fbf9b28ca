"""Handing back words that could not be saved."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from soloslinger.cli.options import Options
from soloslinger.cli.terminal import screen
from soloslinger.engine.errors import Refused


def hand_back(error: BaseException, texts: list[str]) -> None:
    for text in filter(str.strip, dict.fromkeys(texts)):
        note = f"Your text was not saved. Here it is:\n{text}"
        if isinstance(error, Refused | OSError):
            error.add_note(note)
        else:
            # Ctrl-C has no message to go under, and a traceback would print the text raw.
            print(screen.printable(note), file=sys.stderr)


@contextmanager
def still_in_pipe(options: Options) -> Iterator[None]:
    """Hand back the prose of `-m -` if there is a failure before it has been read."""
    try:
        yield
    except Exception as error:
        if options.note == "-" and sys.stdin and not sys.stdin.isatty():
            with suppress(Refused, OSError):
                hand_back(error, [options.piped_text()])
        raise
