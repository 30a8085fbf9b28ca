import pytest
from harness import editor

from soloslinger.engine.errors import Refused


def test_the_cast_is_updated_in_place(cli):
    cli("cast", "add", "Dr. Vane", "--about", "a quack")
    assert "a quack → a friend" in cli("cast", "add", "dr. vane", "--about", "a friend")
    people = {name: it["about"] for name, it in cli.json("cast").items() if it["kind"] == "person"}
    assert [name for name in people if "Vane" in name] == ["Dr. Vane"]
    assert people["Dr. Vane"] == "a friend"
    cli("cast", "remove", "vane")
    assert 'unset = [["cast", "Dr. Vane"]]' in cli.entries[-1].read_text()


def test_meeting_and_exploring_fill_the_cast(cli):
    cli("meet", "Old Tom", "--dice", "3,4,5")
    cli("travel", "explore", "--seed", 4)
    cli("travel", "explore", "--seed", 5)
    kinds = [it["kind"] for it in cli.json("cast").values()]
    # Old Tom, and the rival.
    assert kinds.count("person") == 2
    assert kinds.count("place") >= 2


def test_a_thread_is_opened_and_closed(table):
    table.do("add-thread", name="Find the miller")
    table.do("close-thread", name="miller", abandon=True)
    assert table.state.threads["Find the miller"].status == "abandoned"
    with pytest.raises(Refused):
        table.do("close-thread", name="miller")


def test_a_clock_shows_both_ends_and_stops_when_full(table):
    table.do("add-clock", name="The posse", size=4)
    table.do("tick-clock", name="posse 3")
    assert "The posse: 0 → 3 of 4." in table.text
    table.do("tick-clock", by=5)
    assert table.state.clocks["The posse"].filled == 4
    with pytest.raises(Refused):
        table.do("tick-clock")


@pytest.mark.parametrize("typed", ["posse +-2", "posse --2"])
def test_a_count_with_two_signs_is_refused(table, typed):
    table.do("add-clock", name="The posse")
    with pytest.raises(Refused, match="There is no clock"):
        table.do("tick-clock", name=typed)


def test_complications_bring_back_people_threads_the_quest_and_clocks(table):
    table.do("add-cast", name="Dr. Vane")
    table.do("add-thread", name="The stolen bell")
    table.do("add-clock", name="The posse", size=100)
    told = [table.do("ask", [3, 4], seed=seed).body.markdown() for seed in range(120)]
    counts = [sum(word in line for line in told) for word in ("Vane", "stolen bell", "The posse")]
    counts.append(sum(table.hero.quest in line for line in told))
    assert min(counts) > 0
    assert 25 < sum(counts) < 55
    assert table.state.clocks["The posse"].filled == counts[2]


def test_edit_replaces_only_the_prose_and_keeps_the_old(cli):
    cli("ask", "Well?", "--dice", "4,4", "-m", "First thoughts.")
    before = cli.entries[1].read_text()
    cli("note", "Later.")
    cli("edit", 2, "-m", "Second thoughts.")
    assert cli.entries[1].read_text() == before.replace("First", "Second")
    assert [path.read_text() for path in (cli.folder / "undone").iterdir()] == ["First thoughts.\n"]
    assert "nothing to redo" in cli.refused("redo")


def test_edit_opens_the_prose_in_the_editor(cli, monkeypatch):
    cli("note", "A grey mule.")
    anew = "text = draft.read_text(); draft.unlink(); draft.write_text(text.replace('grey', 'red'))"
    monkeypatch.setenv("EDITOR", editor(anew))
    cli("edit")
    assert cli.entries[1].read_text().endswith("\n\nA red mule.\n")
