import io
from unittest.mock import Mock

import pytest
from terminal import CTRL_C, DOWN, Terminal

from soloslinger.cli.loop.sentences import may_be_prose
from soloslinger.cli.loop.typed import arguments, in_full

PROSE = "Write a line"


def script(monkeypatch, text):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


def test_an_evening_from_an_empty_folder(shell):
    player = Terminal("play", "--plain", "--seed", "1")
    player.answer("What is this tale called?")
    player.answer("rather not meet?")
    player.answer("Keep it in git")
    player.answer("Take it all")
    player.answer("›", "travel n --dice 6,1,2")
    player.answer("›", "Set a trap, or isn't there time?")
    player.answer(PROSE)
    player.answer("›", "rest")
    player.press("How do you rest?", CTRL_C)
    player.answer("›", "fight coyote --do shoot --dice 5,5")
    player.see("f Shoot")
    player.answer("›", "fight --do shoot --dice 1,1")
    player.answer(PROSE, "It was only hungry.")
    player.see("Reload")
    player.answer("›", "reload")
    player.answer("›", "rest night --dice 6")
    player.answer("›", "quit")
    assert player.status() == 0
    kinds = [path.read_text().split('"')[1] for path in shell.entries]
    assert kinds == ["new", "travel", "ask", "fight", "fight", "reload", "rest"]
    assert "## Set a trap, or isn't there time?" in shell.entries[2].read_text()
    assert shell.json("sheet")["day"] == 2


def test_play_opens_with_a_recap_and_keeps_words_that_are_no_command(cli):
    cli("thread", "add", "Find the miller")
    cli("note", "The well was dry.")
    player = Terminal("play", "--plain")
    for text in ("Rebecca Kruse", "Find the miller", "The well was dry."):
        player.see(text)
    player.answer("›", "The wind rose  at dusk.")
    player.answer("Write it in the journal")
    player.answer("›", "quit")
    assert player.status() == 0
    assert cli.entries[-1].read_text().endswith("\nThe wind rose  at dusk.\n")


def test_no_words_typed_in_the_loop_go_astray(cli):
    player = Terminal("play", "--plain")
    player.answer("›", "Note how she never looked at him.")
    player.answer("Write it in the journal")
    player.answer("›", "Who is it?")
    player.answer(PROSE, "One.\x1b\rTwo.")
    player.answer("›", "Who is it?")
    player.press(PROSE, "Second thoughts")
    player.press("thoughts", CTRL_C)
    player.answer("›", "Who is it?")
    player.answer(PROSE, "undo")
    player.answer("Run it")
    player.see("Undid entry 5")
    player.answer("›", "quit")
    assert player.status() == 0
    _, note, long, _ = (path.read_text() for path in cli.entries)
    assert note.endswith("\nNote how she never looked at him.\n")
    assert long.endswith("\nOne.\n\nTwo.\n")
    assert [path.read_text() for path in cli.folder.glob("drafts/*")] == ["Second thoughts"]


def test_a_line_that_could_be_prose_is_asked_about_and_kept_as_typed(cli):
    lines = ["meet me at the well, she said", "set out at dawn with the mule", "take my hand"]
    player = Terminal("play", "--plain")
    for line in lines:
        player.answer("›", line)
        player.answer("What is that for?")
        player.see("Day 1")
    player.answer("›", "quit")
    assert player.status() == 0
    assert [path.read_text().splitlines()[-1] for path in cli.entries[1:]] == lines
    assert not (cli.folder / "drafts").exists()


def test_a_line_whose_command_is_refused_is_offered_as_prose(cli):
    player = Terminal("play", "--plain")
    player.answer("›", "set the table")
    player.answer("What is that for?")
    player.see("Day 1")
    player.answer("›", "rest in peace")
    player.answer("What is that for?", DOWN * 2)
    player.see("There is no")
    player.answer("What is that for?")
    player.see("Day 1")
    player.answer("›", "the wind rose")
    player.press("What is that for?", CTRL_C)
    player.answer("›", "quit")
    assert player.status() == 0
    kept = [path.read_text().splitlines()[-1] for path in cli.entries[1:]]
    assert kept == ["set the table", "rest in peace"]
    assert [path.read_text() for path in cli.folder.glob("drafts/*")] == ["the wind rose"]


def test_a_script_is_never_asked_whether_a_line_is_prose(cli, monkeypatch):
    script(monkeypatch, "meet me at the well")
    cli("play")
    assert 'kind = "meet"' in cli.entries[1].read_text()


@pytest.mark.parametrize(
    "line",
    [
        *("meet me", "meet Ada at the well", "help me, she said", "search the barn for her"),
        *("fate had other plans", "ask her nothing", "spell it out", "door was ajar"),
        *("use your head", "shoot first, talk later", "Rest - or die.", "save me a seat"),
        *("meet the old grey mare halfway", "cast out by his own kin", "new day, new trouble"),
    ],
)
def test_a_sentence_may_begin_with_a_command(line):
    assert may_be_prose(line)


@pytest.mark.parametrize(
    "line",
    [
        *("meet Ada Voss", "meet Dr. Vane", "set grit=6", "travel north", "buy 3 rations"),
        *("fight 2 thugs and a wolf", "fight Mal: 8 Grit, 9 STR", "save dex to leap the gap"),
        *("ask is she here", "note she left at dawn", "thread add Find her before it is dark"),
        *("chapter Blood on the sand", "travel --to the well", 'meet "he who waits"', "help fight"),
        *("ritual open the gate", "parley chat how is the road", "roll 4d6!", "roll 2d6 - 1"),
    ],
)
def test_a_plain_command_is_no_sentence(line):
    assert not may_be_prose(line)


def test_beside_campaigns_that_are_not_chosen_play_offers_a_new_one(cli):
    (cli.folder.parent / ".current").unlink()
    player = Terminal("play", "--plain")
    player.answer("Start a new one")
    player.press("What is this tale called?", CTRL_C)
    assert player.status() == 130


def test_with_physical_dice_each_roll_is_asked_for(cli):
    settings = cli.folder / "campaign.toml"
    settings.write_text(settings.read_text().replace("digital", "physical"))
    player = Terminal("play", "--plain")
    player.answer("›", "Is it far?")
    player.answer("Oracle: roll 2d6", "4 5")
    player.see("(2d6: 4, 5)")
    assert "--dice" in cli.refused("card")


def test_piped_input_runs_as_a_script_and_stops_at_the_first_error(shell, monkeypatch):
    lines = ["\ufeffnew Dust Road", "", "# a comment", "note It's dry.", "travel up", "note Never."]
    script(monkeypatch, "\r\n".join(lines))
    shell("play", status=1)
    assert "line 5" in shell.err
    assert len(shell.entries) == 2
    assert shell.entries[-1].read_text().endswith("\nIt's dry.\n")


def test_a_seeded_script_does_not_roll_the_same_on_every_line(cli, monkeypatch):
    script(monkeypatch, "card\n" * 5)
    cli("play", "--seed", 1)
    assert len({path.name[6:-13] for path in cli.entries[1:]}) > 1


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("ask Isn't that Maud's mule?", ["ask", "--", "Isn't that Maud's mule?"]),
        ("Rest here, or ride?", ["ask", "--", "Rest here, or ride?"]),
        ("ask Is it far? --likely", ["ask", "--likely", "--", "Is it far?"]),
        ('ask "Is it far?" -m It wasn\'t.', ["ask", "-m", "It wasn't.", "--", "Is it far?"]),
        ('note She said "run"  -y then ran.', ["note", "--", 'She said "run"  -y then ran.']),
        ("note 'Tis late, and I'm goin'", ["note", "--", "'Tis late, and I'm goin'"]),
        ('soloslinger fight "2 thugs" wolf --auto', ["fight", "--auto", "2 thugs", "wolf"]),
        ("fight Mal: 8 Grit, 9 STR", ["fight", "--", "Mal: 8 Grit, 9 STR"]),
        ("set name='Mary Jane' grit=3", ["set", "name=Mary Jane", "grit=3"]),
        ("travel --to Maud's Well -y", ["travel", "--to", "Maud's Well", "-y"]),
        (
            "CAST add Dr. Vane --about owes me",
            ["cast", "add", "--about", "owes me", "--", "Dr. Vane"],
        ),
        ("What is in the packet?", ["card", "--", "What is in the packet?"]),
        ("the wind rose", None),
    ],
)
def test_a_line_is_read_with_no_shell_quoting(line, meant):
    assert arguments(line) == meant


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("shoot thug 2", "fight --do shoot --target thug 2"),
        ("buy 3 rations", "town buy 3 rations"),
        ("use eye of woden", "pack use eye of woden"),
        ("Take care, she said.", "Take care, she said."),
    ],
)
def test_a_move_or_a_bare_verb_stands_for_its_command(line, meant):
    assert in_full(line, {"shoot"}) == meant


def test_an_encounter_can_be_played_out_from_its_first_round(table):
    table.do("meet", [3, 4, 4])
    table.player = Mock(choose=lambda question, options, default: "auto")
    table.do("encounter", [5, 5, 1, 1, 20, 1], answer="fight")
    assert [entry.front.outcome for entry in table.entries] == ["miss", "victory"]


def asked_in_the_loop():
    """All that is shown for a question to the oracle."""
    player = Terminal("play", "--plain", "--seed", "1")
    player.answer("›", "Is it far?")
    player.see(PROSE)
    shown = player.child.before
    player.child.send("\r")
    player.answer("›", "quit")
    assert player.status() == 0
    return shown


def test_the_loop_leaves_out_the_faces_and_the_journal_keeps_them(cli):
    assert "2d6:" not in asked_in_the_loop()
    assert "(2d6: " in cli.entries[-1].read_text()
    assert "(2d6: " in cli("read")


def test_a_term_is_explained_once_and_never_in_the_campaign(cli):
    assert "※ The oracle: " in asked_in_the_loop()
    assert "※ The oracle: " not in asked_in_the_loop()
    files = [path for path in cli.folder.rglob("*") if path.is_file()]
    assert not any("hoped for" in path.read_text() for path in files)


@pytest.mark.parametrize("line", ['cast rename Ada "Bea Vane"', "cast rename 'Ada' 'Bea Vane'"])
def test_a_command_with_two_arguments_gets_both(line):
    assert arguments(line) == ["cast", "rename", "Ada", "Bea Vane"]
