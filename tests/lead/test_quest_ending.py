"""The end of a Quest and its sacrifice, as docs/rules/lead.md gives them."""

import re

import pytest
from harness import library
from lead.quests import OWN, STAG, WRITTEN, arrive, at_the_sacrifice, own, questing

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.quest import epilogue
from soloslinger.games.lead.state import RIVAL, Companion
from soloslinger.play.people import relations
from soloslinger.play.sites import finding
from soloslinger.play.state import CastMember, Later, Thread, Visit


def test_someone_rooted_to_their_place_does_not_come_after_you():
    table = arrive(questing(STAG, milestones=1))
    table.do("choose", [1], choice="2")
    assert table.state.cast["The boot-minder"].regard == 2
    assert not [it for it in table.state.later if "The boot-minder" in it.cast.values()]
    assert "The boot-minder" not in relations.at_large(table.state)
    assert "The boot-minder" not in epilogue.remembered(table.state)


def test_friends_and_enemies_turn_up_and_a_friend_can_go_in_first():
    table = questing(milestones=5)
    table.state.cast |= {
        "Ada": CastMember("person", regard=2),
        "Bo": CastMember("person", regard=3),
    }
    table.state.cast["Cy"] = CastMember("person", regard=-2)
    told = arrive(table).text
    assert all(f"**{name}**" in told for name in ("Ada", "Bo", "Cy"))
    assert table.state.edge == 1
    table.take(own(table)["Let Ada do it"].step, [5, 5])
    assert (table.state.cast["Ada"].gone, table.state.ending.lost) == (True, 0)


def test_the_sacrifice_leaves_the_sheet():
    table = at_the_sacrifice(questing(milestones=5))
    table.take(own(table)["Give up your gun"].step)
    assert (table.hero.gun.fault, table.hero.deeds.quests) == ("lost", [OWN])
    assert "Afterwards" in table.text
    assert list(own(table)) == ["Ride on, to a greater Quest", "Leave the road"]


@pytest.mark.parametrize("in_a_site", [False, True])
def test_the_sacrifice_is_not_faced_twice_and_what_follows_is_offered_at_once(in_a_site):
    table = at_the_sacrifice(questing(milestones=5))
    state = table.state
    if in_a_site:
        site = finding.build(state, table.warden(), "mine", state.goals[state.here].title)
        state.visit = Visit(state.here, site.heart)
    assert "Face what waits here" not in [offer.label for offer in table.offers()]
    table.take(own(table)["Give up your gun"].step)
    assert table.hero.gun.shots == 0
    assert list(own(table))[:2] == ["Ride on, to a greater Quest", "Leave the road"]


def test_after_two_setbacks_it_takes_two():
    table = questing(milestones=5)
    scores = dict.fromkeys(["grit", "STR", "DEX", "HRT"], 5)
    scores |= {f"max_{name}": 5 for name in scores}
    table.state.company = [Companion(name="Ada", kind="hireling", about="", weapon="d6", **scores)]
    at_the_sacrifice(table, lost=2).take(own(table)["Give up Ada"].step)
    assert (table.state.company, table.hero.quest) == ([], OWN)
    table.take(own(table)["Give up your strength"].step)
    assert (table.hero.max_STR, table.hero.quest) == (6, "")
    assert "Ada" not in table.text.partition("**Afterwards.**")[2]


@pytest.mark.parametrize("said", ["Nothing", "nothing.", "none"])
def test_nothing_is_a_refusal_and_an_ending(said):
    table = questing(milestones=5)
    table.do("fulfil", sacrifice=said, then="retire")
    assert "left undone" in table.text
    assert not table.hero.deeds.quests


def test_a_sacrifice_in_your_own_words_is_kept_as_written():
    table = questing()
    table.do("fulfil", sacrifice="My gun", then="ride", quest="Go home")
    assert "My gun" in table.text
    assert (table.hero.gun.fault, table.state.rival.quest) == ("lost", "Go home")


def test_five_milestones_with_no_ending_on_the_map_still_offer_the_end():
    table = questing(milestones=5)
    assert not any(offer.group == "Finish the Quest" for offer in table.offers())
    table.state.goals, table.state.rival = {}, None
    assert any(offer.group == "Finish the Quest" for offer in table.offers())


def test_a_dead_friend_does_not_go_in_first():
    table = questing(milestones=5)
    table.state.cast["Ada"] = CastMember("person", regard=2)
    arrive(table).state.cast["Ada"].gone = True
    assert "Let Ada do it" not in own(table)


def test_a_guard_does_not_stand_before_an_ending_that_is_set():
    table = arrive(questing()).set("milestones=5")
    assert not table.state.encounter.for_goal


def test_a_sacrificed_gun_cannot_be_picked_up_as_a_dropped_one_can():
    table = questing()
    table.do("fulfil", sacrifice="my gun", then="ride", quest="Go home")
    with pytest.raises(Refused, match="You gave your gun up"):
        table.do("take", item="gun")
    table.set("gun=rifle")
    table.do("drop", item="gun")
    table.do("take", item="gun")
    assert table.hero.gun.fault == ""


def test_a_sacrificed_gun_is_neither_hung_up_nor_handed_down():
    table = at_the_sacrifice(questing(milestones=5))
    table.hero.gun.grip = "Unicorn horn"
    table.take(own(table)["Give up your gun"].step)
    table.take(own(table)["Leave the road"].step)
    assert not re.search("Hung up|Carried the", table.text)
    assert not any("the gun" in offer.label for offer in table.offers())
    table.do("heir", who="kin")
    assert (table.hero.gun.grip != "Unicorn horn", table.hero.gun.fault) == (True, "")


def test_no_quest_is_dealt_twice_until_all_have_been_had():
    table, had = questing(WRITTEN[0]), []
    for turn in range(len(library("lead").table("quests").rows)):
        had.append(table.hero.quest)
        # The same seed would deal the same Quest each time.
        if turn % 3 == 0:
            table.do("fulfil", sacrifice="my name", then="retire")
            table.do("heir", who="kin")
        elif turn % 3 == 1:
            table.do("fulfil", sacrifice="nothing", then="ride")
        else:
            table.do("change-quest")
    assert len(set(had)) == len(had)
    assert table.hero.quest in had


def test_no_other_scene_comes_at_the_place_of_the_ending():
    table = questing(milestones=5)
    table.state.cast["Ada"] = CastMember("person", regard=2)
    table.state.later = [Later("helped", 1, {"person": "Ada"})]
    table.do("rest", kind="night", yes=True, seed=3)
    assert (table.state.scene, len(table.state.later)) == (None, 1)


def test_a_beat_that_is_open_is_not_offered_to_be_faced_and_nor_is_a_ride():
    table = questing(milestones=5)
    table.state.threads["Fetch the doctor"] = Thread("open", at="0,-1")
    table.state.hexes["0,-1"] = "desert | Last Ditch"
    arrive(table)
    assert not [it for it in table.offers() if re.match("Face what|Ride for", it.label)]
    table.state.scene = None
    assert "Face what waits here" in [offer.label for offer in table.offers()]


def test_a_name_with_an_article_is_not_capitalised_in_mid_sentence():
    table = questing(milestones=5)
    table.state.cast["The egg woman"] = CastMember("person", regard=2)
    told = arrive(table).text
    table.take(own(table)["Let the egg woman do it"].step, [1, 1])
    told += table.text
    table.do("fulfil", sacrifice="my name", then="retire")
    assert not re.search(r"[a-z,] \**The egg", told + table.text)


def test_a_refusal_after_one_sacrifice_of_two_says_what_it_cost():
    table = at_the_sacrifice(questing(milestones=5), lost=2)
    table.take(own(table)["Give up your gun"].step)
    table.take(own(table)["Refuse"].step)
    assert "it cost: your gun" in table.text


def test_the_epilogue_does_not_bury_a_gunslinger_who_retired():
    table = questing()
    name = table.hero.name
    table.do("fulfil", then="retire")
    table.do("heir", who="kin", seed=7)
    assert name not in epilogue.remembered(table.state)


def test_no_rival_comes_twice_until_all_have():
    table, titles = questing(), []
    count = len(library("lead").table("quest-rivals").rows)
    for number in range(count):
        titles.append(table.state.rival.title)
        table.do("fulfil", then="ride", quest=f"Errand {number}")
    assert len(set(titles)) == count


def test_the_rival_is_where_you_meet_them_at_the_last():
    table = arrive(questing(milestones=5))
    table.state.cast[table.state.rival.name].at = "9,9"
    table.state.scene, table.state.ending.beat, table.state.ending.scene = None, RIVAL, None
    table.set("lead=50")
    assert table.state.cast[table.state.rival.name].at == table.state.here


@pytest.mark.parametrize(("kind", "rows"), [("beast", "beast"), ("hireling", "companion")])
def test_a_beast_and_a_person_have_epilogues_of_their_own(kind, rows):
    table = questing()
    scores = {f"{top}{it}": 5 for it in ("grit", "STR", "DEX", "HRT") for top in ("", "max_")}
    table.state.company = [Companion(name="Ada", kind=kind, about="", weapon="d6", **scores)]
    table.do("fulfil", then="retire")
    tables = {name for name in table.state.seen if name in ("epilogue-beast", "epilogue-companion")}
    assert tables == {f"epilogue-{rows}"}
