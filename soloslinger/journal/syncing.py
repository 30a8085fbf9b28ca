"""Pulling and pushing, with the player's own remote."""

from pathlib import Path

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.journal import git
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.git import names, run

# Short entries look alike, so only an exact copy is a rename; and new line ends are no change.
CAREFULLY = ("-Xfind-renames=100%", "-Xignore-cr-at-eol")


class Exchange(Struct):
    remote: str
    branch: str
    # The remote lacked the branch.
    first: bool = True
    # Entries that both machines had changed.
    shared: list[str] = []
    # Entries undone here, that the other machine had changed.
    missed: list[str] = []


def upstream(folder: Path) -> Exchange:
    """The remote, and the branch there, that this branch syncs with."""
    branch = git.branch(folder)

    def setting(key: str) -> str:
        return (run(folder, "config", f"branch.{branch}.{key}", check=False) or "").strip()

    remotes = (run(folder, "remote") or "").split()
    remote = setting("remote") or ("origin" if "origin" in remotes else "".join(remotes[:1]))
    if not remote:
        raise Refused("There is no remote to sync with. Add one with: git remote add origin URL")
    return Exchange(remote, (setting("merge") or branch).removeprefix("refs/heads/"))


def pull(campaign: Campaign) -> Exchange:
    folder = campaign.folder
    done = upstream(folder)
    with campaign.locked():
        git.commit(folder, {})
    # The network may ask for a password, so it is used outside the lock.
    run(folder, "fetch", "--quiet", "--", done.remote)
    theirs = f"refs/remotes/{done.remote}/{done.branch}"
    done.first = not run(folder, "rev-parse", "--verify", "--quiet", theirs, check=False)
    if done.first:
        return done
    if not run(folder, "merge-base", "HEAD", theirs, check=False):
        raise Refused(
            f"{done.remote} was begun separately. If it is the right remote, join the two with:"
            f" git pull --no-rebase --allow-unrelated-histories {done.remote} {done.branch}"
        )
    with campaign.locked():
        git.commit(folder, {})
        ours = (run(folder, "rev-parse", "HEAD") or "").strip()
        sides = (f"{ours}...{theirs}", f"{theirs}...{ours}", f"{ours}..{theirs}")
        done.shared = sorted(set.intersection(*(changed(folder, s, "journal") for s in sides)))
        merge(folder, theirs)
        done.missed = sorted(changed(folder, f"{ours}..HEAD", "undone"))
    return done


def changed(folder: Path, commits: str, place: str) -> set[str]:
    how = ("--name-only", "--no-renames", "--diff-filter=M", "--relative")
    return set(names(folder, "diff", *how, commits, "--", place))


def merge(folder: Path, theirs: str) -> None:
    how = ("--quiet", "--ff", "--no-edit", "--message=Bring two machines together")
    unmerged = ("diff", "--name-only", "--diff-filter=U")
    staged = names(folder, "diff", "--cached", "--name-only")
    try:
        run(folder, "merge", *how, *CAREFULLY, theirs)
    except Refused:
        if staged:
            raise Refused(
                f"git cannot merge while {staged[0]} is staged. Commit or unstage it, then sync."
            ) from None
        if not (everywhere := names(folder, *unmerged)):
            raise
        entries = names(folder, *unmerged, "--relative", "--", "journal", "undone")
        if len(entries) < len(everywhere):
            run(folder, "merge", "--abort")
            raise Refused(
                f"Both sides changed {', '.join(everywhere)}."
                " Merge by hand with: git pull --no-rebase"
            ) from None
        # An entry that one side moved and the other rewrote: keep it in both places.
        run(folder, "add", "--all", "--", *entries)
        run(folder, "commit", "--quiet", "--no-edit")


def push(folder: Path, to: Exchange) -> None:
    run(
        folder, "push", "--quiet", "--set-upstream", "--", to.remote, f"HEAD:refs/heads/{to.branch}"
    )
