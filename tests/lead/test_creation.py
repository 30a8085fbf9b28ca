import pytest
from harness import AVERAGE, Table

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.gear import load

TRAITS = {
    "physique": "Lithe Brawny Diminutive Lanky Rugged Slim Short Imposing Stout Towering",
    "skin": "Birthmarked Drawn Craggy Pockmarked Rosy Rough Smooth Freckled Scarred Weathered",
    "hair": "Shaved Braided Curly Matted Frizzy Flowing Luxurious Oily Wavy Wispy",
    "face": "Bony Damaged Chiselled Elongated Pale Delicate Fierce Sharp Square Sunken",
    "eyes": "Piercing Distant Sunken Melancholy Alert Wary Searching Menacing Shining Keen",
    "speech": "Blunt Booming Cryptic Droning Formal Gravelly Precise Squeaky Eloquent Whispery",
    "clothing": "Road-worn Pristine Extravagant Blood-stained Flowing Practical Archaic Tattered "
    "Colourful Comfortable",
    "virtue": "Ambitious Cautious Courageous Disciplined Gregarious Honourable Humble Merciful "
    "Serene Tolerant",
    "vice": "Aggressive Cold Mocking Single-minded Bloodthirsty Ruthless Arrogant Condescending "
    "Vain Vengeful",
    "reputation": "Boisterous Reckless Dangerous Foolish Driven Damaged Odd Focused Respected Wise",
    "misfortune": "Abandoned Addicted Maimed Condemned Cursed Heartbroken Wanted Fractured "
    "Disowned Exiled",
}
BACKGROUNDS = "Sorcerer High-born Preacher Stranger Hunter Outlaw Killer Bandit Drifter Grunt"
HATS = "Thread Howdy Stand Jude Preacher Harrier Galloner Albion"
TYPED = {
    **dict(part.split("=") for part in AVERAGE),
    **dict.fromkeys([*TRAITS, "grip", "engraving"], "Plain"),
    "age": "30",
    "armour": "none",
    "melee": "none",
}


def faces_of(rows):
    """One name for each face, from rows such as "Spear*2, Sabre*3"."""
    spans = (row.partition("*") for row in rows.split(", "))
    return [name for name, _, times in spans for _ in range(int(times or 1))]


GEAR = {
    "hat": [f"{hat} hat (small)" for hat in HATS.split()] + ["None"] * 2,
    "armour": faces_of(
        "Reinforced leather jacket*2, Padded poncho*3, Waxed cotton duster*6, Thick furs*6, None*3"
    ),
    "melee": faces_of("Spear*2, Sabre*3, Machete*6, Bullwhip*6, Dagger*3"),
    "gear": faces_of(
        "Lantern & oil, Lockpicks, First aid kit, Blanket, Cookware, Tinder box, Coffee, Bedroll, "
        "Bandolier, Leather wrist cuffs, Caltrops, Grease, Soap, Gun care kit, Steel-toed boots, "
        "Chain, Monocular, Large trap, Grappling hook, Oilskin bag"
    ),
    "tool": faces_of(
        "Razor, Hammer, Chalk, Lasso, Pick, Chisel, Sheath knife, Fishing line and hook, "
        "Sewing kit, Multitool"
    ),
    "trinket": faces_of(
        "Compass, Dice, Bandanna, Tobacco, Spectacles, Guitar, Face paint, Horn, Harmonica, "
        "Rook's skull"
    ),
}


def rolling(parts="", faces=(), swap="", **typed):
    """A new campaign in which only those parts are rolled."""
    given = [f"{key}={text}" for key, text in (TYPED | typed).items() if key not in parts.split()]
    return Table(dice=faces, set=given, swap=swap)


def scores(hero):
    assert (hero.max_STR, hero.max_DEX, hero.max_HRT) == (hero.STR, hero.DEX, hero.HRT)
    return hero.STR, hero.DEX, hero.HRT


ABILITIES = [4, 4, 4, 2, 3, 3, 6, 5, 1]


@pytest.fixture(scope="module")
def rebecca():
    # No gear table has her cudgel, and she has two pieces of expeditionary gear.
    name, background, traits = [76, 52], [9], [7, 4, 6, 3, 6, 9, 1, 10, 6, 1, 6]
    age, gun, grip, engraving = [7, 8, 9, 6], [1], [5, 5], [4, 4]
    grit, gear, lead = [2, 4], [5, 6, 9, 3, 19, 1], [2, 3, 4]
    faces = (
        name + background + traits + age + gun + grip + engraving + ABILITIES + grit + gear + lead
    )
    typed = ["melee=cudgel", "tool=lantern and oil"]
    return Table(dice=faces, pronouns="she/her", swap="str,dex", set=typed)


def test_the_example_name_background_and_age(rebecca):
    hero = rebecca.hero
    assert (hero.name, hero.pronouns) == ("Rebecca Kruse", "she/her")
    assert (hero.background, hero.age) == ("Drifter", 40)


def test_the_example_traits(rebecca):
    assert [rebecca.hero.traits[trait] for trait in TRAITS] == [
        *("Short", "Pockmarked", "Flowing", "Chiselled", "Wary", "Eloquent", "Road-worn"),
        *("Tolerant", "Ruthless", "Boisterous", "Heartbroken"),
    ]


def test_the_example_gun(rebecca):
    gun = rebecca.hero.gun
    assert (gun.name, gun.grip, gun.engraving) == ("Twin six shooters", "Walnut", "Sword")


def test_the_example_abilities_before_and_after_the_swap(rebecca):
    assert scores(rolling("str dex hrt", ABILITIES).hero) == (12, 8, 12)
    assert scores(rebecca.hero) == (8, 12, 12)


def test_the_example_grit_lead_and_rations(rebecca):
    hero = rebecca.hero
    assert (hero.grit, hero.max_grit, hero.lead, hero.rations) == (6, 6, 9, 3)


def test_the_example_gear(rebecca):
    hero, tables = rebecca.hero, rebecca.tables
    assert {thing.name for thing in load.carried(hero, tables)} == {
        *("Preacher hat", "Waxed cotton duster", "Bandolier", "Cudgel", "Lantern & oil"),
        *("Bandanna", "Compass"),
    }
    assert load.defence(hero, tables) == 1
    # The book's own count does not add up: guns 2, and duster, cudgel, lantern and rations 1 each.
    assert (load.used(hero, tables), load.capacity(hero, tables)) == (6, 12)


@pytest.mark.parametrize(
    ("faces", "name"),
    [([1, 1], "Agnes Ahlborn"), ([40, 85], "Gred St. Anna"), ([100, 100], "Winnie Wyatt")],
)
def test_a_name_is_two_d100s(faces, name):
    assert rolling("name", faces).hero.name == name


@pytest.mark.parametrize("face", range(1, 11))
def test_every_background_and_trait(face):
    hero = rolling(" ".join(["background", *TRAITS]), [face] * 12).hero
    assert hero.background == BACKGROUNDS.split()[face - 1]
    assert hero.traits == {trait: rows.split()[face - 1] for trait, rows in TRAITS.items()}


@pytest.mark.parametrize(
    ("face", "name", "shots", "slots"),
    [
        (1, "Twin six shooters", 12, 2),
        (2, "Six shooter", 6, 1),
        (3, "Six shooter", 6, 1),
        (4, "Repeater", 8, 2),
        (5, "Scattergun", 2, 2),
        (6, "Rifle", 4, 2),
    ],
)
def test_every_gun_starts_loaded_at_no_cost_in_lead(face, name, shots, slots):
    table = rolling("gun", [face])
    assert (table.hero.gun.name, table.hero.gun.shots, table.hero.lead) == (name, shots, 12)
    assert load.used(table.hero, table.tables) == slots + 2


def test_the_gun_table_is_a_d6():
    with pytest.raises(Refused, match="d6"):
        rolling("gun", [7])


@pytest.mark.parametrize("total", range(2, 13))
def test_grip_and_engraving_are_rolled_apart(total):
    grips = "Sandalwood, Rosewood*3, Leather-wrapped bone*2, Silver, Mother of Pearl, Walnut*2"
    engravings = "Rose, Hawk*3, Bumbler*2, Sword, Dragon, Bear*2, Manticore"
    faces = [half for both in (total, 14 - total) for half in (both // 2, both - both // 2)]
    gun = rolling("grip engraving", faces).hero.gun
    assert gun.grip == [*faces_of(grips), "Ironwood"][total - 2]
    assert gun.engraving == faces_of(engravings)[12 - total]


@pytest.mark.parametrize("part", GEAR)
def test_every_face_of_the_gear_tables(part):
    packs = [rolling(part, [face]).hero.pack for face in range(1, len(GEAR[part]) + 1)]
    assert packs == [[] if name == "None" else [name] for name in GEAR[part]]
    with pytest.raises(Refused):
        rolling(part, [len(GEAR[part]) + 1])


def test_the_bonus_d20_picks_a_table_to_roll_on():
    packs = [rolling("bonus", [face, 2]).hero.pack for face in range(1, 21)]
    assert packs == [[name] for name in faces_of("Hammer*5, Lockpicks*8, Spear*4, Dice*3")]


@pytest.mark.parametrize(
    ("typed", "defence", "slots"),
    [
        ({}, 0, 3),
        ({"lead": 0}, 0, 2),
        ({"gear": "bandolier"}, 0, 2),
        ({"hat": "Preacher", "tool": "razor", "trinket": "compass"}, 0, 3),
        ({"armour": "thick furs"}, 1, 4),
        ({"armour": "padded poncho"}, 1, 5),
        ({"armour": "reinforced leather jacket"}, 2, 4),
        ({"armour": "reinforced leather jacket", "gear": "leather wrist cuffs"}, 3, 5),
        ({"armour": "thick furs", "bonus": "waxed cotton duster"}, 1, 5),
        ({"armour": "Boiler plate (3 DEF, bulky)", "gear": "leather wrist cuffs"}, 3, 6),
    ],
    ids=str,
)
def test_gear_gives_its_defence_and_takes_its_slots(typed, defence, slots):
    table = rolling(**typed)
    assert load.defence(table.hero, table.tables) == defence
    assert load.used(table.hero, table.tables) == slots


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Chain (10ft)", "Chain"),
        ("Fishing line & hook", "Fishing line and hook"),
        ("Rook’s skull", "Rook's skull"),
        ("Compass (unreliable)", "Compass"),
        ("Leather cuffs", "Leather wrist cuffs"),
    ],
)
def test_gear_may_be_typed_as_the_book_prints_it(typed, name):
    assert rolling(gear=typed).hero.pack == [name]


def test_the_bulkiest_rolls_leave_a_slot_free():
    table = rolling("gun hat armour melee gear tool trinket bonus", [6, 1, 3, 1, 1, 2, 6, 6, 4])
    assert load.free(table.hero, table.tables) == 1


def test_typed_parts_roll_no_dice():
    hero = rolling(name="Ida Flint", gun="RIFLE", age=61, grit=9, str=17, quest="Find Ruth").hero
    assert (hero.name, hero.gun.name, hero.age) == ("Ida Flint", "Rifle", 61)
    assert (hero.grit, hero.max_grit, hero.quest) == (9, 9, "Find Ruth")
    assert scores(hero) == (17, 10, 10)


@pytest.mark.parametrize(
    "typed",
    [{"gun": "cannon"}, {"str": 0}, {"grit": "lots"}, {"lead": -1}, {"name": ""}, {"luck": 3}],
    ids=str,
)
def test_a_typed_part_that_makes_no_sense_is_refused(typed):
    with pytest.raises(Refused):
        rolling(**typed)


@pytest.mark.parametrize(
    ("swap", "after"),
    [
        ("none", (3, 9, 18)),
        ("str,dex", (9, 3, 18)),
        ("HRT STR", (18, 9, 3)),
        ("dexterity and heart", (3, 18, 9)),
    ],
)
def test_any_two_abilities_may_be_swapped(swap, after):
    assert scores(rolling("str dex hrt", [1, 1, 1, 3, 3, 3, 6, 6, 6], swap).hero) == after


@pytest.mark.parametrize("swap", ["str", "str,str", "str,dex,hrt", "str,grit"])
def test_a_swap_is_of_exactly_two_abilities(swap):
    with pytest.raises(Refused):
        rolling(swap=swap)


def test_play_starts_in_a_hamlet_on_the_first_morning():
    state = Table().state
    assert (state.day, state.phase) == (1, "morning")
    assert state.hexes[state.here].startswith("hamlet")
