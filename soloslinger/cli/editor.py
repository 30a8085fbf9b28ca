"""Writing in the player's own editor, in a draft file that outlives any mishap."""

import os
import shlex
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import LARGEST_ENTRY, inside, read_text
from soloslinger.journal import disk

# Nobody opens, reads and closes a file in less time than this.
INSTANT = 1.0


def configured() -> str:
    return (os.environ.get("VISUAL") or os.environ.get("EDITOR") or "").strip()


@contextmanager
def drafting(folder: Path, text: str = "") -> Iterator[str]:
    """Gives the edited text. The draft is deleted only once the caller has saved it."""
    name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(2).hex()}.md"
    draft, original = inside(folder / "drafts") / name, text.encode(errors="surrogateescape")
    disk.write(draft, original)
    started = time.monotonic()
    try:
        status = launch(draft)
        instant = time.monotonic() - started < INSTANT
        if status:
            raise Refused(f"The editor failed with status {status}.")
        if draft.read_bytes() == original and instant:
            raise Refused('The editor returned at once. Make it wait, as in EDITOR="code --wait".')
        yield read_text(draft, LARGEST_ENTRY)
    except (Refused, OSError) as error:
        if draft.exists():
            error.add_note(f"Your draft is kept in {draft}")
        raise
    discard(draft)


def launch(draft: Path) -> int:
    try:
        command = shlex.split(configured(), posix=os.name == "posix")
        return subprocess.call([*command, str(draft.absolute())])
    except (OSError, ValueError) as error:
        discard(draft)
        raise Refused(
            f'Cannot start "{configured()}": {error}. Correct $VISUAL or $EDITOR.'
        ) from None


def discard(draft: Path) -> None:
    draft.unlink()
    with suppress(OSError):
        draft.parent.rmdir()
