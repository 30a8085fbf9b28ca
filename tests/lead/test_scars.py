import pytest
from harness import average
from lead import roll
from lead.roll import JUST_FAIL, JUST_PASS, MISS, PASS

from soloslinger.games.lead.state import Goal, Scar
from soloslinger.play.map import hexes

BRUTE = "Brute: 60 Grit, 10 STR, fist (d20)"
# Each scar, with faces enough for what it does at once.
SCARS = {
    "Scarred": [*roll.scar(1), *roll.grit(1)],
    "Rattled": roll.grit(1),
    "Concussed": [],
    "Broken": [*roll.scar(1), *roll.loss(1)],
    "Bloodied": roll.loss(1),
    "Touched": [],
    "Beckoned": [],
    "Forewarned": [JUST_FAIL],
    "Fractured": [JUST_FAIL],
    "Maimed": [JUST_FAIL],
    "Haunted": [JUST_PASS],
    "Doomed": [],
}


def struck(table, damage, *faces):
    """The duster stops 1."""
    table.do("fight", [*MISS, damage + 1, *faces], foes=[BRUTE], do="shoot", range="close")
    if table.state.fight:
        table.do("fight", [PASS], do="retreat")
    return table


def scarred(damage, *faces, table=None):
    return struck((table or average()).set(f"grit={damage}"), damage, *faces)


def rest(table, kind, *faces):
    table.do("rest", faces, kind=kind)
    return table.hero


def rite(table, against, result=(2, 2, 2)):
    faces = [PASS, *result]
    table.do("ritual", faces, intent="Peace", site="a chapel", cost="a song", against=against)
    return table


@pytest.mark.parametrize(("damage", "name"), [*enumerate(SCARS, 1), (13, "Doomed")])
def test_the_scar_is_the_damage_after_defence_and_12_at_most(damage, name):
    [scar] = scarred(damage, *SCARS[name]).hero.scars
    assert scar.name.startswith(name)


@pytest.mark.parametrize(("grit", "damage", "faces"), [(4, 3, []), (2, 3, [PASS]), (0, 0, [])])
def test_only_a_blow_that_takes_the_last_grit_exactly_scars(grit, damage, faces):
    assert struck(average(f"grit={grit}"), damage, *faces).hero.scars == []


@pytest.mark.parametrize(
    ("face", "where"), list(enumerate(["neck", "hands", "eye", "chest", "legs", "ear"], 1))
)
def test_scarred_rolls_where(face, where):
    assert where in scarred(1, face, *roll.grit(1)).hero.scars[0].name


@pytest.mark.parametrize(
    ("damage", "where"), [(1, roll.scar(1)), (2, [])], ids=["scarred", "rattled"]
)
@pytest.mark.parametrize(("face", "most"), [(3, 4), (4, 4), (5, 5), (6, 6)])
def test_a_light_scar_raises_max_grit_to_a_higher_d6(damage, where, face, most):
    hero = scarred(damage, *where, face, table=average("max_grit=4")).hero
    assert (hero.grit, hero.max_grit) == (0, most)


@pytest.mark.parametrize(("kind", "fee"), [("camp", []), ("night", []), ("week", roll.healer(1))])
def test_concussed_is_deprived_until_a_long_rest_and_then_adds_d6_once(kind, fee):
    table = scarred(3)
    assert (rest(table, "breather").grit, table.hero.max_grit) == (0, 7)
    assert (rest(table, kind, *fee, *roll.grit(5)).grit, table.hero.max_grit) == (12, 12)
    assert rest(table, kind, *fee).max_grit == 12


@pytest.mark.parametrize(
    ("face", "where"), list(enumerate(["leg", "leg", "arm", "arm", "rib", "skull"], 1))
)
def test_broken_rolls_where_and_takes_d4_dex(face, where):
    hero = scarred(4, face, *roll.loss(4)).hero
    assert where in hero.scars[0].name
    assert (hero.DEX, hero.max_DEX, hero.STR) == (6, 10, 10)


def test_bloodied_takes_d4_strength_with_no_save_and_can_kill():
    hero = scarred(5, *roll.loss(4)).hero
    assert (hero.STR, hero.max_STR, hero.DEX) == (6, 10, 10)
    assert scarred(5, *roll.loss(4), table=average("str=4")).hero.fate == "dead"


@pytest.mark.parametrize(
    ("damage", "faces"),
    [(4, [*roll.scar(1), *roll.loss(3)]), (5, roll.loss(3))],
    ids=["broken", "bloodied"],
)
@pytest.mark.parametrize(
    ("mended", "most"), [(roll.grit(3, 3), 7), (roll.grit(4, 4), 8), (roll.grit(6, 6), 12)]
)
def test_a_grave_wound_waits_on_a_healer_and_then_rolls_2d6_once(damage, faces, mended, most):
    table = scarred(damage, *faces)
    hero = rest(table, "night")
    assert (hero.STR + hero.DEX, hero.max_grit) == (17, 7)
    hero = rest(table, "week", *roll.healer(1), *mended)
    assert (hero.STR + hero.DEX, hero.grit, hero.max_grit) == (20, most, most)
    assert rest(table, "week", *roll.healer(1)).max_grit == most


def test_touched_puts_a_door_on_the_map_that_can_be_used():
    table = scarred(6)
    table.set(f"here={hexes.nearest(table.state, 'door')}").do("door", [])
    assert hexes.world_of(table.state.here)


def test_touched_shows_a_door_already_known_rather_than_a_further_one(table):
    table.state.hexes["0,1"] = "desert | Lintel | door"
    table.set("grit=6").do(
        "fight", [*MISS, *roll.foe_hit(7)], foes=[BRUTE], do="shoot", range="close"
    )
    assert "Lintel" in table.text


def test_beckoned_keeps_fatigue_until_the_caller_is_found():
    table = scarred(7, table=average("fatigue=2"))
    assert (rest(table, "night").fatigue, rest(table, "week", *roll.healer(1)).fatigue) == (2, 2)
    [spot] = [spot for spot, goal in table.state.goals.items() if goal.kind == "caller"]
    table.set(f"here={spot}").do("travel", [], way="explore")
    assert spot not in table.state.goals
    assert rest(table.set("here=0,0"), "night").fatigue == 0


@pytest.mark.parametrize(
    ("damage", "faces", "most"),
    [
        (8, [JUST_PASS, *roll.scar(4)], 14),
        (8, [JUST_FAIL], 10),
        (10, [JUST_PASS, *roll.scar(6)], 16),
        (10, [JUST_FAIL], 10),
    ],
)
def test_forewarned_and_maimed_raise_max_heart_on_a_save(damage, faces, most):
    table = scarred(damage, *faces)
    assert (table.hero.max_HRT, rest(table, "week", *roll.healer(1)).HRT) == (most, most)


@pytest.mark.parametrize(
    ("save", "dawn", "fate"),
    [(JUST_FAIL, 31, "alive"), (JUST_FAIL, 32, "mad"), (JUST_PASS, 32, "alive")],
)
def test_fractured_is_a_save_or_thirty_days_to_madness(save, dawn, fate):
    assert rest(scarred(9, save).set(f"day={dawn - 1}"), "night").fate == fate


def test_madness_comes_due_during_a_weeks_rest():
    assert rest(scarred(9, JUST_FAIL).set("day=28"), "week", *roll.healer(1)).fate == "mad"


@pytest.mark.parametrize(("result", "fate"), [((2, 2, 2), "alive"), ((4, 4, 4), "mad")])
def test_only_a_favourable_ritual_ends_being_fractured(result, fate):
    table = rite(scarred(9, JUST_FAIL), "fractured", result)
    assert rest(table.set("day=40"), "night").fate == fate


@pytest.mark.parametrize(("faces", "heart"), [([JUST_PASS], 10), ([JUST_FAIL, *roll.loss(4)], 6)])
def test_haunted_is_a_save_or_d4_heart(faces, heart):
    hero = scarred(11, *faces).hero
    assert (hero.HRT, hero.max_HRT) == (heart, 10)


def test_a_haunted_heart_does_not_heal_until_a_ritual():
    table = scarred(11, JUST_FAIL, *roll.loss(4)).set("dex=3")
    assert (rest(table, "week", *roll.healer(1)).HRT, table.hero.DEX) == (6, 10)
    assert rest(rite(table, "haunted"), "week", *roll.healer(1)).HRT == 10


def test_a_haunting_that_takes_all_heart_still_leaves_a_way_to_the_ritual():
    table = scarred(11, JUST_FAIL, *roll.loss(4), *roll.fate(6), table=average("hrt=4"))
    assert rest(table, "week", *roll.healer(1)).able


def test_doomed_dies_on_the_next_failed_critical_save_whatever_aid_is_at_hand():
    table = scarred(12)
    table.do("take", item="first aid kit")
    rest(table, "week", *roll.healer(1))
    assert struck(table, 13, JUST_FAIL).hero.fate == "dead"


def test_doomed_is_lifted_by_passing_that_save_and_by_no_other():
    table = scarred(12)
    table.do("save", [PASS], ability="STR")
    assert table.hero.suffers("critical")
    struck(struck(table, 1, *roll.save(9)), 1, JUST_FAIL, *roll.fate(4))
    assert (table.hero.fate, table.outcome) == ("alive", "left for dead")


def test_doomed_holds_in_a_duel():
    table = scarred(12)
    table.do("duel", [JUST_FAIL, JUST_PASS, *roll.damage(1), JUST_FAIL], foes=["harrier"])
    assert table.hero.fate == "dead"


def test_the_eaters_critical_save_lifts_doomed():
    table = rite(scarred(12), "none", (6, 6, 6, JUST_PASS))
    assert not table.hero.suffers("critical")


def test_surviving_doomed_gives_advantage_at_the_next_milestone_and_nowhere_else():
    table = average("grit=0")
    table.hero.scars.append(Scar("Doomed", 12, "critical"))
    wound = [*roll.MISS, *roll.foe_hit(2), roll.PASS]
    table.do("fight", wound, foes=["thug"], do="shoot", range="close")
    assert "Insight" in table.text
    table.state.fight = None
    table.do("save", roll.save(20), ability="HRT")
    table.state.goals = {table.state.here: Goal("milestone", "The ford")}
    table.do("save", roll.save(20, 2), ability="HRT")
    assert "passed" in table.text
    table.hero.milestones += 1
    table.do("save", roll.save(20), ability="HRT")
