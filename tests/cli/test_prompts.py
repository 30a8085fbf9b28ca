from harness import snapshot
from terminal import CTRL_C, DOWN, Terminal

PROSE = "Write a line"


def test_a_gunslinger_is_made_by_prompts_alone(shell):
    player = Terminal("new", "--seed", "1")
    player.answer("What is this tale called?", "Dust Road")
    player.answer("rather not meet?")
    player.answer("Keep it in git")
    player.answer("Change anything?", DOWN)
    player.answer("Which part?")
    player.answer("Reroll", DOWN)
    player.answer("Name:", "Becca O'Kruse")
    player.answer("Take it all")
    player.see("Slots")
    assert player.status() == 0
    assert shell.json("sheet")["gunslinger"]["name"] == "Becca O'Kruse"


def test_real_dice_are_asked_for_and_a_fight_runs_round_after_round(cli):
    player = Terminal("fight", "coyote", "--dice", "5")
    player.see("%, die ")
    player.answer("What do you do?")
    player.answer("Shoot: roll a d6", "5")
    player.answer("5 of 6 loaded")
    player.answer("Shoot: roll 2d6", "1 1")
    player.answer(PROSE, "Two shots for one coyote.")
    assert player.status() == 0
    assert len(cli.entries) == 3
    assert cli.entries[-1].read_text().endswith("Two shots for one coyote.\n")


def test_ctrl_c_at_a_question_changes_nothing(cli):
    before = snapshot(cli.folder)
    player = Terminal("travel")
    player.press("Which way?", CTRL_C)
    assert player.status() == 130
    assert snapshot(cli.folder) == before


def test_ctrl_c_at_the_prose_keeps_the_entry(cli):
    player = Terminal("ask", "Is it far?")
    player.press(PROSE, CTRL_C)
    assert player.status() == 0
    assert len(cli.entries) == 2


def test_a_question_is_handed_back_if_the_journal_moves_on_under_it(cli):
    player = Terminal("ask")
    player.see("What do you ask?")
    cli("note", "Meanwhile.")
    player.child.send("Is it far?\r")
    player.see("moved on")
    player.see("Is it far?")
    assert player.status() == 1
    assert len(cli.entries) == 2


def test_backing_out_of_one_change_keeps_the_heir_being_made(cli):
    cli("set", "str=1")
    cli("duel", "harrier", "--dice", "20,1")
    player = Terminal("heir", "kin", "--name", "Ida Flint", "-m", "I came late.")
    player.answer("Change anything?", DOWN)
    player.press("Which part?", CTRL_C)
    player.answer("Take it all")
    assert player.status() == 0
    assert cli.json("sheet")["gunslinger"]["name"] == "Ida Flint"
