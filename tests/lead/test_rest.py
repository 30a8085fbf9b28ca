import pytest
from harness import average
from lead import roll
from lead.roll import HUNGER, MISS, NO_FOOD, PASS, UNSURE, WEATHER

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.company import joining

D6 = range(1, 7)
WILDS = ["desert", "mountain", "wildwood", "sprawl", "station"]
# The desert's two coyotes, unsure of you.
TWO_COYOTES = [*roll.encounter(8), *UNSURE]
# Foraging in vain, and then a spell of extreme weather.
IDLE = [NO_FOOD, *WEATHER]


def weary(*changes, terrain="hamlet"):
    table = average("grit=2", "str=6", "fatigue=2", *changes)
    table.state.hexes["0,0"] = f"{terrain} | Start"
    return table


def rest(table, kind, *faces, **more):
    table.do("rest", faces, kind=kind, **more)
    return table.hero


def clock(table):
    return table.state.day, table.state.phase


@pytest.mark.parametrize(
    ("kind", "faces", "after", "time"),
    [
        ("breather", [], (7, 6, 2, 3), (1, "midday")),
        ("camp", [], (7, 6, 2, 3), (1, "afternoon")),
        ("night", [], (7, 6, 0, 2), (2, "morning")),
        ("week", roll.healer(1), (7, 10, 0, 3), (8, "morning")),
    ],
)
def test_what_each_rest_restores_and_how_long_it_takes(kind, faces, after, time):
    table = weary("phase=midday")
    hero = rest(table, kind, *faces)
    assert (hero.grit, hero.STR, hero.fatigue, hero.rations) == after
    assert clock(table) == time


@pytest.mark.parametrize("face", D6)
@pytest.mark.parametrize("kind", ["breather", "camp", "night"])
def test_outside_a_hamlet_a_1_brings_an_encounter(kind, face):
    table = weary(terrain="desert")
    hero = rest(table, kind, face, *TWO_COYOTES * (face == 1))
    assert (bool(table.state.encounter), hero.grit) == (face == 1, 7)
    assert hero.fatigue == (0 if kind == "night" and face > 1 else 2)


@pytest.mark.parametrize("terrain", WILDS)
def test_only_a_hamlet_is_safe_and_has_a_healer(terrain):
    table = weary(terrain=terrain)
    assert rest(table, "breather", *roll.disturbed(2)).grit == 7
    with pytest.raises(Refused, match="healer"):
        rest(table, "week", 1)


@pytest.mark.parametrize(("kind", "fatigue"), [("breather", 1), ("camp", 0), ("night", 0)])
def test_a_camp_or_a_night_answers_exhaustion_and_a_breather_does_not(kind, fatigue):
    table = average("exhausted=yes")
    rest(table, kind)
    table.do("travel", IDLE, way="forage")
    assert table.hero.fatigue == fatigue


@pytest.mark.parametrize("kind", ["breather", "camp", "night", "week"])
def test_there_is_no_rest_in_a_fight(table, kind):
    table.do("fight", MISS, foes=["thug"], do="shoot")
    with pytest.raises(Refused, match="fight"):
        table.do("rest", kind=kind)


@pytest.mark.parametrize(("reload", "after"), [(None, (2, 12)), (True, (6, 8))])
def test_a_rest_reloads_from_the_pouch_only_if_asked(reload, after):
    hero = rest(average("shots=2"), "breather", reload=reload)
    assert (hero.gun.shots, hero.lead) == after


@pytest.mark.parametrize(("weather", "rations"), [("heat", 1), ("cold", 2)])
def test_heat_doubles_the_nights_meal_and_weather_ends_at_dawn(weather, rations):
    table = average(f"weather={weather}")
    assert (rest(table, "night").rations, table.state.weather) == (rations, [])


@pytest.mark.parametrize(("kind", "spent"), [("breather", True), ("camp", True), ("night", False)])
def test_steel_resolve_returns_at_dawn(kind, spent):
    assert rest(average("resolve_spent=yes"), kind).resolve_spent == spent


@pytest.mark.parametrize(("face", "fate"), [(1, "alive"), (3, "alive"), (4, "dead")])
def test_poison_takes_d4_strength_each_dawn(face, fate):
    table = average("str=6", "poisoned=yes")
    assert rest(table, "night", *roll.poison(2)).STR == 4
    hero = rest(table, "night", face)
    assert (hero.STR, hero.fate) == (4 - face, fate)


def test_a_hireling_is_paid_each_dawn(table):
    hireling = joining.person(table.state, table.warden(), "hireling", real_dice=False)
    hireling.pay, table.state.company = 2, [hireling]
    assert [rest(table, kind).lead for kind in ("camp", "night", "night")] == [12, 10, 8]


@pytest.mark.parametrize("changes", [["rations=0"], ["rations=1", "weather=heat"]])
def test_a_night_without_a_meal_deprives_and_restores_nothing(changes):
    table = weary(*changes)
    hero = rest(table, "night")
    assert (hero.deprived, hero.grit, hero.fatigue, clock(table)) == (True, 2, 2, (2, "morning"))


def test_pressing_on_through_the_night_deprives():
    table = weary("phase=night")
    table.do("travel", IDLE, way="forage")
    hero = table.hero
    assert (hero.deprived, hero.grit, hero.fatigue, clock(table)) == (True, 2, 2, (2, "morning"))
    table.set("phase=night").do("travel", [NO_FOOD, *HUNGER], way="forage")
    assert (table.hero.deprived, table.hero.fatigue) == (True, 3)


def test_every_further_deprived_day_adds_a_fatigue():
    table = average("rations=0")
    assert [rest(table, "night").fatigue for _ in range(4)] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("changes", "fatigue"), [([], 2), (["pack=Tent"], 1), (["worn=Thick furs"], 1)]
)
def test_cold_doubles_a_deprived_nights_fatigue_without_a_tent_or_furs(changes, fatigue):
    table = average("rations=0", "deprived=yes", "weather=cold", *changes)
    assert rest(table, "night").fatigue == fatigue


@pytest.mark.parametrize("kind", ["breather", "camp"])
def test_a_short_rest_restores_nothing_while_deprived(kind):
    hero = rest(weary("deprived=yes"), kind)
    assert (hero.deprived, hero.grit) == (True, 2)


def test_steel_resolve_restores_nothing_while_deprived():
    table = weary("deprived=yes", "hrt=19")
    table.do("fight", foes=["thug"], do="resolve")
    assert (table.hero.grit, table.hero.fatigue) == (2, 3)


@pytest.mark.parametrize(("kind", "faces"), [("night", []), ("week", roll.healer(1))])
def test_a_fed_night_ends_deprivation(kind, faces):
    hero = rest(weary("deprived=yes"), kind, *faces)
    assert (hero.deprived, hero.grit, hero.fatigue) == (False, 7, 0)


@pytest.mark.parametrize(
    ("lead", "fee", "after"),
    [*((6, fee, (6 - fee, 0)) for fee in D6), (0, 4, (0, 4))],
)
def test_a_week_costs_d6_lead_or_a_debt_with_board_included(lead, fee, after):
    hero = rest(weary(f"lead={lead}", "rations=0"), "week", fee)
    assert (hero.lead, hero.debt, hero.deprived, hero.STR) == (*after, False, 10)


def test_a_week_restores_every_ability_and_cures_poison():
    hero = rest(weary("dex=3", "hrt=1", "poisoned=yes"), "week", *roll.healer(1))
    assert (hero.STR, hero.DEX, hero.HRT, hero.poisoned) == (10, 10, 10, False)


@pytest.mark.parametrize(("faces", "grit"), [(roll.grit(3, 3), 7), (roll.grit(5, 6), 11)])
def test_a_week_mends_a_scar_that_waits_on_a_healer(faces, grit):
    table = average("grit=5")
    table.do(
        "fight", [*MISS, *roll.foe_hit(6), *roll.loss(3)], foes=["thug"], do="shoot", range="close"
    )
    table.do("fight", [PASS], do="retreat")
    assert rest(table, "night").suffers("healer")
    hero = rest(table, "week", *roll.healer(1), *faces)
    assert (hero.suffers("healer"), hero.STR, hero.grit, hero.max_grit) == ([], 10, grit, grit)


@pytest.mark.parametrize("ability", ["dex", "hrt"])
def test_no_dex_or_hrt_is_helpless_until_a_weeks_care(ability):
    table = average(f"{ability}=0")
    with pytest.raises(Refused, match="helpless"):
        table.do("travel", way="n")
    assert rest(table, "week", *roll.healer(1)).able


@pytest.mark.parametrize(("kind", "eaten"), [("hireling", 2), ("gunslinger", 2), ("dog", 1)])
@pytest.mark.parametrize(("weather", "times"), [([], 1), (["heat"], 2)])
def test_companions_eat_at_night_but_beasts_hunt(kind, eaten, weather, times):
    table = average("rations=6")
    table.do("recruit", kind=kind)
    table.state.weather = weather
    table.do("rest", [], kind="night")
    assert table.hero.rations == 6 - eaten * times


@pytest.mark.parametrize(("kind", "stays"), [("hireling", False), ("gunslinger", True)])
def test_the_hungry_regain_no_grit_and_a_hireling_leaves_on_the_second_night(kind, stays):
    table = average("rations=1")
    table.do("recruit", kind=kind)
    table.state.company[0].grit = 0
    table.do("rest", [], kind="night")
    assert (table.hero.deprived, table.state.company[0].grit) == (False, 0)
    table.do("rest", [], kind="night")
    assert bool(table.state.company) == stays
