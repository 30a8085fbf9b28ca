import pytest
from lead import roll
from lead.roll import FAIL, MAXIMUM, MISS, PASS, UNSURE, WANTS_GUN, WANTS_INFO

from soloslinger.engine.errors import Refused


def two(total):
    return [total // 2, total - total // 2]


@pytest.mark.parametrize(("total", "left"), [(2, 6), (5, 5), (6, 4), (11, 2), (12, 1)])
def test_the_reaction_sets_how_many_exchanges_they_will_bear(table, total, left):
    table.do("parley", two(total), who="Old Tom")
    assert table.state.parley.left == left


def test_chat_needs_no_roll(table):
    table.do("parley", UNSURE, move="chat")
    assert table.state.parley.left == 3


@pytest.mark.parametrize("total", range(2, 13))
def test_giving(table, total):
    table.do("parley", UNSURE + two(total), move="give")
    talk = table.state.parley
    assert (talk.left, talk.bonus) == (5 if 6 <= total <= 8 else 3, 9 <= total <= 10)
    assert talk.score == (6 if total >= 11 else 7)


@pytest.mark.parametrize(
    ("move", "bands"), [("take", [2, 4, 6, 9, 11]), ("convince", [2, 6, 9, 11])]
)
def test_taking_and_convincing_change_at_the_sources_bands(table, move, bands):
    outcomes = {}
    for total in range(2, 13):
        table.state.parley = None
        outcomes.setdefault(table.do("parley", UNSURE + two(total), move=move).front.outcome, total)
        assert table.state.parley.score == (9 if total < bands[1] else 7)
    assert list(outcomes.values()) == bands


def test_an_intrigued_listener_adds_one_to_the_next_request_only(table):
    table.do("parley", [*UNSURE, *roll.parley(4, 5)], move="give")
    assert table.do("parley", roll.parley(4, 4), move="take").front.outcome == "they agree"
    assert table.do("parley", roll.parley(4, 4), move="take").front.outcome != "they agree"


def test_charm_lowers_the_reaction_and_raises_the_rest(table):
    table.set("hrt=14").do("parley", [*roll.reaction(3, 3), *roll.parley(4, 4)], move="take")
    assert (table.state.parley.score, table.outcome) == (5, "they agree")


def test_outstaying_their_patience_ends_it(table):
    table.do("parley", roll.reaction(4, 5), move="chat")
    for score in (9, 11):
        table.do("parley", [], move="chat")
        assert table.state.parley.score == score
    table.do("parley", [], move="chat")
    assert table.state.parley is None


def test_a_parley_moves_the_encounters_reaction(table):
    table.do("meet", [*UNSURE, WANTS_GUN], name="Old Tom")
    table.do("parley", roll.parley(1, 1), move="take")
    assert (table.state.parley.name, table.state.encounter.reaction) == ("Old Tom", "unfriendly")


def test_there_is_no_parley_in_a_fight(table):
    table.do("fight", MISS, foes=["thug"], do="shoot")
    with pytest.raises(Refused, match="fight"):
        table.do("parley", move="chat")


@pytest.mark.parametrize("name", ["prices", "junk"])
def test_a_hundred_rows_can_be_rolled_whole_or_by_section(table, name):
    assert len({row.text for row in table.tables.table(name).rows}) == 100
    third = table.tables.sections(name)[0][1]["sections"][2]
    by_section = table.do("table", [4], name=name, section=third).front.outcome
    assert by_section == table.do("table", [24], name=name).front.outcome


def test_a_healer_takes_a_stranger_price_in_place_of_lead(table):
    table.set("str=10", "str=3").do("rest", roll.healer(6, 1), kind="week", price=True)
    assert (table.hero.STR, table.hero.lead, table.hero.debt) == (10, 12, 0)
    assert list(table.state.threads)[-1].startswith("The price: ")


def test_a_tagalong_scrounges_at_a_victory_and_takes_no_share(table):
    table.do("add-tagalong", name="Nib")
    table.do("fight", [*MAXIMUM, FAIL, *roll.loot(6)], foes=["thug"], do="shoot")
    assert (len(table.state.tagalongs["Nib"].junk), table.hero.lead) == (1, 18)


def test_a_hurt_tagalong_leaves_until_tomorrow_and_never_dies(table):
    table.do("add-tagalong", name="Nib")
    table.do("fight", [*MISS, *roll.foe_hit(1)], foes=["thug"], do="shoot", range="close")
    for seed in range(20):
        table.do("fight", [FAIL, *roll.foe_hit(1)], do="retreat", seed=seed)
    table.do("fight", [PASS], do="retreat")
    with pytest.raises(Refused, match="tomorrow"):
        table.do("scrounge")
    table.do("rest", [], kind="night")
    assert "Nib brings you" in table.do("scrounge").body.markdown()


@pytest.mark.parametrize(("move", "total"), [("take", 9), ("convince", 11)])
def test_once_they_agree_the_encounter_is_settled_without_a_roll(table, move, total):
    table.do("meet", [*UNSURE, WANTS_INFO])
    table.do("parley", two(total), move=move)
    assert table.do("encounter", [], answer="talk").front.outcome == "success"
    assert table.state.parley is None


def test_giving_offence_takes_an_agreement_back(table):
    table.do("meet", [*UNSURE, WANTS_INFO])
    for total in (9, 2):
        table.do("parley", two(total), move="take")
    assert table.do("encounter", [FAIL], answer="talk").front.outcome == "failure"
