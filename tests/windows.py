"""What the tests need in order to run on Windows."""

import sys
from contextlib import nullcontext, suppress
from pathlib import Path

import pytest

WINDOWS = sys.platform == "win32"


def lacks(what):
    """Marks a test that is about something which Windows does not have."""
    return pytest.mark.skipif(WINDOWS, reason=f"Windows has no {what}")


def symlink(path, target):
    """Make a symbolic link, or skip the test where none can be made."""
    with suppress(OSError) if WINDOWS else nullcontext():
        path.symlink_to(target, (path.parent / target).is_dir())
    if not path.is_symlink():
        pytest.skip("Windows makes symbolic links only in Developer Mode, and Wine never")


def adapt():
    """Make the tests' text files UTF-8 with LF. test_layers.py keeps the product from this."""
    read_text, write_text = Path.read_text, Path.write_text

    def read(path, encoding="utf-8", *more, **named):
        return read_text(path, encoding, *more, **named)

    def write(path, text, encoding="utf-8", errors=None, newline="\n"):
        return write_text(path, text, encoding, errors, newline)

    Path.read_text, Path.write_text = read, write
    # As the program does when it starts. Textual passes what a test prints on to these.
    for stream in (sys.__stdout__, sys.__stderr__):
        stream.reconfigure(encoding="utf-8")
