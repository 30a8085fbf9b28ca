"""`--no-rolls`: the journal as a story."""

import re
import shutil
from pathlib import Path

import pytest

from soloslinger import games
from soloslinger.games.lead import goals
from soloslinger.games.lead.state import Goal
from soloslinger.journal.bookkeeping import sentences
from soloslinger.play.map import rumours
from soloslinger.play.prompts import oracle
from soloslinger.play.state import Thread

EXAMPLE = Path(__file__).parents[2] / "campaigns/example"
SUMS = r"→|\dd\d|\bd\d+:|save (passed|failed)|Reaction:|\d Grit|Bought:|It costs you|dawns\."


@pytest.fixture
def example(shell):
    shutil.copytree(EXAMPLE, "example")
    return lambda *more: shell("export", "-C", "example", *more)


def passage(story, title):
    return story.split(f"\n### {title}\n")[1].split("\n#")[0]


def test_a_scene_and_its_choices_are_one_passage(example):
    scene = passage(example("--no-rolls"), "Left luggage")
    assert "It holds out a hand for your ticket." in scene
    assert "> *Say that you have come back, for your village.* Nobody ever has." in scene
    assert "So I got to make my speech after all." in scene
    assert "Left luggage" not in scene


def test_what_leads_to_a_scene_stays_with_the_one_before(example):
    story = example("--no-rolls")
    assert "Go up the ice" in passage(story, "The hindmost")
    assert "Nobody owns up.\n\n### A neighbour\n\n*Day 2*\n" in story


def test_the_bookkeeping_goes_and_all_the_prose_stays(example):
    story = example("--no-rolls")
    assert not re.search(SUMS + "|on your map|Hidden feature|gains 2 days|Milestone", story)
    assert set(example("--prose").splitlines()) - {"* * *"} <= set(story.splitlines())


def test_entries_with_no_marks_still_lose_their_sums(example):
    for path in Path("example/journal").iterdir():
        path.write_text(re.sub(r"(?m)^bookkeeping = .*\n", "", path.read_text()))
    story = example("--no-rolls")
    assert not re.search(SUMS, story)
    assert "Nobody ever has." in passage(story, "Left luggage")


@pytest.mark.parametrize("game", [key for key in games.KEYS if key != "none"])
def test_every_game_marks_its_bookkeeping(shell, game):
    shell("new", "Tale", "--game", game, "--yes", "--seed", 1)
    shell("rest", "night", "--yes", "--seed", 1, "-m", "Dust.")
    assert "Day 2 dawns." in shell("export")
    story = shell("export", "--no-rolls")
    assert "Dust." in story and not re.search(SUMS + r"|STR \d|Blood \d", story)


def test_prose_outlasts_the_entry_that_it_is_on(cli):
    cli("pack", "take", "Tin whistle (small)", "-m", "I could not play it.")
    story = cli("export", "--no-rolls", "--last", 1)
    assert story.endswith("*Day 1*\n\nI could not play it.\n") and "whistle" not in story


def test_a_sentence_ends_after_its_closing_marks_and_not_at_a_title():
    told = ["**Sign** (d6: 2).", '"Go."', "**Plan, 1 of 4.**", "Dr. J. Vane and Mrs. Orr nod"]
    assert sentences(" ".join(told)) == told


def test_a_title_of_the_players_is_a_heading(example):
    for number, old in ((5, "North to Withyhurst"), (19, "Shoe Hill")):
        path = sorted(Path("example/journal").iterdir())[number - 1]
        path.write_text(path.read_text().replace(f"## {old}", f"## Mine {number}"))
    story = example("--no-rolls")
    assert "Cairns mark the way." in passage(story, "Mine 5")
    assert "Nobody ever has." in passage(story, "Mine 19")


def test_a_milestone_and_its_rumour_are_not_part_of_the_fight(cli):
    cli("set", "quest=Find your twin, who was traded for your gun", "grit=900", "str=99", "hrt=99")
    [spot] = cli.json("sheet")["goals"]
    cli("set", f"here={spot}", "lead=90")
    cli("travel", "explore", "--seed", 1)
    cli("fight", "--auto", "--seed", 1, "--yes")
    won, rumour = re.findall(r"\*\*(?:Milestone 1 of 5|Rumour)\.\*\* (.{20})", cli("export"))[-2:]
    story = cli("export", "--no-rolls")
    assert f"\n> {won}" in story and f"\n> {rumour}" in story


def story_of(w):
    """What is left of a page without its bookkeeping."""
    dropped = {each for text in w.page.bookkeeping for each in sentences(text)}
    return " ".join(it for line in w.page.lines for it in sentences(line) if it not in dropped)


def test_a_rumour_keeps_its_place_and_loses_its_bearing(table):
    w = table.warden()
    rumours.rumour(table.state, w)
    assert re.fullmatch(r"You hear of [^()\d]+\.", story_of(w))


def test_a_scenes_question_and_its_answer_are_story(table):
    w = table.warden([3, 6])
    oracle.yes_or_no(w, "Is it only a pie?")
    assert story_of(w).startswith("Is it only a pie? **Sorrow**")


def test_a_jobs_pay_is_not_story(table):
    state, w = table.state, table.warden()
    state.goals[state.here], state.threads["Dig"] = Goal("job", "Dig", 16), Thread("open")
    goals.achieve(state, w, told=True)
    assert story_of(w) == "**The job is done.**"


def test_a_scene_that_breaks_in_on_the_night_opens_under_its_own_heading(cli):
    cli("travel", "north", "--dice", "6,1,2")
    cli("rest", "night", "--yes", "--dice", "1,1,1,5,9")
    scene = cli.json("sheet")["scene"]
    assert scene["text"][:30] in passage(cli("export", "--no-rolls"), scene["title"])


def test_a_hireling_is_introduced(cli):
    cli("town", "look", "--dice", "6,1")
    name = cli.json("town", "hire", "--yes")["outcome"]
    story = cli("export", "--no-rolls")
    assert f"{name}, a hireling" in story and f"{name} rides with you now." in story


def test_a_parley_is_titled_once(cli):
    cli("parley", "--with", "Ada Quill", "--dice", "1,1")
    cli("parley", "chat")
    cli("parley", "chat")
    assert cli("export", "--no-rolls").count("*Talking with Ada Quill.*") == 1


def test_a_lost_fight_leaves_no_stub_of_a_roll_or_a_stat_line(cli):
    cli("set", "grit=1", "str=12")
    cli("fight", "9 thugs", "--auto", "--seed", 1, "--yes")
    assert "The Die of Fate" in cli("export")
    story = cli("export", "--no-rolls")
    assert "Split knuckles" in story and not re.search(r"Die of Fate|Thug\.", story)
