"""Markdown in prose renders, and everything else that a player types stays text."""

import html
import re
import subprocess
import textwrap
import zipfile
from xml.etree import ElementTree

import pytest
import typst
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from msgspec import to_builtins
from PIL import Image

from soloslinger.export import blocks, escaping, prose
from soloslinger.export.web.prose import Renderer

NAME = "<script>x</script> #panic() $1$ @ref [red] [a](javascript:b) \x1b[2J"
PROSE = f"""{NAME} #read("secret.txt")

![a map](https://example.com/map.png) ![a secret](secret.txt) [home](file:///secret.txt)

<img src="secret.txt"> &#12; [odd](http://[)

[Ansel]: dead

```
never closed"""
PIECES = [
    *("<b>", "<", "`", "``", "```", "~~~", "\\", "!", "[", "]", "(", ")", "](", "]:", "![", "|"),
    *("javascript:a", "java&#115;cript:a", "https://a.b", "a", " ", "    ", "\n", "\n\n", "\r"),
    *("- ", "> ", "# ", "*", '"', "$", "&#1;", "\udce9", "\n-|-\n", "[a]", "<javascript:a>"),
]
scraps = st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


def viewed(markdown):
    """As a viewer that trusts its input would show it."""
    viewer = MarkdownIt("commonmark").enable("table")
    viewer.validateLink = lambda address: True
    return viewer.render(markdown)


def assert_inert(markup):
    assert not re.search(r"<(script|img|b)\b|(href|src)=\"(javascript|file)", markup)


def words(markup):
    return html.unescape(re.sub("<[^>]*>", "", markup))


@pytest.fixture
def hostile(shell):
    shell.start("--name", NAME)
    shell("chapter", NAME)
    shell("ask", NAME, "-m", PROSE)
    shell("cast", "add", NAME, "--about", NAME)
    shell("note", "--title", NAME, "The **last** word, café.")
    shell.entries[-1].write_bytes(shell.entries[-1].read_bytes() + b"\nCaf\xe9 \x00 \xef\xbf\xbf\n")
    settings = shell.folder / "campaign.toml"
    title = NAME.replace("\x1b", "\\u001b")
    settings.write_text(settings.read_text().replace("Dust Road", title))
    first = shell.entries[0]
    first.write_text(
        re.sub('(?m)^"0,0" = .*', '"0,0" = "hamlet | <b>&\\\\u0001"', first.read_text())
    )
    return shell


@pytest.mark.parametrize("form", ["md", "lonelog", "html", "epub"])
def test_hostile_text_stays_text(hostile, export, form):
    if form == "epub":
        with zipfile.ZipFile(export(form)) as book:
            pages = [book.read(name) for name in book.namelist() if name.endswith(("ml", "svg"))]
        assert all(ElementTree.fromstring(page) is not None for page in pages)
        text = b"".join(pages).decode()
    else:
        text = export(form).read_text()
    markup = viewed(text) if form in ("md", "lonelog") else text
    assert not hostile.err
    assert not re.search("[\x00\x0c\x1b\uffff]", text)
    assert_inert(markup.replace("<b>", "") if text is markup else markup)
    for kept in (NAME.partition(" \x1b")[0], "a map", "a secret", "[Ansel]: dead", "Caf\ufffd"):
        assert kept in words(markup)
    assert "<strong>last</strong>" in markup


def test_hostile_text_passes_epubcheck_with_the_rest_of_a_tale(hostile, export, program):
    hostile("travel", "north", "--dice", "6,1,2")
    Image.new("RGB", (9, 9)).save(hostile.folder / "a well.webp")
    hostile("note", "> [!tip] ==A==[^1][^1]\n> ![[a well.webp]] [b^[c]](https://a.b)\n\n[^1]: d")
    hostile("note", "# Head\n\n3. one\n\n| a |\n|--:|\n| ~~b~~ |\n\n---\n<https://example.com/é>")
    hostile("fight", "thug", "--ready", "--range", "short", "--do", "shoot", "--dice", "3,2,1")
    # Debian's epubcheck is a link to the jar itself.
    checker = program("epubcheck")
    command = [program("java"), "-jar", checker] if zipfile.is_zipfile(checker) else [checker]
    done = subprocess.run([*command, "--failonwarnings", export("epub")], capture_output=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_typst_evaluates_nothing_that_a_player_wrote(hostile, export, monkeypatch):
    calls, compile = [], typst.compile
    monkeypatch.setattr(typst, "compile", lambda *a, **k: calls.append(k) or compile(*a, **k))
    hostile(
        "note",
        f"# {'x' * 300}\n\n{'> ' * 90}deep\n\n{'*a _b ' * 90}c{'_ d* ' * 90}\n\n|a|\n|-|\n||",
    )
    # Had `#panic()` been markup, there would be no book.
    assert export("pdf").read_bytes().startswith(b"%PDF")
    assert "#panic() $1$ @ref [red]" in calls[0]["sys_inputs"]["book"]


def test_a_letter_that_no_font_has_is_reported(cli, export):
    cli("note", "Ωμέγα, Москва.")
    export("pdf")
    assert not cli.err
    cli("note", "Then \U0002f9aa\U0003fffd.")
    export("pdf")
    assert "No font here has" in cli.err


@settings(max_examples=1500)
@given(scraps, scraps)
def test_no_two_entries_prose_can_make_the_manuscript_live(one, other):
    markup = viewed(f"{escaping.prose(one)}\n\n{escaping.prose(other)}\n\n## End")
    assert_inert(markup)
    assert markup.endswith("<h2>End</h2>\n")


@given(scraps)
def test_a_title_reads_as_it_was_typed(title):
    typed = " ".join(title.replace("\udce9", "\ufffd").split())
    assert words(viewed(f"## {escaping.words(title)}")).strip() == typed


@settings(max_examples=500)
@given(scraps)
def test_the_wardens_words_read_as_they_were_told(text):
    if (told := " ".join(text.replace("\udce9", "\ufffd").split())) and "**" not in told:
        assert words(viewed(f"> {escaping.told(told)}")).strip() == told


@settings(max_examples=500)
@given(scraps)
def test_any_prose_is_well_formed_and_inert(text):
    markup = Renderer(prose.Reader()).html(text)
    ElementTree.fromstring(f"<div>{markup}</div>")
    assert_inert(markup)
    assert all(block.kind for block in blocks.blocks(prose.Reader().parse(text)))


@pytest.mark.parametrize(
    "text",
    [
        "It cost $5, or $6 & a *dog*. 3 < 4, #1 @home [red]. Stop!",
        "See [the map](https://example.com/a) or <https://example.com>.",
        "Type `<b>` there.\n\n```\n<b> # ![a](b)\n```",
    ],
)
def test_harmless_markdown_reaches_the_manuscript_untouched(text):
    assert escaping.prose(text) == text


def test_markdown_renders():
    markup = Renderer(prose.Reader()).html(
        '"*So*," [she](https://example.com) said.\n\n    Indented.\n\n# Later'
    )
    assert markup.split("\n") == [
        '<p>“<em>So</em>,” <a href="https://example.com">she</a> said.</p>',
        *("<p>Indented.</p>", "<h4>Later</h4>", ""),
    ]
    assert Renderer(prose.Reader()).html("\"Get 'em.") == "<p>“Get ’em.</p>\n"
    assert "deep" in Renderer(prose.Reader()).html("> " * 200 + "deep")


def test_a_writers_line_breaks_are_kept_and_an_editors_are_not():
    assert (
        Renderer(prose.Reader()).html("Your cousin,\nR.")
        == '<p class="verse">Your cousin,<br />\nR.</p>\n'
    )
    assert "<br />\n\u2003\u2004Then" in Renderer(prose.Reader()).html(
        f"{'The wind blew all that day. ' * 9}\nThen not."
    )
    assert "<br" not in Renderer(prose.Reader()).html(
        textwrap.fill("The wind blew all that day. " * 9, 72)
    )


def test_two_hyphens_are_a_dash_except_in_code_and_addresses():
    markup = Renderer(prose.Reader()).html("I--I saw -- it, `a--b` <https://a.b/c--d> --force")
    assert words(markup).strip() == "I—I saw — it, a--b https://a.b/c--d --force"


@pytest.mark.parametrize(
    "text",
    [
        "[one](two) [three](https://a.b 'four')",
        "![one](two.png 'three') [](https://four.example)",
        "| one |\n|---|\n| two | three | four |",
        "one\n\n[two]: https://three.example/four",
        "```One two\nthree four\n```",
        "```one two\nthree four",
    ],
)
def test_words_that_markdown_would_hide_are_shown(text):
    set_in_type = repr(list(blocks.blocks(prose.Reader().parse(text))))
    for word in ("one", "two", "three", "four"):
        assert (
            word in words(Renderer(prose.Reader()).html(text)).lower()
            and word in set_in_type.lower()
        )


def test_a_link_by_reference_renders():
    markup = Renderer(prose.Reader()).html("[The map][m]\n\n[m]: https://a.b")
    assert markup == '<p><a href="https://a.b">The map</a></p>\n'


def test_a_year_alone_and_a_hebrew_paragraph_reach_typst():
    year, hebrew, english = blocks.blocks(prose.Reader().parse("1849.\n\nשלום, Ida.\n\nIda, שלום."))
    assert ("".join(run.text for run in year.runs), hebrew.rtl, english.rtl) == (
        "1849.",
        True,
        False,
    )


def test_lists_and_quotations_reach_typst_flat():
    found = to_builtins(list(blocks.blocks(prose.Reader().parse("7. a\n8. **b**\n   > c"))))
    assert [(it["label"], it["depth"], it["quoted"]) for it in found] == [
        *(("7.", 1, False), ("8.", 1, False), ("", 2, True))
    ]
    assert found[1]["runs"] == [{"text": "b", "styles": ["strong"], "link": ""}]


def test_a_word_processors_indents_stay_paragraphs_in_the_manuscript(cli):
    cli("note", '\tShe knocked.\n\t"Late," he said.')
    assert cli("export", "--prose").endswith('\n\nShe knocked.\n\n"Late," he said.\n')


def test_a_drawl_is_no_address():
    assert words(Renderer(prose.Reader()).html("awww.no--never")).strip() == "awww.no—never"


def test_a_bare_address_and_a_numbered_name_stay_as_they_were_typed():
    markup = Renderer(prose.Reader()).html("See https://a.b/c--d, [[Room #2]] or [[Inn#Rooms]].")
    assert words(markup).strip() == "See https://a.b/c--d, Room #2 or Inn > Rooms."
