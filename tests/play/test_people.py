import pytest

from soloslinger.games.lead.gear import load
from soloslinger.play.people import portraits, relations
from soloslinger.play.scenes import returns
from soloslinger.play.state import CastMember, Later, subject


@pytest.fixture
def table(table):
    table.state.scene, table.state.cast = None, {"Ada": CastMember("person", at=table.state.here)}
    return table


def test_a_promise_kept_raises_regard_by_two(table):
    table.do("add-thread", name="Bring the doctor", to="Ada", days=3)
    table.do("close-thread", name="doctor")
    assert table.state.cast["Ada"].regard == 2


def test_a_promise_is_broken_on_the_day_after_its_last(table):
    table.do("add-thread", name="Bring the doctor", to="Ada", days=1)
    table.do("rest", kind="night", yes=True, seed=3)
    assert table.state.threads["Bring the doctor"].status == "open"
    table.state.encounter = table.state.fight = None
    table.do("rest", kind="night", yes=True, seed=3)
    assert table.state.cast["Ada"].regard == -2
    assert [later.scene for later in table.state.later] == ["broken"]


def test_each_point_of_regard_takes_a_tenth_off_prices(table):
    table.state.cast["Ada"].regard = 2
    assert relations.standing(table.state) == 2
    table.do("prices")
    assert "20% less" in table.text


@pytest.mark.parametrize("gone", [False, True])
def test_the_living_come_back_and_the_dead_stay_dead(table, gone):
    table.state.later, table.state.cast["Ada"].gone = [Later("helped", 1, {"person": "Ada"})], gone
    returns.come(table.state, table.warden())
    assert bool(table.state.scene) != gone
    assert not table.state.later


def test_a_pinned_answer_is_shown_when_they_come_up_again(cli):
    cli("cast", "add", "Ada")
    cli("ask", "Is she lying?", "--dice", "1,1")
    cli("cast", "pin", "ada")
    assert "Is she lying?" in cli("cast")
    assert "Is she lying?" in cli("meet", "Ada", "--seed", 1)


def days_of_returns(table, *names):
    """The days on which those people come back, when each is due as soon as the last has come."""
    state, days = table.state, []
    for name in names:
        relations.enter(state, name)
        state.scene, state.later = None, [Later("helped", state.day, {"person": name})]
        returns.come(state, table.warden())
        while not state.scene and state.day < 20:
            state.day += 1
            returns.come(state, table.warden())
        days.append(state.day)
    return days


def test_returns_are_two_days_apart_and_five_for_the_same_person(table):
    assert days_of_returns(table, "Ada", "Bram", "Ada", "Cora") == [1, 3, 6, 8]


def test_a_kept_promise_and_the_rival_do_not_wait_their_turn(table):
    state = table.state
    days_of_returns(table, "Ada")
    relations.enter(state, state.rival.name)
    for later in (
        Later("kept", 1, {"person": "Ada"}, now=True),
        Later("first-meeting", 1, {"rival": state.rival.name}),
    ):
        state.scene, state.later = None, [later]
        returns.come(state, table.warden())
        assert state.scene


@pytest.mark.parametrize(
    ("before", "by", "told"),
    [
        (2, -1, "cools, but still thinks well of you"),
        (-3, 1, "softens, but still bears you a grudge"),
        (0, 1, "thinks well of you"),
    ],
)
def test_a_change_of_regard_says_which_way_it_went(table, before, by, told):
    table.state.cast["Ada"].regard, w = before, table.warden()
    relations.move(table.state, w, "Ada", by)
    assert w.page.lines == [f"**Ada** {told}."]


def test_new_people_share_no_part_of_a_name_with_those_who_are_known(table):
    for seed in range(12):
        table.state.cast[portraits.name(table.state, table.warden(seed=seed))] = CastMember(
            "person"
        )
    parts = " ".join(table.state.cast).split()
    assert len(set(parts)) == len(parts) > 24


def test_the_bereaved_know_who_died_even_if_the_oracle_came_between(table):
    table.do("table", [19], name="desert-encounters")
    table.state.scene.answer = "yes"
    dead = subject(table.state.scene.cast)
    table.do("choose", choice="2")
    assert [it.cast for it in table.state.later if it.scene == "bereaved"] == [{"dead": dead}]


def test_a_discount_that_leaves_some_lead_leaves_its_slot_full(table):
    table.state.cast["Ada"].regard = 3
    table.hero.lead = 3
    table.hero.fatigue += load.free(table.hero, table.tables)
    assert "Hourglass" not in " ".join(it.label for it in table.offers() if it.group == "Buy")


def test_nobody_comes_back_while_they_are_a_world_away(table):
    state = table.state
    state.scene, state.cast["Ada"] = None, CastMember("person", at="0,0@Elsewhere")
    state.later = [Later("a-share-put-by", 1, {"person": "Ada"})]
    returns.come(state, table.warden())
    assert (state.scene, len(state.later)) == (None, 1)
    state.cast["Ada"].at = "1,0"
    returns.come(state, table.warden())
    assert state.scene.row == "a-share-put-by"
