import pytest
from harness import average
from lead import roll
from lead.roll import FAIL, HIT, MAXIMUM, MISS, PASS

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.company import joining

# The example's thugs are not the bestiary's.
KNIFER = "Knifer: 6 Grit, 10 STR, 8 HRT, dagger (d6), coward"
BRUTE = "Brute: 30 Grit, 1 DEF, 10 STR, fist (d20)"


def play(table, faces, *foes, do="shoot", **more):
    table.do("fight", faces, foes=list(foes), do=do, **more)
    return table


def brawl(table, faces, *foes, **more):
    return play(table, faces, *foes, range="close", **more)


def health(body):
    return body.grit, body.STR, body.out


def test_the_example_rebecca_misses_is_hit_grazes_and_takes_a_breather():
    table = play(average("grit=6", "max_grit=6"), [*roll.shoot(4, 6), *roll.foe_hit(5)], KNIFER)
    assert (table.hero.gun.shots, table.hero.grit, table.foes[0].grit) == (5, 2, 6)
    play(table, [*roll.shoot(3, 4), *roll.damage(2), *roll.foe_hit(1)])
    assert (table.hero.gun.shots, health(table.foes[0])) == (4, (4, 10, ""))
    play(table, [PASS], do="retreat").do("rest", [], kind="breather")
    assert (table.hero.gun.shots, table.hero.grit) == (4, 6)


def test_the_example_gred_blasts_two_and_the_coward_who_lives_flees():
    table = play(
        average("gun=scattergun"),
        [*HIT, *roll.damage(7, 7), *roll.save(6, 10, 6, 8), *roll.foe_hit(1)],
        KNIFER,
        KNIFER,
    )
    assert [health(foe) for foe in table.foes] == [(0, 9, ""), (0, 9, "dead")]
    table = play(
        average("gun=scattergun"),
        [*HIT, *roll.damage(7, 7), *roll.save(6, 10, 6, 19), *roll.loot(3)],
        KNIFER,
        KNIFER,
    )
    assert (table.outcome, table.hero.gun.shots, table.hero.lead) == ("victory", 1, 15)


def test_a_fight_opens_at_short_range_and_closing_takes_a_foes_action(table):
    assert play(table, MISS, "thug").foes[0].range == "close"
    assert table.hero.grit == 7
    assert play(table, [*MISS, *roll.foe_hit(4)]).hero.grit == 4


@pytest.mark.parametrize("do", ["close", "strike", "shoot"])
def test_each_side_closes_one_range_with_its_action(table, do):
    assert play(table, [], "thug", do=do, range="long").foes[0].range == "short"


@pytest.mark.parametrize(
    ("weapons", "distance", "faces", "damage"),
    [
        ("Machete", "close", roll.damage(6), 5),
        ("Machete", "close", roll.damage(1), 0),
        ("Machete", "short", [], 0),
        ("Sabre", "close", roll.damage(8), 7),
        ("Blanket", "close", roll.damage(4), 3),
        ("Dagger", "close", roll.damage(3), 2),
        ("Dagger, Dagger", "close", roll.damage(3, 5), 4),
        ("Sledgehammer", "close", roll.damage(10, 2), 9),
    ],
)
def test_melee_always_hits_less_defence(weapons, distance, faces, damage):
    table = play(
        average(f"pack={weapons}"), [*faces, *roll.foe_hit(1)], BRUTE, do="strike", range=distance
    )
    assert (table.foes[0].grit, table.hero.gun.shots) == (30 - damage, 6)


@pytest.mark.parametrize(
    ("weapon", "distance", "die"),
    [("Bullwhip", "short", 4), ("Spear", "short", 6), ("Javelin (d10, medium)", "medium", 10)],
)
def test_some_weapons_strike_from_afar(weapon, distance, die):
    table = play(average(f"pack={weapon}"), [die], BRUTE, do="strike", range=distance)
    assert table.foes[0].grit == 30 - (die - 1)


@pytest.mark.parametrize(
    ("foes", "faces", "lost"),
    [
        ("thug", roll.foe_hit(1), 0),
        ("thug", roll.foe_hit(6), 5),
        ("harrier", roll.foe_hit(6), 6),
        ("lobstrost", roll.foe_hit(2, 5), 4),
        ("bear", roll.foe_hit(7), 6),
        ("3 thugs", roll.foe_hit(2, 5, 4), 4),
        ("thug, harrier", roll.foe_hit(2, 3), 3),
    ],
)
def test_only_the_best_die_lands_less_defence_unless_a_harrier_fired_it(table, foes, faces, lost):
    assert health(brawl(table, MISS + faces, foes).hero) == (7 - lost, 10, "")


def test_blast_is_a_foes_choice_against_several_and_allies_share_the_best_die(table):
    table.state.company = [joining.beast(table.state, table.warden(), "wolf")]
    brawl(table, [*HIT, *roll.damage(2, 4), *roll.foe_hit(1, 5, 3, 2)], "bear")
    assert (table.foes[0].grit, table.hero.grit, table.state.company[0].grit) == (2, 3, 1)


@pytest.mark.parametrize(("save", "out"), [(7, ""), (8, "dead")])
def test_a_foe_saves_against_its_new_strength_or_dies(table, save, out):
    play(table, [*MAXIMUM, save] + [PASS] * bool(out), "2 thugs")
    assert health(table.foes[0]) == (0, 7, out)


def test_a_foe_at_no_strength_dies_without_a_save(table):
    assert play(table, MAXIMUM, "coyote").outcome == "victory"


@pytest.mark.parametrize(
    ("faces", "routed"), [([*roll.save(12), *roll.foe_hit(1)], False), (roll.save(13), True)]
)
def test_a_detachment_takes_d4_from_one_gun_and_critical_damage_routs_it(table, faces, routed):
    play(table, MAXIMUM, "Mob: 4 Grit, 16 STR, Detachment, mindless")
    assert health(table.foes[0]) == (0, 16, "")
    play(table, MAXIMUM + faces)
    assert (table.outcome == "victory", table.hero.deeds.slain) == (routed, {})


def test_damage_past_grit_comes_off_strength_and_calls_for_a_save(table):
    assert health(brawl(table, [*MISS, *roll.foe_hit(11), *roll.save(7)], BRUTE).hero) == (0, 7, "")
    assert health(play(table, [*MISS, *roll.foe_hit(1)]).hero) == (0, 7, "")
    assert not table.hero.scars


def test_exactly_no_grit_is_a_scar_by_the_damage_after_defence_and_no_save():
    table = brawl(average("grit=2"), [*MISS, *roll.foe_hit(3), *roll.grit(1)], "thug")
    assert health(table.hero) == (0, 10, "")
    assert [scar.name for scar in table.hero.scars] == ["Rattled"]


@pytest.mark.parametrize("face", range(1, 7))
def test_down_and_alone_the_die_of_fate_kills_on_1_to_3(table, face):
    state = brawl(table, [*MISS, *roll.foe_hit(11), *roll.save(8), face], BRUTE).state
    assert (table.hero.fate, state.fight) == ("dead" if face <= 3 else "alive", None)
    if face > 3:
        assert (state.day, state.phase, table.hero.lead, table.hero.STR) == (2, "morning", 0, 7)
        assert table.hero.standing and not table.hero.gun.fault


def test_a_first_aid_kit_is_used_up_in_place_of_the_die_of_fate():
    hero = brawl(
        average("pack=First aid kit"), [*MISS, *roll.foe_hit(10), *roll.save(8)], BRUTE
    ).hero
    assert (hero.standing, hero.pack, hero.STR, hero.lead) == (True, [], 7, 12)


def test_a_standing_ally_fights_on_and_saves_a_gunslinger_who_is_down(table):
    table.state.company = [joining.beast(table.state, table.warden(), "wolf")]
    brawl(
        table,
        [*MISS, *roll.damage(1), *roll.foe_hit(11, 1), *roll.save(8)],
        "Ogre: 2 Grit, 3 STR, sweep (d12 blast)",
    )
    assert table.hero.out == "down"
    table.do("fight", roll.damage(6))
    assert (table.outcome, table.hero.standing) == ("victory", True)


def test_no_strength_is_death_with_no_save_and_no_first_aid():
    table = brawl(average("pack=First aid kit"), [*MISS, *roll.foe_hit(17)], BRUTE)
    assert (table.hero.fate, table.state.fight) == ("dead", None)


@pytest.mark.parametrize(
    ("foes", "tested_at"), [(2, [1]), (3, [1, 2]), (4, [1, 2]), (5, [1, 3]), (6, [1, 3])]
)
def test_morale_is_tested_at_the_first_death_and_at_half(table, foes, tested_at):
    for dead in range(1, foes):
        left = foes - dead
        saves = roll.save(6) * left * (dead in tested_at)
        brawl(table, MAXIMUM + saves + roll.foe_hit(1) * left, *[f"{foes} coyotes"] * (dead == 1))
        assert len(table.state.fight.standing) == left


def test_each_foe_saves_for_itself_and_those_who_flee_do_not_attack(table):
    brawl(table, [*MAXIMUM, *roll.save(7, 6), *roll.foe_hit(3)], "3 coyotes")
    assert ([foe.out for foe in table.foes], table.hero.grit) == (["dead", "fled", ""], 5)


def test_a_lone_foe_tests_morale_once_at_no_grit(table):
    play(table, [*HIT, *roll.damage(5)], "thug")
    play(table, [*HIT, *roll.damage(1), *roll.save(6), *roll.foe_hit(1)])
    assert health(play(table, [*HIT, *roll.damage(1), PASS, *roll.foe_hit(1)]).foes[0]) == (
        0,
        8,
        "",
    )


@pytest.mark.parametrize(
    ("foes", "faces"),
    [
        ("2 thugs", [*HIT, *roll.damage(6)]),
        ("shambler", [*HIT, *roll.damage(2)]),
        ("2 meatkids", MAXIMUM),
    ],
)
def test_no_morale_for_one_of_a_group_at_no_grit_or_for_the_mindless(table, foes, faces):
    assert play(table, faces, foes).state.fight.standing


@pytest.mark.parametrize(("save", "grit"), [(10, 7), (11, 4)])
def test_surprise_is_at_close_range_and_a_failed_dex_save_lets_them_go_first(save, grit):
    faces = [save, *roll.foe_hit(4) * (save > 10), *MAXIMUM]
    table = play(average("str=18", "hrt=18"), faces, "coyote", surprised=True)
    assert (table.outcome, table.hero.grit) == ("victory", grit)


def test_quick_draw_skips_the_save_for_one_fatigue(table):
    play(table, MAXIMUM, "coyote", surprised=True, quick_draw=True)
    assert (table.outcome, table.hero.grit, table.hero.fatigue) == ("victory", 7, 1)


@pytest.mark.parametrize(
    ("faces", "here", "grit"),
    [(roll.save(10), "0,1", 7), ([*roll.save(11), *roll.foe_hit(4)], "0,0", 4)],
)
def test_retreat_is_a_dex_save_back_a_hex_or_the_foes_attack(faces, here, grit):
    table = average("str=18", "hrt=18")
    table.state.hexes["0,1"], table.state.came_from = "desert | Flats", "0,1"
    state = brawl(table, faces, "thug", do="retreat").state
    assert (state.here, table.hero.grit, bool(state.fight)) == (here, grit, grit < 7)
    assert table.hero.deeds.fights == 0


@pytest.mark.parametrize(
    ("foes", "faces", "lead"),
    [
        ("thug", [*MAXIMUM, FAIL, *roll.loot(6)], 6),
        ("2 thugs", [*MAXIMUM, FAIL, FAIL, *roll.loot(2, 5)], 7),
        ("thug, wolf", [*MAXIMUM, FAIL, FAIL, *roll.loot(2)], 2),
        ("wolf", [*MAXIMUM, FAIL], 0),
        ("thug", [*HIT, *roll.damage(6), *roll.save(7)], 0),
    ],
)
def test_a_win_yields_d6_lead_for_each_dead_person(foes, faces, lead):
    table = play(average("gun=scattergun"), faces, foes)
    assert (table.outcome, table.state.fight) == ("victory", None)
    assert (table.hero.lead, table.hero.deeds.fights) == (12 + lead, 1)


@pytest.mark.parametrize(
    ("changes", "faces", "shots"),
    [
        (["shots=6"], MAXIMUM, 5),
        (["shots=0"], MAXIMUM, 5),
        (["gun.fault=jammed"], MAXIMUM, 5),
        (["shots=0", "lead=0"], [*roll.foe_hit(1), *roll.damage(6), FAIL], 0),
        (["gun.fault=damaged"], [*roll.foe_hit(1), *roll.damage(6), FAIL], 6),
    ],
)
def test_the_plain_plan_shoots_if_the_gun_can_be_made_to_and_else_strikes(changes, faces, shots):
    table = average(*changes)
    table.do("fight", faces, foes=["coyote"], auto=True)
    assert (table.outcome, table.hero.gun.shots) == ("victory", shots)
    assert len(table.entries) == (1 if changes == ["shots=6"] else 2)


def test_the_plain_plan_retreats_from_what_it_cannot_hurt():
    table = average("shots=0", "lead=0")
    assert table.do("fight", [PASS], foes=["ghost"], auto=True).front.outcome == "retreat"


@pytest.mark.parametrize(
    ("changes", "full"),
    [
        (["fatigue=6"], False),
        (["fatigue=7"], True),
        (["fatigue=6", "poisoned=yes"], True),
        (["fatigue=6", "rations=4"], True),
        (["fatigue=7", "lead=0"], False),
        (["fatigue=7", "pack=Waxed cotton duster, Machete, Mule"], False),
    ],
)
def test_with_every_slot_full_grit_counts_as_nothing(changes, full):
    table = brawl(average(*changes), [*MISS, *roll.foe_hit(4)] + roll.save(7) * full, "thug")
    assert (table.hero.grit, table.hero.STR) == ((7, 7) if full else (4, 10))


@pytest.mark.parametrize(
    ("faces", "grit"),
    [
        ([*roll.save(10), *roll.grit(3)], 5),
        ([*roll.save(10), *roll.grit(8)], 7),
        (roll.save(11), 2),
    ],
)
def test_steel_resolve_is_a_daily_hrt_save_for_the_guns_die_and_a_fatigue(faces, grit):
    table = play(average("grit=2"), faces, "thug", do="resolve")
    assert (table.hero.grit, table.hero.fatigue) == (grit, 1)
    with pytest.raises(Refused):
        play(table, None, do="resolve")
