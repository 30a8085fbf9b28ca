"""Long output, a screen at a time."""

import os
import shutil
from contextlib import suppress


def show(text: str, interactive: bool) -> None:
    """The text must be printable already."""
    if not interactive or text.count("\n") < shutil.get_terminal_size().lines - 1:
        print(text, flush=True)
        return
    import pydoc

    # less shows colour only when it is told to.
    os.environ["LESS"] = os.environ.get("LESS", "") + " -R"
    with suppress(KeyboardInterrupt):
        pydoc.pager(text + "\n")
