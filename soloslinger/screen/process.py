"""The screen's process: however it ends, the words are on disk and the commit is made."""

import gc
import os
import signal
import sys
from contextlib import redirect_stderr, redirect_stdout

from soloslinger.screen.app import Play
from soloslinger.screen.seam import Commands

# Seconds for which the odds or the word count can hold up a command, each time it uses the disk.
SWITCH_EVERY = 0.0002
# A single command hardly collects garbage at all. A long sitting must, in short pauses.
COLLECT_EVERY = 10_000, 2, 10


def play(commands: Commands) -> tuple[int, list[str]]:
    """Gives the exit status, and whatever could not be shown before the screen closed."""
    app = Play(commands)
    sys.setswitchinterval(SWITCH_EVERY)
    gc.freeze()
    gc.set_threshold(*COLLECT_EVERY)

    def stop(number: int, frame: object) -> None:
        if number != signal.SIGTERM:
            # The terminal has gone, and writing to it would fail.
            for stream in (1, 2):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        app.soon(app.exit)

    for name in {"SIGHUP", "SIGTERM"}.intersection(dir(signal)):
        signal.signal(getattr(signal, name), stop)
    # A command that outlives the screen would otherwise leave the screen's streams in place.
    with redirect_stdout(sys.stdout), redirect_stderr(sys.stderr):
        try:
            app.run()
        finally:
            app.finish()
    return app.return_code or 0, list(filter(None, app.jobs.unseen))
