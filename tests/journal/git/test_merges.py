"""Every word stays in its own entry, once."""

from itertools import product
from pathlib import Path

import pytest
from clones import append, commit_all, git, second

from soloslinger.journal.campaign import Campaign
from soloslinger.journal.git import misplaced

SLUGS = [("dawn", ""), ("", "dawn"), ("dawn", "dusk"), ("dawn", "dawn")]


def rename(path, slug):
    return path.rename(path.with_name(f"{path.name[:5]}-{slug}{path.name[-13:]}"))


@pytest.mark.parametrize(
    ("slugs", "writers", "line_end"),
    [*product(SLUGS, ["ab", "a"], ["\n"]), *product(SLUGS[:2], ["ab"], ["\r\n"])],
)
def test_an_entry_with_a_new_slug_is_still_one_entry(noted, slugs, writers, line_end):
    for at, slug in zip("ab", slugs, strict=True):
        path = rename(second(at), slug) if slug else second(at)
        if at in writers:
            append(path, f"\nAt {at}.\n")
        if at == "a":
            path.write_text(path.read_text(), newline=line_end)
        noted("sync", "-C", at)
    assert ("Both machines changed" in noted.out) == (writers == "ab")
    noted("sync", "-C", "a")
    for at in "ab":
        [path] = Path(at, "journal").glob("00002-*")
        assert (slugs[1] or slugs[0]) in path.name
        story = noted("export", "--to", "md", "--prose", "-C", at)
        words = ["Base words.", *(f"At {writer}." for writer in writers)]
        assert [story.count(text) for text in words] == [1] * len(words)
        assert git("status", "--porcelain", at=at) == ""
        noted("check", "-C", at)


def pull(how):
    for at in "ab":
        if git("status", "--porcelain", at=at):
            commit_all(at)
    git("push", at="a")
    git("pull", how, "--no-edit", at="b")


def mixed(at):
    return list(misplaced.problems(Campaign(Path(at))))


@pytest.mark.parametrize("how", ["--no-rebase", "--rebase"])
def test_words_that_a_plain_pull_put_in_another_entry_are_named_until_they_are_moved(noted, how):
    second("a").unlink()
    noted("note", "Base words.", "-C", "a")
    append(old := second("b"), "\nAt b.\n")
    pull(how)
    assert second("b") != old and second("b").read_text().endswith("\nAt b.\n")
    noted("card", "-C", "b")
    append(second("b"), "\nLater.\n")
    [problem] = mixed("b")
    assert problem.startswith(f"{second('b')}, line ") and '"At b."' in problem
    assert git("show", problem.split()[-1], at="b").endswith("\nBase words.\n\nAt b.\n")
    assert 'git put "At b."' in " ".join(noted("sync", "-C", "b").split())
    assert problem in noted("check", "-C", "b", status=1)
    second("b").write_text(second("b").read_text().replace("At b.\n", ""))
    assert mixed("b") == []


@pytest.mark.parametrize("how", ["--no-rebase", "--rebase"])
def test_a_plain_pull_that_follows_a_new_slug_mixes_nothing(noted, how):
    append(rename(second("a"), "dawn"), "\nAt a.\n")
    for path in Path("b/journal").iterdir():
        append(path, "\nAt b.\n")
    pull(how)
    assert "At a." in second("b").read_text() and "At b." in second("b").read_text()
    assert mixed("b") == []


@pytest.mark.parametrize("base", ["\nBase words.\n", ""])
def test_two_new_titles_and_two_new_endings_do_not_double_the_wardens_words(noted, base):
    second("a").write_text(second("a").read_text().replace("\nBase words.\n", base))
    for at in "ab":
        noted("sync", "-C", at)
    for at in "ab":
        noted("edit", 2, "--title", f"Title {at}", "-C", at)
        second(at).write_text(second(at).read_text().removesuffix(base) + f"\nWords of {at}.\n")
        noted("sync", "-C", at)
    text = second("b").read_text()
    said = ["> Day 1", "Title a", "Title b", "Words of a.", "Words of b."]
    assert [text.count(words) for words in said] == [1] * len(said)
    assert git("status", "--porcelain", at="b") == ""
    noted("check", "-C", "b")
