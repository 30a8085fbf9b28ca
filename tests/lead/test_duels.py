import pytest
from harness import average
from lead import roll
from lead.roll import FAIL, HIT, NATURAL_1, PASS, UNSURE, WANTS_GUN

from soloslinger.engine.errors import Refused

MALACHAI = "Malachai: 8 Grit, 12 STR, 10 HRT, revolver (d6), harrier"


def duel(table, faces, *foes):
    table.do("duel", faces, foes=list(foes or ["harrier"]))
    return table


def with_fellow(*changes):
    """Gred has 12 in everything, 6 Grit and a rifle."""
    table = average()
    table.do(
        "recruit",
        roll.ability(4, 4, 4) * 3 + roll.grit(3, 3) + roll.gun(6),
        kind="gunslinger",
        name="Gred",
    )
    table.do("form-order", [1])
    return table.set(*changes) if changes else table


def test_the_example_rebecca_outdraws_malachai():
    table = duel(
        average("hrt=13", "shots=5"),
        [*roll.save(10, 14), *roll.damage(5), *roll.save(12), *roll.loot(3)],
        MALACHAI,
    )
    hero = table.hero
    assert (table.outcome, table.state.fight, hero.deeds.slain) == (
        "victory",
        None,
        {"Malachai": 1},
    )
    assert (hero.gun.shots, hero.grit, hero.STR, hero.lead) == (4, 7, 10, 15)
    assert (hero.deeds.duels, hero.deeds.fights) == (1, 0)


def test_the_example_malachai_would_have_stood_on_a_seven():
    [foe] = duel(
        average("hrt=13"), [*roll.save(10, 14), *roll.damage(5), *roll.save(7)], MALACHAI
    ).foes
    assert (foe.grit, foe.STR, foe.out) == (8, 7, "")


@pytest.mark.parametrize(
    ("faces", "ours", "theirs"),
    [
        ([*roll.save(10, 11), *roll.damage(8), *roll.save(5)], 10, 5),
        ([*roll.save(11, 10), *roll.damage(6), *roll.save(4)], 4, 13),
        (
            [*roll.save(10, 10), *roll.damage(3), *roll.save(10), *roll.damage(2), *roll.save(8)],
            8,
            10,
        ),
        (roll.save(11, 11), 10, 13),
        ([NATURAL_1, FAIL, PASS], 10, 5),
        ([FAIL, NATURAL_1, PASS], 4, 13),
        ([NATURAL_1, NATURAL_1, PASS, PASS], 4, 5),
    ],
    ids=["you", "they", "both", "neither", "your 1", "their 1", "two 1s"],
)
def test_whoever_passes_hits_strength_past_grit_and_armour(table, faces, ours, theirs):
    hero, [foe] = duel(table, faces).hero, table.foes
    assert (hero.STR, foe.STR, hero.grit, foe.grit, hero.gun.shots) == (ours, theirs, 7, 8, 5)


@pytest.mark.parametrize(
    ("gun", "most"),
    [("twin six shooters", 8), ("repeater", 8), ("scattergun", 8), ("rifle", 10)],
)
def test_a_natural_1_is_one_shot_at_the_guns_maximum(gun, most):
    table = average(f"gun={gun}")
    loaded = table.hero.gun.shots
    duel(table, [NATURAL_1, FAIL, PASS])
    assert (table.foes[0].STR, table.hero.gun.shots) == (13 - most, loaded - 1)


def test_if_both_stand_an_ordinary_fight_follows(table):
    duel(table, [FAIL, FAIL]).do("fight", [*HIT, *roll.damage(5), *roll.foe_hit(4)], do="shoot")
    assert (table.foes[0].grit, table.hero.grit, table.hero.gun.shots) == (3, 3, 4)


@pytest.mark.parametrize(("face", "fate"), [(3, "dead"), (4, "alive")])
def test_losing_is_going_down_to_the_die_of_fate(table, face, fate):
    duel(table, [FAIL, PASS, *roll.damage(6), *roll.save(5), face])
    assert (table.hero.fate, table.state.fight, table.hero.deeds.duels) == (fate, None, 0)


def test_both_may_fall(table):
    hero = duel(
        table, [PASS, PASS, *roll.damage(8), FAIL, *roll.damage(6), FAIL, *roll.fate(1)]
    ).hero
    assert (hero.fate, hero.deeds.slain, hero.deeds.duels) == ("dead", {"harrier": 1}, 0)


def test_no_strength_is_death_without_a_save():
    assert duel(average("str=6"), [FAIL, NATURAL_1]).hero.fate == "dead"
    table = duel(average(), [NATURAL_1, FAIL, *roll.loot(2)], "Kid: 9 Grit, 8 STR, revolver (d6)")
    assert (table.outcome, table.hero.lead) == ("victory", 14)


@pytest.mark.parametrize(
    ("change", "foe"),
    [
        ("shots=0", "harrier"),
        ("gun.fault=damaged", "harrier"),
        ("gun.fault=lost", "harrier"),
        ("shots=6", "thug"),
        ("shots=6", "2 wolves"),
    ],
)
def test_a_duel_takes_a_working_gun_on_each_side(change, foe):
    with pytest.raises(Refused, match="gun"):
        duel(average(change), None, foe)


@pytest.mark.parametrize(("errant", "hits"), [("Rebecca", False), ("Gred", True), ("none", True)])
def test_the_errant_or_else_the_highest_heart_saves_for_the_group(errant, hits):
    table = with_fellow()
    table.do("errant", [], who=errant)
    duel(table, [*roll.save(12), FAIL, *[*roll.damage(2, 10), PASS, PASS] * hits], "2 harriers")
    assert [foe.STR for foe in table.foes] == ([11, 3] if hits else [13, 13])
    assert [body.gun.shots for body in table.state.side] == [5, 3]


@pytest.mark.parametrize(("save", "left"), [(15, [7, 7]), (16, [10, 12])])
def test_their_strongest_heart_saves_and_each_gun_hits_one_opponent(save, left):
    hits = [*roll.damage(3, 5), PASS, PASS] * (save == 15)
    table = duel(with_fellow(), [FAIL, save, *hits], "harrier", MALACHAI.replace("10", "15"))
    assert [body.STR for body in table.state.side] == left


def test_of_two_guns_on_one_duellist_only_the_best_counts(table):
    assert duel(table, [FAIL, PASS, *roll.damage(2, 5), PASS], "2 harriers").hero.STR == 5
    assert duel(with_fellow(), [PASS, FAIL, *roll.damage(4, 7), PASS]).foes[0].STR == 6


@pytest.mark.parametrize(("morale", "outcome"), [(6, "fight"), (7, "victory")])
def test_those_who_see_their_gun_fall_test_morale(table, morale, outcome):
    loot = roll.loot(1) * (outcome == "victory")
    assert duel(table, [NATURAL_1, FAIL, FAIL, morale, *loot], "thug", "harrier").outcome == outcome


def test_a_helpless_companion_takes_no_part():
    table = duel(with_fellow("company.Gred.dex=0"), [FAIL, FAIL])
    assert table.state.company[0].gun.shots == 4


def test_any_harrier_on_the_trail_can_be_called_out(table):
    table.do("meet", [*UNSURE, WANTS_GUN])
    table.state.encounter.foes = ["Harrier"]
    table.do("encounter", [NATURAL_1, FAIL, FAIL, *roll.loot(1)], answer="duel")
    assert (table.hero.deeds.duels, table.state.encounter) == (1, None)
