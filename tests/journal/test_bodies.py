"""Whose words are whose, once an entry has been rearranged."""

import pytest

from soloslinger.journal.campaign import Campaign
from soloslinger.journal.entry import Body, parse_body

STAMP, DICE = "Day 1, morning, Tollwater", "**Favour** (2d6: 4, 5)."
QUOTE = f"> {STAMP}\n>\n> {DICE}\n"
LAYOUTS = {
    f"## Well?\n\nOne.\n\n{QUOTE}\nTwo.\n": "Well?",
    f"## Well?\nOne.\n{QUOTE}Two.\n": "Well?",
    f"One.\n\n## Well?\n\n{QUOTE}\nTwo.\n": "Well?",
    f"One.\n\n## Well?\n\nTwo.\n\n{QUOTE}": "Well?",
    f"# Well?\n\n{QUOTE}\nOne.\n\nTwo.\n": "Well?",
    f"### Well?\n\n{QUOTE}\nOne.\n\nTwo.\n": "Well?",
    f"Well?\n=====\n\n{QUOTE}\nOne.\n\nTwo.\n": "Well?",
    f"{QUOTE}\nOne.\n\nTwo.\n": "",
    f"One.\n\n{QUOTE}\nTwo.\n": "",
    f"## Well?\n\n> {STAMP}\n>\n\nOne.\n\n> {DICE}\n\nTwo.\n": "Well?",
    f"## Well?\n\n> {STAMP}\n\nOne.\n\n>\n> {DICE}\n\nTwo.\n": "Well?",
}


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
@pytest.mark.parametrize(("layout", "title"), LAYOUTS.items())
def test_the_wardens_words_are_found_wherever_the_prose_is(layout, title, ending):
    body = parse_body(f"\n\n{layout}".replace("\n", ending))
    assert (body.title, body.told) == (title, [STAMP, DICE])
    assert body.prose.replace("\r", "") == "One.\n\nTwo.\n"


@pytest.mark.parametrize("mine", ["> A verse.\n", "# Part one\n", "#western\n", "Rule\n---\n"])
def test_the_players_own_quotations_and_headings_are_prose(mine):
    body = parse_body(f"## Well?\n\n{mine}\n{QUOTE}\n{mine}")
    assert body == Body("Well?", [STAMP, DICE], f"{mine}\n{mine}")


def test_a_quotation_that_has_lost_its_first_line_is_known_by_its_dice():
    assert parse_body(f"## Well?\n\nOne.\n\n> {DICE}\n") == Body("Well?", [DICE], "One.\n")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_exporting_adding_and_editing_keep_the_two_apart(cli, layout):
    cli("ask", "Well?")
    path = cli.entries[-1]
    path.write_text(path.read_text().partition("## ")[0] + layout)
    campaign = Campaign(cli.folder)
    campaign.add_prose(campaign.links()[-1], "Three.", "What then?")
    book = cli("export", "--to", "md", "--prose")
    assert book.endswith("One.\n\nTwo.\n\nThree.\n")
    assert "Favour" not in book
    cli("edit", "-m", "Four.")
    body = parse_body(path.read_text().rpartition("+++")[2])
    assert body == Body(LAYOUTS[layout], [STAMP, DICE], "Four.\n")
    [old] = cli.folder.glob("undone/*")
    assert old.read_text() == "One.\n\nTwo.\n\nThree.\n"
