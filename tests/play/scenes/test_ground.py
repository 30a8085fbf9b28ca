"""What the place offers to a fight."""

import pytest
from harness import WITH_RULES, Table, average, library

from soloslinger.engine.errors import Refused
from soloslinger.play.map import land
from soloslinger.play.scenes import checking, script
from soloslinger.play.state import Ground

PASS, MISS = [1], [20]
# The dry wash's first choice lasts the fight, and its second a round.
LASTING, BRIEF = "1", "2"
FOES = {"lead": "thug", "frontier": "bandit", "meridian": "penitent", "shattering": "bandit"}


def stand_on(table, name="desert-grounds", at=0):
    row = table.tables.table(name).rows[at]
    table.state.ground = Ground(name, str(row.low), row.data["title"], row.text, table.state.here)


def fighting(game="lead"):
    """After a first round that has left everyone on their feet."""
    for seed in range(50):
        table = average() if game == "lead" else Table(game)
        table.do("fight", foes=[f"3 {FOES[game]}"], next=True, seed=seed)
        if table.state.fight and not table.state.dazed:
            return table
    raise AssertionError


@pytest.fixture
def wash():
    stand_on(table := fighting())
    return table


def damage_dice(table):
    """What the next shot that hits is rolled with. The round is then taken back."""
    before = table.state
    for seed in range(50):
        rolls = table.do("fight", do="shoot", seed=seed).front.rolls
        table.state = before
        if "Hit" in table.text:
            return next(roll for roll in rolls if roll.startswith("Damage"))
    raise AssertionError


@pytest.mark.parametrize("game", WITH_RULES)
def test_every_ground_plays_in_every_game(game):
    table = fighting(game)
    assert table.state.ground.text in table.text
    start = table.state
    for kind in (*land.trail(table.tables).terrains, "indoor"):
        for at in range(len(table.tables.table(f"{kind}-grounds").rows)):
            for number in (1, 2):
                table.state = start
                stand_on(table, f"{kind}-grounds", at)
                table.do("choose", choice=str(number), seed=at + number)
                edge = table.state.edge + table.state.ground.edge
                assert edge == (1 if table.outcome == "success" else -1)
                assert table.state.fight == start.fight


@pytest.mark.parametrize("choice", [LASTING, BRIEF])
@pytest.mark.parametrize(("faces", "kept"), [(PASS, "kh1"), (MISS, "kl1")])
def test_the_edge_is_on_the_next_attack(wash, choice, faces, kept):
    wash.do("choose", faces, choice=choice)
    assert kept in damage_dice(wash)


@pytest.mark.parametrize(("choice", "lasts"), [(LASTING, True), (BRIEF, False)])
def test_an_edge_lasts_a_round_or_the_fight(wash, choice, lasts):
    wash.set("grit=60").do("choose", PASS, choice=choice)
    wash.do("fight", do="shoot")
    assert ("kh1" in damage_dice(wash)) == lasts


def test_each_is_taken_once_and_one_in_a_round(wash):
    wash.set("grit=60").do("choose", MISS, choice=BRIEF)
    with pytest.raises(Refused, match="Make your move"):
        wash.do("choose", choice=LASTING)
    wash.do("fight", do="shoot")
    with pytest.raises(Refused, match="tried that"):
        wash.do("choose", choice=BRIEF)
    wash.do("choose", PASS, choice=LASTING)


def test_the_stunned_can_take_nothing(wash):
    wash.hero.stunned = True
    with pytest.raises(Refused, match="no state"):
        wash.do("choose", choice=BRIEF)


def test_the_ground_goes_with_the_fight(wash):
    wash.do("choose", MISS, choice=LASTING)
    wash.do("fight", auto=True)
    assert (wash.state.ground, wash.state.edge) == (None, 0)


def test_a_fight_played_out_has_no_ground(table):
    table.do("fight", foes=["3 thug"], auto=True)
    assert not any("ground" in entry.front.state for entry in table.entries)


def test_an_idea_is_tried_once_in_a_fight(wash):
    wash.set("grit=60").do("try", PASS, save="DEX", to="edge")
    assert "kh1" in damage_dice(wash)
    wash.do("fight", do="shoot")
    with pytest.raises(Refused, match="tried that"):
        wash.do("try", save="DEX", to="edge")


def test_getting_away_has_disadvantage_and_a_miss_lasts(wash):
    before = wash.state
    wash.do("try", PASS + MISS, save="DEX", to="pass")
    assert wash.state.fight
    assert wash.state.ground.edge == -1
    wash.state = before
    wash.do("try", PASS + PASS, save="DEX", to="pass")
    assert (wash.state.fight, wash.state.ground, wash.outcome) == (None, None, "retreat")


@pytest.mark.parametrize("game", WITH_RULES)
def test_an_idea_can_end_a_fight_in_every_game(game):
    table, endings = fighting(game), set()
    start = table.state
    if game == "shattering":
        # Or the hero might get away, and bleed to death.
        table.hero.bleeding = False
    for seed in range(30):
        table.state = start
        table.do("try", save="DEX", to="pass", seed=seed)
        endings.add((table.outcome, bool(table.state.fight)))
    assert endings == {("retreat", False), ("failure", True)}


def test_the_scene_that_started_the_fight_is_left_alone(wash):
    scene = wash.state.scene
    scene.fought_for, scene.spent = ["1", "lost"], [1]
    for action, given in (("choose", {"choice": BRIEF}), ("try", {"save": "DEX", "to": "edge"})):
        stand_on(wash)
        wash.do(action, MISS, **given)
        assert wash.state.scene == scene


def test_a_choice_that_a_fight_cannot_honour_is_a_fault():
    [sound, _] = script.of_row(library("lead").table("desert-grounds").rows[0]).choices
    assert checking.suits_a_fight(sound)
    sound.lost.harm = "d6"
    assert not checking.suits_a_fight(sound)


@pytest.mark.parametrize("game", WITH_RULES)
@pytest.mark.parametrize("edge", [1, -1])
def test_the_menus_chances_count_an_edge_that_lasts_the_fight(game, edge):
    table = fighting(game)

    def retreat():
        return next(it.chance for it in table.offers() if it.label == "Retreat")

    plain, table.state.ground.edge = retreat(), edge
    assert (retreat() - plain) * edge > 0
    if game == "lead":
        assert retreat() == pytest.approx(0.75 if edge > 0 else 0.25)
