import re

import pytest
from harness import average
from lead.roll import FAIL, MAXIMUM, PASS, UNSURE, WANTS_GUN, WANTS_INFO, WANTS_LEAD

from soloslinger.engine.errors import Refused
from soloslinger.games.lead.state import Encounter
from soloslinger.play.encounters import answers, wants
from soloslinger.play.state import Scene

TREASURE, TERRITORY, HELPFUL, UNFRIENDLY = 3, 5, [1, 1], [5, 5]


def meeting(*faces, changes=()):
    table = average(*changes)
    table.do("meet", list(faces), name="Old Tom")
    return table


def facing(*foes, reaction="unsure", talks=True, **more):
    table = average()
    table.state.encounter = Encounter("At the ford", list(foes), reaction, talks, **more)
    return table


def offer(table, label):
    return next(it for it in table.offers() if it.label == label)


def test_a_demand_for_the_gun_can_be_met():
    table = meeting(*UNSURE, WANTS_GUN)
    table.do("encounter", [], answer="deal")
    assert (table.hero.gun.fault, table.state.encounter) == ("lost", None)
    assert "Get your gun back from Old Tom" in table.state.threads
    table.do("meet", [*UNSURE, WANTS_GUN])
    assert "empty holster" in table.text
    assert not table.state.encounter.insists


@pytest.mark.parametrize(("kind", "due"), [("hireling", 1), ("gunslinger", 2)])
def test_treasure_is_an_item_for_each_gunslinger_and_never_what_is_worn(kind, due):
    table = average("lead=50")
    table.do("recruit", kind="gunslinger", yes=True)
    table.state.company[0].kind = kind
    table.hero.pack += ["Chalk", "Chain"]
    worn, held = list(table.hero.worn), len(table.hero.pack)
    table.do("meet", [*UNSURE, TREASURE])
    with pytest.raises(Refused):
        table.do("encounter", [], answer="deal", item="duster")
    table.do("encounter", [], answer="deal", item="chain")
    assert (table.hero.worn, len(table.hero.pack)) == (worn, held - due)
    assert "Chain" not in table.hero.pack


def test_treasure_cannot_be_paid_out_of_worn_armour_alone():
    table = meeting(*UNSURE, TREASURE)
    table.hero.pack = list(table.hero.worn)
    with pytest.raises(Refused, match="besides what you wear"):
        table.do("encounter", [], answer="deal")


def test_territory_costs_a_detour_however_it_is_left():
    left, rested = meeting(*UNSURE, TERRITORY), meeting(*UNSURE, TERRITORY)
    assert "1 Fatigue" in offer(left, "Leave").stakes
    left.do("encounter", [], answer="leave")
    rested.do("rest", kind="breather")
    assert (left.hero.fatigue, rested.hero.fatigue) == (1, 1)


@pytest.mark.parametrize("want", [[WANTS_LEAD, 7], [TREASURE], [WANTS_GUN]])
def test_refusing_a_demand_makes_an_enemy_who_comes_back(want):
    table = meeting(*UNSURE, *want)
    assert offer(table, "Leave").stakes == "makes an enemy"
    table.do("encounter", [], answer="leave")
    assert table.state.cast["Old Tom"].regard == -2
    table.state.scene = None
    table.state.later[0].now, table.state.later[0].day = True, table.state.day
    table.do("parley", UNSURE, who="Ann")
    assert list(table.state.scene.cast.values()) == ["Old Tom"]


@pytest.mark.parametrize("faces", [[*HELPFUL, WANTS_GUN], [*UNSURE, WANTS_INFO]])
def test_a_request_can_be_turned_down(faces):
    table = meeting(*faces)
    table.do("encounter", [], answer="leave")
    assert (table.state.cast["Old Tom"].regard, table.state.later) == (0, [])


def test_those_talked_round_drop_their_demand():
    table = meeting(*UNSURE, WANTS_LEAD, 7)
    table.do("encounter", [PASS], answer="talk")
    table.do("encounter", [], answer="leave")
    assert (table.state.cast["Old Tom"].regard, table.state.later) == (1, [])


def test_a_scene_leaves_out_the_details_of_a_want():
    table = facing("Thug")
    state, w = table.state, table.warden([WANTS_GUN])
    state.scene = Scene("scenes", "asking-again", "At the ford", "", state.here)
    wants.roll(table.game.trade.CURRENCY, state, w, state.encounter)
    assert w.page.lines == ["Want: **Gun** (d10: 4)."]


def test_ending_a_parley_gives_back_no_patience():
    table = facing("Thug", reaction="unfriendly", for_goal=True)
    for left in (1, 0):
        table.do("parley", [], move="chat")
        assert table.state.parley.left == left
        table.do("parley", [], move="end")
        table.state.encounter = Encounter("At the ford", ["Thug"], "unsure", True, for_goal=True)
    for _ in range(2):
        table.do("parley", [], move="chat")
    assert (table.outcome, table.state.encounter.reaction) == ("over", "hostile")
    assert offer(table, "Parley").barred
    with pytest.raises(Refused, match="heard enough"):
        table.do("parley", move="take")
    table.state.day += 1
    table.do("parley", [])
    assert table.state.parley.left == 1


def test_talking_to_another_between_rolls_no_new_reaction(table):
    table.do("parley", UNFRIENDLY, who="Old Tom", move="chat")
    table.do("parley", UNSURE, who="Ann")
    table.do("parley", [], who="old tom")
    assert (table.state.parley.score, table.state.parley.left) == (10, 1)


def test_a_chat_does_not_undo_a_failed_talk():
    table = meeting(*UNSURE, WANTS_INFO)
    table.do("parley", [])
    table.do("encounter", [FAIL], answer="talk")
    table.do("parley", [], move="chat")
    assert table.state.encounter.reaction == "unfriendly"


def test_they_say_what_they_hold_out_for():
    table = meeting(*UNSURE, WANTS_GUN)
    table.do("parley", [], move="chat")
    assert any(it in table.text for it in wants.force(table.warden(), table.state.encounter).says)


def test_a_monster_keeps_its_name():
    table = facing("Coyote")
    table.do("parley", [])
    assert table.state.parley.name == "the coyote"
    table.do("encounter", [PASS], answer="talk")
    assert list(table.state.cast) == [table.state.rival.name]


def test_whoever_the_scene_has_cast_keeps_that_name():
    table = facing("Thug")
    here, cast = table.state.here, {"sister": "Ada Crow"}
    table.state.scene = Scene("scenes", "a-photograph", "At the ford", "", here, cast)
    table.do("parley", [])
    assert (table.state.parley.name, list(table.state.cast)[1:]) == ("Ada Crow", ["Ada Crow"])


def test_one_who_is_named_and_then_killed_stays_dead():
    table = facing("Thug")
    table.do("parley", [])
    name = table.state.parley.name
    table.do("fight", [*MAXIMUM, FAIL, 1], do="shoot")
    for action, given in (("parley", {"who": name}), ("meet", {"name": name})):
        with pytest.raises(Refused, match="is gone"):
            table.do(action, **given)


def test_a_companion_is_not_met_as_a_stranger(table):
    table.do("add-tagalong", name="Nib")
    with pytest.raises(Refused, match="rides with you"):
        table.do("meet", name="nib")


def test_a_curious_beast_is_never_called_talkative():
    table = facing("Coyote", reaction="talkative", talks=False)
    table.do("encounter", [FAIL], answer="talk")
    assert "curious → **unsure**" in table.text


@pytest.mark.parametrize(("count", "told"), [(1, "It attacks"), (2, "They attack")])
def test_beasts_are_counted(count, told):
    table = facing(*["Coyote"] * count, reaction="hostile", talks=False)
    table.do("encounter", [FAIL], answer="talk")
    assert told in table.text


@pytest.mark.parametrize(
    ("met", "asked"),
    [
        ({"reaction": "talkative"}, ""),
        ({"reaction": "unsure"}, ""),
        ({"reaction": "unfriendly"}, "Fight a thug"),
        ({"reaction": "hostile", "who": "Old Tom"}, "Fight Old Tom"),
        ({"for_goal": True}, "Fight a thug"),
        ({"talks": False}, "Fight a thug"),
    ],
)
def test_the_odds_of_a_fight_are_shown_when_one_is_in_the_air(met, asked):
    table = facing("Thug", **met)
    assert answers.warning(table.game, table.state, table.warden()).partition("?")[0] == asked


@pytest.mark.parametrize("foes", [["Coyote"], ["Thug", "Thug"], ["Giant Aquatic Spider"]])
def test_the_odds_of_a_fight_take_one_line_of_the_least_screen(foes):
    table = facing(*foes, reaction="hostile")
    told = answers.warning(table.game, table.state, table.warden())
    assert re.fullmatch(rf"Fight .*{foes[0].lower()}s?\? .+: win \d+%, die (under )?\d+%\.", told)
    assert len(told) <= 78


def test_retreat_shows_a_mules_disadvantage_and_names_where_it_ends():
    table = average("pack=Mule")
    table.state.hexes["0,1"], table.state.came_from = "desert | Flats", "0,1"
    table.do("fight", [20, 20], foes=["thug"], do="retreat")
    assert "disadvantage" in offer(table, "Retreat").stakes
    assert offer(table, "Retreat").chance == pytest.approx(0.25)
    table.do("fight", [1, 1], do="retreat")
    assert "safe, at Flats" in table.text


def test_unused_caltrops_are_not_spent(cli):
    cli("pack", "take", "caltrops")
    assert "spent" not in cli.out + cli("pack") + cli("sheet")


@pytest.mark.parametrize("name", ["jobs", "echo-person", "echo-thread", "echo-quest"])
def test_rolling_a_table_of_ours_leaves_no_slot_unfilled(table, name):
    for seed in range(10):
        assert "{" not in table.do("table", name=name, seed=seed).body.markdown()


@pytest.mark.parametrize("where", ["", "-fight", "-site"])
@pytest.mark.parametrize("kind", ["person", "thread", "quest"])
def test_an_echo_sets_the_players_words_apart_and_never_opens_with_them(table, kind, where):
    for row in table.tables.table(f"echo-{kind}{where}").rows:
        assert row.text.index(f"**{{{kind}}}**") > 0
        assert kind == "person" or row.text.endswith("**")


def test_those_who_agree_in_a_parley_drop_their_demand():
    table = meeting(*UNSURE, WANTS_GUN)
    table.do("parley", [5, 5], move="take")
    table.do("encounter", [], answer="leave")
    assert (table.state.cast["Old Tom"].regard, table.state.later) == (0, [])


def test_rough_odds_promise_no_certain_win():
    table = facing("1 Grit, 1 STR, 1 DEX, 1 HRT, nip (d4)", talks=False)
    assert "win 99%, die under 1%" in answers.warning(table.game, table.state, table.warden())
