"""A player at a real pseudo-terminal."""

import os

import pexpect
import pytest
from harness import COMMAND
from windows import WINDOWS

ENTER, DOWN, CTRL_C, ALT_ENTER = "\r", "\x1b[B", "\x03", "\x1b\r"


class Terminal:
    def __init__(self, *args, term="xterm"):
        if WINDOWS:
            pytest.skip("Windows has no pseudo-terminal that pexpect can use")
        env = os.environ | {"TERM": term, "NO_COLOR": "1", "PROMPT_TOOLKIT_NO_CPR": "1"}
        self.child = pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], *args], env=env, encoding="utf-8", dimensions=(40, 80)
        )

    def see(self, *texts):
        """Wait for one of the texts, and say which it was."""
        return texts[self.child.expect_exact(list(texts), timeout=60)]

    def answer(self, question, keys=""):
        self.see(question)
        self.child.send(keys + ENTER)

    def press(self, question, key):
        self.see(question)
        self.child.send(key)

    def hang_up(self, typed):
        """Close the window, once the last of those words is on the screen."""
        self.child.send(typed)
        self.see(typed.split()[-1])
        self.child.close()

    def status(self):
        self.child.expect(pexpect.EOF, timeout=60)
        self.child.close()
        return self.child.exitstatus
