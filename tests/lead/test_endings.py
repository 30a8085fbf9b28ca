import pytest
from harness import average, library
from lead import roll
from lead.roll import (
    FAIL,
    FAVOUR,
    KEEP_WAY,
    MAXIMUM,
    NATURAL_1,
    PASS,
    SCORES,
    UNSURE,
    WANTS_INFO,
    WEATHER,
)

from soloslinger.engine.errors import Barred, Refused
from soloslinger.play.hero.heirs import heir
from soloslinger.play.map import hexes
from soloslinger.play.state import Goods, Later

QUESTS = [row.text for row in library("lead").table("quests").rows] + ["Find my brother"]
GUARDS = ["unsure", "unsure", "unfriendly", "unfriendly", "hostile"]
RAT = "Rat: 1 Grit, 1 STR, bite (d4)"
# A companion's scores, then 4 Grit and 2 Lead a day, or 4 Grit and a repeater.
FACES = {
    "hireling": [*SCORES, *roll.grit(4), *roll.pay(2)],
    "gunslinger": [*SCORES, *roll.grit(2, 2), *roll.gun(4)],
}


def milestones(table):
    return [spot for spot, goal in table.state.goals.items() if goal.kind == "milestone"]


def arrive(table):
    [spot] = milestones(table)
    # Straight to whoever waits, and not through the site that may hold them.
    table.state.goals[spot].site = ""
    table.set(f"here={spot}", "phase=morning").do("travel", [], way="explore")
    return table.state.encounter


def shot_dead(table, *faces):
    table.set("str=1").do("duel", [FAIL, NATURAL_1, *faces], foes=["harrier"])
    return table


def fallen(*kinds):
    table = average("gun=rifle", "quest=Find my brother", "milestones=2", "gun.modified=yes")
    for kind in kinds:
        table.do("recruit", FACES.get(kind, []), kind=kind, name=kind.title())
    return shot_dead(table)


def test_riding_to_the_rumoured_hex_meets_its_guards(table):
    [spot] = milestones(table)
    table.do("travel", [KEEP_WAY, *roll.terrain(1), *WEATHER], way=hexes.towards("0,0", spot)[0])
    table.do("travel", [KEEP_WAY], way=hexes.towards(table.state.here, spot)[0])
    assert (table.state.here, table.state.encounter.for_goal) == (spot, True)


@pytest.mark.parametrize("quest", QUESTS, ids=range(len(QUESTS)))
@pytest.mark.parametrize("answer", ["talk", "hide"])
def test_every_quest_has_five_milestones_further_off_and_better_guarded(quest, answer):
    table, last = average(f"quest={quest}"), 0
    for done, reaction in enumerate(GUARDS):
        far = hexes.distance(table.state.here, *milestones(table))
        assert (far > last, arrive(table).reaction) == (True, reaction)
        assert table.hero.milestones == done
        table.do("encounter", roll.save(10) if done < 2 else roll.save(10, 10), answer=answer)
        last = far
    assert (table.hero.milestones, milestones(table), table.state.encounter) == (5, [], None)
    assert "The end of the Quest" in table.text


def test_only_a_guard_that_can_speak_is_talked_with():
    table = average("quest=Find your twin, who was traded for your gun.")
    assert (arrive(table).foes, table.state.encounter.talks) == (["Pit Snake"], False)
    table.do("encounter", [PASS], answer="hide")
    assert (arrive(table).foes, table.state.encounter.talks) == (["Greykin"], True)


@pytest.mark.parametrize("answer", ["talk", "hide"])
def test_from_the_third_milestone_the_worse_die_counts(table, answer):
    arrive(table.set("milestones=2"))
    table.do("encounter", roll.save(1, 11), answer=answer)
    assert (table.hero.milestones, table.state.encounter.reaction) == (2, "hostile")


@pytest.mark.parametrize("quest", QUESTS, ids=range(len(QUESTS)))
def test_every_quest_can_be_fought_through(quest):
    table = average(f"quest={quest}", "grit=900", "hrt=99", "str=99", "pack=Sword (d12, relic)")
    for _ in GUARDS:
        arrive(table)
        table.do("fight", auto=True)
    assert (table.hero.milestones, table.hero.deeds.fights) == (5, 5)


@pytest.mark.parametrize(
    ("action", "faces", "more"),
    [
        ("encounter", [], {"answer": "leave"}),
        ("encounter", roll.save(11), {"answer": "talk"}),
        ("fight", [PASS], {"do": "retreat"}),
        ("fight", MAXIMUM, {"do": "shoot", "foes": [RAT]}),
    ],
)
def test_a_milestone_waits_until_its_own_guards_are_dealt_with(table, action, faces, more):
    arrive(table)
    table.do(action, faces, **more)
    assert (table.hero.milestones, arrive(table).for_goal) == (0, True)


def test_a_quest_fulfilled_may_lead_to_another():
    table = average("quest=Find my brother", "milestones=5")
    table.do("fulfil", [], sacrifice="my name", then="ride", quest="Bury him")
    hero = table.hero
    assert (hero.deeds.quests, hero.quest, hero.milestones) == (["Find my brother"], "Bury him", 0)
    assert (hero.fate, len(milestones(table)), "my name" in table.text.lower()) == (
        "alive",
        1,
        True,
    )


def test_a_quest_fulfilled_may_end_the_gunslinging_and_an_heir_finds_their_own():
    table = average("quest=Find my brother", "milestones=5")
    table.do("fulfil", [], then="retire")
    assert (table.hero.fate, "undone" in table.text) == ("retired", False)
    table.do("heir", who="kin")
    assert table.hero.quest not in ("", "Find my brother")
    assert (table.hero.milestones, len(milestones(table))) == (0, 1)


@pytest.mark.parametrize("typed", ["Bury him", ""])
def test_changing_the_quest_starts_again_from_a_new_rumour(typed):
    table = average("quest=Find my brother", "milestones=3")
    before = milestones(table)
    table.do("change-quest", [], quest=typed)
    [spot] = milestones(table)
    assert table.hero.quest in ([typed] if typed else QUESTS[:-1])
    assert (table.hero.milestones, table.hero.deeds.quests, spot in before) == (0, [], False)


def test_the_epitaph_tells_what_was_really_done():
    table = average("quest=Find my brother", "milestones=5")
    table.do("fulfil", [], then="ride", quest="Bury him")
    for _ in range(2):
        table.do("fight", MAXIMUM, foes=["coyote"], do="shoot")
    table.do("duel", [NATURAL_1, FAIL, FAIL, *roll.loot(1)], foes=["harrier"])
    table.do("ritual", [PASS, *FAVOUR], intent="Rain", site="a well", cost="a song")
    table.do("rest", [], kind="night")
    table.state.hexes["0,-1"] = "desert | Last Ditch"
    table.do("travel", WEATHER, way="n")
    told = ["Rebecca Kruse", "in a duel", "Last Ditch", "day 2", "2 days", "6 miles", "2 fights"]
    told += ["1 duel", "1 ritual", "2 coyotes and a harrier", "Find my brother", "Bury him"]
    epitaph = shot_dead(table).text
    assert [deed for deed in told if deed not in epitaph] == []


def test_the_epitaph_claims_nothing_that_was_not_done():
    epitaph = shot_dead(average("quest=Find my brother")).text
    assert not [word for word in ("miles", "won ", "Killed", "Fulfilled") if word in epitaph]


@pytest.mark.parametrize("action", ["travel", "rest", "fight", "duel", "buy", "fulfil"])
def test_the_dead_do_nothing_and_are_told_of_heirs(action):
    table = fallen()
    with pytest.raises(Barred, match="is dead"):
        table.do(action)
    answers = [offer.step for offer in table.offers() if offer.kind == "answer"]
    assert answers == [heir("kin"), heir("stranger")]


def test_the_living_have_no_heir_and_a_beast_is_never_one(table):
    with pytest.raises(Refused, match="alive"):
        table.do("heir", who="kin")
    with pytest.raises(Refused):
        fallen("dog").do("heir", who="Dog")


@pytest.mark.parametrize("who", ["kin", "Hireling", "Gunslinger", "stranger"])
def test_every_heir_carries_on_in_the_same_world_at_the_next_dawn(who):
    table = fallen("hireling", "gunslinger").set("phase=evening")
    before = table.state
    table.do("heir", seed=7, who=who)
    state, hero = table.state, table.hero
    assert (state.day, state.phase, state.here) == (2, "morning", before.here)
    assert before.hexes.items() <= state.hexes.items()
    assert (hero.standing, hero.deeds.slain, len(milestones(table))) == (True, {}, 1)
    assert state.cast["Rebecca Kruse"].gone


def test_a_companion_who_carries_on_is_no_longer_someone_to_meet_or_to_owe():
    table = fallen("hireling")
    table.do("add-thread", name="Bring the doctor", to="Hireling")
    table.state.later = [Later("helped", 1, {"person": "Hireling"})]
    table.do("heir", who="Hireling")
    state = table.state
    assert "Hireling" not in state.cast
    assert (state.threads["Bring the doctor"].promise, state.later) == (None, [])


def test_an_heir_who_shares_a_name_with_someone_known_leaves_them_in_the_cast():
    table = fallen()
    table.do("add-thread", name="Bring the doctor", to="Ada")
    table.do("heir", who="kin", set=["name=Ada"])
    assert (table.hero.name, "Ada" in table.state.cast) == ("Ada", True)


def test_kin_take_up_the_very_gun_and_the_quest_with_its_milestones():
    table = fallen()
    gun, waiting = table.hero.gun, milestones(table)
    table.do("heir", seed=7, who="kin")
    hero = table.hero
    assert (hero.gun, hero.quest, hero.milestones) == (gun, "Find my brother", 2)
    assert (milestones(table), hero.untrained) == (waiting, False)


def test_a_stranger_brings_a_gun_and_a_quest_of_their_own():
    table = fallen()
    table.do("heir", seed=7, who="stranger")
    hero = table.hero
    assert (hero.gun.modified, hero.quest in QUESTS[:-1], hero.milestones) == (False, True, 0)


@pytest.mark.parametrize(("who", "gun"), [("Hireling", "Rifle"), ("Gunslinger", "Repeater")])
def test_a_promoted_companion_keeps_their_name_and_numbers(who, gun):
    table = fallen(who.lower())
    table.do("heir", who=who)
    hero = table.hero
    assert (hero.name, hero.STR, hero.DEX, hero.HRT, hero.grit) == (who, 9, 6, 12, 4)
    assert (hero.gun.name, hero.untrained, table.state.company) == (gun, who == "Hireling", [])


def test_a_promoted_hireling_is_untrained_until_they_win_a_fight():
    table = fallen("hireling")
    table.do("heir", who="Hireling")
    table.do("fight", [*MAXIMUM, *MAXIMUM], foes=[RAT], do="shoot")
    table.do("fight", MAXIMUM, foes=[RAT], do="shoot")
    assert table.hero.deeds.fights == 2


@pytest.mark.parametrize(("save", "bond"), [(12, "whole"), (13, "broken")])
def test_the_errants_death_is_saved_against_by_the_highest_heart_left(table, save, bond):
    table.do("recruit", FACES["gunslinger"], kind="gunslinger", name="Gred")
    table.do("form-order")
    shot_dead(table, save).do("heir", who="Gred")
    assert (table.state.order.bond, table.state.order.members) == (bond, ["Gred"])


def test_an_heir_belongs_to_the_order_that_is_left(table):
    table.do("recruit", kind="dog")
    table.do("form-order")
    shot_dead(table, NATURAL_1).do("heir", seed=7, who="kin")
    assert table.state.order.members == [table.state.company[0].name, table.hero.name]


def test_an_heir_can_take_up_what_the_dead_carried():
    table = average()
    table.do("take", item="Platinum orrery (treasure)")
    shot_dead(table).do("heir", who="kin", set=["gear=none", "tool=none", "bonus=none"])
    table.do("take", item="orrery")
    assert "Platinum orrery (treasure)" in table.hero.pack


def test_the_end_of_the_quest_remembers_the_dead_and_what_is_unsettled():
    table = fallen()
    table.do("heir", who="kin")
    table.do("add-thread", name="Who shot her?")
    table.do("fulfil", then="retire")
    assert "Rebecca Kruse. Died in a duel" in table.text
    assert "Who shot her?" in table.text


def test_healing_does_not_refund_the_heart_that_paid_for_it(table):
    table.set("str=3").do("meet", [*UNSURE, WANTS_INFO])
    table.state.encounter.takes, table.state.encounter.gives = Goods(heart="2"), Goods(heal=True)
    table.do("encounter", [], answer="deal")
    assert (table.hero.STR, table.hero.HRT) == (10, 8)


def test_kin_take_up_the_quest_though_the_gun_is_lost():
    table = fallen()
    table.hero.gun.fault, table.hero.gun.grip = "lost", "Unicorn horn"
    table.do("heir", seed=7, who="kin")
    assert (table.hero.quest, table.hero.gun.grip != "Unicorn horn") == ("Find my brother", True)
