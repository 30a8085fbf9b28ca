"""Playing on the screen."""

from pathlib import Path
from random import Random
from threading import Event

import pytest
from harness import snapshot
from screen_player import Player, awaited, journal
from textual import events

from soloslinger import games
from soloslinger.journal import drafts
from soloslinger.journal.campaign import Campaign
from soloslinger.journal.git import repository


def waiting(cli):
    return [draft.read() for draft in drafts.waiting(cli.folder)]


@awaited
async def test_one_key_takes_a_new_player_to_a_choice():
    async with Player() as player:
        await player.press("enter")
        first = player.app.standing.offers[0]
        assert first.key == "1"
        assert first.label[:20] in player.text
        await player.enter("1")
        while player.question:
            await player.press("enter")
    assert [saved.kind for saved in journal()][:2] == ["new", "choose"]


@pytest.mark.parametrize("game", games.KEYS)
@awaited
async def test_every_game_goes_from_its_making_to_its_book(game):
    random = Random(1)
    async with Player(size=(80, 24)) as player:
        await player.enter("2")
        await player.enter(str(games.KEYS.index(game) + 1))
        await player.enter("My Tale")
        await player.enter("yes")
        await player.type("spiders")
        await player.press("space", "enter")
        for _ in range(8):
            while player.question:
                await player.enter("" if player.question.options else "Well")
            offers = [row.key for row in player.app.standing.offers if not row.barred]
            await player.enter(random.choice(offers or ["a"]))
            assert "fault in the game" not in player.text
        while player.question:
            await player.press("escape")
        await player.enter("The wind never let up.")
        await player.enter("export -o book.md")
    settings = Campaign(Path("campaigns/my-tale")).settings
    assert (settings.game, settings.avoid) == (game, ["spiders"])
    assert "The wind never let up." in Path("book.md").read_text()


@awaited
async def test_a_campaign_is_chosen_and_another_begun(cli):
    Path("campaigns/.current").unlink()
    async with Player() as player:
        await player.click("Go on with dust-road")
        assert "Dust Road" in player.text
        await player.enter("new Second --yes")
        await player.enter("Here I am.")
    assert journal(Path("campaigns/second"))[0].body.prose == "Here I am.\n"


@pytest.mark.parametrize(
    ("line", "hint", "kinds"),
    [
        ("Is it far?", "Enter asks the oracle", ["ask"]),
        ("Who is there?", "Enter asks the cards", ["card"]),
        ("roll 2d6", "Enter runs: roll 2d6", ["roll"]),
        ("meet me at the well", "Enter keeps this as prose", []),
        ("Rest was all I wanted.", "Enter keeps this as prose", []),
        ("Well.\n\nIs it far?", "Enter keeps this as prose", []),
    ],
)
@awaited
async def test_enter_does_what_the_hint_says(cli, line, hint, kinds):
    async with Player() as player:
        await player.type(line)
        assert hint in player.text
        await player.press("enter")
    first, *rest = journal()
    assert [saved.kind for saved in rest] == kinds
    assert first.body.prose == ("" if kinds else line + "\n")
    assert not waiting(cli)


@awaited
async def test_any_line_can_be_kept_as_prose(cli):
    async with Player() as player:
        await player.type("Was it worth it?")
        await player.press("ctrl+s")
    assert [saved.body.prose for saved in journal()] == ["Was it worth it?\n"]


@awaited
async def test_prose_answers_the_question_in_the_box_and_is_never_markup(cli):
    async with Player() as player:
        await player.enter("Is [red]it[/] far?")
        question = player.app.window.invitation[0]
        assert question
        assert question in player.text
        assert not player.question
        await player.type("A [bold]long[/] way [/x] \x1b[2J.")
        assert "\x1b" not in player.text
        await player.press("enter")
        assert "A [bold]long[/] way [/x]" in player.text
    assert journal()[1].body.prose == "A [bold]long[/] way [/x] \x1b[2J.\n"
    assert journal()[1].body.told[-1] == question


@awaited
async def test_a_key_that_is_not_on_offer_gives_way_to_the_next(cli):
    async with Player() as player:
        await player.enter("9")
        assert player.box == "9"
        await player.press("g")
        assert player.box == "g"


@awaited
async def test_a_refused_line_comes_back_with_the_reason(cli):
    async with Player() as player:
        await player.enter("fight zzyzx")
        assert player.box == "fight zzyzx"
        assert "There is no" in player.text
    assert len(cli.entries) == 1


@awaited
async def test_a_draft_is_written_while_typing_and_offered_back(cli):
    async with Player() as player:
        await player.type("Half a thought")
        await player.until(lambda: waiting(cli) == ["Half a thought"])
    cli("note", "Meanwhile.")
    async with Player() as player:
        assert "Half a thought" in player.text
        await player.press("enter")
        await player.enter(", finished.")
    assert journal()[0].body.prose == "Half a thought, finished.\n"
    assert not waiting(cli)


@awaited
async def test_half_written_prose_waits_while_a_question_is_answered(cli):
    async with Player() as player:
        await player.type("I wondered")
        await player.click("F2 ask")
        await player.enter("Is it far?")
        await player.enter(" aloud.")
    assert (journal()[1].body.title, journal()[1].body.prose) == (
        "Is it far?",
        "I wondered aloud.\n",
    )


@awaited
async def test_backing_out_or_leaving_at_a_question_changes_nothing(cli):
    before = snapshot(cli.folder)
    async with Player() as player:
        await player.enter("t")
        await player.press("escape")
        assert not player.question
        await player.enter("t")
        assert player.question
    assert snapshot(cli.folder) == before


@awaited
async def test_real_dice_are_asked_for_and_checked(cli):
    path = cli.folder / "campaign.toml"
    path.write_text(path.read_text().replace('"digital"', '"physical"'))
    async with Player(seed=None) as player:
        await player.enter("roll 2d6")
        await player.enter("3")
        assert "Type 2 of them" in player.text
        await player.enter(" 5")
    assert "2d6: 3 5" in cli.entries[1].read_text()


@awaited
async def test_an_outside_command_or_edit_shows_up_and_is_kept(cli):
    async with Player() as player:
        cli("note", "From elsewhere.")
        await player.until(lambda: "From elsewhere." in player.text)
        with cli.entries[1].open("a", newline="\n") as file:
            file.write("\nBy hand.\n")
        await player.until(lambda: "By hand." in player.text)
        await player.enter("And here.")
    assert journal()[1].body.prose == "From elsewhere.\n\nBy hand.\n\nAnd here.\n"


@pytest.mark.parametrize("line", ["1", "choose 1", "u", "e"])
@awaited
async def test_a_choice_from_a_stale_menu_is_refused(cli, line):
    async with Player() as player:
        player.app.jobs.watch = None
        cli("note", "From elsewhere.")
        await player.enter(line)
        assert "moved on" in player.text
    assert [saved.kind for saved in journal()] == ["new", "note"]


@awaited
async def test_a_broken_entry_is_a_message_until_it_is_mended(cli):
    good = (path := cli.entries[0]).read_text()
    path.write_text(good.replace("kind =", "kind", 1))
    async with Player(size=(140, 40)) as player:
        assert path.name[:10] in player.text
        path.write_text(good)
        await player.until(lambda: "t Travel" in player.text)


@awaited
async def test_leaving_waits_for_a_commit_of_each_entry(shell):
    cli = shell.start("--git")
    async with Player() as player:
        await player.enter("Is it far?")
        await player.enter("Is it cold?")
        await player.enter("It was.")
    assert not repository.run(cli.folder, "status", "--porcelain")
    subjects = repository.run(cli.folder, "log", "--format=%s").splitlines()
    assert {"Day 1: Is it far?", "Day 1: Is it cold?"} <= set(subjects)


@awaited
async def test_an_offer_is_taken_by_a_click_or_the_arrows(cli):
    async with Player() as player:
        label = player.app.standing.offers[0].label
        await player.click(f"1 {label}")
        assert journal()[1].body.title == label
        await player.enter("undo")
        assert label not in player.marked
        await player.press("down")
        assert label in player.marked
        await player.press("enter")
    assert journal()[1].body.title == label


@awaited
async def test_a_fights_first_move_has_the_keys_of_the_later_ones_and_the_foes_in_view(cli):
    async with Player() as player:
        await player.enter("fight 1 thug")
        assert "f Shoot" in player.text
        assert "range ─" in player.text
        await player.press("escape")
        assert "range ─" not in player.text
        await player.press("enter")
        await player.enter("q9")
        assert (player.app.asking.box.text, len(cli.entries)) == ("", 1)
        await player.enter("f")
    assert "You fire" in cli.entries[1].read_text("utf-8")


@awaited
async def test_beside_the_example_enter_begins_a_new_tale_whose_quest_is_in_view(shell):
    shell("new", "Example", "--yes")
    Path("campaigns/.current").unlink()
    async with Player(size=(100, 32)) as player:
        await player.press("enter")
        runner = player.app.standing.runner
        assert runner.campaign.folder.name != "example"
        side = "".join(line[62:] for line in player.text.split("\n"))
        assert runner.state.gunslinger.quest[:20] in side


@awaited
async def test_play_goes_on_during_a_commit_and_each_entry_has_its_own(shell, monkeypatch):
    cli = shell.start("--git")
    begun, let_go, commit = Event(), Event(), repository.Repository.commit

    def held(*args):
        begun.set()
        assert let_go.wait(30)
        commit(*args)

    monkeypatch.setattr(repository.Repository, "commit", held)
    async with Player() as player:
        await player.enter("Is it far?")
        await player.until(begun.is_set)
        await player.enter("Is it cold?")
        assert journal(cli.folder)[-1].body.title == "Is it cold?"
        let_go.set()
    log = repository.run(cli.folder, "log", "-2", "--format=%s", "--name-only").split("\n")
    far, cold = (f"journal/{saved.link.file}" for saved in journal(cli.folder)[-2:])
    assert list(filter(None, log)) == ["Day 1: Is it cold?", cold, "Day 1: Is it far?", far]


@awaited
async def test_joiners_and_wide_spaces_are_typed_like_any_letter(cli):
    text = "Ab می\u200cخواهم 👩\u200d👧 c\u3000d\xa0e."
    async with Player() as player:
        for sign in text:
            player.app.post_message(events.Key(sign if sign.isalnum() else "sign", sign))
        await player.enter()
    assert text in journal()[-1].body.prose
