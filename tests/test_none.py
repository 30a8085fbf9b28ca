"""A campaign with no rules."""

import pytest


@pytest.fixture
def story(shell):
    shell("new", "Dust Road", "--game", "none")
    return shell


def test_rest_begins_a_new_day(story):
    assert story.json("rest")["state"] == {"day": 2}
    assert "> Day 2\n" in story.json("ask", "Is it raining?")["body"]


def test_it_keeps_a_cast_threads_and_clocks(story):
    story("cast", "add", "Ada", "--about", "a miller")
    story("thread", "add", "The lost deed")
    story("clock", "add", "The flood", "--size", 4)
    assert story.json("cast")["Ada"]["about"] == "a miller"
    assert story.json("thread") == {"The lost deed": {"status": "open"}}
    assert story.json("clock", "tick")["state"] == {"clocks": {"The flood": {"filled": 1}}}
    assert "All is well" in story("check")


@pytest.mark.parametrize(
    "line",
    ["sheet", "map", "travel n", "fight thug", "pack", "town", "set day=2", "duel", "do", "parley"],
)
def test_a_command_that_needs_rules_says_so(story, line):
    assert "needs a game's rules" in story.refused(*line.split())


def test_there_is_no_gunslinger_to_name(shell):
    assert "no gunslinger" in shell.refused("new", "--game", "none", "--name", "Ada")


def test_its_offers_are_a_new_day_the_oracle_and_the_cards(story):
    commands = [offer["command"] for offer in story.json("recap")["offers"]]
    assert commands == [["rest"], ["ask"], ["card"]]


@pytest.mark.parametrize("form", ["md", "html", "epub", "pdf", "docx", "lonelog"])
def test_every_export_works(story, form):
    story("ask", "Is it raining?", "-m", "The gutters ran.")
    assert "Wrote" in story("export", "--to", form, "-o", ".")
