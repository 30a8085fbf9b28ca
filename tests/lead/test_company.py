import pytest
from harness import average
from lead import roll
from lead.roll import (
    DAMAGED,
    FAIL,
    FEATURE,
    GRAZE,
    HIT,
    HOSTILE,
    JAM,
    MAXIMUM,
    MISFIRE,
    MISS,
    PASS,
    SCORES,
    UNSURE,
    WANTS_FOOD,
    WANTS_GUN,
)

from soloslinger.engine.errors import Refused

POST = "Post: 60 Grit, 1 DEF, 10 STR, fist (d20)"
# Its blast rolls against the gunslinger and then each companion, so no target is left to chance.
STORM = "Storm: 60 Grit, 10 STR, hail (d20 blast)"
BEASTS = {
    "bumbler": (3, 8, 12, 14, "d4"),
    "dog": (3, 8, 8, 12, "d4"),
    "feral cat": (2, 8, 12, 10, "d4"),
    "hawk": (2, 8, 15, 8, "d4"),
    "mongoose": (2, 8, 14, 8, "d4"),
    "wolf": (4, 10, 10, 9, "d6"),
}
# A companion's scores, then 4 Grit and 2 Lead a day, or 4 Grit and a rifle.
FACES = {
    "hireling": [*SCORES, *roll.grit(4), *roll.pay(2)],
    "gunslinger": [*SCORES, *roll.grit(2, 2), *roll.gun(6)],
}
ORDERS = """Fool Flag Rule Mystery Bonfire Wagon Fist Mount Coins Gun Gallows Clearing Control
    Scratch King Etoi Lun Sol Judge Earth"""


def party(*kinds, order=False):
    table = average()
    for kind, name in zip(kinds, ["Ada", "Bo"], strict=False):
        table.do("recruit", FACES.get(kind, []), kind=kind, name=name)
    if order:
        table.do("form-order", [], title="Dust")
    return table


def play(table, faces, *foes, **more):
    table.do("fight", faces, foes=list(foes), **{"do": "shoot"} | more)
    return table


def hail(table, *faces):
    """You miss, Ada does 1 and the storm does you no harm. The faces begin with her damage."""
    attack = MISS if table.state.company[0].gun else roll.damage(1)
    return play(table, [*MISS, *attack, *roll.foe_hit(1), *faces], STORM, range="close")


def dealt(table):
    return [60 - foe.grit for foe in table.foes]


def test_a_hamlets_one_hireling_has_3d6_abilities_d6_grit_and_a_d6_weapon(table):
    table.do("town", roll.trades(6, 3))
    table.do("hire", FACES["hireling"])
    [ally] = table.state.company
    assert (ally.STR, ally.DEX, ally.HRT, ally.grit, ally.pay) == (9, 6, 12, 4, 2)
    with pytest.raises(Refused, match="no hireling"):
        table.do("hire")
    assert dealt(play(table, [*MISS, *roll.damage(6)], POST)) == [5]


@pytest.mark.parametrize(
    ("lead", "kind", "fee", "after"),
    [(2, "night", [], (0, 1)), (1, "night", [], (1, 0)), (20, "week", roll.healer(1), (5, 1))],
)
def test_a_hireling_is_paid_each_dawn_or_leaves(lead, kind, fee, after):
    table = party("hireling").set(f"lead={lead}")
    table.do("rest", fee, kind=kind)
    assert (table.hero.lead, len(table.state.company)) == after


@pytest.mark.parametrize(("sharers", "kept"), [(1, 3), (2, 2)])
def test_hirelings_on_shares_split_the_loot_evenly_and_take_no_wage(table, sharers, kept):
    for seed in range(sharers):
        table.do("recruit", seed=seed, kind="hireling", share=True)
    play(table, [*MAXIMUM, *roll.damage(1) * sharers, *roll.loot(6)], "Kid: 1 Grit, 1 STR, person")
    table.do("rest", [], kind="night")
    assert table.hero.lead == 12 + kept


@pytest.mark.parametrize("kind", BEASTS)
def test_each_beast_has_the_books_numbers(kind):
    [ally] = party(kind).state.company
    assert (ally.grit, ally.STR, ally.DEX, ally.HRT, ally.weapon[-3:-1]) == BEASTS[kind]


@pytest.mark.parametrize("holds", ["beast", "gunslinger"])
@pytest.mark.parametrize(("save", "joined"), [(10, True), (11, False)])
def test_a_friend_found_on_the_trail_joins_on_a_heart_save(table, holds, save, joined):
    rows = table.tables.table("desert-features").rows
    row = next(n for n, row in enumerate(rows) if row.data.get("holds") == holds)
    table.state.seen["desert-features"] = f"{2 ** len(rows) - 1 - 2**row:x}"
    table.state.hexes["0,0"] = "desert | Flats"
    table.do("travel", [*roll.explore(1), FEATURE], way="explore")
    table.do("encounter", [save], answer="talk")
    assert [ally.kind for ally in table.state.company] == [holds] * joined


@pytest.mark.parametrize("kind", BEASTS)
@pytest.mark.parametrize(("save", "trained"), [(10, True), (11, False)])
def test_a_weeks_training_ends_in_your_heart_save_eased_for_dogs_and_hawks(kind, save, trained):
    table = party(kind).set("rations=7")
    table.do("train", [])
    for _ in range(6):
        table.do("rest", [], kind="night")
    table.do("rest", [save, FAIL] if kind in ("dog", "hawk") else [save], kind="night")
    assert table.state.company[0].trained == trained


@pytest.mark.parametrize(("trained", "damage"), [("no", [0, 5]), ("yes", [5, 2])])
def test_a_wild_beast_takes_your_target_and_a_trained_one_its_own(trained, damage):
    table = party("wolf").set(f"company.Ada.trained={trained}")
    assert dealt(play(table, [*HIT, *roll.damage(2, 6)], POST, POST, target=["2"])) == damage


@pytest.mark.parametrize(
    ("kind", "trained", "morale", "out"),
    [
        ("hireling", "no", roll.save(12), ""),
        ("hireling", "no", roll.save(13), "fled"),
        ("wolf", "no", roll.save(9), ""),
        ("wolf", "no", roll.save(10), "fled"),
        ("wolf", "yes", [], ""),
        ("gunslinger", "no", [], ""),
    ],
)
def test_hirelings_and_wild_beasts_check_morale_at_no_grit(kind, trained, morale, out):
    table = hail(party(kind).set(f"company.Ada.trained={trained}"), *roll.foe_hit(4), *morale)
    assert table.state.company[0].out == out


@pytest.mark.parametrize(
    ("faces", "heart"), [(roll.save(10), 10), ([*roll.save(11), *roll.loss(4)], 6)]
)
def test_a_beasts_death_is_a_save_or_d4_heart_for_good(faces, heart):
    table = play(hail(party("wolf"), *roll.foe_hit(14), *faces), [PASS], do="retreat")
    table.do("rest", roll.healer(1), kind="week")
    assert (table.state.company, table.hero.HRT) == ([], heart)


@pytest.mark.parametrize(("do", "faces", "lives"), [("shoot", MAXIMUM, 1), ("retreat", [PASS], 0)])
def test_a_companion_who_is_down_lives_only_if_the_fight_is_won(do, faces, lives):
    table = hail(party("hireling"), *roll.foe_hit(5), FAIL).set("Storm.grit=0", "Storm.str=1")
    assert [ally.standing for ally in play(table, faces, do=do).state.company] == [True] * lives


def test_a_fellow_gunslinger_shoots_through_armour_and_reloads_from_their_own_lead():
    table = party("gunslinger").set("company.Ada.gun.shots=1")
    assert dealt(play(table, [*MISS, *HIT, *roll.damage(10)], POST)) == [10]
    play(table, [*MISS, *roll.foe_hit(1)])
    assert (table.state.company[0].gun.shots, table.hero.lead) == (4, 12)


def test_a_fellows_jam_clears_itself_when_the_fight_ends():
    table = play(party("gunslinger"), [*MAXIMUM, *MISFIRE, *JAM], "Rat: 1 Grit, 1 STR, bite (d4)")
    assert (table.outcome, table.state.company[0].gun.fault) == ("victory", "")


def test_an_armed_hireling_shoots_untrained():
    table = party("hireling")
    table.do("arm", [], gun="rifle")
    assert dealt(play(table, [*MISS, *MAXIMUM, *HIT, *roll.damage(6)], POST)) == [5]


def test_twenty_may_ride_with_you_and_a_whole_company_fights_to_an_end(table):
    for seed, kind in enumerate(([*BEASTS, *FACES] * 3)[:20]):
        table.do("recruit", seed=seed, kind=kind)
    with pytest.raises(Refused, match="20"):
        table.do("recruit", kind="dog")
    table.do("form-order")
    table.do("fight", foes=["3 ursborgs, 2 mayhem beasts, 5 harriers"], auto=True)
    assert table.state.fight is None


def test_an_order_takes_a_companion_a_d20_name_and_you_as_errant(table):
    with pytest.raises(Refused, match="companion"):
        table.do("form-order")
    for face, name in enumerate(ORDERS.split(), 1):
        (table := party("dog")).do("form-order", [face])
        order = table.state.order
        assert (order.name.split()[-1], order.errant) == (name, "Rebecca Kruse")
        assert order.members == ["Rebecca Kruse", "Ada"]


@pytest.mark.parametrize(("errant", "heart"), [("Rebecca", 10), ("Bo", 9), ("none", 12)])
@pytest.mark.parametrize(("over", "bond"), [(0, "whole"), (1, "broken")])
def test_a_lost_gun_tests_the_errant_or_else_the_highest_heart(errant, heart, over, bond):
    table = party("gunslinger", "wolf", order=True)
    table.do("errant", [], who=errant)
    table.do("drop", [heart + over], item="gun")
    assert table.state.order.bond == bond


@pytest.mark.parametrize(("save", "bond"), [(10, "whole"), (11, "broken")])
@pytest.mark.parametrize(("kind", "heartbreak"), [("gunslinger", []), ("wolf", [PASS])])
def test_a_members_death_tests_the_order(kind, heartbreak, save, bond):
    order = hail(party(kind, order=True), *roll.foe_hit(20), save, *heartbreak).state.order
    assert (order.bond, order.members) == (bond, ["Rebecca Kruse"])


@pytest.mark.parametrize(
    ("faces", "damage", "fault"),
    [
        ([*MAXIMUM, *roll.damage(3)], 3, ""),
        ([*roll.shoot(2, 2), *roll.damage(8)], 8, ""),
        (GRAZE, 0, ""),
        ([*MISS, *JAM], 0, "jammed"),
        ([*MISFIRE, *DAMAGED], 0, "damaged"),
    ],
)
def test_a_broken_order_adds_2_to_every_members_shoot_roll(faces, damage, fault):
    table = party("gunslinger", order=True).set("order.bond=broken")
    assert (dealt(play(table, [*faces, *GRAZE], POST)), table.hero.gun.fault) == ([damage], fault)


@pytest.mark.parametrize(("save", "faces"), [(10, MAXIMUM), (11, [*MAXIMUM, *roll.damage(8)])])
def test_mending_is_the_errants_save_and_lifts_the_penalty(save, faces):
    table = party("dog", order=True).set("order.bond=broken")
    table.do("mend-order", [save])
    assert dealt(play(table, [*faces, *roll.damage(1)], POST)) == [8]


def test_a_sacrifice_gains_a_milestone_and_breaks_the_order_past_mending():
    table = party("gunslinger", "dog", order=True)
    table.do("sacrifice", [], who="Ada")
    assert (table.hero.milestones, [ally.name for ally in table.state.company]) == (1, ["Bo"])
    with pytest.raises(Refused, match="cannot be mended"):
        table.do("mend-order")
    with pytest.raises(Refused, match="already"):
        table.do("sacrifice", what="trust")
    assert dealt(play(table, [*GRAZE, *roll.damage(1)], POST)) == [0]


def test_after_a_sacrifice_a_new_order_needs_two_new_members():
    table = party("dog", order=True)
    table.do("sacrifice", [], what="their trust")
    for name in ("Cy", "Di"):
        with pytest.raises(Refused, match="new Order"):
            table.do("form-order")
        table.do("recruit", kind="hawk", name=name)
    table.do("form-order")
    assert (table.state.order.bond, len(table.state.order.members)) == ("whole", 4)


@pytest.mark.parametrize(
    ("faces", "reaction"),
    [
        (roll.reaction(1, 1), "helpful"),
        (roll.reaction(1, 4), "talkative"),
        (roll.reaction(4, 4), "unsure"),
        (roll.reaction(5, 6), "unfriendly"),
    ],
)
def test_a_stranger_has_a_name_traits_a_reaction_and_a_want(table, faces, reaction):
    table.do("meet", [*faces, *roll.want(2, 7)])
    met = table.state.encounter
    assert (met.reaction, met.takes.lead, len(met.title.split()) > 1) == (reaction, "7", True)
    assert table.state.cast[met.title].about
    table.do("encounter", [], answer="deal")
    assert (table.hero.lead, table.state.encounter) == (5, None)


def test_even_a_hostile_stranger_has_a_want(table):
    table.do("meet", [*HOSTILE, WANTS_FOOD])
    assert (table.state.encounter.reaction, table.state.encounter.takes.rations) == ("hostile", "1")


def test_a_stranger_is_remembered_and_fought_by_name(table):
    table.do("meet", [*UNSURE, WANTS_GUN], name="Old Tom")
    looks = table.state.cast["Old Tom"].about
    table.do("meet", [*UNSURE, WANTS_GUN], seed=5, name="old tom")
    assert table.state.cast["Old Tom"].about == looks
    assert play(table, MISS).foes[0].name == "Old Tom"
