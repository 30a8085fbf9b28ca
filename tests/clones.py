"""Two clones of one campaign, and plain git to look at them with."""

import shutil
import subprocess
from pathlib import Path

import pytest

INSTALLED = shutil.which("git")


def need_git():
    if not INSTALLED:
        pytest.skip("git is not installed")


def git(*args, at="."):
    need_git()
    return subprocess.check_output(
        ["git", "-C", str(at), *args], encoding="utf-8", stderr=subprocess.STDOUT
    )


def subjects(at):
    return git("log", "--format=%s", at=at).splitlines()


def append(path, text):
    path.write_bytes(path.read_bytes() + text.encode())


def second(at):
    return next(Path(at, "journal").glob("00002-*"))


def hook(at, name, script):
    (path := Path(at, ".git/hooks", name)).parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def commit_all(at):
    git("add", "--all", at=at)
    git("commit", "--message=By hand", at=at)


def heads(at):
    rows = git("for-each-ref", "--format=%(refname:lstrip=2) %(objectname)", "refs/heads", at=at)
    return dict(row.split() for row in rows.splitlines())
