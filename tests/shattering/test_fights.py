"""Gunfights and brawls, with the source's numbers."""

import re

import pytest
from harness import library
from shattering.dice import (
    ARM,
    BEST_UNCALLED,
    BLOW_LANDS,
    BLOW_TIES,
    CALLED,
    CHEST,
    FALLS,
    FASTER,
    HEAD,
    HIT,
    JUST_SLOWER,
    KILLING_SHOT,
    LEFT,
    LEG,
    LIVES,
    MISS,
    POCKETS,
    RIGHT,
    SLOW,
    STANDS,
    THIGH,
    TIED,
    UPPER_CHEST,
    meets,
    short_of,
)
from shattering.gunhands import DUMMY, GUNNER, PLAIN, fight, in_the_wild, ready, slain

from soloslinger.engine.errors import Refused
from soloslinger.games import shattering
from soloslinger.games.shattering import bestiary
from soloslinger.games.shattering.undeath import come_back
from soloslinger.play.fights import fight as shared
from soloslinger.play.hero.heirs import heir
from soloslinger.play.ruleset import Orders


def test_beating_15_plus_the_initiators_dex_shoots_first():
    assert fight(ready(), [FASTER, *KILLING_SHOT]).outcome == "dead"
    assert fight(ready(), [JUST_SLOWER, *KILLING_SHOT, *POCKETS]).outcome == "victory"


def test_a_tie_shoots_at_the_same_time_and_both_may_die():
    table = fight(ready(), [TIED, HIT, HIT, HEAD, HEAD])
    assert "Vane is **dead**" in table.text
    assert table.outcome == "dead"


def test_the_others_shoot_from_the_highest_roll_and_the_order_stands():
    table = ready()
    table.do("fight", [SLOW, JUST_SLOWER, MISS, MISS, MISS], foes=["2 drifters"], do="shoot")
    table.do("fight", [MISS] * 3, do="shoot")
    assert re.findall(r"(You|Drifter \d) fire", table.text) == ["You", "Drifter 2", "Drifter 1"]


def test_when_they_start_it_you_roll_against_their_dex():
    table = fight(ready(), [FASTER, *KILLING_SHOT, *POCKETS], surprised=True)
    assert table.outcome == "victory"


@pytest.mark.parametrize(("range", "against"), [("close", 10), ("medium", 15), ("long", 20)])
def test_range_sets_the_difficulty(range, against):
    assert (
        fight(ready("gun=rifle"), [meets(against), HEAD], DUMMY, range=range).outcome == "victory"
    )
    assert fight(ready("gun=rifle"), [short_of(against)], DUMMY, range=range).state.fight


def test_very_close_needs_no_roll():
    assert fight(ready(), [HEAD], DUMMY, range="very close").outcome == "victory"


@pytest.mark.parametrize("gun", ["revolver", "flintlock", "shotgun"])
def test_only_rifles_work_at_long_range(gun):
    with pytest.raises(Refused, match="does not carry"):
        fight(ready(f"gun={gun}"), None, range="long")


def test_one_hindrance_adds_5_and_any_more_add_10():
    covered = f"{DUMMY}, in cover"
    assert "against 20" in fight(ready(), [MISS], covered).text
    assert "against 25" in fight(ready(), [MISS], covered, "weave").text
    assert "against 25" in fight(ready("bleeding=yes"), [LIVES, MISS], covered, "weave").text


def test_moving_and_cover_hinder_their_shots_too():
    assert "so 3 against 20" in fight(ready(), [SLOW, MISS], do="cover").text
    assert fight(ready(), [SLOW, MISS, MISS], do="weave").text.count("against 20") == 2
    assert "so 3 against 10" in fight(ready(), [SLOW, MISS], do="close").text


@pytest.mark.parametrize(("turns", "bonus"), [(1, 5), (2, 8), (3, 9), (5, 11)])
def test_aiming(turns, bonus):
    table = fight(ready(), [SLOW, MISS], do="aim")
    for _ in range(turns - 1):
        table.do("fight", [MISS], do="aim")
    table.do("fight", [MISS, MISS], do="shoot")
    assert table.entry.front.rolls[0] == f"ACC d20+{2 + bonus}: 1"
    assert table.hero.aim == 0


def test_more_than_5_above_the_difficulty_chooses_the_result():
    assert fight(ready(), [CALLED, RIGHT, STANDS], DUMMY, target=["leg"]).foes[0].lost == [
        "right leg"
    ]
    assert fight(ready(), [BEST_UNCALLED, HEAD], DUMMY, target=["post leg"]).outcome == "victory"


@pytest.mark.parametrize(
    ("dice", "lost", "bleeding"),
    [
        ([LEG, LEFT, STANDS], ["left leg"], False),
        ([ARM, RIGHT, STANDS], ["right arm"], False),
        ([THIGH, STANDS, LIVES, LIVES], [], True),
        ([CHEST, STANDS, LIVES, LIVES], [], True),
        ([UPPER_CHEST, STANDS, LIVES, LIVES], [], True),
    ],
)
def test_the_hit_table(dice, lost, bleeding):
    foe = fight(ready(), [HIT, *dice], DUMMY).foes[0]
    assert (foe.lost, foe.bleeding) == (lost, bleeding)


def test_failing_str_20_loses_the_next_turn():
    assert "Vane loses the turn" in fight(ready(), [SLOW, HIT, ARM, LEFT, FALLS]).text
    assert "Vane fires" in fight(ready(), [SLOW, HIT, ARM, LEFT, STANDS, MISS]).text


@pytest.mark.parametrize(
    ("gun", "shots"),
    [("revolver", 6), ("pocket revolver", 5), ("flintlock", 1), ("rifle", 7), ("repeating", 14)],
)
def test_what_each_gun_holds(gun, shots):
    assert ready(f"gun={gun}").hero.gun.shots == shots


def test_a_shotgun_always_hits_at_close_range_and_still_may_choose():
    assert fight(ready("gun=shotgun"), [MISS, HEAD], DUMMY, range="close").outcome == "victory"
    assert "as called" in fight(ready("gun=shotgun"), [meets(10) + 6], DUMMY, range="close").text


def test_an_auto_shoots_three_times():
    assert fight(ready("gun=auto"), [MISS] * 3, DUMMY).hero.gun.shots == 27


def test_a_long_gun_takes_two_arms():
    with pytest.raises(Refused, match="hands"):
        fight(ready("gun=rifle", "lost=left arm"), None)


def test_reloading_lets_everyone_else_go_first():
    table = fight(ready("shots=0"), [SLOW, MISS], do="reload")
    assert (table.hero.gun.shots, table.hero.cartridges) == (6, 6)
    assert table.do("fight", KILLING_SHOT, do="shoot").front.outcome == "dead"


def test_those_who_reload_together_roll_dex():
    table = fight(ready("gun=flintlock"), [SLOW, MISS, MISS], "Vane: flintlock")
    table.do("fight", [SLOW, FASTER], do="reload")
    assert table.foes[0].place < table.hero.place


def brawl(table, dice, foe=DUMMY, **more):
    return fight(table, dice, foe, "strike", "very close", **more)


def test_a_lethal_weapon_wins_a_contest_and_rolls_on_the_hit_table():
    assert brawl(ready("pack=sabre"), [*BLOW_LANDS, HEAD]).outcome == "victory"


def test_the_defender_picks_the_stat_and_on_winning_strikes_back():
    # Their 9 DEX wins equal dice, and your 5 STR makes a tie of 10 against 13.
    dodged, blocked = [10, 10], [13, 10]
    table = brawl(ready("str=5"), [*dodged, *blocked, *blocked], "Post: 9 DEX, club", save="block")
    assert [roll.partition(":")[0] for roll in table.entry.front.rolls[:4]] == [
        *("DEX d20+2", "Post DEX d20+9", "Post STR d20+2", "STR d20+5")
    ]


def test_bruises_above_str_call_for_a_roll_against_10_plus_bruises():
    table = brawl(ready(), [*BLOW_LANDS, *BLOW_TIES], "Post: 1 STR, club")
    assert table.foes[0].bruises == 1
    table.do("fight", [*BLOW_LANDS, short_of(12, bonus=1)], do="strike")
    assert "knocked out** (d20+1: 10, so 11 against 12)" in table.text
    assert "Post loses the turn" in table.text
    assert table.set("pack=sabre").do("fight", [], do="strike").front.outcome == "victory"
    assert "Post is **dead**" in table.text


def test_fists_work_only_on_the_unarmed():
    with pytest.raises(Refused, match="fists"):
        brawl(ready(), None, item="fists")
    table = brawl(ready(), [*BLOW_LANDS, *BLOW_LANDS], "Post: fists", item="fists")
    assert (table.foes[0].bruises, table.hero.bruises) == (1, 1)


def test_a_rock_bruises_on_acc_against_10_plus_dex_and_only_at_close_range():
    assert fight(ready(), [meets(12)], DUMMY, "throw", "close").foes[0].bruises == 1
    assert fight(ready(), [short_of(12)], DUMMY, "throw", "close").foes[0].bruises == 0
    with pytest.raises(Refused, match="close range"):
        fight(ready(), None, DUMMY, "throw")


def test_a_thrown_axe_is_lethal_on_a_dex_contest():
    table = fight(ready("pack=hatchet"), [*BLOW_LANDS, HEAD], "Post: 9 STR, club", "throw", "close")
    assert table.outcome == "victory"


def test_a_move_that_cannot_be_made_is_refused_before_anyone_fires():
    with pytest.raises(Refused, match="not bleeding"):
        fight(ready(), [], do="aid")


def test_odds_agree_with_the_sum_for_a_fight_of_one_shot(shell):
    shell("new", "Dust Road", "--game", "shattering", *(f"--set={part}" for part in PLAIN))
    assert shell.json("odds", "save", "DEX", "15")["win"] == 0.4
    assert shell.json("odds", "settler")["win"] == 1
    shell("set", "acc=30")
    # Every shot of yours kills. Theirs does too, and comes first or with it on a 15 or more.
    odds = shell.json("odds", "Vane: 2 DEX, 30 ACC, revolver, killer")
    assert odds["dead"] == pytest.approx(0.3, abs=0.03)


def test_stat_lines_as_people_type_them():
    tables = library("shattering")
    block = bestiary.stats(tables, "Dr. Vane: STR 3, +4 acc; Rifle, bone saw (lethal), trot")
    assert (block.name, block.gun, block.weapon.harm) == ("Dr. Vane", "Rifle", "lethal")
    assert block.scores == {"STR": 3, "DEX": 2, "CHA": 2, "ACC": 4}
    with pytest.raises(Refused, match="6 Grit"):
        bestiary.roster(tables).muster(["Thug: 6 Grit, 10 STR"])
    shattering.GAME.check_tables(tables)
    for row in tables.table("outlaws").rows:
        bestiary.roster(tables).muster([f"Vane: {row.data['stats']}", row.data.get("gang", "")])


def test_the_only_gunner_has_nobody_to_race_and_shoots_before_the_rest_act():
    assert fight(ready(), KILLING_SHOT, "wolf", surprised=True).outcome == "victory"


def test_a_stalker_fires_first_from_cover_with_a_turns_aim():
    table = in_the_wild("bounty.at=0,0")
    table.state.bounty.foes = [GUNNER]
    table.do("travel", [], way="explore")
    table.do("encounter", [meets(15)], answer="stalk")
    table.do("fight", [MISS, MISS], do="shoot")
    assert re.findall(r"so (\d+) against (\d+)", table.text) == [("8", "15"), ("3", "20")]


def test_the_menu_offers_moves_only_when_nobody_can_fire_before_you():
    def offered(table):
        return [offer.step for offer in table.offers() if offer.kind == "answer"]

    assert shared.fight(Orders(do="aim")) in offered(fight(ready(), [SLOW, MISS, MISS]))
    assert offered(fight(ready(), [FASTER, MISS, MISS])) == [
        shared.fight(Orders(next=True)),
        shared.fight(Orders(auto=True)),
    ]
    assert offered(slain(1)) == [come_back("1"), heir("stranger")]


def test_a_bullet_kills_someone_who_is_knocked_out():
    table = fight(ready(), [], DUMMY, do="cover", range="long")
    table.foes[0].down, table.foes[0].skips = "knocked out", True
    table.do("fight", [HIT], do="shoot")
    assert (table.outcome, table.hero.deeds.kills) == ("victory", 1)


@pytest.mark.parametrize("lost", [[], ["left leg", "right leg"], ["left arm", "right arm"]])
def test_a_relentless_foe_never_runs_though_it_cannot_hurt_you(lost):
    table = fight(ready(), None, foe="Husk: 2 STR, relentless", do="aim")
    table.state.fight.armed, table.foes[0].lost = True, lost
    for _ in range(5):
        table.do("fight", [], do="aim")
    assert [foe.out for foe in table.foes] == [""]
