"""The play screen at a pseudo-terminal: its first frame, a key's result, and its memory."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from functools import partial
from itertools import cycle
from pathlib import Path

import pexpect
from timing import arguments, in_turn, journal, once, table, with_git, workplace

# Seconds between turns. It is so short that many keys arrive during a commit.
PAUSE = 0.25
# The real screen, which rings the bell once what came of a command, or its question, is drawn.
RINGING = """
from soloslinger import __main__
import gc; gc.set_threshold(200_000)
from soloslinger.cli.loop import onscreen; onscreen.draw_at_once()
from soloslinger.screen.app import Play

def ringing(method):
    def ring(app, *args):
        method(app, *args)
        app.call_after_refresh(app._driver.write, "\\a%s\\a" % keys(app))
    return ring

def keys(app):
    rows = app.standing.offers if app.standing and not app.asking.question else []
    ready = [row.key for row in rows if not row.barred]
    rides = [row.key for row in rows if row.key in ready and "ide for" in row.label]
    return "?" if app.asking.question else " ".join(rides + ready)

Play.finished, Play.requested = ringing(Play.finished), ringing(Play.requested)
__main__.main()
"""
BELL = re.compile(rb"\a([\w? ]*)\a")
TURNS = ("offer", "question", "offer", "offer", "card")


def megabytes(pid: int) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(pid)])) // 1024


def processor_seconds(pid: int) -> float:
    """Without git's. It is read from Linux's /proc."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


def launch(folder: Path, *program: str) -> pexpect.spawn:
    env = os.environ | {"TERM": "xterm", "XDG_CONFIG_HOME": str(folder.parent)}
    # Without -P, a run from the checkout would time that, and not the installed copy.
    command = ["-P", *program, "play", "--seed", "1", "--yes", "-C", str(folder)]
    game = pexpect.spawn(sys.executable, command, env=env, dimensions=(40, 120), timeout=60)
    game.delaybeforesend = game.delayafterread = None
    return game


def leave(game: pexpect.spawn) -> None:
    game.send("\x11")
    game.expect(pexpect.EOF, timeout=600)


def first_frame(folder: Path) -> list[float]:
    started = time.perf_counter()
    game = launch(folder, "-m", "soloslinger")
    game.expect_exact("Undo")
    seconds = time.perf_counter() - started
    leave(game)
    return [seconds]


def play(folder: Path, turns: int, pause: float) -> tuple[list[float], list[float], dict[int, int]]:
    """Each turn's seconds by the clock and of the processor, and the memory at each hundredth."""
    game, times, used, memory = launch(folder, "-c", RINGING), [], [], {}
    # One for opening the campaign, and one for looking for drafts.
    for _ in range(2):
        game.expect(BELL)
    for turn, kind in zip(range(1, turns + 1), cycle(TURNS)):
        keys = game.match[1].decode().split()
        if keys != ["?"]:
            other = "card" if kind == "card" else "Is it far?"
            game.send(keys[turn % min(len(keys), 2)] if keys and kind == "offer" else other)
        while pause and game.expect([BELL, pexpect.TIMEOUT], timeout=pause) == 0:
            pass
        before, started = processor_seconds(game.pid), time.perf_counter()
        game.send("\r")
        game.expect(BELL)
        times.append(time.perf_counter() - started)
        used.append(processor_seconds(game.pid) - before)
        if turn % 100 == 0:
            memory[turn] = megabytes(game.pid)
    leave(game)
    return times, used, memory


def middle_and_95th(values: list[float]) -> tuple[float, float]:
    return statistics.median(values), statistics.quantiles(values, n=20)[-1]


def main():
    parser = arguments(__doc__, [1000, 10000])
    parser.set_defaults(runs=200)
    parser.add_argument("--pause", type=float, default=PAUSE, help="seconds between turns")
    parser.add_argument("--long", type=int, default=1000, help="turns over which to watch memory")
    parser.add_argument("--jrnl", default="jrnl", help="the jrnl command")
    chosen, rows = parser.parse_args(), {}
    with workplace(chosen.keep) as root, workplace(None) as scratch:
        thousand = journal(root, 1000)
        add = [chosen.jrnl, "--config-file", str(thousand / "jrnl.yaml"), "word"]
        for size in chosen.sizes:
            with_git(journal(root, size) / "campaign", folder := scratch / str(size))
            jobs = {"ours": partial(first_frame, folder), "add": partial(once, add, thousand)}
            got = in_turn(jobs, 3)
            times, used, _ = play(folder, chosen.runs, chosen.pause)
            seconds = [*middle_and_95th(times), *middle_and_95th(used)]
            rows[f"{size:,}"] = [f"{got['ours'][0] / got['add'][0]:.1f}"]
            rows[f"{size:,}"] += [f"{each * 1000:.0f}" for each in seconds]
        heads = ["First frame", "Key to result, median ms", "95th", "Processor, median ms", "95th"]
        print(table(["Entries", *heads], rows), flush=True)
        if chosen.long:
            # Keys with no pause would outrun git, and leave a queue of commits to wait for.
            shutil.copytree(thousand / "campaign", folder := scratch / "long")
            for turn, size in play(folder, chosen.long, 0)[2].items():
                print(f"Turn {turn:,}: {size} MB")


if __name__ == "__main__":
    main()
