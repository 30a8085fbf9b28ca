"""Every command, in every game, works or gives a reason of the game's own."""

import re

import pytest
from harness import WITH_RULES, snapshot

from soloslinger.cli import commands, main
from soloslinger.cli.commands.reference import KINDS

DONE, REFUSED, ASKED = 0, 1, 2
EVERYWHERE = [
    *("sheet", "sheet --json", "map", "recap", "cast", "thread", "clock", "pack", "check", "read"),
    *("ask Well?", "card --spread", "odds oracle", "roll d6", "table list", "table roll prices"),
    *("table roll junk", "tagalong add", "tagalong scrounge", "meet", "parley chat --with Tom"),
    *("rules fights", "rules parley", "travel --yes", "undo", "redo", "do"),
    *(f"muse {kind} --count 30" for kind in KINDS if kind != "campaign"),
]


@pytest.fixture(params=WITH_RULES)
def playing(request, shell):
    shell("new", "Dust Road", "--game", request.param, "--seed", 1)
    return shell


def test_what_all_games_share_works(playing):
    for line in EVERYWHERE:
        assert "{" not in playing(*line.split()) or "json" in line, line


def test_a_bare_command_works_or_changes_nothing_and_says_what_is_wanted(playing):
    for name in sorted(commands.MODULE_OF.keys() - {"new", "use", "play"}):
        for verb in getattr(commands.build(name), "commands", [""]):
            before = snapshot(playing.folder)
            status = main.run([name, *filter(None, [verb])])
            out, err = playing.capture.readouterr()
            if status == DONE:
                assert out, (name, verb)
                continue
            assert snapshot(playing.folder) == before, (name, verb)
            assert status == (ASKED if re.search("Give .*[A-Z-]{2}|Usage:", err) else REFUSED), err
            assert "There is no table" not in err, (name, verb)


@pytest.mark.parametrize("typed", ["4 rations", "rations 4", "Rations x4"])
def test_a_count_comes_before_or_after_what_is_bought(playing, typed):
    playing("set", "rations=0", "lead=20" if "lead" in hero(playing) else "dollars=20", "pack=")
    playing("town", "buy", *typed.split())
    assert hero(playing)["rations"] == 4


def test_a_number_in_a_things_name_is_not_a_count(playing):
    playing("set", "pack=", "rations=0")
    playing("pack", "take", "Winchester 73")
    assert hero(playing)["pack"] == ["Winchester 73"]


def test_a_job_opens_a_thread(playing):
    for name in playing.json("thread"):
        playing("thread", "close", name)
    playing("town", "job")
    [thread] = [it for it in playing.json("thread").values() if it["status"] == "open"]
    assert thread["at"] != "0,0"


def hero(playing):
    return playing.json("sheet")["gunslinger"]
