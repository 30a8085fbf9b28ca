"""A person keeps one pronoun, whichever scene or table tells of them."""

import re
from importlib import import_module

import pytest
from harness import Table, library
from msgspec import convert, to_builtins

from soloslinger.games.lead.quest.plots import Plot
from soloslinger.play.encounters import names
from soloslinger.play.encounters.meetings import Who
from soloslinger.play.people import pronouns, relations
from soloslinger.play.scenes import returns, script
from soloslinger.play.state import CastMember, Encounter, Later

SAID = {"she": "she says. ", "he": "he says. ", "they": "they say. "}


def open_scene(table, name):
    table.state.scene, w = None, table.warden()
    returns.open_named(table.state, w, name, script.named(w.tables, name), {}, "")
    return next(iter(table.state.scene.cast.values()))


def comes_back(table, name):
    table.state.scene, table.state.later = None, [Later("a-share-put-by", 1, {"person": name})]
    returns.come(table.state, table.warden())
    return table.state.scene.text


@pytest.mark.parametrize(
    ("scene", "choice", "pronoun"),
    [("the-stonecutters-question", "2", "she"), ("the-other-half-of-the-bet", "2", "he")],
)
def test_a_general_scene_keeps_the_pronoun_of_the_first_meeting(table, scene, choice, pronoun):
    name = open_scene(table, scene)
    table.do("choose", choice=choice)
    table.do("rename-cast", name=name, new="Jo Vane")
    assert SAID[pronoun] in comes_back(table, "Jo Vane")


def test_someone_saved_with_no_pronoun_is_they(table):
    table.state.cast["Ada"] = convert({"kind": "person"}, CastMember)
    assert SAID["they"] in comes_back(table, "Ada")


def test_a_pronoun_lasts_into_the_next_scene(table):
    tables = table.tables
    scenes = {name: script.named(tables, name) for name in script.written(tables)}
    tried = 0
    for name, written in scenes.items():
        role = next(iter(written.roles.values()), script.Role())
        for number, choice in enumerate(written.choices, 1):
            if role.called != "they" and choice.won.next and not (choice.save or choice.needs):
                who, tried = open_scene(table, name), tried + 1
                table.set("lead=50").do("choose", choice=str(number))
                assert table.state.cast[who].pronoun == role.called
    assert tried


@pytest.mark.parametrize(("foes", "told"), [(1, "She attacks"), (2, "They attack")])
def test_one_who_is_met_keeps_a_pronoun_and_several_are_they(table, foes, told):
    table.state.cast["Ada"] = CastMember("person", pronoun="she")
    met = Encounter("Ada", ["thug"] * foes, "hostile", who="Ada")
    assert names.told(table.state, table.warden(), met, "{They} attack{s}") == told


def test_what_is_remembered_of_a_fight_keeps_the_pronoun(table):
    table.state.cast["Ned"] = CastMember("person", pronoun="he")
    relations.fought(table.state, table.warden(), "Ned", dead=False, beaten=True)
    assert table.state.cast["Ned"].history == ["Day 1: you beat him, and he lived"]


@pytest.mark.parametrize(
    ("pronoun", "told"),
    [("she", "She tries hers, and is herself"), ("they", "They try theirs, and are themselves")],
)
def test_verbs_agree(table, pronoun, told):
    text = "{They} tr{ies} {theirs}, and {are} {themselves}"
    assert table.warden().random.expand(text, **pronouns.SLOTS[pronoun]) == told


def test_no_scene_for_anyone_has_a_fixed_pronoun_speak_or_be_remembered():
    tables = library("lead")
    causes = (*relations.VISITS, "kept", "first-meeting", "second-meeting", "last-meeting")
    for name in script.written(tables):
        written = script.named(tables, name)
        known = any(role.name == "known" for role in written.roles.values())
        if known or (written.cause in causes and not written.cast):
            assert not re.search(r'[,?!]" they ', str(to_builtins(written))), name
            memories = [it.memory for choice in written.choices for it in choice.outcomes()]
            assert not re.search(r"(?<!\{)\bthe(y|m|ir)\b", " ".join(memories)), name


def test_each_rival_with_a_plot_has_the_pronoun_that_the_plot_uses():
    for plot in library("lead").record("plots", dict[str, Plot]).values():
        assert plot.rival.pronoun != "they", plot.rival.name


@pytest.mark.parametrize("game", ["frontier", "meridian", "shattering"])
@pytest.mark.parametrize(("pronoun", "table_name"), [("she", "womans-name"), ("he", "mans-name")])
def test_one_who_is_met_with_no_scene_is_named_as_their_row_describes(game, pronoun, table_name):
    table = Table(game)
    state, w = table.state, table.warden()
    state.scene = None
    meeting = import_module(
        f"soloslinger.games.{'lead' if game == 'frontier' else game}.trail.meeting"
    )
    meeting.begin(state, w, Who("A ferry", talks=True, pronoun=pronoun))
    name = names.learn(table.game, state, w, state.encounter)
    assert name.split()[0] in [row.text for row in w.tables.table(table_name).rows]
    assert state.cast[name].pronoun == pronoun
