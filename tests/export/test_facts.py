"""An entry's day, round, cards and changes, as data and in entries that have only words."""

import re
import tomllib

import pytest

FORMS = [["md"], ["md", "--no-rolls"], ["html"], ["lonelog"]]


def front(path):
    return tomllib.loads(path.read_text().split("+++")[1])


def rewrite(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_front_matter_has_the_facts(tale):
    tale("card", "--drawn", "The Tower reversed")
    tale("set", "lead=5")
    fronts = list(map(front, tale.entries))
    # The night's rest is the tenth entry, and belongs to the day on which it began.
    assert [each["day"] for each in fronts] == [1] * 10 + [2] * 6
    assert [each["round"] for each in fronts if "round" in each] == [1, 2, 3]
    assert fronts[-2]["cards"] == [{"name": "The Tower", "reversed": True}]
    assert fronts[-1]["changes"][0][::2] == ["Lead", 5]


def test_entries_without_the_facts_export_the_same(tale):
    tale("card", "--spread", "--reversals", "--seed", 1)
    exported = [tale("export", "--to", *form) for form in FORMS]
    for path in tale.entries:
        head, rest = re.split(r"(?m)^(?=\[state|\+\+\+\n\n)", path.read_text(), maxsplit=1)
        path.write_text(re.sub(r"(?m)^(day|round|changes|cards) = .*\n", "", head) + rest)
    assert [tale("export", "--to", *form) for form in FORMS] == exported


def test_a_reworded_entry_keeps_its_day_its_round_and_its_new_words(tale):
    second_round = tale.entries[6]
    rewrite(second_round, "## Round 2", "## He would not fall")
    rewrite(second_round, "> Day 1,", "> That first day,")
    assert "He kept coming." in tale("read", "--day", 1)
    assert tale.json("search", "kept coming")[0]["day"] == 1
    assert "### He would not fall\n\n> That first day," in tale("export")
    assert "Rd2\n@ He would not fall" in tale("export", "--to", "lonelog")


def test_an_arrow_of_the_players_is_not_a_change(cli):
    cli("thread", "add", "Dust")
    rewrite(cli.entries[-1], "A thread is open: **Dust**.", "Tollwater → the sea.")
    assert "Tollwater → the sea" in cli("export", "--no-rolls")


def test_an_entry_with_broken_toml_keeps_its_day_and_its_changes(cli):
    cli("set", "lead=5", "-m", "Robbed.")
    rewrite(cli.entries[-1], "lead = 5", "lead = = 5")
    assert "Lead 12 → 5" in cli("export", "--day", 1, "--entries", 2)
    assert "→" not in cli("export", "--no-rolls", "--entries", 2)
    assert "Robbed." in cli.out


@pytest.mark.parametrize("form", ["md", "html", "epub", "pdf", "docx", "lonelog"])
def test_a_story_with_no_rules_has_no_sheet_map_or_hero(shell, printed, form):
    shell("new", "Tale", "--game", "none")
    shell("cast", "add", "Mother Ansel", "--about", "a seer")
    shell("rest")
    shell("chapter", "Salt")
    shell("ask", "Is it far?", "-m", "It was.")
    text = printed(form)
    assert not shell.err
    for words in ("Mother Ansel", "Salt", "Day 2", "Is it far?", "It was."):
        assert words in text
    for words in ("Played in", "The sheet", "The map", "The tale of", "ruleset:", "pcs:", "[PC:"):
        assert words not in text
    assert ("[N:Mother Ansel|a seer]" in text) == (form == "lonelog")
