import pytest
from harness import average
from lead import roll
from lead.roll import HIT, MAXIMUM, PASS, UNSURE, WANTS_TRADE

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.gear import guns, load
from soloslinger.games.lead.gear.items import catalogue
from soloslinger.games.lead.town import shop
from soloslinger.play.map import hexes

POST = "Post: 60 Grit, 10 STR, fist (d20)"


def at(place, *changes):
    table = average(*changes)
    table.state.hexes["0,0"] = place
    return table


def smithy(*changes):
    return at("hamlet | Anvil | gunsmith", "lead=60", *changes)


def hired(table, seed=0):
    """Take the hamlet's job. Gives where it is and what it pays."""
    table.do("job", seed=seed)
    return next((at, goal.pay) for at, goal in table.state.goals.items() if goal.kind == "job")


@pytest.mark.parametrize(
    ("typed", "price", "rations", "things"),
    [
        ("rations", 1, 4, []),
        ("5 rations", 5, 8, []),
        ("rope", 3, 3, ["Rope"]),
        ("2 daggers", 6, 3, ["Dagger", "Dagger"]),
        ("gun care kit", 10, 3, ["Gun care kit"]),
    ],
)
def test_a_hamlet_sells_at_1_3_and_10_and_a_trader_at_double(typed, price, rations, things):
    hamlet, trail = average("lead=20"), at("desert | Flats", "lead=20")
    trail.do("meet", [*UNSURE, WANTS_TRADE])
    for table, times in [(hamlet, 1), (trail, 2)]:
        table.do("buy", [], item=typed)
        hero = table.hero
        assert (hero.lead, hero.rations, hero.pack[2:]) == (20 - price * times, rations, things)


@pytest.mark.parametrize("name", ["Anvil", "Dry Fork", "Tollwater"])
def test_a_hamlet_stocks_all_that_is_common_a_gun_care_kit_and_three_rarities(name):
    table = at(f"hamlet | {name}", "lead=99")
    wares = shop.stock(table.state, table.warden())
    rare = {thing.name for thing in catalogue(table.tables) if "rare" in thing.qualities}
    missing = {thing.name for thing in catalogue(table.tables)} - set(wares)
    assert (len(rare & set(wares)), "Gun care kit" in wares, missing <= rare) == (4, True, True)
    with pytest.raises(Refused, match="rare"):
        table.do("buy", item=min(missing))


@pytest.mark.parametrize(("change", "why"), [("lead=2", "costs 3"), ("fatigue=7", "no room")])
def test_buying_takes_lead_and_room(change, why):
    with pytest.raises(Refused, match=why):
        average(change).do("buy", item="rope")


@pytest.mark.parametrize(
    ("held", "typed", "paid"),
    [
        ("Rope", "rope", 1),
        ("3 torches", "3 torches", 3),
        ("Horse", "horse", 5),
        ("Idol (bulky, treasure)", "idol", 10),
        ("50 gold", "50 gold", 2),
        ("2 rations", "2 rations", 1),
    ],
)
def test_a_shop_pays_half_rounded_down(table, held, typed, paid):
    table.do("take", item=held)
    table.do("sell", [], item=typed)
    hero = table.hero
    assert (hero.lead, len(hero.pack), hero.gold, hero.rations) == (12 + paid, 2, 0, 3)


def test_coins_too_few_to_fetch_a_lead_stay_with_you():
    table = average("gold=29")
    table.do("sell", item="29 gold")
    assert (table.hero.lead, table.hero.gold) == (13, 4)
    with pytest.raises(Refused):
        table.do("sell", item="4 gold")


def test_armour_that_is_sold_no_longer_protects(table):
    table.do("sell", item="duster")
    assert load.defence(table.hero, table.tables) == 0


@pytest.mark.parametrize(
    "action", ["town", "buy", "sell", "job", "hire", "cure", "repay", "repair", "forge"]
)
def test_the_wild_has_no_services(action):
    table = at("desert | Flats", "lead=99", "poisoned=yes", "debt=1", "gun.fault=ruined")
    with pytest.raises(Refused, match=r"no \w+ here|Nobody here trades"):
        table.do(action)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_hamlet_has_a_gunsmith_on_1_to_2_and_a_hireling_on_1_to_3_for_good(table, face):
    table.do("town", [face, face])
    table.do("town", [])
    marks = hexes.at(table.state).marks
    assert ("gunsmith" in marks, "hireling" in marks) == (face <= 2, face <= 3)


@pytest.mark.parametrize("place", ["hamlet | Anvil", "desert | Hut | healer"])
@pytest.mark.parametrize(("lead", "after"), [(2, (0, 0)), (0, (0, 2))])
def test_a_healer_draws_poison_at_once_for_2_lead_or_a_debt(place, lead, after):
    table = at(place, "poisoned=yes", "str=4", f"lead={lead}")
    table.do("cure", [])
    hero = table.hero
    assert (hero.poisoned, hero.STR, table.state.day, (hero.lead, hero.debt)) == (
        False,
        4,
        1,
        after,
    )
    with pytest.raises(Refused, match="poisoned"):
        table.do("cure")


@pytest.mark.parametrize(("lead", "after"), [(12, (7, 0)), (3, (0, 2))])
def test_a_debt_is_repaid_as_far_as_lead_allows(lead, after):
    table = average("debt=5", f"lead={lead}")
    table.do("repay", [])
    assert (table.hero.lead, table.hero.debt) == after
    with pytest.raises(Refused):
        table.do("repay")


@pytest.mark.parametrize(
    ("fault", "kit", "price"),
    [
        ("damaged", "", 5),
        ("ruined", "", 15),
        ("damaged", "Gun care kit", 0),
        ("ruined", "Gun care kit", 15),
    ],
)
def test_a_gunsmith_mends_what_a_kit_cannot(fault, kit, price):
    table = smithy(f"gun.fault={fault}", f"pack={kit}")
    table.do("repair", [])
    assert (table.hero.gun.fault, table.hero.lead) == ("", 60 - price)


@pytest.mark.parametrize(
    ("action", "changes", "why"),
    [
        ("repair", [], "needs no repair"),
        ("repair", ["gun.fault=ruined", "lead=14"], "costs 15"),
        ("modify", ["lead=19"], "costs 20"),
        ("modify", ["gun=twin six shooters"], "no modification"),
        ("modify", ["gun.modified=yes"], "already"),
        ("forge", ["lead=49"], "costs 50"),
    ],
)
def test_a_gunsmith_refuses_needless_or_unpaid_work(action, changes, why):
    with pytest.raises(Refused, match=why):
        smithy(*changes).do(action)


@pytest.mark.parametrize("action", ["modify", "forge"])
def test_not_every_hamlet_has_a_gunsmith(action):
    table = average("lead=99")
    table.do("town", roll.trades(3, 1))
    with pytest.raises(Refused, match="no gunsmith"):
        table.do(action)


@pytest.mark.parametrize(
    ("gun", "die", "shots", "slots", "blast"),
    [
        ("six shooter", 6, 6, 1, False),
        ("repeater", 8, 8, 1, False),
        ("scattergun", 8, 2, 1, True),
        ("rifle", 8, 6, 2, False),
    ],
)
def test_each_modification_for_20_lead(gun, die, shots, slots, blast):
    table = smithy(f"gun={gun}", "shots=0")
    table.do("modify", [])
    assert (table.hero.lead, guns.slots(table.tables, table.hero.gun)) == (40, slots)
    table.do("reload", [])
    assert (table.hero.gun.shots, table.hero.lead) == (shots, 40 - shots)
    table.do("fight", MAXIMUM, foes=[POST, POST], do="shoot")
    assert [60 - foe.grit for foe in table.foes] == [die, die * blast]


def test_quick_load_reloads_and_fires_in_one_action():
    table = smithy("shots=0")
    table.do("modify", [])
    table.do("fight", [*HIT, *roll.damage(6)], foes=[POST], do="reload")
    assert (table.foes[0].grit, table.hero.gun.shots, table.hero.lead) == (54, 5, 34)


@pytest.mark.parametrize(
    ("need", "heart_lost", "fatigue", "promises"),
    [("heart", range(1, 5), 0, 0), ("fatigue", [0], 1, 0), ("promise", [0], 0, 1)],
)
@pytest.mark.parametrize("fault", ["lost", "ruined"])
def test_forging_replaces_the_gun_for_50_lead_and_something_of_yourself(
    fault, need, heart_lost, fatigue, promises
):
    table = smithy(f"gun.fault={fault}", "shots=0", "gun.modified=yes")
    rows, threads = table.tables.table("forging-needs").rows, len(table.state.threads)
    met = [at for at, row in enumerate(rows) if need not in row.data["takes"]]
    table.state.seen["forging-needs"] = f"{sum(2**at for at in met):x}"
    table.do("forge", roll.gun(5, 6, 4, 4), make="rifle")
    hero, gun = table.hero, table.hero.gun
    assert (gun.name, gun.fault, gun.modified, hero.lead) == ("Rifle", "", False, 10)
    assert (gun.grip, gun.engraving) == ("Walnut", "Sword")
    assert 10 - hero.HRT in heart_lost
    assert (hero.fatigue, len(table.state.threads) - threads) == (fatigue, promises)


def test_a_hamlet_has_one_job_which_opens_a_thread_and_pays_nothing_yet(table):
    spot, pay = hired(table)
    *_, thread = table.state.threads.values()
    assert (thread.status, thread.at, table.hero.lead, pay > 0) == ("open", spot, 12, True)
    with pytest.raises(Refused, match="no more work"):
        table.do("job")


@pytest.mark.parametrize("answer", ["talk", "hide", "fight"])
@pytest.mark.parametrize("seed", range(4))
def test_a_job_is_paid_once_for_talking_sneaking_or_fighting_through(answer, seed):
    table = average()
    spot, pay = hired(table, seed)
    table.set(f"here={spot}").do("travel", [], way="explore")
    if answer == "fight":
        table.state.encounter.foes = ["Rat: 1 Grit, 1 STR, bite (d4)"]
    table.do(
        "encounter", MAXIMUM if answer == "fight" else roll.save(10), answer=answer, do="shoot"
    )
    *_, thread = table.state.threads.values()
    assert (table.hero.lead, thread.status, spot in table.state.goals) == (
        12 + pay,
        "closed",
        False,
    )


@pytest.mark.parametrize(("answer", "faces"), [("leave", []), ("fight", [PASS])])
def test_a_job_that_is_left_or_fled_pays_nothing_and_waits(table, answer, faces):
    spot, _ = hired(table)
    table.set(f"here={spot}").do("travel", [], way="explore")
    table.do("encounter", faces, answer=answer, do="retreat")
    assert (table.hero.lead, spot in table.state.goals) == (12, True)


def test_a_hireling_on_shares_takes_half_of_a_jobs_pay(table):
    table.do("recruit", kind="hireling", share=True)
    spot, pay = hired(table)
    table.set(f"here={spot}").do("travel", [], way="explore")
    table.do("encounter", roll.save(10), answer="talk")
    assert table.hero.lead == 12 + pay - pay // 2


def test_a_debtor_pays_double_and_can_hire_nobody_until_the_slate_is_clear():
    table = average("debt=2")
    table.do("town", roll.trades(6, 1))
    table.do("buy", item="rope")
    assert table.hero.lead == 12 - 6
    with pytest.raises(Refused, match="debtor"):
        table.do("hire")
    table.do("repay")
    table.do("buy", item="sack")
    table.do("hire")
    assert (table.hero.lead, len(table.state.company)) == (12 - 6 - 2 - 3, 1)


def test_no_shop_gives_lead_for_the_19_gold_that_the_revalc_box_takes():
    with pytest.raises(Refused, match="to fetch 1 Lead"):
        average("gold=19").do("sell", item="19 gold")


def test_gold_with_no_amount_is_sold_by_one_leads_worth():
    table = average("gold=60")
    table.do("sell", item="gold")
    assert (table.hero.gold, table.hero.lead) == (35, 13)
