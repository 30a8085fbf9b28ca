"""Writing in the player's own editor, in a draft file that outlives any mishap."""

import os
import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

from soloslinger.cli.terminal import fullscreen
from soloslinger.engine.errors import Refused
from soloslinger.engine.files import LARGEST_ENTRY, read_text
from soloslinger.journal.drafts import Draft

# Nobody opens, reads and closes a file in less time than this.
INSTANT = 1.0


def configured() -> str:
    return (os.environ.get("VISUAL") or os.environ.get("EDITOR") or "").strip()


@contextmanager
def drafting(draft: Draft, text: str = "") -> Iterator[str]:
    """Gives the edited text. The draft is deleted only once the caller has saved it."""
    draft.write(text)
    path = draft.path
    original, started = path.read_bytes(), time.monotonic()
    try:
        status = launch(draft)
        instant = time.monotonic() - started < INSTANT
        if status:
            raise Refused(f"The editor failed with status {status}.")
        if path.read_bytes() == original and instant:
            raise Refused('The editor returned at once. Make it wait, as in EDITOR="code --wait".')
        yield read_text(path, LARGEST_ENTRY)
    except (Refused, OSError) as error:
        if path.exists():
            error.add_note(f"Your draft is kept in {path}")
        raise
    draft.discard()


def launch(draft: Draft) -> int:
    try:
        command = shlex.split(configured(), posix=os.name == "posix")
        return fullscreen.with_terminal(
            lambda: subprocess.call([*command, str(draft.path.absolute())])
        )
    except (OSError, ValueError) as error:
        draft.discard()
        raise Refused(
            f'Cannot start "{configured()}": {error}. Correct $VISUAL or $EDITOR.'
        ) from None
