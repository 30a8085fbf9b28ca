"""The one reading of the journal, seen through the manuscript and the page."""

import re
import subprocess
import sys

import pytest

from soloslinger.export import book


def headings(text):
    return re.findall(r"^#+ .*", text, re.MULTILINE)


def entry(cli, words):
    return next(path for path in cli.entries if words in path.read_text())


def test_the_manuscript_has_a_prologue_chapters_and_a_heading_for_each_scene(tale):
    found = [re.sub(" (to|at) .*", "", heading) for heading in headings(tale("export"))]
    assert found == [
        *("# Dust Road", "## Prologue", "### Rebecca Kruse rides in", "### Will the seer help me?"),
        *("## Chapter 1: The Salt Road", "### North", "### A fight with a thug", "### A night"),
        *("## Chapter 2: What the Wire Said", "### A letter"),
    ]
    assert "> **Favour** (2d6: 1, 1)" in tale.out
    assert "> *Reloading.* " in tale.out
    assert "+++" not in tale.out


def test_a_fight_is_one_scene_with_the_prose_between_its_rounds(tale):
    fight = tale("export").split("### A fight with a thug")[1].split("###")[0]
    assert re.findall(r"Round \d|He kept coming|My hands shook", fight) == [
        *("Round 2", "He kept coming", "Round 3", "My hands shook")
    ]


def test_a_fight_that_is_broken_off_for_a_question_is_taken_up_again(cli):
    cli("fight", "thug", "--ready", "--range", "short", "--do", "shoot", "--dice", "3,2,1")
    cli("ask", "Is there cover?")
    cli("fight", "--do", "shoot", "--dice", "2,1,20,4")
    assert headings(cli("export"))[-1] == "### A fight with a thug, continued"


def test_the_prose_alone_keeps_the_players_headings_and_marks_a_new_day(tale):
    assert tale("export", "--prose").strip().split("\n\n") == [
        *("# Dust Road", "## Prologue", "She took my *last* tin."),
        *("## Chapter 1: The Salt Road", "The town was a smudge.", "He kept coming."),
        *("My hands shook.", "* * *", "The fire went out twice."),
        *("## Chapter 2: What the Wire Said", "### A letter", "Dear Ansel."),
    ]


def test_a_range_keeps_its_chapters_number(tale):
    assert headings(tale("export", "--chapter", "wire"))[1] == "## Chapter 2: What the Wire Said"
    assert headings(tale("export", "--day", 2))[1] == "## Day 2"
    assert "smudge" not in tale("export", "--entries", "1-4")
    assert "No entry is in that range" in tale.refused("export", "--day", 9, "-o", "out.md")


def test_the_sheet_and_the_cast_are_those_of_the_ranges_end(tale):
    assert "Find the brother" in tale("export", "--to", "html").split('id="cast"')[1]
    page = tale("export", "--to", "html", "--entries", "1-7")
    assert "Find the brother" not in page
    assert re.search(r"Shots</th><td[^>]*>4 of 6", page)


def test_a_long_tale_without_chapters_is_parted_at_dawns(cli, monkeypatch):
    monkeypatch.setattr(book, "PART", 3)
    for _ in range(4):
        cli("rest", "night", "--seed", 1)
    parts = [heading for heading in headings(cli("export")) if heading.startswith("## ")]
    assert parts == ["## Days 1 to 2", "## Days 3 to 4"]


def test_an_entry_of_an_unknown_kind_is_a_scene_if_it_rolled(tale):
    for words in ("Will the seer", "Reloading"):
        path = entry(tale, words)
        path.write_text(re.sub('^kind = ".*"', 'kind = "parley"', path.read_text(), flags=re.M))
    assert "### Will the seer help me?" in tale("export")
    assert "> *Reloading.* " in tale.out


def test_crlf_and_a_bom_make_no_difference(tale):
    clean = [tale("export", "--to", form) for form in ("md", "html", "lonelog")]
    for path in tale.entries:
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert [tale("export", "--to", form) for form in ("md", "html", "lonelog")] == clean


def bad_toml(path):
    path.write_text(path.read_text().replace("kind =", "kind = =", 1))


def no_fence(path):
    path.write_text(path.read_text().replace("+++", "", 1))


def fork(path):
    other = re.sub(r"-\w{4}(-\w{4}\.md)", r"-zzzz\1", path.name)
    path.with_name(other).write_bytes(path.read_bytes())


@pytest.mark.parametrize("harm", [bad_toml, no_fence, fork, lambda path: path.unlink()])
def test_one_fault_does_not_hide_the_rest(tale, export, harm):
    harm(entry(tale, "Reloading"))
    for form in ("md", "lonelog", "html"):
        text = export(form).read_text()
        assert "She took my" in text and "Dear Ansel." in text
    assert "the map are left out" in tale.err
    assert 'id="sheet"' not in text and 'id="map"' not in text
    assert export("pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("form", ["md", "html", "epub", "pdf", "lonelog"])
def test_a_tale_with_no_prose_says_so(cli, export, form):
    assert export(form, "--prose").stat().st_size
    assert "There is no prose" in cli.err


def test_the_manuscript_loads_no_heavy_library(tale):
    script = "import sys, soloslinger.cli.main as m; m.run(['export']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "soloslinger.export.manuscript" in loaded
    assert not {"rich", "jinja2", "markdown_it", "typst"} & set(loaded)
