from itertools import product

import pytest
from harness import average
from lead import roll
from lead.roll import CLICK, DAMAGED, DUFF, EXPLODES, GRAZE, HIT, JAM, MAXIMUM, MISFIRE, MISS, PASS

from soloslinger.engine.errors import Refused

# It spends its first action closing in, and after that a 1 does not get through a duster.
POST = "Post: 50 Grit, 3 DEF, 10 STR, fist (d4), mindless"
PAIRS = list(product(range(1, 7), repeat=2))
RANGES = ["close", "short", "medium", "long"]
# Damage die, shots and range.
GUNS = {
    "six shooter": (8, 6, "short"),
    "twin six shooters": (8, 12, "short"),
    "repeater": (8, 8, "medium"),
    "scattergun": (8, 2, "short"),
    "rifle": (10, 4, "long"),
}


def fire(table, faces, do="shoot", posts=1, **more):
    """The damage that each foe has taken after one more round."""
    table.do("fight", faces, do=do, foes=[] if table.state.fight else [POST] * posts, **more)
    return [50 - foe.grit for foe in table.foes]


def single(gun):
    return "shoot-one" if gun.startswith("twin") else "shoot"


@pytest.mark.parametrize("faces", PAIRS[:-1], ids=str)
def test_every_roll_to_shoot_spends_a_shot_and_ignores_defence(table, faces):
    results = {3: ([], 8), 6: (roll.damage(7), 7), 9: (roll.damage(4), 4), 11: ([], 0)}
    die, damage = next(result for top, result in results.items() if sum(faces) <= top)
    assert fire(table, [*faces, *die]) == [damage]
    assert (table.hero.gun.shots, table.hero.lead) == (5, 12)


@pytest.mark.parametrize("faces", [roll.shoot(1, 6), GRAZE, roll.shoot(4, 5)])
@pytest.mark.parametrize("gun", GUNS)
def test_a_graze_is_a_d4_whatever_the_gun(gun, faces):
    with pytest.raises(Refused, match="d4"):
        fire(average(f"gun={gun}"), [*faces, *roll.damage(5)], single(gun))


@pytest.mark.parametrize("faces", PAIRS[:-1], ids=str)
def test_every_misfire_short_of_an_explosion(table, faces):
    results = {3: (6, ""), 6: (5, ""), 9: (6, "jammed"), 11: (6, "damaged")}
    shots, fault = next(result for top, result in results.items() if sum(faces) <= top)
    assert fire(table, [*MISFIRE, *faces]) == [0]
    assert (table.hero.gun.shots, table.hero.gun.fault) == (shots, fault)
    assert (table.hero.grit, table.hero.lead) == (7, 12)


@pytest.mark.parametrize("gun", GUNS)
def test_an_explosion_ruins_the_gun_and_deals_its_damage_to_the_shooter(gun):
    table, (die, shots, _) = average(f"gun={gun}", "grit=12"), GUNS[gun]
    assert fire(table, [*MISFIRE, *EXPLODES, die]) == [0]
    hero = table.hero
    assert (hero.grit, hero.gun.fault, hero.gun.shots) == (12 - die, "ruined", shots)


def test_an_explosion_can_deal_critical_damage(table):
    fire(table, [*MISFIRE, *EXPLODES, *roll.damage(8), *roll.save(9)])
    assert (table.hero.grit, table.hero.STR, table.hero.out) == (0, 9, "")


def test_a_jam_takes_an_action_to_clear(table):
    fire(table, [*MISFIRE, *JAM])
    with pytest.raises(Refused, match="jammed"):
        fire(table, [*MAXIMUM, 1])
    assert fire(table, roll.foe_hit(3), "clear") == [0]
    assert (table.hero.gun.fault, table.hero.grit) == ("", 5)
    assert fire(table, [*MAXIMUM, *roll.foe_hit(1)]) == [8]


@pytest.mark.parametrize("move", ["shoot", "clear", "reload"])
@pytest.mark.parametrize("fault", ["damaged", "ruined"])
def test_a_broken_gun_is_no_use_in_a_fight(fault, move):
    with pytest.raises(Refused):
        fire(average("shots=3", f"gun.fault={fault}"), None, move)


def test_damage_to_a_gun_outlasts_the_fight(table):
    fire(table, [*MISFIRE, *DAMAGED])
    table.do("fight", [PASS], do="retreat")
    assert (table.state.fight, table.hero.gun.fault) == (None, "damaged")


@pytest.mark.parametrize("gun", GUNS)
def test_each_gun_has_its_damage_die(gun):
    table, die = average(f"gun={gun}"), GUNS[gun][0]
    with pytest.raises(Refused, match=f"d{die}"):
        fire(table, [*HIT, die + 1], single(gun))
    assert fire(table, MAXIMUM, single(gun)) == [die]


@pytest.mark.parametrize("distance", RANGES[1:])
@pytest.mark.parametrize("gun", GUNS)
def test_each_gun_fires_only_within_its_range(gun, distance):
    table, (die, shots, reach) = average(f"gun={gun}"), GUNS[gun]
    reaches = RANGES.index(distance) <= RANGES.index(reach)
    assert fire(table, MAXIMUM * reaches, single(gun), range=distance) == [die * reaches]
    assert table.hero.gun.shots == shots - reaches


@pytest.mark.parametrize("gun", GUNS)
def test_each_gun_runs_dry_at_close_range_and_reloads_from_the_pouch(gun):
    table, shots = average(f"gun={gun}"), GUNS[gun][1]
    for _ in range(shots):
        fire(table, [*MISS, *roll.foe_hit(1)], single(gun), range="close")
    with pytest.raises(Refused, match="empty"):
        fire(table, [*MISS, 1], single(gun))
    fire(table, roll.foe_hit(1), "reload")
    assert (table.hero.gun.shots, table.hero.lead) == (shots, 12 - shots)


@pytest.mark.parametrize(
    ("shots", "lead", "after"), [(4, 12, (6, 10)), (0, 6, (6, 0)), (1, 2, (3, 0))]
)
def test_a_reload_takes_the_action_and_what_lead_there_is(shots, lead, after):
    table = average(f"shots={shots}", f"lead={lead}")
    assert fire(table, roll.foe_hit(3), "reload", range="close") == [0]
    assert (table.hero.gun.shots, table.hero.lead, table.hero.grit) == (*after, 5)


@pytest.mark.parametrize(("shots", "lead"), [(6, 12), (0, 0)])
def test_a_reload_needs_room_and_lead(shots, lead):
    with pytest.raises(Refused):
        fire(average(f"shots={shots}", f"lead={lead}"), [], "reload")


@pytest.mark.parametrize(
    ("do", "faces", "damage", "spent"),
    [
        ("shoot", [*HIT, *roll.damage(2, 7)], 7, 2),
        ("shoot", [*HIT, *roll.damage(7, 2)], 7, 2),
        ("shoot", [*GRAZE, *roll.damage(1, 3)], 3, 2),
        ("shoot", MAXIMUM, 8, 2),
        ("shoot", MISS, 0, 2),
        ("shoot", [*MISFIRE, *CLICK], 0, 0),
        ("shoot", [*MISFIRE, *DUFF], 0, 1),
        ("shoot-one", [*HIT, *roll.damage(2)], 2, 1),
    ],
)
def test_twin_guns_fire_both_with_advantage_or_one_without(do, faces, damage, spent):
    table = average("gun=twin six shooters")
    assert fire(table, faces, do) == [damage]
    assert table.hero.gun.shots == 12 - spent


def test_the_last_shot_of_twin_guns_is_fired_alone():
    table = average("gun=twin six shooters", "shots=1")
    assert (fire(table, [*HIT, *roll.damage(2)]), table.hero.gun.shots) == ([2], 0)


@pytest.mark.parametrize(
    ("faces", "damage"),
    [
        (MAXIMUM, [8, 8, 8]),
        ([*HIT, *roll.damage(8, 1, 5)], [8, 1, 5]),
        ([*GRAZE, *roll.damage(4, 1, 2)], [4, 1, 2]),
        (MISS, [0, 0, 0]),
    ],
)
def test_blast_is_one_shot_with_a_damage_roll_for_each_foe(faces, damage):
    table = average("gun=scattergun")
    assert (fire(table, faces, posts=3), table.hero.gun.shots) == (damage, 1)


def test_blast_spares_foes_out_of_range():
    table = average("gun=scattergun")
    fire(table, MISS, posts=2)
    table.foes[0].range = "medium"
    assert fire(table, [*HIT, *roll.damage(6), *roll.foe_hit(1)]) == [0, 6]


@pytest.mark.parametrize("gun", ["six shooter", "scattergun"])
def test_a_shot_can_be_aimed_at_one_foe_of_several(gun):
    assert fire(average(f"gun={gun}"), [*HIT, *roll.damage(6)], posts=3, target=["2"]) == [0, 6, 0]


def test_without_blast_a_shot_has_one_target(table):
    with pytest.raises(Refused):
        fire(table, [*HIT, 6, 6], posts=2, target=["1", "2"])


@pytest.mark.parametrize(
    ("how", "faces", "damage"),
    [
        ("enhanced", [*HIT, *roll.damage(12)], 12),
        ("enhanced", [*GRAZE, *roll.damage(12)], 12),
        ("enhanced", MAXIMUM, 12),
        ("enhanced", MISS, 0),
        ("diminished", MAXIMUM, 4),
        ("advantage", [*HIT, *roll.damage(2, 7)], 7),
        ("disadvantage", [*HIT, *roll.damage(2, 7)], 2),
    ],
)
def test_position_changes_the_damage_and_not_the_aim(table, how, faces, damage):
    assert fire(table, faces, **{how: True}) == [damage]


@pytest.mark.parametrize(
    ("gun", "faces", "damage", "spent"),
    [
        ("twin six shooters", [*HIT, *roll.damage(1, 5, 7, 2)], [5, 7, 0, 0], 4),
        ("six shooter", [*HIT, *roll.damage(1, 2, 3, 8)], [1, 2, 3, 8], 6),
        ("repeater", [*HIT, *roll.damage(1, 2, 8)], [1, 2, 8, 0], 3),
        ("scattergun", [*HIT, *roll.damage(1, 2, 3, 8)], [2, 4, 6, 16], 2),
        ("rifle", GRAZE, [10, 0, 0, 0], 1),
    ],
)
def test_each_guns_special_attack_is_one_roll_and_one_fatigue(gun, faces, damage, spent):
    table = average(f"gun={gun}", "deeds.fights=3")
    assert fire(table, faces, "special", posts=4) == damage
    assert (table.hero.gun.shots, table.hero.fatigue) == (GUNS[gun][1] - spent, 1)


@pytest.mark.parametrize("changes", [["deeds.fights=2"], ["deeds.fights=3", "shots=5"]])
def test_a_special_attack_needs_three_wins_and_all_its_shots(changes):
    with pytest.raises(Refused):
        fire(average(*changes), MISS, "special")
