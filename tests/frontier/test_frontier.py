from random import Random

import pytest
from harness import Table, library
from lead import roll
from lead.roll import PASS
from random_play import any_action

from soloslinger.engine.errors import Refused
from soloslinger.games.lead import bestiary
from soloslinger.games.lead.gear import load

CAREERS = (
    "Lawman, Bounty Hunter, Outlaw, Cavalryman, Pastor, Prospector, Banker, Doctor, Pinkerton, "
    "Railroad Worker, Cowboy, Prostitute, Shopkeep's Assistant, Trapper, Proprietor, Gambler, "
    "Blacksmith, Coachman, Journalist, Undertaker"
)
PLAIN = ["str=10", "dex=10", "luck=12", "grit=4", "background=Lawman"]


@pytest.fixture
def table():
    return Table("frontier", set=PLAIN)


def test_creation_rolls_the_sources_dice_and_allows_one_swap():
    abilities, grit, career, name, age = [6, 6, 6, 1, 1, 1, 3, 4, 5], [4], [8], [1, 1], [1, 2, 3]
    traits, funds = [1, 20, 7, 16, 5, 11, 9, 15, 13], [2, 2, 2]
    hero = Table(
        "frontier", abilities + grit + career + name + age + traits + funds, swap="dex,luck"
    ).hero
    assert (hero.STR, hero.DEX, hero.HRT, hero.grit, hero.age) == (18, 12, 3, 4, 22)
    assert (hero.background, hero.fame, hero.honor) == ("Doctor", 0, 0)
    assert list(hero.traits.values()) == [
        *("Athletic", "Wolfish", "Pale", "Ponytail", "Eccentric", "Honorable", "Greedy"),
        *("Rapid-fire", "Kidnapped"),
    ]


def test_there_are_twenty_careers_and_none_starts_with_a_full_load(table):
    assert [row.text for row in table.tables.table("background").rows] == CAREERS.split(", ")
    for career in CAREERS.split(", "):
        hero = Table("frontier", background=career).hero
        assert load.used(hero, table.tables) < load.capacity(hero, table.tables) == 10


def test_four_slots_without_a_bag_and_never_more_than_ten_with_one(table):
    table.do("take", item="satchel")
    assert load.capacity(table.hero, table.tables) == 10
    table.do("drop", item="2 satchels")
    assert load.capacity(table.hero, table.tables) == 4


def test_a_gun_always_hits_less_defence(table):
    table.do("fight", [*roll.damage(5), *roll.foe_hit(1)], foes=["hired gun"], do="shoot")
    assert (table.foes[0].grit, table.hero.gun.shots, table.hero.grit) == (4, 5, 3)


def test_exactly_no_grit_leaves_a_scar_and_a_full_load_is_no_grit(table):
    table.do(
        "fight",
        [*roll.damage(1), *roll.foe_hit(4), *roll.scar(3), *roll.loss(2)],
        foes=["bandit"],
        do="shoot",
    )
    assert [scar.name for scar in table.hero.scars] == ["Broken (arm)"]
    laden = Table("frontier", set=PLAIN).set("fatigue=9")
    laden.do("fight", [*roll.damage(1), *roll.foe_hit(2), PASS], foes=["bandit"], do="shoot")
    assert laden.hero.STR == 8


def test_luck_stands_in_for_heart(table):
    assert "LCK save **passed**" in table.do("save", roll.save(12), ability="luck").body.markdown()
    table.do("fight", [*roll.damage(4), *roll.save(9)], foes=["bandit"], do="shoot")
    assert "LCK save **failed** (d20: 9 against 8)" in table.text
    assert "LCK 12 → 3" in table.set("luck=3").text


def test_fame_only_rises_and_honor_runs_from_minus_three_to_three(table):
    assert "Fame 0 → 2, Honor 0 → -3" in table.set("fame+=2", "honor=-3").text
    for change in ("fame=1", "honor-=1", "honor=4"):
        with pytest.raises(Refused):
            table.set(change)


@pytest.mark.parametrize("move", ["special", "resolve"])
def test_an_ordinary_gun_has_no_tricks(table, move):
    with pytest.raises(Refused, match="artefact"):
        table.do("fight", foes=["bandit"], do=move)


def test_the_plain_plan_runs_from_what_an_ordinary_gun_cannot_hurt(table):
    table.do("fight", [PASS], foes=["ghost"], auto=True)
    assert table.outcome == "retreat"


def test_another_games_command_says_whose_it_is(shell):
    shell("new", "Dust Road", "--game", "Frontier")
    assert "belongs to We Deal in Lead" in shell.refused("ritual", "Rain")
    assert "HRT" not in shell("sheet")
    assert "lck" in shell.json("sheet")["gunslinger"]


def test_nobody_is_younger_than_eighteen(table):
    assert Table("frontier", set=["age=18"]).hero.age == 18
    with pytest.raises(Refused, match="18"):
        Table("frontier", set=["age=17"])
    with pytest.raises(Refused, match="18"):
        table.set("age=17")


def test_a_lackey_carries_four_slots_and_puts_them_down_on_leaving(table):
    table.set("pack=Satchel, Rope, Rope, Rope, Rope, Handcuffs")
    with pytest.raises(Refused, match="no lackey"):
        table.do("hand", what="rope")
    table.do("recruit", kind="hireling", name="Abe")
    before = load.used(table.hero, table.tables)
    for _ in range(4):
        table.do("hand", what="rope")
    assert load.used(table.hero, table.tables) == before - 4
    assert load.capacity(table.hero, table.tables) == 10
    with pytest.raises(Refused, match="room"):
        table.do("hand", what="handcuffs")
    table.do("fetch", what="rope")
    assert table.hero.pack == ["Satchel", "Handcuffs", "Rope"]
    table.set("fatigue=9")
    with pytest.raises(Refused, match="no room"):
        table.do("fetch", what="rope")
    table.do("dismiss", who="Abe")
    assert table.state.within_reach == ["Rope"] * 3


def test_no_foe_brings_talk_of_heart():
    for seed, kind in enumerate(bestiary.profiles(library("frontier"))):
        table = Table("frontier", set=[*PLAIN, "str=60"])
        table.do("fight", seed=seed, foes=[kind], auto=True)
        for entry in table.entries:
            assert "HRT" not in entry.body.markdown() + str(entry.front.rolls)


@pytest.mark.parametrize("seed", range(4))
def test_no_entry_offer_or_refusal_says_heart(seed):
    random, table = Random(seed), Table("frontier", seed=seed)
    for turn in range(150):
        offers = table.offers()
        said = [f"{offer} {offer.barred}" for offer in offers]
        kind, given = any_action("frontier", random, table.state)
        try:
            if turn % 2:
                table.take(random.choice(offers).step, seed=turn, yes=True)
            else:
                table.do(kind, seed=turn, yes=True, **given)
            said += [it.body.markdown() + str(it.front.rolls) for it in table.entries]
        except Refused as error:
            said.append(str(error))
        assert not [text for text in said if "HRT" in text]
