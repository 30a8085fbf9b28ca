"""What the player is told agrees with what happens. The drifter shoots at +2."""

from meridian.drifters import POST, drifter, fighting, in_the_open
from meridian.faces import (
    BOLTED,
    LOUD,
    MISS,
    THEY_MISS,
    YOU_FIRST,
    die,
    frightened,
    hit,
    natural,
)


def nights(table):
    return {it.label: it.stakes for it in table.offers() if it.step.action.kind == "rest"}


def test_a_night_without_food_promises_no_recovery():
    for table in (drifter("blood=3", "nerve=3"), in_the_open("blood=3", "nerve=3")):
        assert any("return" in stakes for stakes in nights(table).values())
        hungry = nights(table.set("rations=0")).values()
        assert not any("return" in stakes for stakes in hungry)
        assert any("you lose Blood and Nerve" in stakes for stakes in hungry)


def test_a_breaking_point_that_comes_to_nothing_says_so():
    table = drifter("nerve=1")
    table.do("fear", frightened(1) + BOLTED, what="unsettling")
    assert "the fit passes" in table.story and not table.hero.conditions
    table.do("fear", frightened(1) + LOUD, what="unsettling")
    assert "the fit passes" not in table.story


def test_bleeding_to_death_is_told_before_the_death():
    table = fighting()
    table.hero.conditions, table.hero.bleeding = ["Bleeding"], 2
    table.do("fight", MISS, do="shoot")
    assert "The bleeding has gone on too long. You are **dead**." in table.story


def test_a_foes_armour_is_told():
    table = fighting(f"{POST}, 2 armour")
    table.do("fight", hit(4) + THEY_MISS, do="shoot")
    assert "Damage 5 (d6+1: 4). Armour stops 2. Post: Blood 30 → 27." in table.text


def test_a_blow_that_your_armour_stops_costs_no_blood():
    table = fighting(f"{POST}, club d6")
    table.hero.pack.append("Heavy coat")
    table.do("fight", MISS + natural(11) + die(1), do="shoot")
    assert "You lose no Blood (d6: 1, less 1)." in table.text


def test_each_target_shows_its_own_chance():
    table = drifter()
    foes = [POST, "Wall: 10 Defense, 30 Blood"]
    table.do("fight", YOU_FIRST + THEY_MISS * 2, foes=foes, do="aim")
    table.hero.conditions = []
    # 2d6 make 6 or more 26 times in 36, and 8 or more 15 times.
    shown = table.shown("At whom?", "fight", do="shoot")
    assert shown == ["Post (72%, 30 Blood, close)", "Wall (42%, 30 Blood, close)"]


def test_a_trick_shows_each_attributes_chance():
    shown = fighting().shown("Which attribute?", "fight", do="improvise")
    assert {"Quick (72%)", "Wits (42%)"} <= set(shown)


def test_a_trick_names_its_victim():
    table = fighting()
    table.do("fight", natural(9), do="improvise")
    assert "Your trick catches Post out" in table.story and "Post loses the turn." in table.story


def test_a_working_is_told_in_whole_sentences():
    table = drifter()
    table.do("hex", natural(9), what="red thread")
    assert "Red Thread: **it takes**" in table.story
    table.do("rite", natural(9), what="swept tracks")
    assert "until dark. **It takes**" in table.story


def test_a_bounty_keeps_its_quarry_in_the_story_and_not_its_price():
    table = drifter()
    table.do("job")
    assert "They would be rid of" in table.story and "$" not in table.story.split("→")[0]
    assert f"${table.state.bounty.dollars}" in table.text


def test_the_review_of_a_drifter_names_no_gunslinger_and_keeps_sentences_apart():
    table = drifter()
    table.hero.fate = "dead"
    shown = table.shown("This is you. Change anything?", "heir", who="stranger")
    assert not any(", You " in line for line in shown)
