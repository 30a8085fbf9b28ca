import pytest
from harness import average
from lead import roll
from lead.roll import CLICK, FAIL, GRAZE, HIT, MAXIMUM, MISFIRE, MISS, NATURAL_1, PASS

from soloslinger.engine.errors import Refused

# At short range it spends its first action on closing in, and so rolls nothing.
POST = "Post: 60 Grit, 1 DEF, 10 STR, fist (d20)"
MOB = "Mob: 60 Grit, 10 STR, detachment"
RAT = "Rat: 1 Grit, 1 STR, bite (d4)"
TWINS = "twin six shooters"


def play(table, faces, *foes, do="shoot", **more):
    table.do("fight", faces, foes=list(foes), do=do, **more)
    return table


def dealt(table):
    return [60 - foe.grit for foe in table.foes]


def veteran(gun, *changes):
    return average(f"gun={gun}", "deeds.fights=3", *changes)


@pytest.mark.parametrize(
    ("gun", "name", "foes", "faces", "damage", "left"),
    [
        (TWINS, "Two and Two", 3, [*HIT, *roll.damage(2, 7, 8, 1)], [7, 8, 0], 8),
        (TWINS, "Two and Two", 2, [*GRAZE, *roll.damage(1, 4, 3, 2)], [4, 3], 8),
        (
            "six shooter",
            "Fan the Hammer",
            7,
            [*HIT, *roll.damage(8, 7, 6, 5, 4, 3)],
            [8, 7, 6, 5, 4, 3, 0],
            0,
        ),
        ("six shooter", "Fan the Hammer", 2, MAXIMUM, [8, 8], 0),
        ("repeater", "Cry Pardon", 4, [*HIT, *roll.damage(8, 1, 5)], [8, 1, 5, 0], 5),
        ("repeater", "Cry Pardon", 3, MISS, [0, 0, 0], 5),
        ("scattergun", "Give it Both Barrels", 3, [*HIT, *roll.damage(8, 1, 5)], [16, 2, 10], 0),
        ("scattergun", "Give it Both Barrels", 1, [*GRAZE, *roll.damage(3)], [6], 0),
        ("scattergun", "Give it Both Barrels", 1, MAXIMUM, [16], 0),
        ("rifle", "Dead Eye", 2, HIT, [10, 0], 3),
        ("rifle", "Dead Eye", 1, GRAZE, [10], 3),
        ("rifle", "Dead Eye", 1, MISS, [0], 3),
        ("rifle", "Dead Eye", 1, [*MISFIRE, *CLICK], [0], 4),
    ],
)
def test_a_special_attack_is_one_shoot_roll_for_one_fatigue(gun, name, foes, faces, damage, left):
    table = play(veteran(gun), faces, *[POST] * foes, do=name)
    assert (dealt(table), table.hero.gun.shots, table.hero.fatigue) == (damage, left, 1)


def test_a_special_attack_goes_to_the_targets_named_up_to_its_limit():
    table = veteran(TWINS)
    with pytest.raises(Refused, match="2 targets"):
        play(table, None, *[POST] * 3, do="special", target=["1", "2", "3"])
    play(table, [*HIT, *roll.damage(1, 2, 3, 4)], *[POST] * 3, do="special", target=["2", "3"])
    assert dealt(table) == [0, 2, 4]


@pytest.mark.parametrize(
    ("gun", "needed"),
    [(TWINS, 4), ("six shooter", 6), ("repeater", 3), ("scattergun", 2), ("rifle", 1)],
)
def test_a_special_attack_needs_all_its_shots_loaded(gun, needed):
    with pytest.raises(Refused, match="Reload"):
        play(veteran(gun, f"shots={needed - 1}"), MISS, POST, do="special")
    assert play(veteran(gun, f"shots={needed}"), MISS, POST, do="special").hero.gun.shots == 0


def test_special_attacks_come_with_the_third_fight_won_and_a_retreat_is_no_win():
    table = play(average("gun=repeater"), [PASS], RAT, do="retreat")
    for _ in range(3):
        with pytest.raises(Refused, match="Cry Pardon"):
            play(table, MISS, POST, do="special")
        play(table, MAXIMUM, RAT)
    assert play(table, MISS, POST, do="special").hero.fatigue == 1


def test_special_attacks_come_with_the_first_duel_won():
    table = average("gun=rifle")
    table.do("duel", [NATURAL_1, FAIL, FAIL, *roll.loot(1)], foes=["harrier"])
    assert dealt(play(table, HIT, POST, do="special")) == [10]


def test_quick_draw_needs_no_unlocking_and_keeps_the_first_action_all_fight(table):
    play(table, [*HIT, *roll.damage(5), *roll.foe_hit(2)], POST, surprised=True, quick_draw=True)
    assert (dealt(table), table.hero.grit, table.hero.fatigue) == ([5], 6, 1)
    play(table, [*HIT, *roll.damage(8), *roll.foe_hit(3)])
    assert (dealt(table), table.hero.grit, table.hero.fatigue) == ([13], 4, 1)


@pytest.mark.parametrize("change", ["shots=0", "gun.fault=damaged"])
def test_quick_draw_needs_a_gun_that_will_fire(change):
    with pytest.raises(Refused, match="gun"):
        play(average(change), None, POST, do="strike", surprised=True, quick_draw=True)


@pytest.mark.parametrize(
    ("changes", "faces", "grit"),
    [
        (["gun=six shooter"], [*roll.save(10), *roll.grit(8)], 9),
        (["gun=rifle"], [*roll.save(10), *roll.grit(10)], 11),
        (["gun=rifle"], roll.save(11), 1),
        (["max_grit=5"], [*roll.save(10), *roll.grit(8)], 5),
    ],
)
def test_steel_resolve_regains_the_guns_die_and_tires_either_way(changes, faces, grit):
    table = play(average("max_grit=12", "grit=1", *changes), faces, POST, do="resolve")
    assert (table.hero.grit, table.hero.fatigue) == (grit, 1)


def test_steel_resolve_comes_once_a_day_and_not_once_a_fight(table):
    play(play(table, [FAIL], POST, do="resolve"), [PASS], do="retreat")
    with pytest.raises(Refused, match="today"):
        play(table, [20], POST, do="resolve")
    table.do("rest", [], kind="night")
    assert play(table, [FAIL], POST, do="resolve").hero.fatigue == 1


@pytest.mark.parametrize("by_flag", [False, True])
@pytest.mark.parametrize(
    ("faces", "damage"),
    [
        ([*MAXIMUM, *MISS], 0),
        ([*MISS, *HIT], 0),
        ([*HIT, *GRAZE, *roll.damage(4)], 4),
        (MAXIMUM * 2, 8),
    ],
)
def test_untrained_hands_take_the_worse_of_two_shoot_rolls(table, by_flag, faces, damage):
    table.hero.untrained = not by_flag
    assert dealt(play(table, faces, POST.replace("1 DEF, ", ""), untrained=by_flag)) == [damage]


@pytest.mark.parametrize("by_flag", [False, True])
def test_untrained_hands_do_not_shoot_through_armour(table, by_flag):
    table.hero.untrained = not by_flag
    assert dealt(play(table, [*HIT, *HIT, *roll.damage(5)], POST, untrained=by_flag)) == [4]


@pytest.mark.parametrize(
    ("gun", "flags", "faces", "damage"),
    [
        ("rifle", "enhanced", [*HIT, *roll.damage(12)], 12),
        ("rifle", "enhanced", [*GRAZE, *roll.damage(12)], 12),
        ("rifle", "enhanced", MAXIMUM, 12),
        ("rifle", "diminished", MAXIMUM, 4),
        ("rifle", "enhanced diminished", MAXIMUM, 10),
        ("rifle", "advantage", [*HIT, *roll.damage(3, 10)], 10),
        ("rifle", "advantage", [*GRAZE, *roll.damage(4, 2)], 4),
        ("rifle", "disadvantage", [*HIT, *roll.damage(3, 10)], 3),
        ("rifle", "advantage disadvantage", [*HIT, *roll.damage(7)], 7),
        (TWINS, "enhanced", [*HIT, *roll.damage(12, 3)], 12),
        (TWINS, "advantage", [*HIT, *roll.damage(2, 6)], 6),
        (TWINS, "disadvantage", [*HIT, *roll.damage(6)], 6),
    ],
)
def test_position_changes_the_die_and_advantage_doubles_it(gun, flags, faces, damage):
    table = play(average(f"gun={gun}"), faces, POST, **dict.fromkeys(flags.split(), True))
    assert dealt(table) == [damage]


@pytest.mark.parametrize(
    ("pack", "flag", "faces", "die"),
    [
        ("Chakram", "", roll.damage(6), 6),
        ("Chakram, Chakram", "", roll.damage(2, 6), 6),
        ("Chakram, Dagger", "", roll.damage(5, 2), 5),
        ("Machete, Machete", "", roll.damage(3), 3),
        ("Sledgehammer", "", roll.damage(3, 10), 10),
        ("Sledgehammer", "disadvantage", roll.damage(3), 3),
        ("Scythe (d8, two-handed)", "", roll.damage(8, 1), 8),
        ("Machete", "enhanced", roll.damage(12), 12),
        ("Sabre", "diminished", roll.damage(4), 4),
    ],
)
def test_a_dual_pair_or_a_weapon_in_both_hands_has_damage_advantage(pack, flag, faces, die):
    flags = dict.fromkeys(flag.split(), True)
    table = play(
        average(f"pack={pack}"),
        [*faces, *roll.foe_hit(1)],
        POST,
        do="strike",
        range="close",
        **flags,
    )
    assert dealt(table) == [die - 1]


def test_a_diminished_blow_cannot_roll_above_four(table):
    with pytest.raises(Refused, match="d4"):
        play(table, [*roll.damage(5), 1], POST, do="strike", range="close", diminished=True)


@pytest.mark.parametrize(
    ("gun", "do", "damage"),
    [
        ("rifle", "shoot", 4),
        ("rifle", "special", 4),
        (TWINS, "special", 4),
        ("scattergun", "shoot", 8),
        ("scattergun", "special", 16),
        ("six shooter", "special", 8),
        ("repeater", "special", 8),
    ],
)
def test_a_detachment_takes_d4_from_all_but_blast(gun, do, damage):
    assert dealt(play(veteran(gun), MAXIMUM, MOB, do=do)) == [damage]


def test_a_detachment_with_no_attack_of_its_own_deals_d12_blast():
    table = average("grit=20")
    table.do("recruit", [], kind="wolf")
    play(table, [*MISS, *roll.damage(1), *roll.foe_hit(12, 3)], MOB, range="close")
    assert [body.grit for body in table.state.side] == [9, 1]


@pytest.mark.parametrize(
    ("strength", "faces", "out"), [(9, roll.save(6), "routed"), (4, [], "dead")]
)
def test_a_detachment_is_routed_by_a_failed_save_and_destroyed_at_no_strength(strength, faces, out):
    table = play(
        average(), [*MAXIMUM, *faces, PASS], f"Mob: 0 Grit, {strength} STR, detachment", POST
    )
    assert table.foes[0].out == out


def test_poison_fills_a_slot_and_bites_every_dawn_until_it_is_cured():
    table = average("pack=First aid kit", "poisoned=yes", "fatigue=7")
    assert play(table, [*MISS, *roll.foe_hit(1), PASS], POST, range="close").hero.STR == 9
    play(table, [PASS], do="retreat")
    for face, strength in [(4, 5), (2, 3)]:
        table.do("rest", [face], kind="night")
        assert strength == table.hero.STR
    table.do("use-item", [], item="first aid kit")
    table.do("rest", [], kind="night")
    assert (table.hero.STR, table.hero.poisoned, table.hero.pack) == (3, False, [])


@pytest.mark.parametrize(
    ("ability", "power", "faces"),
    [
        ("HRT", "gloom", [FAIL, *roll.loss(2)]),
        ("DEX", "hamstring", [*roll.foe_hit(3), PASS, FAIL, *roll.loss(2)]),
    ],
)
def test_no_dex_or_heart_is_the_end_of_the_fight_until_a_weeks_care(ability, power, faces):
    table = average(f"{ability}=2", "grit=0")
    play(table, [*MISS, *faces, *roll.fate(4)], f"{POST}, {power}", range="close")
    assert (table.state.fight, table.hero.fate, getattr(table.hero, ability)) == (None, "alive", 0)
    for action in ("fight", "duel", "travel"):
        with pytest.raises(Refused, match="helpless"):
            table.do(action)
    table.do("rest", roll.healer(1), kind="week")
    assert getattr(table.hero, ability) == 10


def test_the_helpless_are_carried_out_of_the_wild_to_a_hamlet(table):
    table.state.hexes["0,1"] = "desert | Far Out"
    table.set("here=0,1", "dex=0").do("rest", roll.healer(1), kind="week")
    assert (table.state.here, table.hero.DEX) == ("0,0", 10)


def test_fire_oil_is_d6_blast_against_armour_and_is_used_up():
    table = play(average("pack=Fire oil"), roll.damage(6, 3), POST, POST, do="use", item="fire oil")
    assert (dealt(table), table.hero.pack, table.hero.gun.shots) == ([5, 2], [], 6)


@pytest.mark.parametrize(
    "snare", ["Net", "Lasso", "Large trap", "Caltrops", "Glass marbles", "Grease"]
)
def test_a_snare_is_used_up_to_enhance_one_attack(snare):
    table = play(average(f"pack={snare}"), [], POST, do="use", item=snare)
    assert (table.hero.pack, dealt(play(table, [*MAXIMUM, *roll.foe_hit(1)]))) == ([], [12])
    assert dealt(play(table, [*MAXIMUM, *roll.foe_hit(1)])) == [12 + 8]


@pytest.mark.parametrize(("save", "damage"), [(14, 12), (15, 8)])
def test_improvising_is_a_save_to_enhance_the_next_attack(save, damage):
    table = play(average("str=14"), [save], POST, do="improvise", save="STR")
    assert dealt(play(table, [*MAXIMUM, *roll.foe_hit(1)])) == [damage]


def test_an_opening_does_not_outlast_the_fight(table):
    play(play(table, [PASS], POST, do="improvise"), [PASS], do="retreat")
    assert dealt(play(table, MAXIMUM, POST)) == [8]


@pytest.mark.parametrize(("item", "after"), [("First aid kit", (False, 2)), ("Coffee", (True, 1))])
def test_a_remedy_takes_the_action(item, after):
    table = average(f"pack={item}", "poisoned=yes", "fatigue=2")
    hero = play(table, roll.foe_hit(3), POST, do="use", item=item, range="close").hero
    assert ((hero.poisoned, hero.fatigue), hero.pack, hero.grit) == (after, [], 4)


def test_there_is_nothing_to_use_without_a_useful_item(table):
    with pytest.raises(Refused, match="nothing"):
        play(table, [], POST, do="use")
