"""The tale as a folder of linked notes."""

import os
import re
import shutil
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

import frontmatter
import pytest
from harness import snapshot
from markdown_it import MarkdownIt
from PIL import Image
from windows import symlink

from soloslinger.export.vault import mentions

VAULT = Path("notes")
ANSEL = VAULT / "people/Mother Ansel.md"
SALT = VAULT / "chapters/01 The Salt Road.md"
EXPORT = ("export", "--to", "vault", "-o")


@pytest.fixture
def vault(shell):
    """Exports, and gives the text of each file by its path."""

    def run(*more):
        shell(*EXPORT, VAULT, *more)
        found = snapshot(VAULT).items()
        return {
            it.relative_to(VAULT).as_posix(): data.decode("utf-8", "replace") for it, data in found
        }

    return run


def links(path):
    """The words of each link in a note, and the file that it leads to."""
    for block in MarkdownIt().parse(frontmatter.load(path).content):
        for at, token in enumerate(inline := block.children or []):
            if address := token.attrs.get("href") or token.attrs.get("src"):
                label = token.content or inline[at + 1].content
                yield label, Path(os.path.normpath(path.parent / unquote(address)))


def stamps():
    return {it: (it.stat().st_ino, it.stat().st_mtime_ns) for it in VAULT.rglob("*.*")}


def test_every_note_is_linked_from_the_front_page_and_every_link_leads_somewhere(tale, vault):
    files = vault()
    assert {
        *("README.md", "Sheet.md", "Map.svg", "chapters/00 Prologue.md"),
        *("chapters/01 The Salt Road.md", "chapters/02 What the Wire Said.md"),
        *("people/Mother Ansel.md", "threads/Find the brother.md"),
    } < set(files)
    assert any(path.startswith("places/") for path in files)
    assert {to for _, to in links(VAULT / "README.md")} == {*snapshot(VAULT)} - {
        VAULT / "README.md"
    }
    assert all(to.is_file() for note in VAULT.rglob("*.md") for _, to in links(note))
    assert ElementTree.fromstring(files["Map.svg"]).tag.endswith("svg")
    assert "My hands shook." in files["chapters/01 The Salt Road.md"]
    assert frontmatter.loads(files["threads/Find the brother.md"])["status"] == "open"


def test_a_note_lists_the_chapters_in_which_it_appears(tale, vault):
    vault()
    assert [label for label, _ in links(ANSEL)] == [
        *("Prologue", "Chapter 2: What the Wire Said", "Contents")
    ]
    assert "A letter" in ANSEL.read_text()
    assert ANSEL not in dict(links(SALT)).values()


def test_names_are_found_as_whole_words():
    finder = mentions.Finder()
    for number, name in enumerate(["Hope", "The Old Mill", "Zoë", "李明"]):
        finder.add(number, name)
    assert list(finder.find("I hope. Hopeless, at the old millrace.")) == []
    assert list(finder.find("Hope's at the *old\nmill* with ZOE. 我见李明了")) == [0, 1, 2, 3]
    people = [["Will Keath"], ["Ada Roe"], ["Bo Roe"]]
    assert mentions.short_names(people, [], "I will.") == {
        "Will Keath": ["Keath"],
        "Ada Roe": ["Ada"],
        "Bo Roe": [],
    }


def test_only_what_changed_is_written_again_and_play_changes_nothing(tale, vault):
    vault()
    before = stamps()
    vault()
    tale("note", "Rain.")
    assert stamps() == before
    vault()
    changed = [path.name for path, stamp in stamps().items() if stamp != before[path]]
    assert changed == ["02 What the Wire Said.md"]


def test_an_edited_note_is_kept_and_named_whether_or_not_it_still_belongs(tale, vault):
    vault()
    for path in (ANSEL, SALT):
        path.write_text(path.read_text() + "Mine.\n")
    edited = {path: path.read_bytes() for path in (ANSEL, SALT)}
    files = vault("--prose", "--force")
    assert {path: path.read_bytes() for path in edited} == edited
    assert all(path.name in " ".join(tale.err.split()) for path in edited)
    assert [path for path in files if not path.startswith("chapters/")] in (
        ["README.md", "people/Mother Ansel.md"],
        ["people/Mother Ansel.md", "README.md"],
    )


def test_files_that_the_player_added_copied_or_renamed_stay(tale, vault):
    VAULT.mkdir()
    (VAULT / "readme.MD").write_text("Mine.")
    assert "README.md" not in vault()
    assert "readme.MD" in tale.err
    shutil.copy(ANSEL, VAULT / "people/Copy.md")
    # In two steps, as some systems ignore a change of case alone.
    ANSEL.rename("moving").rename(VAULT / "people/mother ansel.md")
    (VAULT / "people/New.md").write_bytes(b"\xff")
    mine = [VAULT / "people" / name for name in ("Copy.md", "mother ansel.md", "New.md")]
    before = [path.read_bytes() for path in mine]
    for more in ([], ["--prose"]):
        vault(*more)
        assert [path.read_bytes() for path in mine] == before
        assert "Mother Ansel.md" not in os.listdir(VAULT / "people")
        assert (VAULT / "readme.MD").read_text() == "Mine."


def test_a_checkout_with_other_line_ends_is_not_an_edit(tale, vault):
    vault()
    for path, data in snapshot(VAULT).items():
        path.write_bytes(b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"))
    before = stamps()
    vault()
    assert stamps() == before
    assert all(path.startswith(("README", "chapters/")) for path in vault("--prose"))
    assert not tale.err


def test_no_symbolic_link_is_followed_or_replaced(tale, vault):
    vault()
    ANSEL.rename(outside := Path("outside.md").resolve())
    symlink(ANSEL, outside)
    before = outside.read_bytes()
    tale("cast", "add", "Mother Ansel", "--about", "a fraud")
    for more in ([], ["--prose"]):
        vault(*more)
        assert ANSEL.is_symlink() and outside.read_bytes() == before
    symlink(VAULT / "places", (tale.folder / "journal").resolve())
    assert "symbolic link" in tale.refused(*EXPORT, VAULT)


@pytest.mark.parametrize(
    "within", ["", "journal", "Journal", "journal/new", "tables", "journal/.."]
)
def test_the_campaigns_own_folders_are_refused(tale, within):
    symlink(Path("link"), tale.folder)
    for folder in (tale.folder, Path("link")):
        assert re.search("campaign|symbolic", tale.refused(*EXPORT, folder / within, "--force"))


def test_a_file_a_pipe_and_another_campaigns_vault_are_refused(tale, vault):
    vault()
    for path in ("-", ANSEL):
        assert "is a folder" in tale.refused(*EXPORT, path)
    tale("new", "Other", "--game", "none")
    assert "another campaign" in tale.refused(*EXPORT, VAULT)


def test_any_name_stays_text_and_has_a_file_of_its_own_that_windows_allows(shell, vault):
    shell("new", "No: [rules]", "--game", "none")
    names = [
        *("CON", "com¹", "a/b", "a:b", "a?b", "../../up", "Dr. Who.", "???", "!!!", "no", "1e3"),
        *(
            "x](http://e.example) [y",
            "^note",
            "<b>&amp;</b>",
            'a: "b" #c',
            "é" * 90,
            "é" * 91,
            "a\\",
        ),
    ]
    for name in names:
        shell("cast", "add", "--", name)
    files = vault()
    people = [path.removeprefix("people/") for path in files if path.startswith("people/")]
    assert len({name.casefold() for name in people}) == len(names)
    for name in people:
        assert len(name.encode()) < 100
        assert not re.search(r'(?i)[<>:"/\\|?*#^\[\]]|^\.|[. ]\.md|^(con|com¹)\.', name)
    found = {label: to for label, to in links(VAULT / "README.md") if to.parent.name == "people"}
    assert set(found) == {name.replace('"b"', "“b”") for name in names}
    assert all(frontmatter.load(to)["title"] == label for label, to in found.items())
    assert 'title: "1e3"' in files["people/1e3.md"]
    assert not {"Map.svg", "Sheet.md"} & set(files)


def test_prose_has_no_cast_map_or_sheet_without_the_appendix(tale, vault):
    vault()
    assert not re.search("seer|brother|Deal in Lead|Sheet|Map", str(vault("--prose")))
    files = vault("--prose", "--appendix")
    assert "a seer" in files["people/Mother Ansel.md"] and "Map.svg" in files
    assert not re.search("Will the seer|brother|Sheet", str(files))


def test_comments_never_reach_it(cli, vault):
    cli("chapter", "Salt %%sekrit%%")
    cli("cast", "add", "Bo %%sekrit%%", "--about", "old <!-- sekrit -->")
    cli("thread", "add", "Find %%sekrit%% him")
    cli("note", "--title", "Rain", "She smiled. %%sekrit, and so is Bo%%")
    files = vault()
    assert "sekrit" not in str(files)
    assert "Rain" not in files["people/Bo.md"]


def test_words_that_are_hidden_later_do_not_linger(cli, vault):
    cli("cast", "add", "Bo", "--about", "old")
    first = len(cli.entries) + 1
    cli("cast", "add", "Bo", "--about", "the sekrit killer")
    cli("cast", "add", "Sekrit Sam")
    cli("thread", "add", "A sekrit plan")
    cli("chapter", "Sekrit days")
    cli("note", "A sekrit.")
    assert "people/Sekrit Sam.md" in vault()
    for number in range(first, first + 5):
        cli("edit", number, "--hide")
    files = vault()
    assert "sekrit" not in str(files).lower()
    assert "people/Bo.md" in files


def test_someone_who_is_renamed_keeps_their_appearances(tale, vault):
    vault()
    tale("cast", "rename", "Mother Ansel", "Sister Roe")
    note = vault()["people/Sister Roe.md"]
    assert "Prologue" in note and "A letter" in note
    assert not ANSEL.exists()


def test_wiki_links_lead_to_notes_and_footnotes_keep_their_own_words(tale, vault):
    tale(
        "note", "Look![[mother ansel|her]] and [[Nobody]], on [[The Salt Road]].[^1]\n\n[^1]: One."
    )
    tale("note", "Again.[^1]\n\n[^1]: Two.")
    text = vault()[path := "chapters/02 What the Wire Said.md"]
    assert {("her", ANSEL), ("The Salt Road", SALT)} < set(links(VAULT / path))
    assert " and Nobody, " in text and "[^1]: One." in text and "Again.[^2]" in text
    assert "people/" not in vault("--prose")[path]


def test_a_picture_is_copied_and_goes_with_its_entry_unless_it_was_edited(cli, vault):
    for name in ("red", "blue", "green"):
        Image.new("RGB", (2, 2), name).save(cli.folder / f"{name}.png")
    cli("note", "![[red.png]] ![Sky](blue.png) %%![[green.png]]%%")
    vault()
    blue, red = sorted((VAULT / "pictures").iterdir())
    assert {blue, red} < {to for note in VAULT.glob("chapters/*") for _, to in links(note)}
    assert Image.open(red).getpixel((0, 0)) == (255, 0, 0)
    Image.new("RGB", (3, 3)).save(blue)
    cli("edit", len(cli.entries), "--hide")
    vault()
    assert list((VAULT / "pictures").iterdir()) == [blue]
    assert blue.name in " ".join(cli.err.split())
