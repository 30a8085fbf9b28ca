"""The one reading of the journal, seen through the manuscript and the page."""

import re
import subprocess
import sys
import zipfile

import pytest

from soloslinger import games
from soloslinger.export import book
from soloslinger.export.formats import FORMATS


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


def test_a_note_between_rounds_does_not_break_a_fight_off(cli):
    cli("fight", "thug", "--ready", "--range", "short", "--do", "shoot", "--dice", "3,2,1")
    cli("note", "I thought of home.")
    cli("fight", "--do", "shoot", "--dice", "2,1,20,4")
    assert headings(cli("export"))[-1] == "### A fight with a thug"
    assert cli.out.index("I thought of home.") < cli.out.index("Round 2")


def test_the_title_page_names_the_heroes_of_the_range(cli):
    def succeed(name):
        cli("set", "fate=dead")
        cli("heir", "stranger", "--name", name, "--yes")

    succeed("Ida")
    assert "The tale of Rebecca Kruse and Ida<" in cli("export", "--to", "html")
    assert "The tale of Ida<" in cli("export", "--to", "html", "--entries", "3-")
    assert 'pcs: "Rebecca Kruse, Ida"' in cli("export", "--to", "lonelog", "--prose")
    succeed("Jo")
    succeed("Kit")
    assert "of Rebecca Kruse and those who came after<" in cli("export", "--to", "html")


def test_the_author_is_named_in_every_format(cli, export):
    for form in ("md", "html", "lonelog", "pdf"):
        assert b"Ida Marsh" in export(form, "--author", "Ida Marsh").read_bytes()
    with zipfile.ZipFile(export("epub", "--author", "Ida Marsh")) as made:
        assert b"<dc:creator>Ida Marsh<" in made.read("book/package.opf")


@pytest.mark.parametrize("game", [key for key in games.KEYS if key != "none"])
def test_every_game_exports_in_every_format(shell, export, game):
    shell("new", "Tale", "--game", game, "--yes", "--seed", 1, "--name", "Ida")
    shell("travel", "north", "--yes", "--seed", 1, "-m", "Dust.")
    for form in FORMATS:
        assert export(form).stat().st_size and not shell.err
    assert "[PC:Ida|" in export("lonelog").read_text()
    assert 'id="sheet"' in export("html").read_text()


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


def test_a_mended_fork_reads_whole_one_line_after_the_other(cli, export):
    cli("note", "Left first.")
    cli("note", "Left second.")
    away = [path.rename(path.name) for path in cli.entries[1:]]
    cli("note", "Right first.")
    cli("note", "Right second.")
    for path in away:
        path.rename(cli.folder / "journal" / path.name)
    cli("mend", "--keep", away[-1].name.split("-")[-2], "--yes")
    for form in ("md", "html", "lonelog"):
        found = re.findall(r"(?:Left|Right) (?:first|second)", export(form).read_text())
        assert sorted([found[:2], found[2:]]) == [
            *(["Left first", "Left second"], ["Right first", "Right second"])
        ]
        assert not cli.err


@pytest.mark.parametrize("form", FORMATS)
def test_a_tale_with_no_prose_says_so(cli, export, form):
    assert export(form, "--prose").stat().st_size
    assert "There is no prose" in cli.err


def test_the_manuscript_loads_no_heavy_library(tale):
    script = "import sys, soloslinger.cli.main as m; m.run(['export']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "soloslinger.export.manuscript" in loaded
    assert not {"rich", "jinja2", "markdown_it", "typst", "soloslinger.play"} & set(loaded)


def test_without_the_rolls_the_scene_and_the_prose_remain(cli):
    cli("fight", "coyote", "--do", "shoot", "--dice", "1,1", "-m", "It was hungry (d6: 6).")
    story = cli("export", "--no-rolls", "--entries", 2)
    assert "You fire on the coyote." in story
    assert "It was hungry (d6: 6)." in story
    assert "2d6" not in story
    assert "Shots 6" not in story
