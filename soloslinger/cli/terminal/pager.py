"""Long output, a screen at a time."""

import os
import shutil

from soloslinger.cli.terminal import fullscreen


def show(text: str, interactive: bool) -> None:
    """The text must be printable already."""
    long = text.count("\n") >= shutil.get_terminal_size().lines - 1
    if fullscreen.window or not (interactive and long and paged(text + "\n")):
        print(text, flush=True)


def paged(text: str) -> bool:
    """Give the text to $PAGER, or else less or more. False if there is none that works."""
    import signal
    import subprocess

    usual = filter(shutil.which, () if os.environ.get("TERM") == "dumb" else ("less", "more"))
    if not (command := os.environ.get("PAGER", "").strip() or next(usual, "")):
        return False
    # less shows colour only when it is told to.
    env = os.environ | {"LESS": os.environ.get("LESS", "") + " -R"}
    # Ctrl-C is the pager's: leaving before it does would leave the terminal in its hands.
    handler = signal.signal(signal.SIGINT, lambda number, frame: None)
    try:
        done = subprocess.run(command, shell=True, input=text.encode(), env=env, check=False)
    finally:
        signal.signal(signal.SIGINT, handler)
    return done.returncode <= 0 or done.returncode == 128 + signal.SIGINT
