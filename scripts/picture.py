"""Play a few turns in a real terminal, and save its screen as docs/play.svg. Needs tmux."""

import os
import subprocess
import sys
import tempfile
import time
from io import StringIO
from pathlib import Path

from rich.console import Console
from rich.terminal_theme import TerminalTheme
from rich.text import Text

PICTURE = Path(__file__).parent.parent / "docs/play.svg"
COLUMNS, ROWS = 124, 34
GAME = [sys.executable, "-m", "soloslinger"]
NEW = ["new", "Dust Road", "--yes", "--seed", "4", "--name", "Ida Flint", "--pronouns", "she/her"]
SEED = "3"
TYPED = [
    "Will the old woman lend me her mule?",
    "In the feet. She laughed until she coughed, and I started walking.",
]
COLOURS = [(30, 25, 21), (224, 108, 80), (150, 180, 110), (226, 184, 100), (120, 160, 200)]
COLOURS += [(205, 140, 185), (120, 190, 180), (236, 226, 208)]
GREY = (140, 130, 118)
FRAME = """\
<svg xmlns="http://www.w3.org/2000/svg" width="880" viewBox="0 0 {width} {height}">
<style>
text {{ font: {char_height}px Menlo, Consolas, "DejaVu Sans Mono", monospace; }}
{styles}
</style>
<defs>{lines}</defs>
{chrome}
<g transform="translate({terminal_x}, {terminal_y})">{backgrounds}{matrix}</g>
</svg>
"""


def screen(folder):
    def tmux(*args):
        command = ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/socket", *args]
        env = os.environ | {"XDG_CONFIG_HOME": folder}
        return subprocess.run(
            command, cwd=folder, env=env, check=True, capture_output=True, text=True
        )

    subprocess.run([*GAME, *NEW], cwd=folder, check=True, capture_output=True)
    tmux("new-session", "-d", f"-x{COLUMNS}", f"-y{ROWS}", *GAME, "play", "--seed", SEED)
    try:
        for line in TYPED:
            time.sleep(1.5)
            tmux("send-keys", line, "Enter")
        time.sleep(1.5)
        return tmux("capture-pane", "-e", "-p").stdout
    finally:
        tmux("kill-server")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        shown = screen(scratch)
    console = Console(record=True, width=COLUMNS, file=StringIO(), force_terminal=True)
    console.print(Text.from_ansi(shown.strip("\n")))
    theme = TerminalTheme(COLOURS[0], COLOURS[-1], COLOURS, [GREY, *COLOURS[1:]])
    console.save_svg(str(PICTURE), title="", theme=theme, code_format=FRAME, unique_id="play")
    print(console.file.getvalue())
