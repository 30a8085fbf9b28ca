"""Running whole processes in turn, and putting the journal back after each."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import journals

OURS = str(Path(sys.executable).with_name("soloslinger"))
# A child's peak memory starts from its parent's, so a bare interpreter does the launching.
STOPWATCH = """
import os, sys, time
silence = [(os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0)]
start = time.perf_counter()
child = os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ, file_actions=silence)
_, status, usage = os.wait4(child, 0)
print(time.perf_counter() - start, usage.ru_maxrss)
sys.exit(bool(status))
"""


def arguments(about: str, sizes: list[int]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--sizes", type=int, nargs="+", default=sizes)
    parser.add_argument("--runs", type=int, default=15)
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the journals")
    return parser


@contextmanager
def workplace(keep: Path | None):
    with tempfile.TemporaryDirectory() as scratch:
        yield keep or Path(scratch)


def journal(root: Path, size: int, game: str = "lead") -> Path:
    folder = (root / f"{game}-{size}").absolute()
    if not folder.exists():
        journals.build(folder, size, game)
    return folder


def with_git(source: Path, folder: Path) -> None:
    shutil.copytree(source, folder)
    settings = folder / "campaign.toml"
    settings.write_text(settings.read_text().replace("git = false", "git = true"))
    identity = (["config", "user.name", "Player"], ["config", "user.email", "player@example.com"])
    for args in (["init"], ["config", "gc.auto", "0"], *identity, ["add", "."], ["commit", "-mA"]):
        subprocess.run(["git", "-C", folder, *args], check=True, capture_output=True)


@contextmanager
def restoring(folder: Path):
    """Take back whatever the commands add, so that every run meets the same journal."""
    entries, text = folder / "campaign/journal", folder / "jrnl.txt"
    before, words = set(os.listdir(entries)), text.read_bytes()
    yield
    for name in set(os.listdir(entries)) - before:
        (entries / name).unlink()
    text.write_bytes(words)


def once(command: list[str], folder: Path, feed: str = "", env: dict | None = None):
    """Seconds by the clock, and peak memory in megabytes."""
    settings = os.environ | {"SOLOSLINGER_CAMPAIGN": str(folder / "campaign")} | (env or {})
    with restoring(folder):
        done = subprocess.run(
            [sys.executable, "-S", "-c", STOPWATCH, *command],
            input=feed,
            capture_output=True,
            text=True,
            cwd=folder,
            env=settings,
        )
    if done.returncode:
        sys.exit(f"{command} failed: {done.stderr}")
    seconds, peak = map(float, done.stdout.split())
    return seconds, peak / (1 << 20 if sys.platform == "darwin" else 1 << 10)


def in_turn(jobs: dict, runs: int) -> dict:
    """The median time and memory of each job. They take turns, so that drift falls on all alike."""
    results = {name: [] for name in jobs}
    for _ in range(runs + 1):
        for name, job in jobs.items():
            results[name].append(job())
    # The first round only warms the caches.
    return {
        name: [statistics.median(column) for column in zip(*rows[1:], strict=True)]
        for name, rows in results.items()
    }


def table(heads: list[str], rows: dict[str, list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *([name, *cells] for name, cells in rows.items())]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)
