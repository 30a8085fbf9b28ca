"""The play screen at a real pseudo-terminal."""

import signal
import sys

import pytest
from terminal import Terminal

from soloslinger.journal import drafts

READY, CTRL_Q = "Travel", "\x11"
LEAVES_FULL_SCREEN, SHOWS_CURSOR = "\x1b[?1049l", "\x1b[?25h"


def test_the_bare_command_makes_a_gunslinger_plays_and_leaves_the_terminal_sane(shell):
    player = Terminal()
    player.answer("How will you begin?")
    player.answer(READY, "It begins.")
    player.press("2 words", CTRL_Q)
    player.see(LEAVES_FULL_SCREEN)
    player.see(SHOWS_CURSOR)
    assert player.status() == 0
    assert shell.entries[0].read_text().endswith("\nIt begins.\n")


@pytest.mark.parametrize("how", ["window", "signal", "key"])
def test_however_it_is_closed_the_words_are_kept(cli, how):
    player = Terminal("play")
    player.press(READY, "\x1b[200~One.\r\rHalf a thought\x1b[201~")
    player.see("thought")
    if how == "window":
        player.child.ptyproc.fileobj.close()
        player.child.wait()
    else:
        player.child.kill(signal.SIGTERM) if how == "signal" else player.child.send(CTRL_Q)
        player.see(LEAVES_FULL_SCREEN)
        assert player.status() == 0
    assert [draft.read() for draft in drafts.waiting(cli.folder)] == ["One.\n\nHalf a thought"]


def test_the_editor_has_the_terminal_and_gives_it_back(cli, monkeypatch, tmp_path):
    script = tmp_path / "editor.py"
    script.write_text("import sys; open(sys.argv[1], 'w').write(input('Your line: '))")
    monkeypatch.setenv("EDITOR", f"{sys.executable} {script}")
    player = Terminal("play")
    player.answer(READY, "edit")
    player.answer("Your line: ", "From the editor.")
    player.press("Rewrote entry 1", CTRL_Q)
    assert player.status() == 0
    assert cli.entries[0].read_text().endswith("\nFrom the editor.\n")


def test_a_dumb_terminal_gets_the_line_loop(cli):
    player = Terminal("play", term="dumb")
    player.answer("Type a number or letter", "quit")
    player.see("Everything is saved.")
    assert player.status() == 0
