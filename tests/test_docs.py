"""The manual is true: its commands run, its links lead somewhere, and its reference is current."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest

from soloslinger.cli import main
from soloslinger.cli.options import Session
from soloslinger.engine.words import slug

ROOT = Path(__file__).parent.parent
PAGES = [
    "README.md",
    "CHANGELOG.md",
    *sorted(str(page.relative_to(ROOT)) for page in ROOT.glob("docs/**/*.md")),
]


def text_of(page):
    return (ROOT / page).read_text("utf-8")


@pytest.mark.parametrize("luck", range(0, 2000, 100))
@pytest.mark.parametrize("page", ["README.md", "docs/playing.md"])
def test_the_commands_shown_run_whatever_the_dice(page, luck):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", text_of(page), re.DOTALL))
    lines = re.findall(r"^soloslinger (.*)", blocks, re.MULTILINE)
    assert len(lines) > 5
    session = Session(seed=luck)
    for line in lines:
        assert main.run(shlex.split(line, comments=True), session) == 0, line


def test_the_first_evening_goes_as_it_is_shown(shell):
    evening = text_of("docs/playing.md").split("\n## ")[1]
    printed = ""
    for kind, block in re.findall(r"```(sh|text)\n(.*?)```", evening, re.DOTALL):
        if kind == "sh":
            printed = " ".join(shell(*shlex.split(line)[1:]) for line in block.splitlines())
            continue
        for shown in block.split("…"):
            assert " ".join(shown.split()) in " ".join(printed.split())
    assert printed


def test_the_command_reference_is_current():
    made = runpy.run_path(str(ROOT / "scripts/commands.py"))["page"]()
    assert text_of("docs/commands.md") == made, "Run: python scripts/commands.py"


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text_of(page), flags=re.DOTALL)
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = (ROOT / page).parent / file if file else ROOT / page
        assert target.exists(), file
        if anchor:
            assert anchor in map(slug, re.findall(r"(?m)^#+ (.*)", text_of(target))), anchor


def test_each_topic_of_the_rulebook_index_opens(shell):
    topics = set(re.findall(r"(?m)\| ([a-z ]+) \|$", text_of("docs/rulebook.md")))
    assert len(topics) > 15
    for topic in topics:
        assert topic in shell("rules", topic).splitlines()[0].lower()


def test_the_example_campaign_is_sound_and_can_be_played_on(shell):
    shutil.copytree(ROOT / "campaigns/example", "campaigns/example")
    shell("use", "example")
    assert "All is well" in shell("check")
    assert "I have killed eleven men" in shell("read", "--entries", "1")
    assert "The Quest is fulfilled" in shell("read", "--last", "1")
    assert shell.json("ask", "Is the tree still there?")["number"] == 84


def test_a_term_leads_to_the_section_that_opens_by_explaining_it(shell):
    assert "Damage" in shell("rules", "grit").splitlines()[0]
