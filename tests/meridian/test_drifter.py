"""Creation, rolls, harm, hexes and levels, with the source's numbers."""

import pytest
from harness import Table, library
from meridian.drifters import PARTS, drifter
from meridian.faces import (
    BLEEDING,
    BROKEN,
    CRIPPLED,
    GRIN,
    NEAR_MISS,
    PAPER_SKIN,
    RATTLED,
    REPAID,
    SCARRED,
    SHUTTERED,
    SNAKE_EYES,
    STEADIED,
    TREATED,
    UNTREATED,
    die,
    frightened,
    natural,
)

from soloslinger.engine.errors import Refused
from soloslinger.games.meridian import traits
from soloslinger.games.meridian.state import ATTRIBUTES
from soloslinger.play.hero import heirs, saves


def data(table):
    return table.game.sheets.sheet_data(table.state, table.tables)["gunslinger"]


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("placed", [[], ["might=3", "weird=+3"], ["quick=0"], ["wits=1"]])
def test_six_points_are_shared_with_three_at_most(seed, placed):
    hero = Table("meridian", seed=seed, set=placed).hero
    scores = [getattr(hero, attribute) for attribute in ATTRIBUTES]
    assert (sum(scores), len(hero.known_hexes)) == (6, hero.weird)
    assert max(scores) <= 3
    assert all(getattr(hero, part.split("=")[0]) == int(part[-1]) for part in placed)


@pytest.mark.parametrize(
    ("parts", "why"),
    [
        (["quick=4"], "0 to 3"),
        (["quick=3", "grit=3", "wits=1"], "share 6 points"),
        (["gun=knife"], "no gun"),
    ],
)
def test_an_impossible_drifter_is_refused(parts, why):
    with pytest.raises(Refused, match=why):
        Table("meridian", set=parts)


def test_scores_follow_the_formulas_and_a_typed_calling():
    calling = ["calling=Locksmith", "blood-bonus=4", "features=Calm (+2 Nerve, Boon on fear), Tall"]
    name, past, dollars = [1, 1], [1, 2, 3, 4], [5]
    parts = [*PARTS, *calling, "gear=mail vest"]
    hero = data(Table("meridian", name + past + dollars, set=parts))
    assert [hero[k] for k in ("blood", "nerve", "defense", "carry", "doom")] == [13, 10, 10, 9, 0]
    assert (hero["dollars"], hero["rations"], hero["level"]) == (5, 7, 1)
    assert hero["features"] == ["Calm (+2 Nerve, Boon on fear)", "Tall"]


@pytest.mark.parametrize(
    ("difficulty", "target"),
    [("easy", 6), ("risky", 8), ("", 8), ("hard", 10), ("grim", 12), ("13", 13)],
)
def test_a_roll_must_reach_its_target(difficulty, target):
    for total, outcome in ((target - 2, "success"), (target - 3, "failure")):
        faces, table = natural(total), drifter()
        table.do("save", faces, ability="quick", difficulty=difficulty)
        assert table.outcome == outcome


def test_a_natural_12_always_succeeds_and_a_natural_2_always_fails():
    table = drifter("quick=5")
    assert (
        table.do("save", GRIN, ability="wits", difficulty="impossible").front.outcome == "success"
    )
    assert (
        table.do("save", [*SNAKE_EYES, 1], ability="quick", difficulty="easy").front.outcome
        == "failure"
    )
    assert table.hero.conditions == ["Off balance"]


def test_boons_keep_the_best_two_banes_the_worst_and_they_cancel():
    table = drifter()
    assert table.do("save", [1, 4, 4], ability="wits", advantage=True).front.outcome == "success"
    assert table.do("save", [6, 4, 3], ability="wits", disadvantage=True).front.outcome == "failure"
    table.set("conditions=Broken").do("save", natural(6), ability="quick", advantage=True)
    assert table.outcome == "success"


def test_the_odds_of_a_roll_are_exact():
    table = drifter()
    w = table.warden()
    saves.odds("quick", "hard").play(table.game, table.state, w)
    assert w.page.data["win"] == pytest.approx(15 / 36)


@pytest.mark.parametrize(
    ("faces", "nerve", "doom", "conditions"),
    [
        (BLEEDING + TREATED, 8, 0, []),
        (BROKEN, 8, 0, ["Broken"]),
        (RATTLED + die(5), 3, 0, []),
        (SCARRED, 8, 1, []),
        (CRIPPLED, 8, 0, ["Crippled"]),
        (NEAR_MISS, 8, 0, []),
    ],
)
def test_no_blood_is_a_wound_and_half_blood_rounded_down(faces, nerve, doom, conditions):
    table = drifter()
    table.do("hurt", faces, what="40 a fall")
    hero = table.hero
    assert (hero.wounds, hero.blood, hero.alive) == (1, 5, True)
    assert (hero.nerve, hero.doom, hero.conditions) == (nerve, doom, conditions)


def test_bleeding_takes_grit_each_round_and_kills_in_three():
    table = drifter()
    table.do("hurt", BLEEDING + UNTREATED * 2 + TREATED, what="11")
    assert (table.hero.alive, table.hero.score("grit")) == (True, -1)
    table.do("rest", kind="night")
    assert table.hero.score("grit") == 1
    table.do("hurt", BLEEDING + UNTREATED * 3, what="11")
    assert table.hero.fate == "dead"


def test_the_third_wound_kills_unless_luck_saves_you():
    table = drifter("wounds=2")
    table.do("hurt", natural(11), what="11")
    assert (table.hero.alive, table.hero.wounds, table.hero.doom) == (True, 2, 2)
    table.do("hurt", natural(10), what="11")
    assert table.outcome == "dead"
    with pytest.raises(Refused, match="is dead"):
        table.do("travel", way="n")
    answers = [offer.step for offer in table.offers() if offer.kind == "answer"]
    assert answers == [heirs.heir("kin"), heirs.heir("stranger")]
    old = table.hero
    table.do("heir", who="kin")
    assert (table.hero.burden, table.hero.doom, table.hero.wounds) == (old.burden, 2, 0)
    assert table.state.cast[old.name].gone


@pytest.mark.parametrize(
    ("terror", "needs"), [("unsettling", 7), ("horrifying", 9), ("soul-breaking", 11)]
)
def test_fear_costs_a_d6_of_nerve_on_a_failure(terror, needs):
    table = drifter()
    table.do("fear", natural(needs), what=f"{terror} the well")
    assert (table.hero.nerve, table.entry.body.title) == (8, "the well")
    table.do("fear", natural(needs - 1) + die(3), what=terror)
    assert table.hero.nerve == 5


@pytest.mark.parametrize(
    ("faces", "nerve", "doom", "scars"), [(STEADIED, 0, 1, 0), (SHUTTERED + die(4), 4, 0, 1)]
)
def test_no_nerve_is_a_breaking_point(faces, nerve, doom, scars):
    table = drifter("nerve=2")
    table.do("fear", frightened(2) + faces, what="unsettling")
    assert (table.hero.nerve, table.hero.doom, len(table.hero.scars)) == (nerve, doom, scars)


def test_six_doom_clears_for_a_mark_on_a_d12():
    table = drifter("doom=5")
    table.do("set", PAPER_SKIN, changes=["doom+=1"])
    assert (table.hero.doom, table.hero.marks, table.hero.blood) == (0, ["Paper Skin"], 8)


def test_every_mark_has_an_effect():
    rows = library("meridian").table("doom-marks").rows
    assert len(rows) == 12
    assert all(traits.trait(library("meridian"), row.text) != traits.Trait() for row in rows)


@pytest.mark.parametrize(("working", "needs"), [("small", 7), ("dangerous", 9), ("major", 11)])
def test_a_hex_is_weird_against_its_working(working, needs):
    for total, outcome in ((needs, "success"), (needs - 1, "failure")):
        table = drifter()
        table.do("hex", natural(total), what=f"{working} call the rain")
        assert (table.outcome, table.hero.nerve) == (outcome, 7)


def test_snake_eyes_on_a_hex_is_doom_and_a_backlash():
    table = drifter()
    table.do("hex", SNAKE_EYES + REPAID + die(4), what="red thread")
    assert (table.hero.doom, table.hero.blood) == (1, 7)
    table.do("hex", natural(7) + die(3), what="red thread")
    assert table.hero.blood == 10


@pytest.mark.parametrize(
    ("what", "why"), [("coffin nail", "needs a foe"), ("last tuesday", "do not know")]
)
def test_a_hex_needs_knowing_and_a_target(what, why):
    with pytest.raises(Refused, match=why):
        drifter().do("hex", what=what)


def test_every_five_xp_is_a_level_up_to_six():
    table = drifter("xp=4")
    with pytest.raises(Refused, match="5 XP"):
        table.do("level", what="grit")
    table.set("xp=99").do("level", what="grit")
    assert (table.hero.grit, table.hero.blood, table.hero.nerve) == (2, 12, 9)
    with pytest.raises(Refused, match="feature"):
        table.do("level", what="quick")
    for gain in ("Tough (+2 Blood)", "quick", "narrow side on"):
        table.do("level", what=gain)
    for gain in ("Another talent", "quick"):
        with pytest.raises(Refused, match="no attribute to raise"):
            table.do("level", what=gain)
    table.do("level", what="weird")
    assert [data(table)[key] for key in ("level", "max_blood", "defense")] == [6, 14, 11]
    assert len(table.hero.known_hexes) == 3
    with pytest.raises(Refused, match="no higher"):
        table.do("level", what="wits")


def test_set_raises_a_maximum_and_hands_over_a_loaded_gun():
    hero = data(drifter("blood=20", "nerve=12", "gun=rifle"))
    assert (hero["max_blood"], hero["max_nerve"]) == (20, 12)
    assert hero["gun"] == {"name": "Rifle", "shots": 5}


@pytest.mark.parametrize(
    ("action", "answers", "target"),
    [
        ("save", {"ability": "wits", "risk": "10 Jump"}, 10),
        ("save", {"ability": "wits", "risk": "grim"}, 12),
        ("save", {"ability": "wits", "risk": "3 riders"}, 8),
        ("fear", {"what": "10 the well"}, 10),
    ],
)
def test_a_target_may_lead_the_words(action, answers, target):
    assert f"against {target})" in drifter().do(action, natural(11), **answers).body.markdown()


def test_the_odds_of_a_roll_take_its_target(shell):
    shell("new", "Pan", "--game", "meridian", "--set", "wits=0")
    assert shell.json("odds", "save", "wits", "10")["win"] == pytest.approx(6 / 36)


def test_hurt_reads_all_of_its_dice():
    table = drifter()
    assert table.do("hurt", die(2, 3), what="2d6 + 1 a fall").body.title == "a fall"
    assert table.hero.blood == 11 - 6


@pytest.mark.parametrize(
    ("action", "what", "message"),
    [
        ("hurt", "-3", "do hurt d6 a fall"),
        ("hurt", "a fall", "do hurt d6 a fall"),
        ("hex", "coffin", "needs a foe"),
        ("hex", "other", "What should the hex do"),
    ],
)
def test_a_slip_costs_no_blood_or_nerve(action, what, message):
    with pytest.raises(Refused, match=message):
        drifter().do(action, what=what)


@pytest.mark.parametrize(("level", "raises", "knacks"), [(1, 5, 8), (2, 0, 8), (5, 5, 0)])
def test_each_gain_of_a_level_is_offered(level, raises, knacks):
    table = drifter("xp=99", "quick=3", f"level={level}")
    offers = [offer for offer in table.offers() if offer.group == f"Take level {level + 1}"]
    assert [offer.label.endswith("+1") for offer in offers] == [True] * raises + [False] * knacks
    table.take(offers[-1].step)
    assert table.hero.level == level + 1
