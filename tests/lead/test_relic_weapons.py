import pytest
from lead import roll
from lead.roll import MAXIMUM

from soloslinger.engine.errors import Refused

DUMMY = "Dummy: 99 Grit, 99 STR, 10 DEX, mindless, nudge (d2)"


def fire(table, name, setting, dice, count=1):
    foes = {} if table.state.fight else {"foes": [f"{count} {DUMMY}"]}
    table.do("fight", dice, do="use", item=name, setting=setting, **foes)


@pytest.mark.parametrize(
    ("setting", "damage", "exhaustion"),
    [("glimmer", 4, 12), ("gleam", 6, 10), ("glare", 8, 8), ("blaze", 10, 6), ("noon", 12, 4)],
)
def test_more_damage_means_a_smaller_exhaustion_die(table, setting, damage, exhaustion):
    table.do("take", item="noon pistol")
    fire(table, "noon pistol", setting, [damage, exhaustion])
    assert table.entry.front.rolls == [
        f"Damage d{damage}: {damage}",
        f"Exhaustion d{exhaustion}: {exhaustion}",
    ]
    assert (table.foes[0].grit, table.hero.relics["Noon Pistol"]) == (99 - damage, 1)


def test_a_one_on_the_exhaustion_die_empties_the_gun(table):
    table.do("take", item="stitcher")
    fire(table, "stitcher", "seam", [*roll.damage(1, 2, 3), *roll.exhaustion(1)])
    assert table.foes[0].grit == 93
    with pytest.raises(Refused, match="recharge"):
        fire(table, "stitcher", "seam", None)


@pytest.mark.parametrize(
    ("shape", "cost", "dice"),
    [
        ("thrown", 1, roll.damage(5)),
        ("line", 2, [*roll.damage(5), *roll.save(11)]),
        ("cone", 3, [*roll.damage(5), *roll.save(11)]),
    ],
)
def test_the_totem_has_three_charges_and_a_d6_at_level_one(table, shape, cost, dice):
    table.do("take", item="talking totem")
    fire(table, "totem", shape, dice)
    assert (table.foes[0].grit, table.hero.relics["Talking Totem"]) == (94, 3 - cost)


def test_a_sphere_is_beyond_a_first_level_totem_and_a_touch_is_free(table):
    table.do("take", item="talking totem")
    with pytest.raises(Refused, match="too few"):
        fire(table, "totem", "sphere", None)
    table.do(
        "fight",
        [*roll.damage(5), *roll.foe_hit(1)],
        foes=[DUMMY],
        range="close",
        do="use",
        item="totem",
        setting="touch",
    )
    assert table.hero.relics["Talking Totem"] == 3


def test_the_totem_grows_and_a_dodge_halves_its_blast(table):
    table.do("take", item="talking totem")
    for _ in range(3):
        table.do("fight", MAXIMUM, foes=["coyote"], do="shoot")
    table.do("rest", [], kind="night")
    assert table.hero.relics["Talking Totem"] == 6
    fire(table, "totem", "sphere", [*roll.damage(5, 4, 5, 4), *roll.save(10, 11)], count=2)
    assert [foe.grit for foe in table.foes] == [95, 90]
