"""Titles, hidden entries, chapters added later and word counts, on one machine and on two."""

import re
import shutil
from pathlib import Path

import pytest
from clones import git, second

from soloslinger.cli.options import Options
from soloslinger.cli.terminal import prompts


@pytest.fixture
def drafted(cli):
    """Entries 2 to 5 are two notes, a chapter and a third note."""
    cli("note", "Alpha one.")
    cli("note", "Beta one two.", "--title", "Dusk")
    cli("chapter", "Late")
    cli("note", "Gamma one two three.")
    return cli


def book(shell, *more):
    return shell("export", "--to", "md", *more)


def in_order(text, *parts):
    return re.search(".*".join(map(re.escape, parts)), text, re.DOTALL)


@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_a_title_changes_one_line_and_the_old_one_is_kept(drafted, end):
    path = drafted.entries[2]
    path.write_bytes(before := path.read_bytes().replace(b"\n", end))
    drafted("edit", 3, "--title", r"Dawn \1")
    assert path.read_bytes() == before.replace(b"## Dusk", rb"## Dawn \1")
    assert [it.read_text() for it in (drafted.folder / "undone").iterdir()] == ["## Dusk\n"]


def test_an_entry_that_has_lost_its_heading_can_be_given_one(drafted):
    path = drafted.entries[2]
    path.write_text((before := path.read_text()).replace("## Dusk\n\n", ""))
    drafted("edit", 3, "--title", "Dusk")
    assert path.read_text() == before


@pytest.mark.parametrize("end", [b"\n", b"\r\n"])
def test_hiding_deletes_nothing(drafted, end):
    path = drafted.entries[2]
    path.write_bytes(before := path.read_bytes().replace(b"\n", end))
    drafted("edit", 3, "--hide")
    for to in ("md", "lonelog"):
        assert not re.search("Beta|Dusk", drafted("export", "--to", to))
    assert in_order(drafted("read"), "3. Dusk [hidden]", "Beta")
    assert "[hidden]" in drafted("search", "beta")
    drafted("check")
    drafted("edit", 3, "--show")
    assert path.read_bytes() == before


def test_what_a_hidden_entry_changed_still_counts(cli):
    cli("set", "lead=77")
    cli("edit", "--hide")
    assert cli.json("sheet")["gunslinger"]["lead"] == 77
    cli("export", "--to", "html", "-o", "book.html")
    page = re.sub(r"(?s)<(svg|style).*?</\1>|<.*?>", " ", Path("book.html").read_text())
    assert re.search(r"Lead\W+77\b|\b77\W+Lead", page)


def test_a_conflict_copy_that_is_hidden_hides_the_entry(drafted):
    path = drafted.entries[2]
    before = path.read_bytes()
    drafted("edit", 3, "--hide")
    shutil.copy(path, path.with_stem(f"{path.stem} (conflicted copy)"))
    path.write_bytes(before)
    assert "Beta" not in book(drafted)
    drafted("edit", 3, "--show")
    assert "Beta" in book(drafted)


@pytest.mark.parametrize(
    "change", [["--hide"], ["--title", "Dawn"], ["--title", "Dawn", "--hide", "-m", "Other."]]
)
def test_undo_at_a_terminal_takes_back_a_whole_edit(drafted, monkeypatch, change):
    before = [path.read_bytes() for path in drafted.entries]
    drafted("edit", 3, *change)
    assert drafted.entries[2].read_bytes() != before[2]
    monkeypatch.setattr(Options, "interactive", True)
    monkeypatch.setattr(prompts.Prompts, "choose", lambda *asked: "edit")
    drafted("undo")
    assert [path.read_bytes() for path in drafted.entries] == before


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (["edit", 3, "--hide", "--show"], "not both"),
        (["edit", 3, "--title", " "], "empty"),
        (["edit", 3, "--hide", "--title", "caf\udce9"], "UTF-8"),
        (["edit", 9, "--hide"], "no entry 9"),
        (["chapter", "Early", "--before", 9], "no entry 9"),
        (["chapter", "Early", "--before", ""], "number"),
        (["chapter", "Early", "--before", 4], "edit 4 --title"),
        (["chapter", "Early", "--list"], "alone"),
    ],
)
def test_a_refused_revision_changes_nothing(drafted, command, reason):
    assert reason in drafted.refused(*command)


def test_a_chapter_added_later_takes_its_place_and_its_number(drafted):
    before, files = book(drafted), [path.read_bytes() for path in drafted.entries]
    drafted("chapter", "Early", "--before", 3, "-m", "Epigraph.")
    assert [path.read_bytes() for path in drafted.entries[:-1]] == files
    order = ("Alpha", "Chapter 1: Early", "Epigraph", "Beta", "Chapter 2: Late", "Gamma")
    assert in_order(book(drafted), *order)
    assert in_order(drafted("read"), "Alpha", "Chapter 1 begins", "Beta", "Chapter 2 begins")
    assert re.findall("Alpha|Beta|Gamma", book(drafted, "--chapter", 1)) == ["Beta"]
    assert "Early" in book(drafted, "--entries", "2-3")
    assert "edit 6 --title" in drafted.refused("chapter", "Again", "--before", 3)
    drafted("undo")
    assert book(drafted) == before
    drafted("redo")
    assert "Chapter 3 begins" in drafted("chapter", "Last")


def test_a_chapter_added_later_knows_nothing_of_what_came_after(drafted):
    drafted("set", "day=9")
    drafted("cast", "add", "Zeb")
    drafted("chapter", "Early", "--before", 3)
    early = drafted("export", "--to", "lonelog").partition("Beta")[0]
    assert "Early" in early
    assert not re.search("Zeb|Day 9", early)


def test_a_hidden_chapter_joins_the_one_before(drafted):
    drafted("chapter")
    drafted("note", "Delta.")
    drafted("edit", 4, "--hide")
    assert re.findall("(?m)^## (.*)", book(drafted)) == ["Prologue", "Chapter 1"]


def test_the_list_counts_the_words_that_the_book_has(drafted):
    old = drafted.entries[1]
    old.write_text(re.sub(r"\nat = \d{4}", "\nat = 2001", old.read_text()))
    drafted("note", "Four more words — here %%but not these%%")
    drafted("note", "None of these.")
    drafted("edit", "--hide")
    counts = drafted.json("chapter", "--list")
    rows = [tuple(row.values()) for row in counts.pop("chapters")]
    assert rows == [(0, "Prologue", None, 5, 3), (1, "Late", 4, 8, 8)]
    assert counts == {"words": 13, "today": 11}
    assert drafted("chapter", "--list").split()[-4:] == ["13", "11", "In", "all"]


def sync(shell):
    for at in "aba":
        shell("sync", "-C", at)


def test_revisions_of_one_entry_on_two_machines_are_all_kept(noted):
    noted("edit", 2, "--hide", "--title", "Dawn", "-C", "a")
    noted("edit", 2, "--hide", "-m", "Better words.", "-C", "b")
    sync(noted)
    for at in "ab":
        noted("check", "-C", at)
        assert in_order(noted("read", "-C", at), "Dawn [hidden]", "Better words.")
        assert "Better" not in book(noted, "-C", at)
    noted("edit", 2, "--show", "-C", "b")
    noted("edit", 2, "--title", "Noon", "-C", "a")
    sync(noted)
    for at in "ab":
        assert in_order(book(noted, "-C", at), "Noon", "Better words.")
        assert git("status", "--porcelain", at=at) == ""


def test_two_titles_for_one_entry_are_both_kept(noted):
    for at, title in (("a", "Dawn"), ("b", "Dusk")):
        noted("edit", 2, "--title", title, "-C", at)
    sync(noted)
    assert sorted(re.findall("Dawn|Dusk", second("a").read_text())) == ["Dawn", "Dusk"]
    noted("check", "-C", "a")


def test_chapters_and_new_names_reach_the_other_machine(noted):
    noted("cast", "add", "Ada", "-C", "a")
    sync(noted)
    noted("chapter", "Second", "--before", 3, "-C", "a")
    noted("cast", "rename", "Ada", "Bea", "-C", "a")
    noted("chapter", "First", "--before", 2, "-C", "b")
    sync(noted)
    noted("mend", "--yes", "-C", "a")
    sync(noted)
    for at in "ab":
        assert in_order(book(noted, "-C", at), "1: First", "Base words.", "2: Second", "Ada")
        assert {"Ada", "Bea"} & set(noted.json("cast", "list", "-C", at)) == {"Bea"}


def test_what_a_hidden_entry_added_to_the_cast_is_in_no_appendix(cli):
    cli("cast", "add", "Ada Crow", "--about", "a smith")
    cli("cast", "add", "Zed Quill", "--about", "the poisoner")
    cli("edit", "--hide")
    cli("cast", "add", "Ada Crow", "--about", "his accomplice")
    cli("edit", "--hide")
    page = cli("export", "--to", "html")
    assert "Ada Crow" in page
    assert not any(word in page for word in ("Zed Quill", "poisoner", "accomplice"))
