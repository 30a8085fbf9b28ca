"""Merging another machine's commits. An entry is known by its key, whatever it is called."""

from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec import Struct

from soloslinger.engine.errors import Refused
from soloslinger.engine.files import inside
from soloslinger.journal import chain, disk, entry
from soloslinger.journal.git.repository import Repository, raw

# Short entries look alike, so only an exact copy is a rename; and new line ends are no change.
CAREFULLY = ("-Xfind-renames=100%", "-Xignore-cr-at-eol")


class Version(Struct, frozen=True):
    """An entry's file, as one commit has it."""

    path: str = ""
    blob: str = ""

    def text(self, repo: Repository) -> str:
        return repo.run("cat-file", "blob", self.blob) if self.blob else ""


class Conflict(Struct):
    """An entry as it was, and as each machine has it now."""

    base: Version
    ours: Version
    theirs: Version

    @property
    def paths(self) -> set[str]:
        return {self.base.path, self.ours.path, self.theirs.path} - {""}

    @property
    def path(self) -> str:
        return self.theirs.path if self.ours.path == self.base.path else self.ours.path

    @property
    def both_wrote(self) -> bool:
        return len({self.base.blob, self.ours.blob, self.theirs.blob}) == 3


def key_of(path: str) -> str:
    """The key of the entry at that path, or nothing if it is not named as one."""
    found = chain.named([path.rpartition("/")[2]])
    return found[0].key if found else ""


def versions(repo: Repository, commit: str, *places: str) -> dict[str, list[Version]]:
    """The entries that a commit has in those folders, by key."""
    found = dict[str, list[Version]]()
    for row in repo.names("ls-tree", commit, *repo.only(*(f"{place}/" for place in places))):
        about, _, path = row.partition("\t")
        _, kind, blob = about.split()
        if kind == "blob" and (key := key_of(path)):
            found.setdefault(key, []).append(Version(path, blob))
    return found


def conflicts(repo: Repository, commits: tuple[str, str, str], place: str) -> list[Conflict]:
    """The entries in a folder that both machines changed, each in its own way."""
    base, ours, theirs = (versions(repo, commit, place) for commit in commits)
    found = []
    for key in sorted(ours.keys() & theirs.keys()):
        three = [*base.get(key, [Version()]), *ours[key], *theirs[key]]
        # Where a machine already has two files for one entry, there is no telling which is which.
        if len(three) == len(set(three)) == 3:
            found.append(Conflict(*three))
    return found


def merge(repo: Repository, base: str, theirs: str) -> list[str]:
    """Merge their commit into this branch. Gives the entries that now have the words of both."""
    commits = (base, "HEAD", theirs)
    kept, undone = conflicts(repo, commits, "journal"), conflicts(repo, commits, "undone")
    by_us = (one for one in kept + undone if one.both_wrote or len(one.paths) > 1)
    joined = {one.path: (one, union(repo, one)) for one in by_us}
    conflicted = begin(repo, theirs)
    if repo.commit_at("MERGE_HEAD"):
        # An entry that one side undid or deleted and the other rewrote keeps each text it has.
        repo.stage(conflicted)
        for path, (one, text) in joined.items():
            # The old names go first, as one may differ from the new only in case.
            for old in one.paths:
                disk.remove(inside(repo.root / old), missing_ok=True)
            repo.stage(one.paths)
            disk.write(repo.root / path, text)
            repo.stage([path])
        repo.run("commit", "--quiet", "--message=Bring two machines together")
    return [one.path.removeprefix(repo.prefix) for one in kept if one.both_wrote]


def begin(repo: Repository, theirs: str) -> list[str]:
    """Merge, short of the commit. Gives the entries in conflict; any other conflict is refused."""
    staged = repo.names("diff", "--cached", "--name-only")
    try:
        repo.run("merge", "--quiet", "--ff", "--no-commit", *CAREFULLY, theirs)
    except Refused:
        if staged:
            raise Refused(
                f"git cannot merge while {staged[0]} is staged. Commit or unstage it, then sync."
            ) from None
        if not (conflicted := repo.conflicted()):
            raise
        places = (f"{repo.prefix}journal/", f"{repo.prefix}undone/")
        if others := [file for file in conflicted if not file.startswith(places)]:
            repo.run("merge", "--abort")
            raise Refused(
                f"Both sides changed {', '.join(others)}. Merge by hand with: git merge {theirs}"
            ) from None
        return conflicted
    return []


def union(repo: Repository, one: Conflict) -> bytes:
    """The entry with both machines' changes."""
    ours, base, theirs = (side.text(repo) for side in (one.ours, one.base, one.theirs))
    if not one.both_wrote:
        return raw(theirs if ours == base else ours)
    texts = [text.replace("\r\n", "\n") for text in (ours, base, theirs)]
    merged = "".join(merged_lines(repo, part) for part in in_parts(texts))
    return raw(merged.replace("\n", "\r\n") if "\r\n" in ours else merged)


def in_parts(texts: list[str]) -> list[list[str]]:
    """The versions' tops and then their prose, if each ends in its prose.

    Git joins conflicts that are close, so two new titles and two new endings would double the
    Warden's words between them.
    """
    proses = [entry.parse_body(entry.split(text)[1]).prose for text in texts]
    ours, _, theirs = proses
    if not (ours and theirs and all(map(str.endswith, texts, proses))):
        return [texts]
    return [[text.removesuffix(prose) for text, prose in zip(texts, proses, strict=True)], proses]


def merged_lines(repo: Repository, texts: list[str]) -> str:
    """Ours, the base and theirs as one text, with both sides of any conflict."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        files = {Path(scratch, str(n)): text for n, text in enumerate(texts)}
        for path, text in files.items():
            path.write_bytes(raw(text))
        return repo.run("merge-file", "--union", "--stdout", *map(str, files))
