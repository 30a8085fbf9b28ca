import pytest
from harness import average, library
from lead import roll
from lead.roll import MISS, PASS, UNSURE, WANTS_GUN

from soloslinger.engine.errors import Refused
from soloslinger.games.lead import goods
from soloslinger.games.lead.gear import load
from soloslinger.games.lead.gear.items import catalogue, item
from soloslinger.play.state import Goods


def names(text):
    return [name.strip() for name in text.split(",")]


SMALL = names("""Bandanna, Chalk, Coffee, Compass, Deck of cards, Dice, Glass marbles, Harmonica,
    Lens, Lockpicks, Mirror, Razor, Soap, Tinder box, Tobacco, Bandolier""")
BULKY = names("Cart, Ladder, Pole, Tent, Padded poncho, Longbow, Sledgehammer")
PLAIN = names("""Air bladder, Bedroll, Blanket, Caltrops, Chain, Chisel, Cookware, Crowbar, Drill,
    Face paint, Fire oil, First aid kit, Fishing line and hook, Glue, Grappling hook, Grease,
    Guitar, Gun care kit, Hammer, Horn, Hourglass, Incense, Mouth harp, Lantern & oil, Large trap,
    Lasso, Leather wrist cuffs, Metal file, Monocular, Multitool, Net, Oilskin bag, Paper, Pick,
    Pipe, Quill & ink, Rope, Sack, Saw, Sewing kit, Sheath knife, Shovel, Spectacles, Spiked boots,
    Steel-toed boots, Tar, Torch, Waterskin, Wolfsbane, Thick furs, Waxed cotton duster,
    Reinforced leather jacket, Bullwhip, Chakram, Cudgel, Dagger, Machete, Sabre, Slingshot,
    Spear""")
RARE = names("""Coffee, Compass, Deck of cards, First aid kit, Guitar, Gun care kit, Horse,
    Mouth harp, Monocular, Multitool, Paper, Rugged wheelchair, Spectacles, Steel-toed boots, Wagon,
    Reinforced leather jacket, Slingshot""")
WEAPONS = {
    "Bullwhip": ("d4", "short"),
    "Chakram": ("d6", "short"),
    "Cudgel": ("d6", "close"),
    "Dagger": ("d6", "short"),
    "Longbow": ("d10", "medium"),
    "Machete": ("d6", "close"),
    "Sabre": ("d8", "close"),
    "Sledgehammer": ("d10", "close"),
    "Slingshot": ("d6", "short"),
    "Spear": ("d6", "short"),
}
POST = "Post: 60 Grit, 10 STR, fist (d20)"


def do(table, action, *things, **more):
    for thing in things:
        table.do(action, [], item=thing, **more)
    return table


def used(table):
    return load.used(table.hero, table.tables)


def defence(table):
    return load.defence(table.hero, table.tables)


@pytest.mark.parametrize(("things", "slots"), [(SMALL, 0), (PLAIN, 1), (BULKY, 2)])
def test_the_books_items_take_their_slots(things, slots):
    assert set(things) <= {thing.name for thing in catalogue(library("lead"))}
    taken = {name: used(do(average("lead=0"), "take", name)) - 4 for name in things}
    assert taken == dict.fromkeys(things, slots)


@pytest.mark.parametrize(
    ("quality", "things"),
    [
        ("rare", RARE),
        ("dual", ["Chakram", "Dagger"]),
        ("slow", ["Mule", "Wagon"]),
        ("warm", ["Thick furs"]),
    ],
)
def test_the_books_items_have_their_qualities(table, quality, things):
    assert {t.name for t in catalogue(table.tables) if quality in t.qualities} == set(things)


def test_the_books_weapons_have_their_dice_and_reach(table):
    assert {name: ((t := item(table.tables, name)).damage, t.reach) for name in WEAPONS} == WEAPONS


@pytest.mark.parametrize(
    "printed",
    names("""Chain (10’), Compass (unreliable), Mouth harp (gewgaw), Ladder (10’), Rope (25’),
        Tent (2 person), Drill (manual), Cart (+4 slots), Mule (+6 slots)"""),
)
def test_an_item_may_be_typed_as_the_book_prints_it(table, printed):
    assert do(table, "take", printed).hero.pack[-1] == printed.partition(" (")[0]


@pytest.mark.parametrize(
    ("changes", "slots"),
    [
        (["rations=0"], 4),
        (["rations=1"], 5),
        (["rations=4"], 6),
        (["lead=0"], 4),
        (["lead=500", "gold=500"], 5),
        (["pack=Machete, Bandolier"], 3),
        (["fatigue=2", "poisoned=yes"], 8),
        *(([f"gun={gun}"], 6) for gun in ("twin six shooters", "repeater", "scattergun", "rifle")),
    ],
)
def test_guns_supplies_and_hardships_take_their_slots(changes, slots):
    assert used(average(*changes)) == slots


@pytest.mark.parametrize(
    ("carrier", "more", "takes"),
    [("Horse", 4, 0), ("Mule", 6, 0), ("Wagon", 8, 0), ("Rugged wheelchair", 2, 0), ("Cart", 4, 2)],
)
def test_mounts_and_carts_add_slots_even_to_a_full_pack(carrier, more, takes):
    table = do(average("fatigue=7"), "take", carrier)
    assert (load.capacity(table.hero, table.tables), used(table)) == (12 + more, 12 + takes)
    assert load.burdened(do(table, "drop", carrier).hero, table.tables)


@pytest.mark.parametrize(
    ("mount", "faces", "away"),
    [
        ("Horse", roll.save(10), True),
        ("Mule", roll.save(10, 10), True),
        ("Mule", roll.save(1, 11), False),
        ("Wagon", roll.save(11, 1), False),
    ],
)
def test_a_slow_mount_puts_retreat_and_flight_at_disadvantage(mount, faces, away):
    fighting, meeting = average(f"pack={mount}"), average(f"pack={mount}")
    fighting.do("fight", faces, foes=[POST], do="retreat")
    meeting.do("meet", [*UNSURE, WANTS_GUN])
    meeting.set("encounter.reaction=hostile").do("encounter", faces, answer="leave")
    assert [not table.state.fight for table in (fighting, meeting)] == [away, away]


@pytest.mark.parametrize(
    ("line", "slots", "armour"),
    [("Letter", 1, 1), ("Locket (small)", 0, 1), ("Anvil (bulky)", 2, 1), ("Helm (1 DEF)", 1, 2)],
)
def test_an_item_of_your_own_has_the_qualities_typed(table, line, slots, armour):
    do(table, "take", line)
    assert (table.hero.pack[-1], used(table), defence(table)) == (line, 5 + slots, armour)


def test_a_weapon_of_your_own_can_be_chosen_in_a_fight(table):
    do(table, "take", "Harpoon (d4, short)", "Spear")
    table.do("fight", roll.damage(4), foes=[POST], do="strike", item="harpoon")
    assert table.foes[0].grit == 56


def test_the_pack_can_be_filled_but_not_overfilled(table):
    assert used(do(table, "take", "7 torches", "Chalk")) == 12
    for thing in ("Rope", "1 ration", "Grow Bag"):
        with pytest.raises(Refused, match="no room"):
            do(table, "take", thing)
    assert used(do(do(table, "drop", "2 torches"), "take", "Tent")) == 12


def test_a_slot_freed_in_a_fight_brings_grit_back():
    table = average("fatigue=7")
    table.do("fight", [*MISS, *roll.foe_hit(2), PASS], foes=[POST], do="shoot", range="close")
    do(table, "drop", "machete").do("fight", [*MISS, *roll.foe_hit(3)], do="shoot")
    assert (table.hero.grit, table.hero.STR) == (5, 9)


@pytest.mark.parametrize(
    ("action", "thing"),
    [
        ("take", "Wand (sparkly)"),
        ("take", "0 rations"),
        ("drop", "Rope"),
        ("drop", "2 machetes"),
        ("drop", "4 rations"),
        ("wear", "Machete"),
        ("use-item", "Coffee"),
        ("recharge", "Grow Bag"),
    ],
)
def test_what_cannot_be_done_with_the_pack_is_refused(table, action, thing):
    with pytest.raises(Refused):
        do(table, action, thing)


@pytest.mark.parametrize(
    "find",
    [Goods(item="Rope"), Goods(rations="2"), Goods(relic=True)],
    ids=["item", "food", "relic"],
)
def test_a_find_never_fills_the_last_slot_unasked(find):
    table = average("fatigue=6")
    goods.gain(table.state, table.warden([]), find)
    assert used(table) == 11


def test_a_treasure_is_bulky_and_lies_there_until_there_is_room():
    table = average("fatigue=6")
    goods.gain(table.state, table.warden([]), Goods(treasure="Idol"))
    do(do(table, "drop", "machete", "duster"), "take", "idol")
    assert (used(table), "treasure" in table.hero.pack[-1]) == (11, True)


@pytest.mark.parametrize(
    ("armour", "worth"),
    [("Thick furs", 1), ("Padded poncho", 1), ("Reinforced leather jacket", 2)],
)
def test_one_armour_is_worn_at_a_time_and_cuffs_go_with_any(table, armour, worth):
    assert defence(do(table, "take", armour)) == 1
    assert (defence(do(table, "wear", armour)), table.hero.worn) == (worth, [armour])
    assert defence(do(table, "take", "Leather wrist cuffs")) == worth + 1
    assert defence(do(table, "wear", armour, off=True)) == 1
    assert defence(do(table, "drop", "cuffs")) == 0


def test_defence_is_three_at_most(table):
    do(table, "take", "Reinforced leather jacket", "Leather wrist cuffs", "Shield (1 DEF)")
    do(table, "wear", "jacket").do(
        "fight", [*MISS, *roll.foe_hit(5)], foes=[POST], do="shoot", range="close"
    )
    assert table.hero.grit == 5


@pytest.mark.parametrize(
    ("thing", "trouble", "after", "kept"),
    [
        ("First aid kit", "poisoned=yes", (False, 0, ""), False),
        ("Coffee", "fatigue=2", (False, 1, ""), False),
        ("Gun care kit", "gun.fault=damaged", (False, 0, ""), True),
    ],
)
def test_a_remedy_works_only_on_its_trouble(thing, trouble, after, kept):
    with pytest.raises(Refused):
        do(average(f"pack={thing}", "gun.fault=ruined"), "use-item", thing)
    hero = do(average(f"pack={thing}", trouble), "use-item", thing).hero
    assert ((hero.poisoned, hero.fatigue, hero.gun.fault), bool(hero.pack)) == (after, kept)


def test_a_dropped_gun_frees_its_slot_and_cannot_be_fired_until_taken_up(table):
    assert used(do(table, "drop", "gun")) == 4
    with pytest.raises(Refused, match="lost"):
        table.do("fight", foes=[POST], do="shoot")
    assert (used(do(table, "take", "gun")), table.hero.gun.shots) == (5, 6)


@pytest.mark.parametrize(
    ("relic", "charges", "gold", "lead", "daily"),
    [
        ("Eye of Woden", 1, 40, 12, False),
        ("Grow Bag", 3, 43, 12, False),
        ("Revalc Box", 1, 21, 13, True),
    ],
)
def test_a_relic_spends_charges_without_fatigue_and_refills(relic, charges, gold, lead, daily):
    table = do(do(average("gold=40"), "take", relic), "use-item", *[relic] * charges)
    assert (table.hero.gold, table.hero.lead, table.hero.fatigue, used(table)) == (gold, lead, 0, 6)
    with pytest.raises(Refused, match="no charge"):
        do(table, "use-item", relic)
    table.do("rest", [], kind="night")
    assert table.hero.relics[relic] == daily
    assert (table if daily else do(table, "recharge", relic)).hero.relics[relic] == charges


def test_the_revalc_box_needs_19_gold_and_no_deed_hurries_it():
    table = do(average("gold=18"), "take", "Revalc Box")
    with pytest.raises(Refused, match="19"):
        do(table, "use-item", "Revalc Box")
    assert do(table.set("gold=19"), "use-item", "Revalc Box").hero.gold == 0
    with pytest.raises(Refused):
        do(table, "recharge", "Revalc Box")


def test_the_eye_looks_into_the_world_chosen(table):
    do(do(table, "take", "Eye of Woden"), "use-item", "Eye of Woden", world="Long Orchard")
    assert ("The Long Orchard" in table.text, table.state.here) == (True, "0,0")


def test_putting_a_relic_down_does_not_recharge_it(table):
    for action in ("take", "use-item", "drop", "take"):
        do(table, action, "Grow Bag")
    assert table.hero.relics == {"Grow Bag": 2}
