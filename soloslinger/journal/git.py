"""Committing, with the player's own git and identity."""

import subprocess
from pathlib import Path

from soloslinger.engine.errors import Refused
from soloslinger.journal import disk
from soloslinger.journal.tracked import OWN_PATHS

# Files that arrive in a clone can pose as a repository whose settings run commands.
SAFELY = ("-c", "safe.bareRepository=explicit", "-c", "core.fsmonitor=false", "--literal-pathspecs")
# The files by which git knows that something is half done, and how to finish it.
UNFINISHED = {
    "MERGE_HEAD": "merge",
    "CHERRY_PICK_HEAD": "cherry-pick",
    "REVERT_HEAD": "revert",
    "rebase-merge": "rebase",
    "rebase-apply": "rebase",
}


def run(folder: Path, *args: str, feed: str = "", check: bool = True) -> str | None:
    """What git prints. If it fails, that is refused or, unchecked, gives None."""
    try:
        done = subprocess.run(
            ["git", *SAFELY, "-C", str(folder), *args],
            input=feed,
            capture_output=True,
            encoding="utf-8",
            errors="surrogateescape",
            check=False,
        )
    except FileNotFoundError:
        raise Refused("git is not installed.") from None
    if done.returncode and check:
        said = (done.stderr or done.stdout).strip() or "It gave no reason, so suspect a hook."
        raise Refused(f"git {args[0]} failed: {said}")
    return None if done.returncode else done.stdout


def names(folder: Path, *args: str) -> list[str]:
    return list(filter(None, (run(folder, args[0], "-z", *args[1:]) or "").split("\0")))


def repository(folder: Path) -> Path | None:
    """The work tree that the folder lies in, unless that is a clone of soloslinger itself."""
    root = disk.work_tree(folder)
    return None if root and (root / "soloslinger" / "journal" / "git.py").exists() else root


def start(folder: Path) -> None:
    """Make the folder a repository, unless one already tracks that place."""
    tracked = repository(folder) and not names(
        folder, "ls-files", "--others", "--ignored", "--exclude-standard", "--", "campaign.toml"
    )
    if not tracked:
        run(folder, "init", "--quiet")


def branch(folder: Path) -> str:
    """The branch to commit on. Anywhere else, git could later drop what was staged or committed."""
    if not repository(folder):
        raise Refused(f"{folder} is in no repository of its own. Make one with: git init {folder}")
    paths = run(folder, "rev-parse", *(arg for name in UNFINISHED for arg in ("--git-path", name)))
    for path, task in zip((paths or "").splitlines(), UNFINISHED.values(), strict=False):
        if (folder / path).exists():
            raise Refused(f"A {task} is half done. Finish it with: git {task} --continue")
    if clashing := names(folder, "diff", "--name-only", "--diff-filter=U"):
        raise Refused(f"{clashing[0]} is in conflict. Settle it, then mark it with: git add")
    if not (name := (run(folder, "branch", "--show-current") or "").strip()):
        raise Refused("You are on an old commit. To keep this timeline: git switch -c NAME")
    return name


def commit(folder: Path, subjects: dict[str, str], rest: str = "") -> None:
    """Commit each of those files under its subject. The campaign's other changes go with the last.

    Paths are always named, so whatever else the player has staged stays staged.
    """
    branch(folder)
    paths = [path for path in OWN_PATHS if (folder / path).exists()]
    run(folder, "add", "--all", "--", *paths)
    changed = names(
        folder, "diff", "--cached", "--name-only", "--no-renames", "--relative", "--", *paths
    )
    batches = [([file], subject) for file, subject in subjects.items() if file in changed]
    others = [file for file in changed if file not in subjects]
    if batches:
        batches[-1][0].extend(others)
    elif others:
        batches.append((others, rest or "Keep changes made by hand"))
    for files, subject in batches:
        by_list = ("--pathspec-from-file=-", "--pathspec-file-nul")
        run(folder, "commit", "--quiet", f"--message={subject}", *by_list, feed="\0".join(files))
