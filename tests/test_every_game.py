"""Every command, in every game, works or gives a reason of the game's own."""

import pytest

from soloslinger import games
from soloslinger.cli import main
from soloslinger.cli.commands.reference import KINDS

EVERYWHERE = [
    *("sheet", "sheet --json", "map", "recap", "cast", "thread", "clock", "pack", "check", "read"),
    *("ask Well?", "card --spread", "odds oracle", "roll d6", "table list", "table roll prices"),
    *("table roll junk", "tagalong add", "tagalong scrounge", "meet", "parley chat --with Tom"),
    *("rules fights", "rules parley", "travel --yes", "undo", "redo", "do"),
    *(f"muse {kind} --count 30" for kind in KINDS),
]


@pytest.fixture(params=games.GAMES)
def playing(request, shell):
    shell("new", "Dust Road", "--game", request.param, "--seed", 1)
    return shell


def test_what_all_games_share_works(playing):
    for line in EVERYWHERE:
        assert "{" not in playing(*line.split()) or "json" in line, line


def test_no_command_fails_for_want_of_a_table(playing):
    for name in main.MODULE_OF.keys() - {"new", "use"}:
        for verb in getattr(main.build(name), "commands", [""]):
            playing(name, *filter(None, [verb]), status=None)
            assert "There is no table" not in playing.err, (name, verb)
