import subprocess
from pathlib import Path
from random import Random

import pytest

OWN = ("campaign.toml", "journal/", "undone/", ".git")


def git(*args, at="."):
    return subprocess.check_output(
        ["git", "-C", str(at), *args], text=True, stderr=subprocess.STDOUT
    )


def subjects(at):
    return git("log", "--format=%s", at=at).splitlines()


def test_each_entry_is_a_commit_that_reads_as_the_story(shell):
    shell.start("--git")
    shell("note", "--amend the $(story) # so")
    shell("fight", "coyote", "--auto", "--dice", "5,5,1,1")
    shell("undo")
    assert subjects(shell.folder) == [
        'Undid entry 4, "Round 2"',
        "Day 1: Round 2",
        "Day 1: A fight with a coyote",
        "Day 1: --amend the $(story) # so",
        "Day 1: Rebecca Kruse rides in",
    ]
    assert git("status", "--porcelain", at=shell.folder) == ""


def test_in_the_players_repository_only_the_campaigns_paths_are_committed(shell):
    git("init")
    Path("novel.txt").write_text("Staged, but not ready.")
    git("add", "novel.txt")
    shell.start("--git")
    (shell.folder / "secrets.txt").write_text("Not part of a campaign.")
    shell("card")
    assert not (shell.folder / ".git").exists()
    committed = git("ls-tree", "-r", "--name-only", "HEAD").split()
    assert all(name.removeprefix("campaigns/dust-road/").startswith(OWN) for name in committed)
    assert "A  novel.txt" in git("status", "--porcelain")


@pytest.mark.parametrize(
    ("file", "text"), [(".gitignore", "campaigns/"), ("soloslinger/journal/git.py", "")]
)
def test_an_ignored_place_or_a_clone_of_this_project_gets_a_repository_of_its_own(
    shell, file, text
):
    git("init")
    Path(file).parent.mkdir(parents=True, exist_ok=True)
    Path(file).write_text(text)
    shell.start("--git")
    assert len(subjects(shell.folder)) == 1
    assert git("rev-list", "--all") == ""


@pytest.mark.parametrize("fault", ["hook", "identity", "no git"])
def test_a_failed_commit_keeps_the_entry_and_says_why(shell, monkeypatch, fault):
    shell.start("--git")
    if fault == "hook":
        (hook := shell.folder / ".git/hooks/pre-commit").write_text(
            "#!/bin/sh\necho Vetoed\nexit 1"
        )
        hook.chmod(0o755)
    monkeypatch.setenv(
        *{"identity": ("GIT_AUTHOR_NAME", ""), "no git": ("PATH", "")}.get(fault, "AB")
    )
    shell("note", "Still here.")
    assert {"hook": "Vetoed", "identity": "ident", "no git": "not installed"}[fault] in shell.err
    assert "Still here." in shell.entries[-1].read_text()


def test_an_old_commit_is_that_timeline(shell):
    shell.start("--git")
    shell("set", "lead=1")
    git("switch", "-c", "what-if", "HEAD~", at=shell.folder)
    assert shell.json("sheet")["gunslinger"]["lead"] == 12


def test_sync_without_a_remote_says_how_to_add_one(shell):
    shell.start("--git")
    shell("sync", status=1)
    assert "git remote add" in shell.err


@pytest.fixture
def machines(shell):
    """Two clones of one campaign, in the folders a and b."""
    git("init", "--bare", "hub")
    shell.start("--git", "-C", "a")
    git("remote", "add", "origin", str(Path("hub").absolute()), at="a")
    shell("sync", "-C", "a")
    git("clone", "hub", "b")
    return shell


def lead(shell, at):
    return shell.json("sheet", "-C", at)["gunslinger"]["lead"]


def test_a_fork_stops_play_until_the_player_chooses_a_line(machines):
    for at, changes in (("a", [1]), ("b", [2, 3])):
        for number in changes:
            machines("set", f"lead={number}", "-m", f"Told at {at}.", "-C", at)
        machines("sync", "-C", at)
    assert "soloslinger mend" in machines.out
    assert "soloslinger mend" in machines.refused("card", "-C", "b")
    assert "soloslinger mend" in machines.refused("undo", "-C", "b")
    assert "--keep" in machines.refused("mend", "-C", "b", status=2)
    before = {path: path.read_bytes() for path in Path("b/journal").iterdir()}
    machines("mend", "--keep", max(Path("a/journal").iterdir()).name[-12:-8], "-C", "b")
    assert all(path.read_bytes() == data for path, data in before.items())
    assert lead(machines, "b") == 1
    story = [line for line in machines("read", "-C", "b").splitlines() if line.startswith("Told")]
    assert story == ["Told at a.", "Told at b.", "Told at b."]
    machines("undo", "-C", "b")
    machines("mend", "--yes", "-C", "b")
    assert lead(machines, "b") == 3
    machines("check", "-C", "b")


def test_an_undo_on_the_other_machine_is_named_and_its_gap_is_closed(machines):
    machines("set", "lead=1", "-C", "a")
    for at in "ab":
        machines("sync", "-C", at)
    machines("undo", "-C", "a")
    machines("sync", "-C", "a")
    machines("set", "rations=1", "-C", "b")
    assert 'undid "Set lead"' in machines("sync", "-C", "b")
    assert "is missing" in machines.refused("card", "-C", "b")
    machines("mend", "--yes", "-C", "b")
    assert lead(machines, "b") == 1


def test_prose_added_to_one_entry_on_both_machines_is_all_kept(machines):
    for at in "ab":
        with next(Path(at, "journal").iterdir()).open("a") as file:
            file.write(f"\nA thought at {at}.\n")
        machines("sync", "-C", at)
    assert machines("read", "-C", "b").count("A thought at") == 2


@pytest.mark.parametrize("seed", range(4))
def test_random_play_undo_merges_and_mends_lose_no_word_and_no_state(machines, seed):
    """Every entry sets Lead to a number of its own, and Gold to that of the entry it followed."""
    random, follows = Random(seed), {12: 0}
    for number in range(100, 150):
        at, move = (
            random.choice("ab"),
            random.choice(["play"] * 4 + ["undo", "redo"] + ["merge"] * 2),
        )
        if move == "merge":
            # Plain git, so that a conflict would fail here.
            git("pull", "--no-rebase", "--no-edit", at=at)
            git("push", at=at)
        elif move != "play":
            machines(move, "-C", at, status=None)
        machines("mend", "--yes", "-C", at)
        hero = machines.json("sheet", "-C", at)["gunslinger"]
        assert hero["gold"] == follows[hero["lead"]]
        if move == "play":
            follows[number] = hero["lead"]
            machines("set", f"lead={number}", f"gold={hero['lead']}", "-m", f"<{number}>", "-C", at)
    for at in "aba":
        for command in ("sync", "mend", "sync"):
            machines(command, "--yes", "-C", at)
    assert machines.json("sheet", "-C", "a") == machines.json("sheet", "-C", "b")
    words = "".join(path.read_text() for path in Path("a").glob("*/*.md"))
    assert all(f"<{number}>" in words for number in follows if number != 12)
