"""The rules of scenes, on the one that docs/scenes.md shows a player how to write."""

import re
from pathlib import Path

import pytest
from harness import snapshot

PAGE = (Path(__file__).parents[3] / "docs/scenes.md").read_text("utf-8")
FERRY = re.search(r"```toml\n(.*?)```", PAGE, re.DOTALL)[1]


def write(cli, text):
    (cli.folder / "tables").mkdir(exist_ok=True)
    (cli.folder / "tables/ferries.toml").write_text(text, "utf-8")


@pytest.fixture
def ferry(cli):
    write(cli, FERRY)
    # The opening scene is left behind.
    cli("travel", "forage", "--dice", "6,2", "--seed", 1)
    cli("set", "omens=danger")
    cli("table", "roll", "ferries")
    return cli


def state(cli):
    return cli.json("sheet")


def own(cli):
    return [offer for offer in cli.json("recap")["offers"] if offer["own"]]


def keeper(cli):
    return next(it for it in cli.json("cast").values() if "ferry" in it["about"])


def test_the_menu_shows_the_price_the_chance_and_the_risk_and_not_the_result(ferry):
    paying, crossing = own(ferry)
    assert (paying["stakes"], paying["chance"]) == ("4 Lead", None)
    assert crossing["chance"] == pytest.approx(0.5)
    assert "risks harm" in crossing["stakes"]
    assert "river" not in ferry("recap")


def test_the_right_tool_gives_advantage(ferry):
    ferry("pack", "take", "rope")
    assert own(ferry)[1]["chance"] == pytest.approx(0.75)


def test_paying_is_remembered_and_she_comes_back(ferry):
    assert "Lead 12 → 8" in ferry("choose", "double")
    assert (keeper(ferry)["regard"], keeper(ferry)["history"]) == (1, ["Day 1: you paid double"])
    assert not own(ferry)
    ferry("set", "day=4")
    assert "Free passage" in ferry("travel", "explore", "--dice", "6,2")


def test_a_price_that_cannot_be_met_bars_the_choice(ferry):
    ferry("set", "lead=3")
    assert "Lead" in ferry.refused("choose", 1)


def test_a_failed_save_hurts(ferry):
    assert "Grit 7 → 3" in ferry("choose", 2, "--dice", "11,4")


@pytest.mark.parametrize(("faces", "parts"), [("1,1", False), ("4,4", True)])
def test_the_oracles_answer_to_the_scenes_question_holds(ferry, faces, parts):
    ferry("ask", "Is the rope sound?", "--dice", faces)
    assert ("It parts" in ferry("choose", 2, "--dice", 10)) == parts


def test_no_default_ever_takes_a_choice(ferry):
    assert "choice" in ferry.refused("choose", "--yes", status=2).lower()


def test_an_open_scene_blocks_nothing_and_is_left_behind(ferry):
    ferry("travel", "north", "--seed", 2, "--yes")
    assert "Wake her" not in ferry("recap")


@pytest.mark.parametrize("command", ["choose 1", "choose 2", "try Swim --save str --to pass --yes"])
def test_undo_restores_everything(ferry, command):
    before = state(ferry), ferry.json("recap"), snapshot(ferry.folder / "journal")
    ferry(*command.split())
    ferry("undo", "--yes")
    assert (state(ferry), ferry.json("recap"), snapshot(ferry.folder / "journal")) == before


def test_choices_can_be_turned_off(cli):
    with (cli.folder / "campaign.toml").open("r+") as settings:
        kept = re.sub(r"(?m)^choices.*", "", settings.read())
        settings.seek(0)
        settings.write(f"choices = false\n{kept}  \n")
    write(cli, FERRY)
    cli("table", "roll", "ferries")
    assert not own(cli)


@pytest.mark.parametrize("to", ["md", "html", "lonelog"])
def test_choices_ideas_and_pins_are_in_the_exports(ferry, to):
    ferry("ask", "Is she armed?", "--dice", "1,1", "--pin", "keeper")
    ferry("try", "I whistle", "--save", "hrt", "--to", "edge", "--dice", 3, "--yes")
    ferry("choose", 1)
    told = ferry("export", "--to", to)
    assert all(words in told for words in ("Is she armed?", "I whistle", "Wake her", "Ask for me"))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('helps = ["climb"]', 'helps = ["fly"]', "row 1, choice 2"),
        ('save = "STR"', 'save = "WIS"', "WIS"),
        ('later = "free-passage"', 'later = "no-such"', "no-such"),
        ('harm = "d6"', 'harm = "lots"', "lots"),
        ('harm = "d6"', 'damage = "d6"', "damage"),
        ('"{keeper},"', '"{ferryman},"', "ferryman"),
        ('question = "Is the rope sound?"', "", "`question`"),
    ],
)
def test_check_names_a_scenes_fault(cli, old, new, fault):
    write(cli, FERRY.replace(old, new))
    cli("check", status=1)
    assert "ferries.toml" in cli.out + cli.err
    assert fault in cli.out + cli.err


def test_an_override_needs_no_scene_keys_and_inherits_none(cli):
    Path("openings.toml").write_text('[openings]\nrows = [{ text = "Dawn.", thread = "Dawn" }]')
    cli("table", "add", "openings.toml")
    cli("travel", "north", "--dice", "6,1,2")
    assert "Dawn." in cli("table", "roll", "openings")
    assert not own(cli)


def test_a_name_with_an_article_has_its_capital_only_at_the_start_of_a_sentence(cli):
    scene = FERRY.replace('name = "woman"', 'name = "The keeper"')
    write(cli, scene.replace('"{keeper}," she says.', "{keeper} nods. You pay {keeper}."))
    cli("table", "roll", "ferries")
    assert "The keeper nods. You pay the keeper." in cli("choose", "double")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("rows.choices", "rows.Choices", '"Choices" is not a key. Write choices.'),
        ("rows.choices", "rows.choice", '"choice" is not a key. Write choices.'),
        ("title", "Title", '"Title" is not a key. Write title.'),
        ('title = "Free passage"', 'Where = "wild"', '"Where" is not a key. Write where.'),
        ('title = "Free passage"', 'cause = "Helped"', 'as "helped"'),
        ('harm = "d6"', 'next = "helped"', 'no scene "helped"'),
        ('"4"', "4", "choices[0].pay.money"),
        ('harm = "d6"', "yes = {" * 200 + "}" * 200, "line 17"),
    ],
)
def test_table_add_and_check_refuse_a_scene_alike(cli, old, new, fault):
    Path("ferries.toml").write_text(text := FERRY.replace(old, new), "utf-8")
    assert fault in cli.refused("table", "add", "ferries.toml")
    write(cli, text)
    assert fault in cli("check", status=1)


def test_a_role_is_cast_whatever_the_case_of_its_word(cli):
    write(cli, FERRY.replace('"woman"', '"Woman"'))
    cli("table", "roll", "ferries")
    assert len(state(cli)["scene"]["cast"]["keeper"].split()) > 1


def test_a_scene_that_leads_to_itself_waits_for_each_choice(cli):
    text = FERRY.replace('reveal = "hamlet"', 'next = "free-passage"')
    write(cli, text.replace("later =", "next ="))
    cli("table", "roll", "ferries")
    for _ in range(3):
        cli("choose", 1)
    assert [offer["label"] for offer in own(cli)] == ["Step aboard"]


def test_a_plain_column_called_choices_or_cast_makes_no_scene(cli):
    write(
        cli, '[ferries]\nrows = [{ text = "A play.", cast = "Three", choices = ["Boo", "Clap"] }]'
    )
    assert "All is well" in cli("check")
    assert "A play." in cli("table", "roll", "ferries")


def test_a_role_gets_a_name_of_its_own_when_the_tables_have_run_out(cli):
    names = {"first-name": "Ada", "womans-name": "Ada", "surname": "Vane"}
    write(cli, FERRY + "".join(f'[{table}]\nrows = ["{name}"]\n' for table, name in names.items()))
    cli("cast", "add", "Ada Vane")
    cli("table", "roll", "ferries")
    assert list(state(cli)["scene"]["cast"].values()) == ["Ada Ada Vane"]


def test_a_lost_fight_with_no_outcome_of_its_own_is_remembered(cli):
    fought = 'won = { text = "They come.", fight = "bandit", yes = { text = "Saved." } }'
    write(cli, re.sub(r"(?m)^won = .*Ask for me.*", fought, FERRY).replace('"woman"', '"Ada"'))
    cli("travel", "forage", "--dice", "6,2", "--seed", 1)
    cli("cast", "add", "Ada")
    cli("table", "roll", "ferries")
    cli("set", "dex=18")
    cli("choose", 1)
    told = cli("fight", "--do", "retreat", "--dice", 1, "--seed", 1, "--yes")
    assert "What it has cost Ada, you have yet to hear." in " ".join(told.split())
    assert "lost the fight" in cli.json("cast")["Ada"]["history"][-1]


@pytest.mark.parametrize(
    "name", ["uses", "scenes", "promises", "plots", "facts", "terms", "risks", "rivals", "roads"]
)
def test_a_table_that_a_player_added_under_a_common_name_leaves_the_rules_alone(cli, name):
    write(cli, f'[{name}]\nrows = ["Gold"]')
    cli("check")
    assert cli.json("table", "roll", name)["outcome"] == "Gold"
    assert own(cli)
    assert "Gold" not in cli("try", "I look", "--save", "dex", "--dice", 1, "--yes", "--seed", 1)
    assert "Gold" not in cli("travel", "north", "--road", "--yes", "--seed", 1)
