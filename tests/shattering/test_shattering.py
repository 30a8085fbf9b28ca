"""Expected values are from Shattering Lead, or from a ruling in docs/rules/shattering.md."""

import re

import pytest
from harness import Table, library

from soloslinger.engine.errors import Refused, Unanswered
from soloslinger.games import shattering
from soloslinger.games.shattering import bestiary
from soloslinger.story.folk.meetings import Scene

PLAIN = ["str=2", "dex=2", "cha=2", "acc=2", "gun=revolver", "horse=none", "weapon=none"]
PLAIN += ["keepsake=spyglass", "dollars=10"]
GUNNER = "Vane: 2 STR, 2 DEX, 2 CHA, 2 ACC, revolver, relentless"
# It has no gun and is slow to arrive, so it rolls nothing.
DUMMY = "Post: 2 STR, club, relentless"
MISS, SLOW, STANDS, FALLS, LIVES = 1, 1, 18, 17, 20
LEG, ARM, THIGH, CHEST, HEAD = 1, 2, 3, 4, 6


def ready(*changes):
    table = Table("shattering", set=PLAIN)
    return table.set(*changes) if changes else table


def fight(table, dice, foe=GUNNER, do="shoot", range="medium", **more):
    table.do("fight", dice, foes=[foe], do=do, range=range, **more)
    return table


def in_the_wild(*changes):
    """Out in the desert, having met someone today already."""
    table = ready(*changes)
    table.state.hexes["0,0"], table.state.met_on = "desert | Kiln Flat", 1
    return table


def sleep(table, dice):
    table.state.met_on = table.state.day
    table.do("rest", dice, kind="night")


def test_each_stat_is_the_lowest_of_3d6():
    stats, others = [6, 5, 4, 1, 6, 6, 3, 3, 3, 6, 6, 6], [1] * 23
    hero = Table("shattering", stats + others).hero
    assert (hero.STR, hero.DEX, hero.CHA, hero.ACC) == (4, 1, 3, 6)


@pytest.mark.parametrize(
    ("face", "risk", "outcome"),
    [(8, "", "success"), (7, "", "failure"), (13, "15 Jump", "success"), (12, "15", "failure")],
)
def test_a_roll_is_d20_plus_the_stat(face, risk, outcome):
    assert ready().do("save", [face], ability="dexterity", risk=risk).front.outcome == outcome


def test_beating_15_plus_the_initiators_dex_shoots_first():
    assert fight(ready(), [16, 13, HEAD]).outcome == "dead"
    assert fight(ready(), [14, 13, HEAD, 1, 1]).outcome == "victory"


def test_a_tie_shoots_at_the_same_time_and_both_may_die():
    table = fight(ready(), [15, 13, 13, HEAD, HEAD])
    assert "Vane is **dead**" in table.text
    assert table.outcome == "dead"


def test_the_others_shoot_from_the_highest_roll_and_the_order_stands():
    table = ready()
    table.do("fight", [3, 9, MISS, MISS, MISS], foes=["2 drifters"], do="shoot")
    table.do("fight", [MISS] * 3, do="shoot")
    assert re.findall(r"(You|Drifter \d) fire", table.text) == ["You", "Drifter 2", "Drifter 1"]


def test_when_they_start_it_you_roll_against_their_dex():
    table = fight(ready(), [16, 13, HEAD, 1, 1], surprised=True)
    assert table.outcome == "victory"


@pytest.mark.parametrize(("range", "against"), [("close", 10), ("medium", 15), ("long", 20)])
def test_range_sets_the_difficulty(range, against):
    assert fight(ready("gun=rifle"), [against - 2, HEAD], DUMMY, range=range).outcome == "victory"
    assert fight(ready("gun=rifle"), [against - 3], DUMMY, range=range).state.fight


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
    assert fight(ready(), [19, 2, STANDS], DUMMY, target=["leg"]).foes[0].lost == ["right leg"]
    assert fight(ready(), [18, HEAD], DUMMY, target=["post leg"]).outcome == "victory"


@pytest.mark.parametrize(
    ("dice", "lost", "bleeding"),
    [
        ([LEG, 1, STANDS], ["left leg"], False),
        ([ARM, 2, STANDS], ["right arm"], False),
        ([THIGH, STANDS, LIVES, LIVES], [], True),
        ([4, STANDS, LIVES, LIVES], [], True),
        ([5, STANDS, LIVES, LIVES], [], True),
    ],
)
def test_the_hit_table(dice, lost, bleeding):
    foe = fight(ready(), [13, *dice], DUMMY).foes[0]
    assert (foe.lost, foe.bleeding) == (lost, bleeding)


def test_failing_str_20_loses_the_next_turn():
    assert "Vane loses the turn" in fight(ready(), [SLOW, 13, ARM, 1, FALLS]).text
    assert "Vane fires" in fight(ready(), [SLOW, 13, ARM, 1, STANDS, MISS]).text


def shot_in_the_chest():
    """The first roll against death, at 10, is just passed."""
    return fight(ready(), [SLOW, MISS, 13, CHEST, STANDS, 8])


def test_each_roll_against_death_is_one_harder():
    table = shot_in_the_chest()
    table.do("fight", [9, MISS, MISS], do="shoot")
    table.do("fight", [9], do="shoot")
    assert "so 11 against 12" in table.text
    assert table.outcome == "dead"


def test_another_bullet_anywhere_is_another_roll():
    table = shot_in_the_chest()
    table.do("fight", [9, MISS, 13, LEG, 1, STANDS, 10], do="shoot")
    assert table.hero.tally == 3


@pytest.mark.parametrize(("way", "against"), [("bandage", 5), ("wrap", 10), ("pressure", 15)])
def test_first_aid(way, against):
    for face, bleeding in ((against - 2, False), (against - 3, True)):
        table = shot_in_the_chest()
        table.do("fight", [LIVES, face, MISS], do="aid", item=way)
        assert (table.hero.bleeding, table.hero.wounded) == (bleeding, True)


def test_what_is_soaked_will_not_work_again():
    table = ready("bleeding=yes", "bandages=1")
    table.do("aid", [LIVES, 1, LIVES, 1, LIVES, 1, LIVES, 1])
    assert re.findall(r"CHA .*?against (\d+)", table.text) == ["5", "10", "15"]
    assert table.outcome == "dead"


def test_an_untreated_wound_rolls_against_death_each_day():
    table = in_the_wild("wounded=yes")
    sleep(table, [8])
    sleep(table, [8])
    assert (table.outcome, table.state.day) == ("dead", 2)


def test_a_doctor_mends_the_wound_but_not_the_limb():
    table = ready()
    table.do("wound", [ARM, 1, FALLS])
    table.do("rest", [4, 4, 4, 2], kind="doctor")
    hero = table.hero
    assert (hero.wounded, hero.lost, table.state.day) == (False, ["left arm"], 4)
    assert (hero.dollars, hero.debt) == (0, 2)


def test_a_wound_far_from_help_puts_a_doctor_within_three_hexes():
    table = in_the_wild()
    table.do("wound", [ARM, 1, FALLS])
    assert "3 hexes" in table.text
    with pytest.raises(Refused, match="no doctor here"):
        table.do("rest", kind="doctor")
    table.do("travel", to="doctor")


def test_untrained_care_is_cha_20_and_failing_is_a_roll_against_death():
    table = ready("wounded=yes")
    table.do("tend", [17, 8])
    assert (table.hero.wounded, table.hero.tally) == (True, 1)
    table.do("tend", [18])
    assert not table.hero.wounded


@pytest.mark.parametrize(
    ("gun", "shots"),
    [("revolver", 6), ("pocket revolver", 5), ("flintlock", 1), ("rifle", 7), ("repeating", 14)],
)
def test_what_each_gun_holds(gun, shots):
    assert ready(f"gun={gun}").hero.gun.shots == shots


def test_a_shotgun_always_hits_at_close_range_and_still_may_choose():
    assert fight(ready("gun=shotgun"), [1, HEAD], DUMMY, range="close").outcome == "victory"
    assert "as called" in fight(ready("gun=shotgun"), [14], DUMMY, range="close").text


def test_an_auto_shoots_three_times():
    assert fight(ready("gun=auto"), [MISS] * 3, DUMMY).hero.gun.shots == 27


def test_a_long_gun_takes_two_arms():
    with pytest.raises(Refused, match="hands"):
        fight(ready("gun=rifle", "lost=left arm"), None)


def test_reloading_lets_everyone_else_go_first():
    table = fight(ready("shots=0"), [SLOW, MISS], do="reload")
    assert (table.hero.gun.shots, table.hero.cartridges) == (6, 6)
    assert table.do("fight", [13, HEAD], do="shoot").front.outcome == "dead"


def test_those_who_reload_together_roll_dex():
    table = fight(ready("gun=flintlock"), [SLOW, MISS, MISS], "Vane: flintlock")
    table.do("fight", [5, 6], do="reload")
    assert table.foes[0].place < table.hero.place


def brawl(table, dice, foe=DUMMY, **more):
    return fight(table, dice, foe, "strike", "very close", **more)


def test_a_lethal_weapon_wins_a_contest_and_rolls_on_the_hit_table():
    assert brawl(ready("pack=sabre"), [11, 10, HEAD]).outcome == "victory"


def test_the_defender_picks_the_stat_and_on_winning_strikes_back():
    table = brawl(ready("str=5"), [10, 10, 13, 10, 13, 10], "Post: 9 DEX, club", save="block")
    assert [roll.partition(":")[0] for roll in table.entry.front.rolls[:4]] == [
        *("DEX d20+2", "Post DEX d20+9", "Post STR d20+2", "STR d20+5")
    ]


def test_bruises_above_str_call_for_a_roll_against_10_plus_bruises():
    table = brawl(ready(), [11, 10, 10, 10], "Post: 1 STR, club")
    assert table.foes[0].bruises == 1
    table.do("fight", [11, 10, 10], do="strike")
    assert "knocked out** (d20+1: 10, so 11 against 12)" in table.text
    assert "Post loses the turn" in table.text
    assert table.set("pack=sabre").do("fight", [], do="strike").front.outcome == "victory"
    assert "Post is **dead**" in table.text


def test_fists_work_only_on_the_unarmed():
    with pytest.raises(Refused, match="fists"):
        brawl(ready(), None, item="fists")
    table = brawl(ready(), [11, 10, 11, 10], "Post: fists", item="fists")
    assert (table.foes[0].bruises, table.hero.bruises) == (1, 1)


def test_a_rock_bruises_on_acc_against_10_plus_dex_and_only_at_close_range():
    assert fight(ready(), [10], DUMMY, "throw", "close").foes[0].bruises == 1
    assert fight(ready(), [9], DUMMY, "throw", "close").foes[0].bruises == 0
    with pytest.raises(Refused, match="close range"):
        fight(ready(), None, DUMMY, "throw")


def test_a_thrown_axe_is_lethal_on_a_dex_contest():
    table = fight(ready("pack=hatchet"), [11, 10, HEAD], "Post: 9 STR, club", "throw", "close")
    assert table.outcome == "victory"


def test_a_day_without_food_or_water_is_a_point_of_each_and_hunger_comes_off_str():
    table = in_the_wild("rations=0", "water=0")
    sleep(table, [])
    assert (table.hero.hunger, table.hero.thirst) == (1, 1)
    assert table.do("save", [8], ability="STR").front.outcome == "failure"


@pytest.mark.parametrize(("face", "fate"), [(18, "alive"), (17, "slain")])
def test_starving_rolls_str_against_hunger(face, fate):
    sleep(table := in_the_wild("rations=0", "hunger=9"), [face])
    assert table.hero.fate == fate


def test_three_thirst_stops_travel_and_kills_three_times_in_six():
    sleep(table := in_the_wild("water=0", "thirst=2"), [4])
    with pytest.raises(Refused, match="dying of thirst"):
        table.do("travel", way="n")
    sleep(table, [4])
    assert table.outcome == "dead"


@pytest.mark.parametrize(("gait", "against"), [("trot", 10), ("canter", 15)])
def test_changing_gait(gait, against):
    for face, reached in ((against - 2, gait), (against - 3, "walk")):
        (table := ready("horse=Bess")).do("ride", [face], what=gait)
        assert table.hero.gait == reached
    with pytest.raises(Refused, match="between"):
        ready("horse=Bess").do("ride", what="gallop")


def test_a_faster_horse_gets_away_and_a_gallop_saves_a_phase():
    assert fight(ready("horse=Bess", "gait=trot"), [SLOW], do="retreat").outcome == "retreat"
    (table := ready("horse=Bess", "gait=gallop")).do("travel", way="n")
    assert (table.state.phase, table.hero.blown) == ("morning", True)


def test_the_encounter_die_goes_by_the_number_of_guns():
    tables = library("shattering")
    die = tables.table("encounter-die")
    for face in range(1, 7):
        for row in tables.table(die.rows[die.index(face)].data["table"]).rows:
            kinds = bestiary.roster(tables).muster([row.read(Scene).foes])
            party = [bestiary.stats(tables, kind) for kind in kinds]
            guns = sum(bool(foe.gun) for foe in party)
            weapons = sum(foe.weapon.harm != "unarmed" for foe in party)
            lethal = sum(foe.weapon.harm in ("lethal", "thrown") for foe in party)
            assert {
                6: guns == len(party) > 2,
                5: guns + lethal > 1,
                4: guns == 1,
                3: not guns,
            }.get(face, len(party) <= 2 and not guns + weapons), row.place


def test_a_day_with_no_encounter_rolls_the_die_at_night():
    table = in_the_wild()
    table.state.met_on = 0
    table.do("rest", [1, 1, 3, 4], kind="night")
    assert table.state.encounter.foes == ["Settler"]


def test_spending_xp():
    table = ready("xp=14")
    table.do("spend", [2], what="item")
    table.do("spend", [4], what="stat")
    assert (table.hero.xp, table.hero.ACC, table.hero.pack[-1]) == (11, 3, "Waterskin")
    for gun, left in (("revolver", 8), ("shotgun", 4), ("rifle", 0)):
        table.do("spend", [], what=gun)
        assert (table.hero.gun.name.lower(), table.hero.xp) == (gun, left)
    with pytest.raises(Refused, match="1 XP"):
        table.do("spend", what="item")


def test_a_duel_and_a_big_monster_each_earn_a_point():
    assert fight(ready("xp=0"), [SLOW, 13, HEAD, 1, 1]).hero.xp == 1
    assert fight(ready("xp=0"), [13, HEAD], "bear").hero.xp == 1
    assert fight(ready("xp=0"), [13, HEAD], "wolf").hero.xp == 0


def test_an_outlaw_earns_a_point_and_being_paid_another():
    table = ready("xp=0", "bounty.at=0,0", "bounty.pay=30")
    table.do("travel", [], way="explore")
    table.do("encounter", [18], answer="talk")
    assert (table.hero.xp, table.hero.dollars, table.state.bounty) == (2, 40, None)


def slain(xp):
    return fight(ready(f"xp={xp}"), [16, 13, HEAD])


@pytest.mark.parametrize("spent", [1, 2, 3])
def test_each_xp_is_one_chance_in_four_of_returning(spent):
    (table := slain(3)).do("return", [spent], what=f"{spent} Find Vane")
    assert (table.hero.fate, table.hero.xp) == ("alive", 3 - spent)
    assert table.hero.undead.goal == "Find Vane"
    (table := slain(3)).do("return", [spent + 1], what=str(spent))
    with pytest.raises(Refused, match="for good"):
        table.do("return")


def test_the_undead_roll_on_each_day_not_spent_on_their_goal_and_failing_is_final():
    (table := slain(9)).do("return", [4])
    sleep(table, [])
    sleep(table, [8])
    table.do("pursue")
    sleep(table, [])
    sleep(table, [8])
    assert (table.hero.fate, table.hero.xp) == ("dead", 5)


def test_a_goal_attained_ends_undeath():
    (table := slain(4)).do("return", [4], what="Find Vane")
    table.state.threads["Find Vane"].status = "closed"
    sleep(table, [])
    assert not table.hero.undead


@pytest.mark.parametrize("xp", [0, 1])
def test_a_lost_wanderer_carries_on(xp):
    old = (table := slain(xp)).hero.name
    table.do("heir", seed=5)
    assert table.hero.fate == "alive"
    assert len(table.state.fallen) == 1
    assert table.state.cast[old].gone


def test_someone_left_for_dead_is_robbed_and_needs_a_doctor():
    table = fight(ready(), [SLOW, MISS, 13, LEG, 1, FALLS], "drifter")
    table.do("fight", [3], do="shoot")
    assert (table.outcome, table.hero.dollars, table.hero.wounded) == ("defeat", 0, True)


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
        bestiary.stats(tables, "Thug: 6 Grit, 10 STR")
    shattering.check_tables(tables)
    for row in tables.table("outlaws").rows:
        bestiary.roster(tables).muster([f"Vane: {row.data['stats']}", row.data.get("gang", "")])


def test_the_store():
    table = ready()
    table.do("buy", item="12 cartridges")
    table.do("buy", item="bandage")
    assert (table.hero.cartridges, table.hero.bandages, table.hero.dollars) == (24, 3, 4)
    for ware, why in (("horse", "25 dollars"), ("rifle", "gunsmith"), ("0 rations", "from 1")):
        with pytest.raises(Refused, match=why):
            table.do("buy", item=ware)


def test_nothing_that_the_player_reads_is_of_another_game(shell):
    shell("new", "Dust Road", "--game", "shattering", "--seed", 1)
    assert "belongs to We Deal in Lead" in shell.refused("ritual", "Rain")
    shell("fight", "2 bandits", "--auto", "--seed", 1)
    seen = shell("sheet") + shell("recap") + shell("read")
    for form in ("md", "lonelog"):
        seen += shell("export", "--to", form, "-o", "-")
    assert not re.search(r"Grit|HRT|Quest|Fatigue|(?<!Shattering )Lead\b", seen)


def test_the_only_gunner_has_nobody_to_race_and_shoots_before_the_rest_act():
    assert fight(ready(), [13, HEAD], "wolf", surprised=True).outcome == "victory"


def test_a_stalker_fires_first_from_cover_with_a_turns_aim():
    table = in_the_wild("bounty.at=0,0")
    table.state.bounty.foes = [GUNNER]
    table.do("travel", [], way="explore")
    table.do("encounter", [13], answer="stalk")
    table.do("fight", [MISS, MISS], do="shoot")
    assert re.findall(r"so (\d+) against (\d+)", table.text) == [("8", "15"), ("3", "20")]


def test_a_reward_pays_the_doctor_first():
    table = ready("bounty.at=0,0", "bounty.pay=30", "debt=12")
    table.do("travel", [], way="explore")
    table.do("encounter", [18], answer="talk")
    assert (table.hero.dollars, table.hero.debt) == (28, 0)


def test_the_menu_offers_moves_only_when_nobody_can_fire_before_you():
    def offered(table):
        return list(shattering.menu(table.state, table.warden()).choices.values())

    assert "fight --do aim" in offered(fight(ready(), [SLOW, MISS, MISS]))
    assert offered(fight(ready(), [20, MISS, MISS])) == ["fight", "fight --auto"]
    assert offered(slain(1))[:2] == ["do return", "heir"]


def test_a_bullet_kills_someone_who_is_knocked_out():
    table = fight(ready(), [], DUMMY, do="cover", range="long")
    table.foes[0].down, table.foes[0].skips = "knocked out", True
    table.do("fight", [13], do="shoot")
    assert (table.outcome, table.hero.deeds.kills) == ("victory", 1)


@pytest.mark.parametrize(
    ("risk", "flag", "against", "title"),
    [
        ("3 riders close in", None, 10, "3 riders close in"),
        ("12 riders close in", "20", 20, "12 riders close in"),
        ("hard", None, 15, "DEX roll"),
        ("Hard going", None, 10, "Hard going"),
    ],
)
def test_a_difficulty_is_told_from_the_players_words(risk, flag, against, title):
    table = ready()
    assert table.do("save", [9], ability="dex", risk=risk, difficulty=flag).body.title == title
    assert f"against {against})" in table.text


def test_the_store_offers_only_what_you_can_pay_for():
    with pytest.raises(Unanswered) as asked:
        ready("dollars=2").do("buy")
    assert asked.value.options == ["Cartridges", "Rations", "Bandages"]


def test_there_is_no_gallop_on_foot_and_no_filling_a_full_canteen():
    with pytest.raises(Refused, match="nothing to ride"):
        ready("gait=gallop")
    with pytest.raises(Refused, match="no more water"):
        ready().do("take", item="3 water")


def test_the_dead_who_ask_for_odds_are_shown_the_way_on():
    with pytest.raises(Refused, match="do return"):
        fight(ready(), [16, 13, HEAD]).do("odds", foes=["bandit"])


@pytest.mark.parametrize(("thirst", "offered"), [(2, True), (3, False)])
def test_those_dying_of_thirst_are_not_sent_after_an_outlaw(thirst, offered):
    table = in_the_wild(f"thirst={thirst}")
    table.state.bounty.at = table.state.here
    assert ("Face the outlaw" in shattering.menu(table.state, table.warden()).choices) == offered
