"""Committing and syncing, with the player's own git, identity and remote."""

import subprocess
from pathlib import Path

from soloslinger.engine.errors import Refused
from soloslinger.journal import disk
from soloslinger.journal.campaign import OWN_PATHS, Campaign

# Files that arrive in a clone can pose as a repository whose settings run commands.
SAFELY = ("-c", "safe.bareRepository=explicit", "-c", "core.fsmonitor=false", "--literal-pathspecs")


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


def require(folder: Path) -> None:
    if not repository(folder):
        raise Refused(f"{folder} is in no repository of its own. Make one with: git init {folder}")


def commit(folder: Path, subjects: dict[str, str], rest: str = "") -> None:
    """Commit each of those files under its subject. The campaign's other changes go with the last.

    Paths are always named, so whatever else the player has staged stays staged.
    """
    require(folder)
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


def upstream(folder: Path) -> tuple[str, str]:
    """The remote, and the branch there, that this branch syncs with."""
    if not (branch := (run(folder, "branch", "--show-current") or "").strip()):
        raise Refused("You are on an old commit, not a branch. Return with: git switch -")

    def setting(key: str) -> str:
        return (run(folder, "config", f"branch.{branch}.{key}", check=False) or "").strip()

    remotes = (run(folder, "remote") or "").split()
    remote = setting("remote") or ("origin" if "origin" in remotes else "".join(remotes[:1]))
    if not remote:
        raise Refused("There is no remote to sync with. Add one with: git remote add origin URL")
    return remote, (setting("merge") or branch).removeprefix("refs/heads/")


def pull(campaign: Campaign) -> None:
    folder = campaign.folder
    require(folder)
    remote, branch = upstream(folder)
    with campaign.locked():
        commit(folder, {})
    # The network may ask for a password, so it is used outside the lock.
    run(folder, "fetch", "--quiet", "--", remote)
    theirs = f"refs/remotes/{remote}/{branch}"
    if run(folder, "rev-parse", "--verify", "--quiet", theirs, check=False):
        with campaign.locked():
            commit(folder, {})
            merge(folder, theirs)


def merge(folder: Path, theirs: str) -> None:
    try:
        run(
            folder,
            "merge",
            "--quiet",
            "--ff",
            "--no-edit",
            "-m",
            "Bring two machines together",
            theirs,
        )
    except Refused:
        if not (everywhere := names(folder, "diff", "--name-only", "--diff-filter=U")):
            raise
        ours = names(
            folder,
            "diff",
            "--name-only",
            "--diff-filter=U",
            "--relative",
            "--",
            "journal",
            "undone",
        )
        if len(ours) < len(everywhere):
            run(folder, "merge", "--abort")
            clashing = ", ".join(everywhere)
            raise Refused(
                f"Both sides changed {clashing}. Merge by hand with: git pull --no-rebase"
            ) from None
        # An entry that one side moved and the other rewrote: keep it in both places.
        run(folder, "add", "--all", "--", *ours)
        run(folder, "commit", "--quiet", "--no-edit")


def push(folder: Path) -> None:
    remote, branch = upstream(folder)
    run(folder, "push", "--quiet", "--set-upstream", "--", remote, f"HEAD:refs/heads/{branch}")
