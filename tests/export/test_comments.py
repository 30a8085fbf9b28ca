"""Comments are private, so no export has them."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from windows import symlink

from soloslinger import games
from soloslinger.export import comments
from soloslinger.export.formats import FORMATS

KINDS = ["%%sekrit, hush%%", "<!-- sekrit, hush -->"]


def assert_private(text):
    assert not re.findall(r"(?i).{0,40}(?:sekrit|hush|%%|!--).{0,40}", text)


@pytest.mark.parametrize("game", [key for key in games.KEYS if key != "none"])
@pytest.mark.parametrize("comment", KINDS)
def test_no_format_has_a_comment_wherever_it_was_typed(shell, printed, game, comment):
    shell("new", f"Dust {comment} Road", "--game", game, "--name", f"Ida {comment}", "--seed", 1)
    shell("chapter", f"Salt {comment} Flats")
    shell("ask", f"Is it {comment} far?", "-m", f"She {comment} smiled.")
    shell("card", f"Who {comment} waits?")
    shell("cast", "add", f"Ansel {comment}", "--about", f"a seer {comment}")
    shell("cast", "add", "Bo", "--about", comment)
    shell("cast", "add", comment, "--about", "nameless")
    shell("thread", "add", f"Find {comment} him", "--about", f"{comment} by dusk")
    shell("clock", "add", f"Posse {comment}")
    shell("clock", "tick", "Posse")
    shell("note", "--title", f"{comment} Letter", "One.\n\n" + comment.replace(" ", "\n\n"))
    first = next(shell.folder.parent.glob("*/journal/0*1-*.md"))
    first.write_text(re.sub(r'(?m)^("0,0" = "[^|]*\| [^|"]*)', rf"\1 {comment}", first.read_text()))
    for form in FORMATS:
        for more in ([], ["--prose", "--appendix"]):
            assert_private(text := printed(form, "--author", f"Me {comment}", *more))
            assert not shell.err
            for kept in ("Dust Road", "Salt Flats", "She smiled.", "Letter", "One."):
                assert kept in text
            for dice_only in ("Is it far?", "Find him"):
                assert (dice_only in text) == (not more)
            # With the prose alone, only a format with a cast still has it.
            assert ("a seer" in text) == (not more or form in ("html", "epub", "pdf", "docx"))
    assert "sekrit" in shell("read")


@pytest.mark.parametrize("comment", ["%%sekrit%%", "<!--sekrit-->"])
def test_gear_foes_and_rolls_keep_their_comments_out(cli, printed, comment):
    cli("pack", "take", f"locket {comment}")
    cli("meet", f"Cole {comment}", "--seed", 1)
    cli(
        "fight", f"Bram {comment}: 9 Grit, 9 STR, knife (d4)", "--do", "shoot", "--seed", 1, "--yes"
    )
    for form in FORMATS:
        assert_private(text := printed(form))
        assert all(kept in text for kept in ("Locket", "Cole", "Bram"))


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a %%x%% b <!-- y -->.", "a b."),
        ("a%%x%%b %%y%%c", "ab c"),
        ("%%x%% %%y%% a", "a"),
        ("**%%x%% a %%y%%** *b*%%z%% c", "**a** *b* c"),
        ("a\n%%x%%\nb", "a\nb"),
        ("a\n\n%%\nx\n\n# y\n%%\n\nb", "a\n\nb"),
        ("a\r\n\r\n<!--\r\nx\r\n-->\r\n\r\nb", "a\r\n\r\nb"),
        ("a %%x\n\ny%% b", "a b"),
        ("a <!-- %% --> b %% <!-- %% c <!--> d", "a b c d"),
        ("`%%a%%` %%x%% ``<!-- b -->``", "`%%a%%` ``<!-- b -->``"),
        ("> ~~~\n> %%a%%\n> ~~~\n\n%%x%%", "> ~~~\n> %%a%%\n> ~~~\n\n"),
        ("%%\n```\nx\n```\n%%\na", "a"),
        ("%%\n```\n%%\na %%x%% `%%b%%`", "a `%%b%%`"),
        ("%%x`%% a %%y`%%", "a"),
        ("- a `\n- %%x%% b `", "- a `\n- b `"),
        ("a\n\n    %%x%% b", "a\n\n    b"),
        (r"\%%a \<!-- b -->", r"\%%a \<!-- b -->"),
        ("5% or 100%% sure --> <b>", "5% or 100%% sure --> <b>"),
        ("a %% x\n\ny", "a"),
        ("a\n<!-- x\n\ny", "a\n"),
    ],
)
def test_only_the_comment_goes(typed, shown):
    assert comments.strip(typed) == shown


@pytest.mark.parametrize(
    ("told", "shown"),
    [
        (["**Bo**: %%x%%.", "**Go** (%%x%%; north)."], ["**Bo**.", "**Go** (north)."]),
        (["**%%x%%**: %%x%%.", "**Bo**: A cook. %%x%% → %%y%%."], ["**Bo**: A cook."]),
        (["a %%x", "y%% b", "c"], ["a b", "c"]),
        (["a", "<!--", "x", "-->", "b"], ["a", "b"]),
        (["Bo %% x", "Bo %% x", "Bo %% x", "c"], ["Bo", "c"]),
    ],
)
def test_the_wardens_lines_are_left_tidy(told, shown):
    assert " ".join(comments.strip_told(told)).replace("Bo Bo", "Bo") == " ".join(shown)


def test_an_unclosed_comment_ends_with_its_entry_and_is_reported(cli, printed):
    cli("note", "Before. %% sekrit\n\nhush")
    cli("cast", "add", "Bo", "--about", "a cook <!-- sekrit")
    cli("note", "After.")
    for form in FORMATS:
        assert_private(text := printed(form))
        assert all(kept in text for kept in ("Before.", "a cook", "After."))
        assert f"{cli.entries[1].name} has a comment that is never closed" in cli.err


def test_an_unreadable_entrys_file_name_stays_out(cli):
    cli("note", "--title", "A letter %%sekrit%%", "Dear Ansel.")
    cli("note", "After.")
    link = cli.entries[1]
    symlink(link, link.rename("moved.md").absolute())
    assert_private(cli("export"))
    assert "cannot be read" in cli.out and link.name in cli.err


def test_an_entry_that_is_all_comment_leaves_no_trace(cli):
    cli("note", "Before.")
    before = cli("export")
    cli("note", "%%sekrit%%")
    assert cli("export") == before


hidden = st.lists(st.sampled_from(["x", " ", "\n", "\n\n", "`", "```", "> ", "\\", "*"])).map(
    "".join
)
pieces = st.sampled_from(["a", " ", "\n", "\n\n", "- a", " `a` ", "*"]) | st.builds(
    str.format, st.sampled_from(["%%{}%%", "<!-- {}-->"]), hidden
)


@settings(max_examples=300)
@given(st.lists(pieces, max_size=8).map("".join))
def test_every_comment_goes_and_every_other_word_stays(text):
    shown = comments.strip(text)
    assert "x" not in shown and shown.count("a") == text.count("a")
