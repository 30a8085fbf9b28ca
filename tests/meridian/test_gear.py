import pytest
from meridian.drifters import POST, drifter, fighting
from meridian.faces import MISS, NEAR_MISS, die, natural

from soloslinger.games.meridian import gear, traits
from soloslinger.play.scenes import uses


def test_any_calling_starts_with_a_bedroll_and_a_canteen_that_are_no_load():
    table = drifter()
    assert table.hero.pack == ["Knife", "Bedroll", "Canteen"]
    # The knife, the revolver and a week's food.
    assert gear.load(table.hero, table.tables) == 3


def test_a_near_miss_damages_armour_until_a_night_in_a_hamlet():
    table = drifter("pack=Sabre, Boiled leather")
    table.state.hexes["0,0"] = "hamlet | Dry Fork"
    table.do("hurt", NEAR_MISS, what="11")
    assert traits.defense(table.hero, table.tables) == 9
    table.do("rest", kind="night")
    assert traits.defense(table.hero, table.tables) == 10


@pytest.mark.parametrize(
    ("pack", "left", "rations"),
    [("Knife, Sabre", ["Knife", "Sabre (damaged)"], 7), ("Dynamite", ["Dynamite"], 6)],
)
def test_without_armour_it_is_a_weapon_or_else_food(pack, left, rations):
    table = drifter(f"pack={pack}")
    table.do("hurt", NEAR_MISS, what="11")
    assert (table.hero.pack, table.hero.rations) == (left, rations)


@pytest.mark.parametrize(("weapon", "blood"), [("Maul", 7), ("Heavy axe", 7), ("Axe", 8)])
def test_a_two_handed_weapon_leaves_no_hand_for_a_shield(weapon, blood):
    table = fighting(f"{POST}, club d6", f"pack={weapon}, Shield", range="close")
    table.do("fight", MISS + natural(11) + die(4), do="strike")
    assert table.hero.blood == blood


def test_a_damaged_thing_is_no_help_in_a_scene():
    table = drifter("pack=Knife")
    assert uses.tool(table.state, table.tables, ["cut"]) == "Knife"
    table.do("hurt", NEAR_MISS, what="11")
    assert uses.tool(table.state, table.tables, ["cut"]) == ""
