from pathlib import Path

import pytest
from clones import git

from soloslinger.journal.entry import Entry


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


@pytest.fixture(params=["with comments", "without comments"])
def either(request, shell, monkeypatch):
    """A campaign whose entries record their place and basis, and one whose entries do not."""
    if request.param == "without comments":
        text = Entry.text
        monkeypatch.setattr(Entry, "text", lambda self, *comments: text(self))
    return shell.start()


@pytest.fixture
def short_runs(monkeypatch):
    """Every fifth entry is full."""
    monkeypatch.setattr("soloslinger.journal.campaign.FULL_EVERY", 5)
    monkeypatch.setattr("soloslinger.journal.campaign.FULL_AFTER", 0)
