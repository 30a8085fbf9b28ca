import pytest
from harness import library
from lead import roll
from lead.roll import MISS, PASS

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.bestiary import profiles, roster, stats

# Under the book's headings: Grit, DEF, STR, DEX, HRT, and the attacks' dice. A star is blast.
BOOK = {
    "Ankheg": (7, 2, 16, 8, 8, "d8"),
    "Banshee": (8, 3, 6, 12, 15, "d8"),
    "Bear": (6, 0, 14, 6, 8, "d6+d6* d8"),
    "Bestial": (8, 1, 12, 10, 10, "d8 d6"),
    "Coyote": (2, 0, 6, 12, 6, "d4"),
    "Devil Swine": (9, 0, 16, 8, 6, "d6+d6"),
    "Ghost": (10, 0, 6, 8, 14, "d6"),
    "Greykin": (6, 1, 10, 9, 8, "d6"),
    "Harrier": (8, 1, 13, 8, 10, "d6"),
    "Hawk, Giant": (4, 0, 14, 14, 8, "d6"),
    "Hitchhiker": (10, 0, 12, 10, 8, "d6"),
    "Jack-o-rab": (10, 0, 8, 16, 12, "d6"),
    "Kulworm": (18, 1, 18, 8, 6, "d10+d10 d8"),
    "Lizard, Giant": (3, 0, 10, 12, 8, "d8"),
    "Lobstrost": (6, 2, 12, 10, 4, "d6+d6"),
    "Mayhem Beast": (16, 0, 16, 16, 16, "d8+d8*"),
    "Mantis, Giant": (10, 1, 10, 14, 12, "d6+d6"),
    "Meatkid": (2, 0, 6, 12, 6, "d6+d6*"),
    "Medusa": (4, 0, 12, 12, 16, "d6"),
    "Mutant": (8, 0, 8, 6, 6, "d4"),
    "Scorpion, Giant": (4, 2, 12, 12, 8, "d6+d6 d8"),
    "Serfbot": (4, 1, 14, 6, 3, "d6"),
    "Shambler": (2, 0, 14, 6, 3, "d8"),
    "Skinshift": (10, 1, 10, 12, 12, "d6"),
    "Snake, Pit": (3, 0, 10, 12, 8, "d4"),
    "Spideer": (8, 0, 12, 10, 4, "d8 d6+d6*"),
    "Spider, Giant": (14, 1, 15, 12, 8, "d8 d4"),
    "Spider, Giant Aquatic": (9, 0, 8, 12, 6, "d6"),
    "Squeeb": (4, 0, 6, 12, 4, "d4+d4 d6"),
    "Thug": (6, 0, 9, 8, 6, "d6"),
    "Ursborg": (14, 3, 18, 6, 4, "d10* d12"),
    "Vampire, Drifted": (17, 0, 12, 14, 16, "d10"),
    "Wayward Third, The": (16, 0, 12, 14, 12, "d6"),
    "Werewolf": (4, 0, 12, 14, 12, "d4+d4 d6"),
    "White worm": (12, 2, 13, 10, 4, "d8"),
    "Wildcat": (4, 0, 11, 14, 7, "d8"),
    "Wolf": (4, 0, 10, 10, 9, "d6"),
    "Zebra Beetle": (2, 1, 6, 12, 6, "d6"),
}


def kinds(*phrases):
    return roster(library("lead")).muster(list(phrases))


def block(phrase):
    [kind] = kinds(phrase)
    return stats(library("lead"), kind)


def numbers(foe):
    """In the form of BOOK, where d6+d6 stands for the higher of two dice."""
    pairs = {f"2d{sides}kh1": f"d{sides}+d{sides}" for sides in (4, 6, 8, 10)}
    dice = [pairs.get(a.damage, a.damage.removeprefix("1")) + "*" * a.blast for a in foe.attacks]
    return foe.grit, foe.DEF, foe.STR, foe.DEX, foe.HRT, " ".join(dice)


def test_the_bestiary_is_the_books_38():
    assert sorted(block(name).name for name in BOOK) == sorted(profiles(library("lead")))
    assert len(BOOK) == 38


@pytest.mark.parametrize("name", BOOK)
def test_every_foe_has_the_books_numbers_a_look_and_a_habit(name):
    foe = block(name)
    assert numbers(foe) == BOOK[name]
    assert foe.profile.look and foe.profile.habit


@pytest.mark.parametrize("name", BOOK)
def test_every_foe_can_be_fought_to_the_end(table, name):
    table.do("fight", foes=[name], auto=True)
    assert table.state.fight is None


@pytest.mark.parametrize(
    ("name", "ability"),
    [
        ("Hitchhiker", "leech"),
        ("Wayward Third", "leech"),
        ("Jack-o-rab", "gaze"),
        ("Medusa", "gaze"),
        ("Giant Lizard", "acid spray"),
        ("Mayhem Beast", "gloom"),
        ("White Worm", "constrict"),
        ("Kulworm", "poison"),
    ],
)
def test_abilities_named_in_the_stat_lines_are_kept(name, ability):
    assert ability in block(name).powers


def test_only_the_kulworm_is_a_detachment():
    assert [name for name in BOOK if "detachment" in block(name).traits] == ["Kulworm"]


def test_gloom_takes_d8_heart():
    power = block("Mayhem Beast").powers["gloom"]
    assert (power.ability, power.dice) == ("HRT", "d8")


def test_a_medusa_bites_or_gazes_but_not_both_in_one_round(table):
    table.do("fight", [*MISS, PASS], foes=["medusa"], do="shoot", range="close")
    assert len(table.entry.front.rolls) == 2


@pytest.mark.parametrize(
    "line",
    [
        "Ash: 8 Grit, 1 DEF, 12 STR, 9 DEX, 11 HRT, sabre (d8)",
        "Ash 8 Grit, 1 DEF, 12 STR, 9 DEX, 11 HRT, sabre (d8)",
        "Ash\n8 Grit, 1 DEF, 12 STR, 9 DEX, 11 HRT, sabre (d8)",
        "Ash, 8 grit, 1 def, 12 str, 9 dex, 11 hrt, Sabre (D8).",
        "Ash - 8 Grit; 1 DEF; 12 STR; 9 DEX; 11 HRT; sabre (1d8)",
        "Ash: 8grit 1def 12str 9dex 11hrt sabre d8",
        "Ash: Grit 8, DEF 1, STR 12, DEX 9, HRT 11, sabre d8",
        "Ash Grit: 8, DEF: 1, STR: 12, DEX: 9, HRT: 11, sabre(d8)",
        "Ash: grit=8 def=1 str=12 dex=9 hrt=11, sabre (d8)",
        "Ash: sabre (d8), 11 HRT, 9 DEX, 12 STR, 1 DEF, 8 Grit",
        "  Ash :  8  Grit ,  1 DEF , 12 STR , 9 DEX , 11 HRT , sabre ( d8 ) ",
    ],
)
def test_a_stat_line_may_be_typed_in_many_ways(line):
    foe = block(line)
    assert (foe.name, numbers(foe)) == ("Ash", (8, 1, 12, 9, 11, "d8"))


@pytest.mark.parametrize(
    ("rest", "dice"),
    [
        ("", "d4"),
        ("claws (d6+d6)", "d6+d6"),
        ("claws (d6 + d6)", "d6+d6"),
        ("claws (1d6+1d6)", "d6+d6"),
        ("claws d6+d6 blast", "d6+d6*"),
        ("tail (d8, blast)", "d8*"),
        ("hook or chain (d6)", "d6"),
        ("horns (d10+d10) or hooves (d8)", "d10+d10 d8"),
        ("fangs (d6) or gaze (save)", "d6"),
        ("fangs (d6), gloom (d8 HRT)", "d6"),
        ("Detachment", "d12*"),
        ("pitchforks (d6), Detachment", "d6"),
    ],
)
def test_typed_attacks_and_what_is_left_unsaid(rest, dice):
    assert numbers(block(f"Thing: 3 Grit, 7 STR, {rest}")) == (3, 0, 7, 10, 10, dice)


@pytest.mark.parametrize(
    ("attack", "reach"),
    [
        ("bite (d6)", "close"),
        ("dagger (d6)", "short"),
        ("revolver (d6)", "short"),
        ("longbow (d10)", "medium"),
        ("rifle (d10)", "long"),
        ("spit (d4, medium)", "medium"),
    ],
)
def test_a_typed_attack_reaches_as_far_as_its_weapon(attack, reach):
    assert block(f"Thing: 3 Grit, 7 STR, {attack}").attacks[0].reach == reach


@pytest.mark.parametrize(
    ("line", "lost"),
    [
        ("Farmer: 4 Grit, 9 STR, revolver (d6)", 3),
        ("Ash: 4 Grit, 9 STR, revolver (d6), harrier", 4),
        ("Ash: 4 Grit, 9 STR, revolver (d6), gunslinger", 4),
        ("Ash: 4 Grit, 9 STR, dagger (d6), harrier", 3),
        ("Harrier 8 Grit, 1 DEF, 13 STR, 8 DEX, 10 HRT, revolver (d6)", 4),
    ],
)
def test_a_typed_foe_ignores_defence_only_with_a_harriers_or_gunslingers_gun(table, line, lost):
    table.do("fight", [*MISS, *roll.foe_hit(4)], foes=[line], do="shoot")
    assert table.hero.grit == 7 - lost


@pytest.mark.parametrize(
    "line",
    [
        "Ash: 8 Grit",
        "Ash: 12 STR, sabre (d8)",
        "Ash: 8 Grit, 0 STR",
        "Ash: 8 Grit, 4 DEF, 12 STR",
        "Ash: 8 Grit, 12 STR, sabre",
        "Ash: 8 Grit, 12 STR, sabre (d0)",
    ],
)
def test_a_stat_line_that_cannot_be_played_is_refused(line):
    with pytest.raises(Refused):
        kinds(line)


@pytest.mark.parametrize(
    ("phrases", "group"),
    [
        (["thug"], "a thug"),
        (["an ANKHEG"], "an ankheg"),
        (["2 thugs"], "2 thugs"),
        (["2", "thugs", "harrier"], "2 thugs and a harrier"),
        (["two thugs and a harrier"], "2 thugs and a harrier"),
        (["thug", "thug"], "2 thugs"),
        (["thug x3"], "3 thugs"),
        (["3x thug"], "3 thugs"),
        (["3 wolves, 2 werewolves"], "3 wolves and 2 werewolves"),
        (["2 greykin", "2 devil swine"], "2 greykin and 2 devil swine"),
        (["2 giant mantises"], "2 giant mantises"),
        (["wolf, giant spider, bear"], "a wolf, a giant spider and a bear"),
        (["giant", "aquatic", "spider"], "a giant aquatic spider"),
        (["jackorab", "vampire"], "a jack-o-rab and a drifted vampire"),
        (["Ash: 8 Grit, 12 STR", "2 thugs"], "Ash and 2 thugs"),
        (["3 Rustler: 4 Grit, 9 STR"], "Rustler ×3"),
    ],
)
def test_groups_are_named_as_people_say_them(phrases, group):
    assert roster(library("lead")).group_name(kinds(*phrases)) == group


@pytest.mark.parametrize("phrase", ["dragon", "giant", "0 thugs", "-1 thug", "999 thugs", "thug 2"])
def test_a_group_that_is_unclear_is_refused(phrase):
    with pytest.raises(Refused):
        kinds(phrase)


def test_foes_of_one_kind_are_numbered(table):
    table.do("fight", MISS, foes=["thug, wolf, thug"], do="shoot")
    assert [(foe.name, foe.grit, foe.STR) for foe in table.foes] == [
        ("Thug 1", 6, 9),
        ("Wolf", 4, 10),
        ("Thug 2", 6, 9),
    ]
