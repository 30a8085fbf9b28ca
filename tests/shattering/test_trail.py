"""Creation, rolls, hunger, riding, XP and towns, with the source's numbers."""

import re

import pytest
from harness import Table, library
from shattering.dice import (
    KILLING_SHOT,
    POCKETS,
    SLOW,
    meets,
    short_of,
)
from shattering.gunhands import answers, fight, in_the_wild, ready, slain, sleep

from soloslinger.engine.errors import Barred, Refused, Unanswered
from soloslinger.games.shattering import bestiary
from soloslinger.play.encounters.meetings import Who
from soloslinger.play.fights.odds import odds
from soloslinger.play.state import Goods


def test_each_stat_is_the_lowest_of_3d6():
    stats, others = [6, 5, 4, 1, 6, 6, 3, 3, 3, 6, 6, 6], [1] * 23
    hero = Table("shattering", stats + others).hero
    assert (hero.STR, hero.DEX, hero.CHA, hero.ACC) == (4, 1, 3, 6)


@pytest.mark.parametrize(
    ("face", "risk", "outcome"),
    [
        (meets(10), "", "success"),
        (short_of(10), "", "failure"),
        (meets(15), "15 Jump", "success"),
        (short_of(15), "15", "failure"),
    ],
)
def test_a_roll_is_d20_plus_the_stat(face, risk, outcome):
    assert ready().do("save", [face], ability="dexterity", risk=risk).front.outcome == outcome


def test_a_day_without_food_or_water_is_a_point_of_each_and_hunger_comes_off_str():
    table = in_the_wild("rations=0", "water=0")
    sleep(table, [])
    assert (table.hero.hunger, table.hero.thirst) == (1, 1)
    assert table.do("save", [meets(10)], ability="STR").front.outcome == "failure"


@pytest.mark.parametrize(
    ("face", "fate"), [(meets(10, bonus=2 - 10), "alive"), (short_of(10, bonus=2 - 10), "slain")]
)
def test_starving_rolls_str_against_hunger(face, fate):
    sleep(table := in_the_wild("rations=0", "hunger=9"), [face])
    assert table.hero.fate == fate


def test_three_thirst_stops_travel_and_kills_three_times_in_six():
    thirst_die = 4
    sleep(table := in_the_wild("water=0", "thirst=2"), [thirst_die])
    with pytest.raises(Refused, match="dying of thirst"):
        table.do("travel", way="n")
    sleep(table, [thirst_die])
    assert table.outcome == "dead"


@pytest.mark.parametrize(("gait", "against"), [("trot", 10), ("canter", 15)])
def test_changing_gait(gait, against):
    for face, reached in ((meets(against), gait), (short_of(against), "walk")):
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
            kinds = bestiary.roster(tables).muster([row.read(Who).foes])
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
    unarmed, first_row, reaction = 1, 1, [3, 4]
    table.do("rest", [unarmed, first_row, *reaction], kind="night")
    assert table.state.encounter.foes == ["Settler"]


def test_spending_xp():
    table = ready("xp=14")
    waterskin, accuracy = 2, 4
    table.do("spend", [waterskin], what="item")
    table.do("spend", [accuracy], what="stat")
    assert (table.hero.xp, table.hero.ACC, table.hero.pack[-1]) == (11, 3, "Waterskin")
    for gun, left in (("revolver", 8), ("shotgun", 4), ("rifle", 0)):
        table.do("spend", [], what=gun)
        assert (table.hero.gun.name.lower(), table.hero.xp) == (gun, left)
    with pytest.raises(Refused, match="1 XP"):
        table.do("spend", what="item")


def test_a_duel_and_a_big_monster_each_earn_a_point():
    assert fight(ready("xp=0"), [SLOW, *KILLING_SHOT, *POCKETS]).hero.xp == 1
    assert fight(ready("xp=0"), KILLING_SHOT, "bear").hero.xp == 1
    assert fight(ready("xp=0"), KILLING_SHOT, "wolf").hero.xp == 0


def test_an_outlaw_earns_a_point_and_being_paid_another():
    table = ready("xp=0", "bounty.at=0,0", "bounty.pay=30")
    table.do("travel", [], way="explore")
    table.do("encounter", [meets(20)], answer="talk")
    assert (table.hero.xp, table.hero.dollars, table.state.bounty) == (2, 40, None)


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


def test_a_reward_pays_the_doctor_first():
    table = ready("bounty.at=0,0", "bounty.pay=30", "debt=12")
    table.do("travel", [], way="explore")
    table.do("encounter", [meets(20)], answer="talk")
    assert (table.hero.dollars, table.hero.debt) == (28, 0)


@pytest.mark.parametrize(
    ("risk", "flag", "against", "title"),
    [
        ("3 riders close in", "", 10, "3 riders close in"),
        ("12 riders close in", "20", 20, "12 riders close in"),
        ("hard", "", 15, "DEX roll"),
        ("Hard going", "", 10, "Hard going"),
    ],
)
def test_a_difficulty_is_told_from_the_players_words(risk, flag, against, title):
    table = ready()
    assert (
        table.do("save", [meets(10)], ability="dex", risk=risk, difficulty=flag).body.title == title
    )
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
    table = slain(1)
    with pytest.raises(Barred, match="past fighting"):
        table.do(odds, foes=["bandit"])
    assert answers(table) == ["Spend 1 XP", "Stay dead"]


@pytest.mark.parametrize(("thirst", "offered"), [(2, True), (3, False)])
def test_those_dying_of_thirst_are_not_sent_after_an_outlaw(thirst, offered):
    table = in_the_wild(f"thirst={thirst}")
    table.state.bounty.at = table.state.here
    assert ("Face what waits here" in [offer.label for offer in table.offers()]) == offered


@pytest.mark.parametrize(
    ("changes", "waiting", "offered"),
    [
        ([], "", []),
        (["bleeding=yes"], "Stop the bleeding", ["Stop the bleeding"]),
        (["thirst=3"], "Drink", ["Eat and drink", "Wait to be found"]),
        (["wounded=yes"], "Your wound", ["See the doctor"]),
        (["fate=dead"], "Carry the tale on", ["Carry the tale on"]),
    ],
)
def test_what_presses_has_its_answers(changes, waiting, offered):
    table = ready(*changes)
    assert table.state.waiting().startswith(waiting)
    assert bool(table.state.waiting()) == bool(waiting)
    assert answers(table) == offered


def test_a_doctor_is_ridden_for_once_and_never_faced():
    table = ready("wounded=yes")
    assert "Face what waits here" not in [offer.label for offer in table.offers()]
    table.state.hexes["0,1"], table.state.here = "desert | Kiln Flat", "0,1"
    rides = [offer for offer in table.offers() if offer.step.kwargs.get("to") == "0,0"]
    assert [offer.kind for offer in rides] == ["answer"]


@pytest.mark.parametrize(("action", "instead"), [("use-item", "do aid"), ("wear", "pack take")])
def test_using_and_wearing_say_what_to_do_instead(action, instead):
    with pytest.raises(Refused, match=instead):
        ready().do(action, item="spyglass")


def test_a_keepsake_may_end_in_a_number():
    assert Table("shattering", set=["weapon=none", "keepsake=Colt 45"]).hero.pack == ["Colt 45"]


def test_a_poster_opens_a_thread():
    table = ready()
    table.state.threads[table.state.bounty.thread].status = "abandoned"
    table.do("job", seed=3)
    bounty = table.state.hunted()
    assert table.state.threads[bounty.thread].at == bounty.at


def test_a_price_that_is_an_item_leaves_the_pack():
    table = Table("shattering")
    table.hero.pack = ["Rope", "Lantern"]
    table.game.trade.pay(table.state, table.warden(), Goods(item="any"), "lantern")
    assert table.hero.pack == ["Rope"]
