import pytest
from harness import average, library
from lead import roll
from lead.roll import HIT, MAXIMUM, MISS, PASS

from soloslinger.games.lead.bestiary import profiles, stats

GUNS = ["six shooter", "twin six shooters", "repeater", "scattergun", "rifle"]
FOES = profiles(library("lead"))
# After the duster's 1 DEF this takes 1 STR from a gunslinger with no Grit, who makes the save.
WOUND = [*MISS, *roll.foe_hit(2), PASS]
# Each power's save, and the ability and die that a failure costs.
LOSSES = {
    "acid spray": ("DEX", "STR", 4),
    "gloom": ("HRT", "HRT", 8),
    "wail": ("HRT", "HRT", 4),
    "chill": ("HRT", "HRT", 4),
    "hamstring": ("DEX", "DEX", 4),
    "moon fever": ("STR", "HRT", 4),
    "rake": ("DEX", "STR", 4),
    "shock": ("STR", "DEX", 4),
}
OPENING = ["acid spray", "gaze", "gloom", "wail"]


def thing(ability):
    return f"Thing: 60 Grit, 10 STR, 10 HRT, claw (d20), {ability}"


def play(table, faces, *foes, do="shoot", **more):
    table.do("fight", faces, foes=list(foes), do=do, **more)
    return table


def suffer(power, save, passes, *faces):
    """Only the ability that should be saved against is high enough to pass on a 15."""
    table = average("grit=0", f"{save}=16")
    faces = [15 if passes else 17, *faces]
    before = MISS if power in OPENING else WOUND
    return play(table, [*before, *faces], thing(power), range="close")


def test_every_foe_has_a_look_and_a_habit_of_its_own():
    lines = {line for foe in FOES.values() for line in (foe.look, foe.habit) if line}
    assert len(lines) == 2 * 38


@pytest.mark.parametrize("name", FOES)
def test_a_fight_opens_with_the_foes_look_and_habit(table, name):
    table.do("fight", foes=[name], do="shoot")
    assert FOES[name].look in table.text
    assert FOES[name].habit in table.text


@pytest.mark.parametrize("name", FOES)
@pytest.mark.parametrize("fault", ["none", "ruined"])
def test_every_foe_is_fought_to_an_end_with_every_gun(name, fault):
    for seed, gun in enumerate(GUNS):
        table = average(f"gun={gun}", f"gun.fault={fault}")
        table.do("fight", seed=seed, foes=[name], auto=True)
        assert table.state.fight is None
        assert table.outcome in ("victory", "retreat", "left for dead", "dead")


def test_a_stalemate_is_given_up_after_100_rounds():
    table = average("pack=Wall (3 DEF)", "worn=Wall (3 DEF)", "gun.fault=ruined")
    table.do("fight", foes=["Stone: 99 Grit, 3 DEF, 99 STR, nudge (d2), mindless"], auto=True)
    assert (table.outcome, 100 < len(table.entries) < 120) == ("retreat", True)


@pytest.mark.parametrize(
    ("trait", "loot"),
    [
        ("mindless", []),
        ("person", roll.loot(6)),
        ("harrier", roll.loot(6)),
        ("gunslinger", roll.loot(6)),
    ],
)
def test_only_people_carry_lead(table, trait, loot):
    play(table, [*MAXIMUM, *loot], f"Thing: 1 Grit, 1 STR, claw (d4), {trait}")
    assert table.hero.lead == 12 + sum(loot)


@pytest.mark.parametrize(("trait", "lost"), [("person", 3), ("harrier", 4), ("gunslinger", 4)])
def test_harriers_and_gunslingers_shoot_through_armour(table, trait, lost):
    play(table, [*MISS, *roll.foe_hit(4)], f"Thing: 9 Grit, 9 STR, revolver (d6), {trait}")
    assert table.hero.grit == 7 - lost


@pytest.mark.parametrize(
    ("trait", "morale", "stays"),
    [
        ("person", roll.save(10), True),
        ("person", roll.save(11), False),
        ("coward", roll.save(10, 10), True),
        ("coward", roll.save(1, 11), False),
        ("mindless", [], True),
    ],
)
def test_cowards_check_morale_with_disadvantage_and_the_mindless_never(table, trait, morale, stays):
    play(table, [*MAXIMUM, *morale], thing(trait).replace("60", "8"))
    assert bool(table.state.fight) == stays


def test_an_ambusher_starts_close_and_strikes_first_on_a_failed_dex_save(table):
    play(table, [*roll.save(11), *roll.foe_hit(3), *HIT, *roll.damage(5)], thing("ambush"))
    assert (table.hero.grit, table.foes[0].grit) == (5, 55)


@pytest.mark.parametrize(("omens", "surprised"), [(["danger"], None), ([], False)])
def test_a_sign_or_readiness_bars_an_ambush(table, omens, surprised):
    table.state.omens = omens
    assert play(table, MISS, thing("ambush"), surprised=surprised).hero.grit == 7


@pytest.mark.parametrize(
    ("distance", "faces", "grit"), [("short", roll.foe_hit(3), 5), ("medium", [], 7)]
)
def test_a_ranged_foe_reaches_short_range(distance, faces, grit):
    table = play(average("gun=rifle"), [*MISS, *faces], thing("ranged"), range=distance)
    assert (table.hero.grit, table.foes[0].range) == (grit, "short")


@pytest.mark.parametrize(
    ("pack", "do", "faces", "damage"),
    [
        ("Spear", "shoot", [*HIT, *roll.damage(5)], 5),
        ("Spear", "strike", [], 0),
        ("Fire oil", "use", [], 0),
        ("Longbow, Saint's nail (d4, short, relic)", "strike", roll.damage(3), 3),
    ],
)
def test_only_artefact_guns_and_relics_hurt_the_immune(pack, do, faces, damage):
    table = play(average(f"pack={pack}"), faces, thing("immune"), do=do)
    assert table.foes[0].grit == 60 - damage


def test_a_beast_cannot_hurt_the_immune(table):
    table.do("recruit", [], kind="wolf")
    assert play(table, MISS, thing("immune")).foes[0].grit == 60


@pytest.mark.parametrize("power", LOSSES)
def test_a_power_that_drains_takes_its_die_unless_you_save(power):
    save, ability, die = LOSSES[power]
    saved, failed = suffer(power, save, True).hero, suffer(power, save, False, die).hero
    assert getattr(saved, ability) - getattr(failed, ability) == die
    assert getattr(failed, f"max_{ability}") == getattr(saved, f"max_{ability}")


@pytest.mark.parametrize("passes", [True, False])
def test_poison_takes_hold_on_a_failed_strength_save(passes):
    assert suffer("poison", "STR", passes).hero.poisoned != passes


@pytest.mark.parametrize("power", ["drag under", "parch"])
@pytest.mark.parametrize("passes", [True, False])
def test_a_power_that_tires_adds_a_fatigue(power, passes):
    assert suffer(power, "STR", passes).hero.fatigue == (not passes)


@pytest.mark.parametrize(
    ("power", "save"), [("gaze", "HRT"), ("constrict", "STR"), ("snatch", "DEX")]
)
def test_a_power_that_stuns_costs_one_action(power, save):
    table = play(suffer(power, save, False), roll.foe_hit(1))
    assert (table.hero.gun.shots, table.foes[0].grit) == (5, 60)
    assert play(table, [*MAXIMUM, *roll.foe_hit(1)]).foes[0].grit == 52
    assert not suffer(power, save, True).hero.stunned


@pytest.mark.parametrize(
    ("power", "save"),
    [("web", "DEX"), ("trample", "DEX"), ("dazzle", "HRT"), ("borrowed face", "HRT")],
)
def test_a_power_that_weakens_diminishes_one_attack(power, save):
    table = suffer(power, save, False)
    assert [play(table, [*MAXIMUM, *roll.foe_hit(1)]).foes[0].grit for _ in range(2)] == [56, 48]
    assert play(suffer(power, save, True), [*MAXIMUM, *roll.foe_hit(1)]).foes[0].grit == 52


@pytest.mark.parametrize(
    ("before", "faces", "after"), [(5, roll.loss(4), 9), (9, roll.loss(4), 10), (10, [], 10)]
)
def test_a_leech_heals_by_d4_up_to_its_own_strength(before, faces, after):
    table = play(average("grit=0"), MISS, thing("leech")).set(f"Thing.str={before}")
    assert [foe.STR for foe in play(table, [*WOUND, *faces]).foes] == [after]


@pytest.mark.parametrize("power", ["poison", "leech", "constrict", "web", "chill"])
def test_a_wounding_power_does_nothing_while_grit_holds(table, power):
    hero = play(table, [*MISS, *roll.foe_hit(7)], thing(power), range="close").hero
    assert (hero.grit, hero.HRT, hero.poisoned, hero.stunned) == (1, 10, False, False)


@pytest.mark.parametrize("power", OPENING)
def test_an_opening_power_is_one_action_once_it_is_within_short_range(power):
    table = play(average("gun=repeater"), MISS, thing(power), range="medium")
    assert play(table, [*MISS, PASS]).foes[0].range == "short"
    assert play(table, MISS).foes[0].range == "close"
    assert play(table, [*MISS, *roll.foe_hit(3)]).hero.grit == 5


def test_a_weakening_does_not_outlast_the_fight():
    table = play(suffer("web", "DEX", False), [PASS], do="retreat")
    assert play(table, MAXIMUM, thing("person")).foes[0].grit == 52


def test_every_power_in_the_bestiary_is_one_of_those_above():
    tables = library("lead")
    others = ["poison", "drag under", "parch", "gaze", "constrict", "snatch", "web", "trample"]
    others += ["dazzle", "borrowed face", "leech"]
    assert {power for name in FOES for power in stats(tables, name).powers} == {*LOSSES, *others}


@pytest.mark.parametrize("name", ["Kulworm", "Giant Scorpion", "Squeeb"])
def test_the_books_stings_are_poisonous(name):
    assert "poison" in stats(library("lead"), name).powers


def test_the_kulworm_bites_while_grit_lasts_and_its_bite_has_no_poison():
    faces = [*MISS, *roll.foe_hit(3, 9), PASS]
    hero = play(average(), faces, "kulworm", range="close").hero
    assert (hero.grit, hero.STR, hero.poisoned) == (0, 9, False)


def test_the_kulworm_stings_whoever_has_no_grit_until_they_are_poisoned():
    table = play(average("grit=0"), [*WOUND, *roll.save(20)], "kulworm", range="close")
    assert (table.hero.STR, table.hero.poisoned) == (9, True)
    assert play(table, [*MISS, *roll.foe_hit(3, 2), PASS]).hero.STR == 7
