"""The play screen at a pseudo-terminal: its first frame, a key's result, and its memory."""

import os
import shutil
import statistics
import subprocess
import sys
import time
from pathlib import Path

import pexpect
from timing import arguments, journal, table, workplace

# Long enough for the commit to be made between turns, as it is when a person plays.
PAUSE = 1.0


def with_git(source: Path, folder: Path) -> None:
    shutil.copytree(source, folder)
    settings = folder / "campaign.toml"
    settings.write_text(settings.read_text().replace("git = false", "git = true"))
    identity = (["config", "user.name", "Player"], ["config", "user.email", "player@example.com"])
    for args in (["init"], ["config", "gc.auto", "0"], *identity, ["add", "."], ["commit", "-mA"]):
        subprocess.run(["git", "-C", folder, *args], check=True, capture_output=True)


def megabytes(pid: int) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) // 1024


def measure(folder: Path, turns: int, pause: float) -> list[str]:
    env = os.environ | {"TERM": "xterm", "XDG_CONFIG_HOME": str(folder.parent)}
    command = ["-m", "soloslinger", "play", "-C", str(folder)]
    started = time.perf_counter()
    game = pexpect.spawn(sys.executable, command, env=env, dimensions=(40, 120), timeout=120)
    game.delaybeforesend = None
    game.expect_exact("Undo")
    first, times, memory = time.perf_counter() - started, [], []
    for turn in range(turns):
        game.send(f"Is it mile{turn}x?")
        game.expect_exact("asks the oracle")
        game.expect(pexpect.TIMEOUT, timeout=pause)
        game.expect(r"(?s).*")
        started = time.perf_counter()
        game.send("\r")
        game.expect_exact(f"mile{turn}x")
        times.append(time.perf_counter() - started)
        memory += [megabytes(game.pid)] if turn in (turns // 5, turns - 1) else []
    game.send("\x11")
    game.expect(pexpect.EOF)
    seconds = (first, statistics.median(times), statistics.quantiles(times, n=20)[-1])
    return [*(f"{each * 1000:.0f}" for each in seconds), *map(str, memory)]


def main():
    parser = arguments(__doc__, [10, 1000, 10000])
    parser.add_argument("--pause", type=float, default=PAUSE, help="seconds between turns")
    chosen, rows = parser.parse_args(), {}
    with workplace(chosen.keep) as root:
        for size in chosen.sizes:
            with workplace(None) as scratch:
                with_git(journal(root, size) / "campaign", folder := scratch / "campaign")
                rows[f"{size:,}"] = measure(folder, chosen.runs, chosen.pause)
    heads = ["First frame, ms", "Key to result, median", "95th", "MB, early", "MB, at the end"]
    print(table(["Entries", *heads], rows))


if __name__ == "__main__":
    main()
