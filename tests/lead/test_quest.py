"""The rival, the milestones and the lessons, as docs/rules/lead.md gives them."""

import re
from unittest.mock import Mock

import msgspec
import pytest
from harness import library
from lead.quests import OWN, PARDON, STAG, WRITTEN, arrive, own, pass_days, questing

from soloslinger.engine.errors import BackedOut, Refused
from soloslinger.games.lead.quest import plots
from soloslinger.games.lead.state import RUINED
from soloslinger.journal import delta
from soloslinger.play.map import hexes
from soloslinger.play.scenes import script
from soloslinger.play.state import CastMember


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


def test_the_rival_does_not_ruin_a_hamlet_that_the_quest_has_already_emptied():
    table = arrive(questing(STAG))
    emptied, table.state.here = table.state.here, "0,0"
    table.state.scene = table.state.encounter = None
    pass_days(table, 5)
    assert table.state.rival.steps == 1
    assert emptied not in table.state.traces


def in_a_ruin():
    table = questing()
    table.state.hexes["1,0"] = "hamlet | Stillwell"
    hexes.mark(table.state, RUINED, "known")
    return table.set("str=3")


def test_a_ruined_hamlet_has_no_healer_and_points_to_one_that_has():
    table = in_a_ruin()
    table.hero.poisoned = True
    labels = [offer.label for offer in table.offers() if not offer.barred]
    assert not {"Heal for a week", "Have the poison drawn"} & set(labels)
    for action, given in (("rest", {"kind": "week"}), ("cure", {})):
        with pytest.raises(Refused, match=r"no healer here\. The nearest is at Stillwell"):
            table.do(action, **given)
    table.do("town")
    assert "but no healer" in table.text


def test_the_helpless_are_carried_past_a_ruined_hamlet():
    table = in_a_ruin()
    table.hero.DEX = 0
    table.do("rest", kind="week", yes=True)
    assert "carry you to Stillwell" in table.text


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


@pytest.mark.parametrize("quest", [WRITTEN[0], OWN])
def test_facing_a_beat_again_is_no_fresh_start(quest):
    table = arrive(questing(quest, 5))
    table.do("try", [1], idea="I listen", save="dex", to="edge", yes=True)
    title = table.state.scene.title
    assert arrive(table).state.scene.title == title
    with pytest.raises(Refused, match="already"):
        table.do("try", idea="I listen", save="dex", to="pass", yes=True)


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


def test_no_last_scene_calls_for_the_gun_which_may_be_kept_or_lost():
    tables = library("lead")
    rows = [*tables.table("quests").rows, *tables.table("own-quests").rows]
    told = [row.data["ending"] for row in rows]
    for plot in tables.record("plots", dict[str, plots.Plot]).values():
        told += [plot.fulfilled, plot.refused]
    assert not [text for text in told if re.search(r"\b(gun|armed|sights)\b", text)]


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
