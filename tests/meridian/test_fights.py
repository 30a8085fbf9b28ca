"""Fights, with the source's numbers. The drifter shoots at +2 and strikes at +1."""

import pytest
from meridian.drifters import POST, drifter, fighting
from meridian.faces import (
    BEST_COVER,
    BLEEDING,
    BOLTED,
    FAIL,
    GRIN,
    HIT,
    MISS,
    RED,
    ROOTED,
    SNAKE_EYES,
    STAND_IT,
    THEY_FIRST,
    THEY_MISS,
    UNTREATED,
    YOU_FIRST,
    die,
    frightened,
    hit,
    natural,
)

from soloslinger.engine.errors import Refused
from soloslinger.games.meridian import bestiary
from soloslinger.play.fights import odds
from soloslinger.play.ruleset import Orders

SNIPER = "Sniper: 8 Defense, 30 Blood, +2 attack, rifle d6+3, ranged"


def lost(table):
    return 30 - table.foes[0].blood


@pytest.mark.parametrize(
    ("gun", "faces", "damage"),
    [
        ("derringer", [4], 4),
        ("revolver", [4], 5),
        ("heavy revolver", [4], 6),
        ("shotgun", [4, 2], 6),
        ("scattergun", [4, 2], 6),
        ("rifle", [4], 7),
        ("buffalo rifle", [4, 2], 8),
        ("bow", [4], 4),
        ("moonstone gun", [4, 2], 6),
    ],
)
def test_each_gun_rolls_its_dice(gun, faces, damage):
    table = drifter(f"gun={gun}")
    table.do("fight", YOU_FIRST + hit(*faces) + THEY_MISS, foes=[POST], do="shoot")
    assert lost(table) == damage
    assert table.entry.body.title == "A fight with Post"


@pytest.mark.parametrize(
    ("weapon", "face", "damage"),
    [("rope", 2, 1), ("rope", 6, 3), ("knife", 4, 3), ("sabre", 4, 4), ("maul", 4, 6)],
)
def test_melee_is_might_with_the_best_weapon(weapon, face, damage):
    table = fighting(POST, f"pack={weapon}")
    table.do("fight", natural(6) + THEY_MISS, do="strike")
    table.do("fight", natural(7) + die(face) + THEY_MISS, do="strike")
    assert (lost(table), table.entry.body.title) == (damage, "Round 3")


@pytest.mark.parametrize(
    ("distance", "more", "needs"),
    [
        ("close", "", 6),
        ("near", "", 6),
        ("far", "", 8),
        ("distant", "", 10),
        ("near", "3 cover", 9),
    ],
)
def test_range_and_cover_make_a_shot_harder(distance, more, needs):
    table = fighting(f"{SNIPER}, {more}", "gun=rifle", range=distance)
    table.do("fight", natural(needs - 1) + THEY_MISS, do="shoot")
    table.do("fight", natural(needs) + die(1) + THEY_MISS, do="shoot")
    assert lost(table) == 4


def test_an_aimed_rifle_ignores_far_range():
    table = fighting(SNIPER, "gun=rifle", range="far")
    table.do("fight", THEY_MISS, do="aim")
    with_a_boon = [*HIT, 1]
    table.do("fight", with_a_boon + die(1) + THEY_MISS, do="shoot")
    assert (lost(table), table.hero.conditions) == (4, [])


@pytest.mark.parametrize(
    ("armour", "defense", "stops"),
    [
        ("rope", 9, 0),
        ("heavy coat", 9, 1),
        ("boiled leather", 10, 1),
        ("mail vest", 10, 2),
        ("steel breastplate", 9, 3),
        ("warded duster", 10, 3),
        ("shield", 10, 1),
    ],
)
def test_armour_adds_defense_and_stops_damage(armour, defense, stops):
    table = fighting("Haunt: 8 Defense, 30 Blood, touch d6, occult", f"pack={armour}")
    table.do("fight", MISS + natural(defense - 1), do="shoot")
    table.do("fight", MISS + natural(defense) + die(6), do="shoot")
    assert table.hero.blood == 11 - 6 + stops


def test_your_cover_counts_against_shots():
    table = fighting(SNIPER)
    table.do("fight", BEST_COVER + natural(9), do="cover")
    table.do("fight", natural(10) + die(1), do="aim")
    assert table.hero.blood == 7


def test_a_devils_grin_with_a_scattergun_hits_two_close_foes():
    table = drifter("gun=scattergun")
    faces = YOU_FIRST + GRIN + die(2, 3) + THEY_MISS * 3
    table.do("fight", faces, foes=[f"3 {POST}"], do="shoot", range="close")
    assert [foe.blood for foe in table.foes] == [25, 25, 30]


def test_snake_eyes_with_a_moonstone_gun_is_doom():
    table = fighting(POST, "gun=moonstone gun")
    table.do("fight", SNAKE_EYES + THEY_MISS, do="shoot")
    assert table.hero.doom == 1


def test_dynamite_is_3d6_to_all_at_that_range():
    table = drifter("pack=dynamite")
    faces = YOU_FIRST + hit(1, 2, 3) + THEY_MISS * 2
    table.do("fight", faces, foes=[f"2 {POST}, 1 armour"], do="use", item="dynamite")
    assert ([foe.blood for foe in table.foes], table.hero.pack) == ([25, 25], [])


def test_fanning_empties_the_gun():
    table = fighting()
    two_of_six_hit = [1, 2, 3, 4, 5, 6]
    table.do("fight", two_of_six_hit + die(1) + die(2) + THEY_MISS, do="fan")
    assert (lost(table), table.hero.shots) == (5, 0)
    with pytest.raises(Refused, match="empty"):
        table.do("fight", do="shoot")
    table.do("fight", THEY_MISS, do="reload")
    assert (table.hero.shots, table.hero.bullets) == (6, 6)


def test_a_monster_returns_to_half_blood_until_its_last_wound():
    table = fighting("Hulk: 8 Defense, 7 Blood, 2 Wounds")
    table.do("fight", hit(6) + THEY_MISS, do="shoot")
    assert (table.foes[0].blood, table.foes[0].wounds) == (3, 1)
    table.do("fight", hit(2), do="shoot")
    assert (table.outcome, table.state.fight, table.hero.xp) == ("victory", None, 1)


@pytest.mark.parametrize(
    ("faces", "outcome"), [(natural(7) + THEY_MISS, ""), (natural(6), "victory")]
)
def test_a_hurt_foe_rolls_2d6_for_morale(faces, outcome):
    table = fighting("Cur: 8 Defense, 8 Blood, 7 morale")
    table.do("fight", hit(3) + faces, do="shoot")
    assert table.outcome == outcome


def test_those_who_win_initiative_strike_before_you():
    table = drifter()
    table.do(
        "fight",
        THEY_FIRST + natural(9) + die(6) + hit(6),
        foes=["Cur: 8 Defense, 7 Blood"],
        do="shoot",
    )
    assert (table.hero.blood, table.outcome) == (5, "victory")


@pytest.mark.parametrize(
    ("breaks", "then", "outcome", "shots"),
    [(BOLTED, [], "retreat", 6), (ROOTED, THEY_MISS, "", 6), (RED, [*MISS, 6, *THEY_MISS], "", 5)],
)
def test_a_breaking_point_takes_your_turn(breaks, then, outcome, shots):
    table = drifter("nerve=1")
    faces = frightened(1) + breaks + YOU_FIRST + then
    table.do("fight", faces, foes=[f"{POST}, 8 fear"], do="aim")
    assert (table.outcome, table.hero.shots, table.hero.conditions) == (outcome, shots, [])


def test_bleeding_in_a_fight_leaves_three_turns():
    table = fighting()
    table.set("blood=1").do("fight", natural(9) + die(1) + BLEEDING, do="aim")
    for _ in range(2):
        table.do("fight", UNTREATED + THEY_MISS, do="treat")
    assert table.hero.alive
    table.do("fight", UNTREATED, do="treat")
    assert (table.outcome, table.state.fight) == ("dead", None)


def test_a_hex_passes_armour():
    table = fighting(f"{POST}, 3 armour")
    table.do("fight", natural(9) + die(3, 4) + THEY_MISS, do="hex", item="coffin nail")
    assert (lost(table), table.hero.nerve) == (7, 7)


@pytest.mark.parametrize(
    "line",
    [
        "Mud Bride: 8 Defense, 10 Blood, 2 Wounds, +2 attack, iron claws d6+1",
        "Mud Bride Defence 8 Blood 10 Wounds 2 attack +2, iron claws (1d6 + 1)",
        "Mud Bride: Defense: 8; Blood: 10; Wounds: 2; +2 attack; Attack: Iron claws, 1d6+1",
    ],
)
def test_a_stat_line_is_read_as_people_type_it(line):
    foe = bestiary.stats(drifter().tables, line)
    assert (foe.name, foe.defense, foe.blood, foe.wounds, foe.attack) == ("Mud Bride", 8, 10, 2, 2)
    assert (foe.weapon, foe.damage.removeprefix("1")) == ("iron claws", "d6+1")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("X: 8 Defense", "Blood and Wounds above 0"),
        ("X: 8 Defense, 100 Blood", "up to 99"),
        (f"{POST}, flies", 'no trait "flies"'),
        (f"{POST}, bite 99d6", "up to 20 dice"),
    ],
)
def test_an_unsound_stat_line_is_refused(line, why):
    with pytest.raises(Refused, match=why):
        drifter().do("fight", foes=[line], do="shoot")


def test_odds_match_a_fight_that_can_be_worked_out():
    # One hit kills it, and 26 throws in 36 hit. A Bane after Snake Eyes adds a very little.
    table = drifter("blood=99")
    result = odds.simulate(
        table.game, table.state, table.warden(), ["Rat: 8 Defense, 1 Blood"], Orders(), 2000
    )
    assert (result.win, result.rounds) == (1, pytest.approx(36 / 26, abs=0.06))


@pytest.mark.parametrize(("faces", "doom"), [(hit(6), 1), (hit(4) + FAIL, 0)])
def test_killing_the_unquiet_is_doom_and_routing_it_is_not(faces, doom):
    table, haunt = drifter(), "Haunt: 8 Defense, 7 Blood, 8 fear, 7 morale"
    table.do("fight", STAND_IT + YOU_FIRST + faces, foes=[haunt], do="shoot")
    assert (table.outcome, table.hero.doom) == ("victory", doom)


def test_an_endless_fight_is_played_fewer_times(monkeypatch):
    monkeypatch.setattr(odds, "MOST_ROLLS", 10_000)
    table, wall = drifter(), "Wall: 99 Defense, 99 Blood, 99 armour, tap d2-9"
    result = odds.simulate(table.game, table.state, table.warden(), [wall] * 50, Orders(), 2000)
    assert result.fights < 10
    assert result.fled == 1


@pytest.mark.parametrize("name", ["Ada: 3 Blood", "Captain Blood", "Dr. Vane"])
def test_anyone_met_can_be_fought(name):
    table = drifter()
    table.do("meet", name=name)
    table.do("fight", do="aim")
    assert table.foes[0].blood == 6


def test_an_unbraced_shield_does_not_stop_a_shot_even_at_close_range():
    table = fighting(SNIPER, "pack=Shield", range="close")
    table.do("fight", natural(7) + die(1), do="aim")
    assert table.hero.blood == 11 - (1 + 3)


def test_armour_comes_off_your_own_blast():
    table = fighting(POST, "pack=Dynamite, Steel breastplate")
    table.do("fight", SNAKE_EYES + die(2, 2, 2) + THEY_MISS, do="use")
    assert table.hero.blood == 11 - (6 - 3)


def test_only_things_that_would_help_are_offered():
    table = fighting(SNIPER, "pack=Whiskey, First aid kit, Dynamite", range="distant")
    assert not [offer for offer in table.offers() if offer.group == "Use"]
    (offer,) = [offer for offer in table.set("nerve=3").offers() if offer.group == "Use"]
    table.take(offer.step, die(2) + THEY_MISS)
    assert (table.hero.nerve, table.hero.pack) == (5, ["First aid kit", "Dynamite"])


@pytest.mark.parametrize("part", ["-1 attack", "dust 1d6 and some coughing"])
def test_an_unsound_stat_line_points_to_the_rules(part):
    with pytest.raises(Refused, match="soloslinger rules foes"):
        drifter().do("fight", foes=[f"{POST}, {part}"], do="aim")
