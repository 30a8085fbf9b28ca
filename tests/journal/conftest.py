from pathlib import Path

import pytest
from clones import git


@pytest.fixture
def machines(shell):
    """Two clones of one campaign, in the folders a and b."""
    git("init", "--bare", "hub")
    shell.start("--git", "-C", "a")
    git("remote", "add", "origin", str(Path("hub").absolute()), at="a")
    shell("sync", "-C", "a")
    git("clone", "hub", "b")
    return shell


@pytest.fixture
def noted(machines):
    """Both clones, with a note as their second entry."""
    machines("note", "Base words.", "-C", "a")
    for at in "ab":
        machines("sync", "-C", at)
    return machines
