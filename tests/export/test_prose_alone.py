"""`--prose`: a clean book."""

import pytest

from soloslinger.journal.campaign import Campaign

QUESTION = "Whose name do you say?"


@pytest.mark.parametrize("form", ["html", "epub", "pdf"])
def test_the_quest_the_map_and_the_cast_come_only_with_the_appendix(shell, printed, form):
    shell("new", "Tale", "--yes", "--seed", 1, "--quest", "Find the well")
    shell("cast", "add", "Ansel", "--about", "the killer")
    shell("note", "She smiled.")
    clean, whole = printed(form, "--prose"), printed(form, "--prose", "--appendix")
    assert "She smiled." in clean
    for words in ("Find the well", "the killer", "The map", "We Deal in Lead"):
        assert words in whole and words not in clean


def test_separate_notes_have_a_break_between_them(cli):
    cli("note", "One.\n\nTwo.")
    cli("note", "Three.")
    assert cli("export", "--prose").endswith("\n\nOne.\n\nTwo.\n\n* * *\n\nThree.\n")


@pytest.mark.parametrize(
    ("answer", "kept"),
    [
        ("My mother's.", True),
        ("I don't.", True),
        ("No, " + "not ever, " * 20, True),
        ("I say my mother's name.", False),
        ("The wind took it, " * 6, False),
        ("%%Ansel's.%%", False),
    ],
)
def test_an_answer_keeps_its_question_only_if_it_needs_it(cli, answer, kept):
    cli("ask", "Is it far?")
    campaign = Campaign(cli.folder)
    campaign.add_prose(campaign.links()[-1], answer, QUESTION)
    assert (f"*{QUESTION}*\n\n{answer}" in cli("export", "--prose")) == kept
    assert (QUESTION in cli.out) == kept


def test_last_takes_the_newest_entries_of_the_range(cli):
    for word in ("Ash", "Birch", "Cedar", "Dogwood"):
        cli("note", word)
    assert cli("export", "--prose", "--last", 2).endswith("Day 1\n\nCedar\n\n* * *\n\nDogwood\n")
    assert cli("export", "--prose", "--last", 1, "--entries", "-3").endswith("Day 1\n\nBirch\n")
    assert cli("export", "--last", 99) == cli("export")
