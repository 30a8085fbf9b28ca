"""The rival, the milestones, the lessons and the ending, as docs/rules/lead.md gives them."""

import re
from unittest.mock import Mock

import msgspec
import pytest
from harness import AVERAGE, Table, library

from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.games.lead.quest import epilogue, plots
from soloslinger.games.lead.state import Companion
from soloslinger.journal import delta
from soloslinger.play.people import relations
from soloslinger.play.scenes import script
from soloslinger.play.sites import finding
from soloslinger.play.state import CastMember, Later, Thread, Visit

WRITTEN = [row.text for row in library("lead").table("quests").rows if "plot" in row.data]
PARDON = "Carry a pardon to the woman still running from the rope"
OWN = "Find the man who sold my horse"


def questing(quest=OWN, milestones=0, seed=0):
    table = Table(set=AVERAGE, quest=quest, seed=seed)
    table.state.scene = None
    return table.set(f"milestones={milestones}") if milestones else table


def own(table):
    return {offer.label: offer for offer in table.offers() if offer.kind == "choice"}


def arrive(table):
    [(table.state.here, goal)] = table.state.goals.items()
    goal.site, table.state.phase = "", "morning"
    table.do("travel", way="explore")
    return table


def pass_days(table, days):
    table.state.day += days
    table.do("set", changes=[f"lead={table.hero.lead + 1}"])


def at_the_sacrifice(table, lost=0):
    arrive(table)
    table.state.scene, table.state.ending.beat, table.state.ending.lost = None, 2, lost
    table.do("travel", way="explore")
    return table


def test_eight_quests_are_written_in_full_and_every_scene_of_theirs_exists():
    tables = library("lead")
    assert len(WRITTEN) == 8
    for plot in tables.record("plots", dict[str, plots.Plot]).values():
        names = [*(it.scene for it in plot.milestones), *plot.ending, *plot.rival.meetings]
        assert all(script.named(tables, name) for name in names)
        assert len({it.kind for it in plot.milestones}) >= 4
        assert len(plot.rival.steps) == 4


@pytest.mark.parametrize("quest", [*WRITTEN, OWN])
@pytest.mark.parametrize("passed", range(5))
def test_every_milestone_has_choices_and_can_be_won_by_one(quest, passed):
    table = questing(quest, passed)
    table.state.cast["Ada"] = CastMember("person")
    assert len(own(arrive(table))) >= 2
    assert "{" not in table.text
    written = script.named(table.tables, table.state.scene.row)
    assert any(it.done or it.next for choice in written.choices for it in choice.outcomes())


def test_the_plan_takes_a_step_every_five_days_and_has_four():
    table = questing()
    pass_days(table, 4)
    assert table.state.rival.steps == 0
    pass_days(table, 1)
    assert table.state.rival.steps == 1
    for _ in range(6):
        pass_days(table, 5)
    assert (table.state.rival.steps, table.hero.quest) == (4, OWN)


@pytest.mark.parametrize("quest", [*WRITTEN, OWN])
def test_each_step_changes_the_map_or_someone_or_sends_someone(quest):
    table = questing(quest)
    table.state.cast["Ada"] = CastMember("person", regard=2)
    for _ in range(4):
        before = table.state.hexes, table.state.cast, table.state.later
        pass_days(table, 5)
        assert (table.state.hexes, table.state.cast, table.state.later) != before
        assert "{" not in table.text


STAG = "Hunt down the white stag that leads whole villages away"


def test_the_rival_does_not_ruin_a_hamlet_that_the_quest_has_already_emptied():
    table = arrive(questing(STAG))
    emptied, table.state.here = table.state.here, "0,0"
    table.state.scene = table.state.encounter = None
    pass_days(table, 5)
    assert table.state.rival.steps == 1
    assert emptied not in table.state.traces


def test_someone_rooted_to_their_place_does_not_come_after_you():
    table = arrive(questing(STAG, milestones=1))
    table.do("choose", [1], choice="2")
    assert table.state.cast["The boot-minder"].regard == 2
    assert not [it for it in table.state.later if "The boot-minder" in it.cast.values()]
    assert "The boot-minder" not in relations.at_large(table.state)
    assert "The boot-minder" not in epilogue.remembered(table.state)


def test_a_scene_that_follows_another_is_about_the_same_person_when_read_back():
    table = arrive(questing(STAG, milestones=4))
    saved = msgspec.to_builtins(table.state)
    table.do("choose", [1], choice="2")
    delta.apply(saved, *delta.between(saved, msgspec.to_builtins(table.state)))
    table.state = msgspec.convert(saved, type(table.state))
    table.do("choose", [1, 1], choice="3")
    assert table.state.cast["Hob Selvage"].regard == 2
    assert table.state.cast["Widow Garner"].regard == -1


def test_a_dead_rivals_plan_stops():
    table = questing()
    table.state.cast[table.state.rival.name].gone = True
    pass_days(table, 10)
    assert table.state.rival.steps == 0


def test_a_guard_remembers_a_failure_for_three_days_and_the_rival_gains_one():
    table = arrive(questing())
    table.do("encounter", [20], answer="hide")
    assert table.state.rival.days == 1
    table.do("encounter", answer="leave")
    with pytest.raises(Refused, match="remember"):
        arrive(table).do("encounter", answer="hide")
    table.do("encounter", answer="leave")
    table.state.day += 3
    arrive(table).do("encounter", [1], answer="hide")
    assert table.hero.milestones == 1


def test_a_milestone_teaches_one_of_two_lessons_and_the_rival_comes_to_look():
    table = arrive(questing())
    table.do("encounter", [1], answer="hide")
    lessons, before = own(table), table.hero
    assert len(lessons) == 2
    table.take(next(offer for offer in lessons.values() if "+1" in offer.stakes).step)
    tops = ("max_STR", "max_DEX", "max_HRT", "max_grit")
    assert sum(getattr(table.hero, top) - getattr(before, top) for top in tops) == 1
    assert not own(table)
    assert [later.cast for later in table.state.later] == [{"rival": table.state.rival.name}]


def test_a_quest_with_no_rival_yet_goes_on_from_where_it_is():
    table = questing(milestones=1)
    table.state.rival = None
    arrive(table).do("encounter", [1], answer="hide")
    assert (table.hero.milestones, table.state.rival.steps) == (2, 0)


@pytest.mark.parametrize("quest", [*WRITTEN, OWN])
@pytest.mark.parametrize("seed", range(3))
def test_each_beat_of_the_ending_is_tried_once(quest, seed):
    table = arrive(questing(quest, 5).set("grit=60", "lead=60"))
    for beat in range(2):
        assert table.state.ending.beat == beat
        table.take([it for it in own(table).values() if not it.barred][seed % 2].step, seed=seed)
        while table.state.fight:
            table.do("fight", auto=True, seed=seed, yes=True)
    assert "Refuse" in own(table)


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


@pytest.mark.parametrize("quest", [WRITTEN[0], OWN])
def test_facing_a_beat_again_is_no_fresh_start(quest):
    table = arrive(questing(quest, 5))
    table.do("try", [1], idea="I listen", save="dex", to="edge", yes=True)
    title = table.state.scene.title
    assert arrive(table).state.scene.title == title
    with pytest.raises(Refused, match="already"):
        table.do("try", idea="I listen", save="dex", to="pass", yes=True)


def test_a_dead_friend_does_not_go_in_first():
    table = questing(milestones=5)
    table.state.cast["Ada"] = CastMember("person", regard=2)
    arrive(table).state.cast["Ada"].gone = True
    assert "Let Ada do it" not in own(table)


def test_a_dead_rival_does_not_rise_when_the_quest_is_taken_up_again():
    table = questing(WRITTEN[0])
    name = table.state.rival.name
    table.state.cast[name].gone = True
    table.do("change-quest", quest=WRITTEN[0])
    assert table.state.cast[name].gone
    assert table.state.opposed


@pytest.mark.parametrize("passed", [0, 5])
def test_a_quest_that_is_let_go_takes_its_scene_with_it(passed):
    table = arrive(questing(milestones=passed))
    table.set("quest=Go home")
    assert not own(table)


def test_a_guard_does_not_stand_before_an_ending_that_is_set():
    table = arrive(questing()).set("milestones=5")
    assert not table.state.encounter.for_goal


def test_a_lesson_that_the_tables_have_lost_holds_up_no_other():
    table = arrive(questing())
    table.do("encounter", [1], answer="hide")
    table.state.lessons.insert(0, ["No such lesson"])
    table.take(next(iter(own(table).values())).step)
    assert (table.outcome, table.state.lessons) == ("learned", [])


def test_three_days_away_bring_no_second_reward():
    table = questing()
    [goal] = table.state.goals.values()
    goal.scene = "pursuit-the-three"
    arrive(table).set("dex=18", "str=18", "hrt=18", "lead=60")
    label = list(own(table))[2]
    before = table.hero.rations
    table.take(own(table)[label].step)
    assert table.hero.rations > before
    table.state.encounter = table.state.scene = None
    table.state.day += 3
    assert own(arrive(table))[label].barred


def test_the_command_line_lists_the_lessons(cli):
    [spot] = cli.json("sheet")["goals"]
    cli("set", f"here={spot}")
    cli("travel", "explore", "--seed", 1)
    assert cli("encounter", "hide", "--dice", 1).count("Learn: ") == 2
    assert cli("recap").count("Learn: ") == 2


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


@pytest.mark.parametrize("seed", range(8))
def test_whoever_stands_in_for_a_dead_widow_is_a_woman(seed):
    table = questing(PARDON)
    table.state.cast["Honoria Stroud"].gone = True
    table.do("change-quest", quest=PARDON, seed=seed)
    women = [row.text for row in table.tables.table("womans-name").rows]
    assert table.state.rival.name.split()[0] in women


def test_a_living_rival_is_still_the_rival_when_the_quest_is_taken_up_again():
    table = questing(PARDON)
    table.do("change-quest", quest=OWN)
    table.do("change-quest", quest=PARDON)
    assert table.state.rival.name == "Honoria Stroud"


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


@pytest.mark.parametrize("friends", [["Ada"], []])
@pytest.mark.parametrize("quest", [*WRITTEN, OWN])
def test_only_a_friend_betrays_you(quest, friends):
    table = questing(quest)
    kinds = [it.kind for it in plots.plot(table.state, table.warden()).milestones]
    for passed in (at for at, kind in enumerate(kinds) if kind == "betrayal"):
        enemies = {f"Foe {n}": CastMember("person", regard=-1) for n in range(20)}
        table.state.cast |= enemies | {name: CastMember("person", regard=1) for name in friends}
        cast = set(arrive(table.set(f"milestones={passed}")).state.scene.cast.values())
        assert cast >= set(friends) and not cast & enemies.keys()


def test_a_name_with_an_article_is_not_capitalised_in_mid_sentence():
    table = questing(milestones=5)
    table.state.cast["The egg woman"] = CastMember("person", regard=2)
    told = arrive(table).text
    table.take(own(table)["Let the egg woman do it"].step, [1, 1])
    told += table.text
    table.do("fulfil", sacrifice="my name", then="retire")
    assert not re.search(r"[a-z,] \**The egg", told + table.text)


def test_no_last_scene_calls_for_the_gun_which_may_be_kept_or_lost():
    tables = library("lead")
    rows = [*tables.table("quests").rows, *tables.table("own-quests").rows]
    told = [row.data["ending"] for row in rows]
    for plot in tables.record("plots", dict[str, plots.Plot]).values():
        told += [plot.fulfilled, plot.refused]
    assert not [text for text in told if re.search(r"\b(gun|armed|sights)\b", text)]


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


def test_a_fight_of_the_quests_that_tells_of_winning_tells_of_losing_too():
    tables = library("lead")
    for name, (place, _) in script.written(tables).items():
        if re.search(r"(rivals|milestones|plot-\w+)\.toml", place):
            outcomes = [it for c in script.named(tables, name).choices for it in c.outcomes()]
            assert not [it for it in outcomes if it.fight and it.yes and not it.no], name


def test_a_milestone_is_won_although_a_fight_with_someone_else_came_first():
    table = questing(milestones=2)
    [goal] = table.state.goals.values()
    goal.scene = "pursuit-the-memoriser"
    arrive(table).take(own(table)["Settle things with her outrider first"].step)
    table.state.fight, table.state.scene.won = None, True
    table.set("lead=9")
    table.take(own(table)["Start it off wrong, so that she has to correct you"].step, [1, 1])
    assert table.hero.milestones == 3


def test_a_choice_that_is_sure_to_bring_on_foes_gives_the_odds_and_may_be_backed_out_of():
    table = questing(milestones=2)
    [goal] = table.state.goals.values()
    goal.scene = "pursuit-the-memoriser"
    step = own(arrive(table))["Settle things with her outrider first"].step
    table.player = Mock(choose=Mock(return_value="no"))
    with pytest.raises(BackedOut):
        table.take(step)
    assert re.match(
        r"It means a fight with a thug\. .*win \d+%", table.player.choose.call_args[0][0]
    )


def test_facing_a_milestone_by_night_tells_the_cost():
    table = questing()
    [(table.state.here, goal)] = table.state.goals.items()
    goal.site, table.state.phase = "", "night"
    [facing] = [it for it in table.offers() if it.label == "Face what waits here"]
    assert "deprived" in facing.stakes
