import copy
import re
from collections import Counter
from pathlib import Path
from unittest.mock import Mock

import pytest
from harness import average, snapshot
from lead import roll
from lead.roll import MISS
from msgspec import msgpack
from pytest import approx

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.combat import duel
from soloslinger.games.lead.weird import ritual
from soloslinger.play.choices import choose
from soloslinger.play.fights import odds as fights
from soloslinger.play.hero import saves
from soloslinger.play.prompts import oracle
from soloslinger.play.ruleset import Orders
from soloslinger.play.scenes.script import Outcome, Script

# Both pass on 10 of 20 faces, one of them the natural 1. A hit for n fells a harrier of 13 STR
# (7 + n) times in 20, and the gunslinger of 10 STR (10 + n) times in 20.
THEY_FALL = 1 / 20 * 15 / 20 + 9 / 20 * 11.5 / 20
YOU_FALL = 1 / 20 * 16 / 20 + 9 / 20 * 13.5 / 20


def look(table, step):
    """With no faces to hand, any roll taken from the player would be refused."""
    step.play(table.game, table.state, w := table.warden([]))
    return w.page.data


def odds(table, *foes, **orders):
    return look(table, fights.odds(Orders(foes=list(foes), **orders)))


@pytest.mark.parametrize(("foes", "win"), [("thug", 0.93), ("2 thugs", 0.66), ("harrier", 0.53)])
def test_an_average_gunslinger_wins_as_often_as_the_model_says(table, foes, win):
    result = odds(table, foes)
    assert result["win"] == approx(win, abs=0.04)
    assert result["fights"] >= 2000
    assert sum(result[end] for end in ("win", "fled", "down", "dead")) == approx(1)
    assert 1 < result["lead"] <= result["rounds"]
    assert result["dead"] >= result["down"] - 0.03


def test_the_odds_follow_the_sheet_and_leave_it_alone():
    table = average("grit=1", "str=6", "pack=First aid kit")
    before = copy.deepcopy(table.state)
    assert odds(table, "thug")["win"] < 0.85
    assert table.state == before


def test_the_odds_of_a_fight_under_way_start_from_where_it_stands(table):
    table.do("fight", [*MISS, *roll.foe_hit(1)], foes=["harrier"], do="shoot")
    assert odds(table.set("Harrier.grit=0", "Harrier.str=1"))["win"] > 0.9


def test_an_edge_for_one_round_counts_in_the_odds(table):
    wins = []
    for edge in (-1, 0, 1):
        table.state.edge = edge
        wins.append(odds(table, "2 thugs")["win"])
    assert wins[0] < wins[1] < wins[2]


def test_a_foe_that_cannot_be_hurt_cannot_be_beaten():
    assert odds(average("gun.fault=ruined"), "ghost")["win"] == 0


@pytest.mark.parametrize("what", ["coyote", "save DEX", "oracle", "duel harrier", "ritual"])
def test_asking_the_odds_writes_nothing(cli, what):
    before = snapshot(Path())
    assert "%" in cli("odds", *what.split())
    assert snapshot(Path()) == before


@pytest.mark.parametrize(
    ("score", "edge", "chance"),
    [
        (10, 0, 1 / 2),
        (13, 0, 13 / 20),
        (0, 0, 1 / 20),
        (25, 0, 19 / 20),
        (13, 1, 1 - (7 / 20) ** 2),
        (13, -1, (13 / 20) ** 2),
    ],
)
def test_a_saves_chance_is_exact(score, edge, chance):
    assert look(average(f"dex={score}"), saves.odds("DEX", edge=edge))["pass"] == approx(chance)


@pytest.mark.parametrize(
    ("lean", "ways"),
    [("", [1, 14, 6, 14, 1]), ("likely", [16, 131, 27, 41, 1]), ("unlikely", [1, 41, 27, 131, 16])],
)
def test_the_oracles_chances_are_exact(table, lean, ways):
    shares = look(table, oracle.odds(likely=lean == "likely", unlikely=lean == "unlikely"))
    assert list(shares.values()) == approx([n / sum(ways) for n in ways])


@pytest.mark.parametrize(("group", "begins"), [(False, 1 / 2), (True, 3 / 4)])
@pytest.mark.parametrize(
    ("difficulty", "ways"),
    [
        ("ordinary", [1, 19, 61, 54, 61, 19, 1]),
        ("difficult", [0, 4, 31, 46, 79, 46, 10]),
        ("impossible", [0, 0, 10, 25, 73, 73, 35]),
    ],
)
def test_a_rituals_chances_are_exact(table, group, begins, difficulty, ways):
    table.do("recruit", kind="dog")
    shares = look(table, ritual.odds(difficulty, group))
    assert list(shares.values()) == approx([1 - begins, *(begins * n / 216 for n in ways)])


def test_a_duels_chances_are_exact(table):
    assert look(table, duel.odds(["harrier"])) == approx(
        {
            "win": THEY_FALL * (1 - YOU_FALL),
            "lose": YOU_FALL * (1 - THEY_FALL),
            "both": THEY_FALL * YOU_FALL,
            "neither": (1 - THEY_FALL) * (1 - YOU_FALL),
        }
    )


def test_a_duels_chances_agree_with_duels_played():
    table, tally, duels = average("gun=rifle", "hrt=14", "str=5"), Counter(), 3000
    w, start = table.warden(), msgpack.encode(table.state)
    for _ in range(duels):
        state = msgpack.decode(start, type=table.game.state)
        w.turn_page("duel")
        duel.duel(["harrier"]).play(table.game, state, w)
        killed, fell = bool(state.gunslinger.deeds.slain), "dead" in w.page.outcome
        tally[[["neither", "lose"], ["win", "both"]][killed][fell]] += 1 / duels
    assert look(table, duel.odds(["harrier"])) == approx(dict(tally), abs=0.03)


def test_there_are_no_odds_for_a_duel_with_the_unarmed(table):
    with pytest.raises(Refused, match="gun"):
        look(table, duel.odds(["thug"]))


def test_a_rifle_does_better_against_a_bear_that_starts_far_off():
    table = average("gun=rifle")
    assert odds(table, "bear", range="long")["win"] > odds(table, "bear", range="close")["win"]


def test_the_warning_before_a_scenes_fight_counts_who_has_the_drop(table):
    wins = []
    for edge in (-1, 0):
        table.player = Mock(choose=Mock(return_value="yes"))
        fought = Outcome(fight="2 thugs", edge=edge)
        choose.warn_of_fight(table.game, table.state, table.warden(), Script(text=""), fought)
        wins.append(int(re.search(r"win (\d+)%", table.player.choose.call_args[0][0])[1]))
    # Being surprised costs a round, which is a third or so of such a fight.
    assert wins[0] < wins[1] - 10
