"""Quick Draw, the longbow, and which weapon the plain plan takes."""

import pytest
from harness import average
from lead import roll
from lead.roll import HIT, JAM, MAXIMUM, MISFIRE, MISS

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.combat import shooting, weapons
from soloslinger.games.lead.gear.guns import Make
from soloslinger.play.fights import odds

# At short range it spends its first action on closing in, and so rolls nothing.
POST = "Post: 60 Grit, 10 STR, fist (d4)"
PLATED = "Post: 60 Grit, 2 DEF, 10 STR, fist (d4)"
# The duster stops it.
TAP = roll.foe_hit(1)


def dealt(table):
    return 60 - table.foes[0].grit


@pytest.mark.parametrize("orders", [{"do": "shoot", "quick_draw": True}, {"do": "quick-draw"}])
def test_quick_draw_is_a_shot_besides_the_action_in_any_round(table, orders):
    table.do("fight", MISS, foes=[POST], do="shoot")
    table.do("fight", [*HIT, *roll.damage(5), *HIT, *roll.damage(3), *TAP], **orders)
    assert (dealt(table), table.hero.gun.shots, table.hero.fatigue) == (8, 3, 1)
    with pytest.raises(Refused, match="once in a fight"):
        table.do("fight", **orders)


def test_quick_draw_comes_before_foes_who_act_first(table):
    surprise = [*roll.save(20), *TAP, *MISS]
    table.do("fight", surprise, foes=["coyote"], do="shoot", surprised=True)
    table.do("fight", MAXIMUM, quick_draw=True)
    assert table.outcome == "victory"


def test_a_quick_draw_that_jams_leaves_the_action_to_clear_it(table):
    table.do("fight", [*MISFIRE, *JAM], foes=[POST], do="shoot", quick_draw=True)
    assert (dealt(table), table.hero.gun.fault, table.hero.fatigue) == (0, "", 1)


def test_quick_draw_needs_a_foe_in_range(table):
    with pytest.raises(Refused, match="range"):
        table.do("fight", foes=[POST], range="long", quick_draw=True)


@pytest.mark.parametrize("orders", [{"do": "strike"}, {"do": "use", "item": "longbow"}])
def test_a_longbow_is_drawn_and_then_loosed_for_d10_at_medium_range(orders):
    table = average("pack=Longbow, Net")
    table.do("fight", [], foes=[POST], range="long", do="close")
    table.foes[0].range = "medium"
    table.do("fight", [], **orders)
    table.foes[0].range = "medium"
    table.do("fight", roll.damage(10), **orders)
    table.foes[0].range = "medium"
    table.do("fight", [], **orders)
    assert dealt(table) == 10


def test_a_shot_is_weighed_by_the_shoot_table(table):
    table.do("fight", MISS, foes=[PLATED], do="shoot")
    state = table.state
    # In 36: 3 of the maximum, 12 hits and 15 grazes, all through DEF.
    expected = (3 * 8 + 12 * 4.5 + 15 * 2.5) / 36
    assert weapons.shot(state, table.warden(), state.fight, table.foes[0]) == pytest.approx(
        expected
    )


@pytest.mark.parametrize(
    ("pack", "foe", "distance", "shoots"),
    [
        ("Longbow", POST, "short", True),
        ("Machete", POST, "close", True),
        ("Sabre", POST, "close", False),
        ("Sabre", PLATED, "close", True),
        ("Sabre", POST, "short", True),
        ("Sledgehammer", PLATED, "close", False),
    ],
)
def test_the_plain_plan_leaves_the_gun_for_a_clearly_better_blow(pack, foe, distance, shoots):
    table = average(f"pack={pack}")
    table.do("fight", foes=[foe], range=distance, next=True)
    assert ("You fire" in table.text, "You go for" in table.text) == (shoots, not shoots)


def test_the_odds_count_a_better_weapon():
    def wins(pack):
        table = average(f"pack={pack}")
        return odds.glance(table.game, table.state, table.warden(), ["bear"]).win

    assert wins("Sledgehammer") > wins("Machete") + 0.1


def test_even_an_ordinary_gun_ignores_def_in_a_gunslingers_hands(table):
    ordinary = Make("d6", 6, "short", artefact=False)
    assert shooting.pierces(table.state, ordinary, untrained=False)
    assert not shooting.pierces(table.state, ordinary, untrained=True)
