"""Every scene that we wrote is sound, and every choice of it plays, in every game that has it."""

import copy
import re
from collections import Counter

import pytest
from harness import WITH_RULES, Table, library

from soloslinger import games
from soloslinger.engine.words import lead_in
from soloslinger.play.scenes import checking, script, stage, uses

ROLES = re.compile(r"\{([a-z-]+)\}")


@pytest.mark.parametrize("game", WITH_RULES)
def test_no_built_in_scene_has_a_fault(game):
    tables = library(game)
    assert list(checking.faults(games.load(game), tables, tables.index)) == []


def opened(table, name, row, written):
    """The scene, opened as its rule would, for a hero who lacks nothing that it calls for."""
    w, state = table.warden(), table.state
    state.scene, state.facts = None, list(table.tables.record("facts", dict[str, str]))
    state.gunslinger.pack.append(f"Odds and ends ({', '.join(uses.known(table.tables))})")
    # Whatever the scene before would have cast.
    inherited = {it: it.title() for it in ROLES.findall(str(written)) if it not in checking.SLOTS}
    inherited = {k: v for k, v in inherited.items() if not table.tables.has_table(k)}
    cast = stage.cast_of(state, w, written, inherited or {"person": "Ada Quill"})
    stage.begin(state, w, name, row, written, written.text, cast)


def scenes(tables):
    for name in script.written(tables):
        yield script.NAMED, name, script.named(tables, name)
    for name in filter(tables.has_table, sorted(tables.index)):
        if name.endswith(script.GROUNDS):
            continue
        rows = [row for row in tables.table(name).rows if "choices" in row.data]
        yield from ((name, str(row.low), script.of_row(row)) for row in rows)


@pytest.mark.parametrize("part", range(4))
@pytest.mark.parametrize("game", WITH_RULES)
def test_every_choice_plays_and_leaves_no_slot_unfilled(game, part):
    table, played = Table(game), 0
    start = table.state
    for name, row, written in list(scenes(table.tables))[part::4]:
        table.state = copy.deepcopy(start)
        opened(table, name, row, written)
        before = table.state
        for offer in table.offers():
            for seed in range(3 if offer.kind == "choice" and not offer.barred else 0):
                table.state, played = before, played + 1
                table.take(offer.step, seed=seed + played, yes=True)
                assert not re.search(r"[{}]", table.text), (written.title, table.text)
    assert played > 50


def test_each_scene_has_two_choices_for_anyone():
    for _, _, written in scenes(library("lead")):
        assert sum(not choice.needs for choice in written.choices) >= 2, written.title


def test_each_scene_for_later_follows_from_something():
    tables = library("lead")
    outcomes = [it for *_, s in scenes(tables) for c in s.choices for it in c.outcomes()]
    oaths = [it.promise for it in outcomes if it.promise]
    led_to = {name for it in outcomes for name in (it.later, it.next)}
    led_to |= {name for oath in oaths for name in (oath.kept, oath.broken)}
    # A Quest's plot calls on its own by name.
    led_to |= (
        set(re.findall(r"[a-z0-9-]+", str(tables.sections("plots"))))
        if "plots" in tables.index
        else set()
    )
    named = [name for name in script.written(tables) if not script.named(tables, name).cause]
    assert [name for name in named if name not in led_to] == []


def test_no_two_files_have_a_scene_of_one_name():
    names = Counter(library("lead").keys(script.NAMED))
    assert [name for name, count in names.items() if count > 1] == []


def test_every_use_and_every_fact_is_called_for():
    tables = library("lead")
    choices = [choice for *_, written in scenes(tables) for choice in written.choices]
    needs = [choice.needs for choice in choices if choice.needs]
    called = {use for c in choices for use in c.helps + c.solves} | {it.use for it in needs}
    assert called - {""} == set(uses.known(tables))
    facts = set(tables.record("facts", dict[str, str]))
    assert {it.fact for it in needs} - {""} == facts
    assert {it.fact for choice in choices for it in choice.outcomes()} - {""} == facts


@pytest.mark.parametrize("game", WITH_RULES)
def test_no_scene_with_a_cast_rolls_a_name_that_it_will_not_remember(game):
    for _, _, written in scenes(library(game)):
        assert not (written.cast and "{first-name} {surname}" in written.text), written.title


def test_a_title_that_is_a_question_takes_no_full_stop(shell):
    shell("new", "Dust Road", "--seed", 1)
    shell("ask", "Is it far?")
    shell("note", "I ride on.")
    recap = shell("recap")
    assert "Is it far? " in recap
    assert "?." not in recap
    assert lead_in("Which town?") == "**Which town?**"
    assert lead_in("The ferry") == "**The ferry.**"
