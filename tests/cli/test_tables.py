import json
import re
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from harness import library
from terminal import DOWN, Terminal

from soloslinger.table_import import toml_text

TABLES = Path("campaigns/dust-road/tables")
SKY = "1-3 Sun\n4-6 Rain\n"


def file(name, text):
    Path(name).write_text(text, "utf-8")
    return name


def own(cli):
    return {t["name"]: (t["dice"], t["rows"]) for t in cli.json("table", "list") if t["own"]}


def rolled(cli, name, faces):
    return cli.json("table", "roll", name, "--dice", faces)["outcome"]


def test_tables_are_added_listed_shown_and_rolled(cli):
    out = cli("table", "add", file("Sky.txt", SKY), file("dirt.csv", "2-7,Ash\n8-12,Bone"))
    assert out.startswith("Added sky (d6, 2 rows).\n  1-3  Sun\n  4-6  Rain\nAdded dirt (2d6, 2 ")
    assert sorted(path.name for path in TABLES.iterdir()) == ["dirt.toml", "sky.toml"]
    assert own(cli) == {"dirt": ("2d6", 2), "sky": ("d6", 2)}
    assert cli("table", "list").index("sky") < cli.out.index("Built in")
    assert cli("table", "show", "sky").endswith("1-3  Sun\n4-6  Rain\n")
    assert cli.json("table", "show", "sky")["rows"][1]["low"] == 4
    assert rolled(cli, "dirt", "6,2") == "Bone"
    cli("check")


def test_outside_a_campaign_the_built_in_tables_are_listed_and_shown(shell):
    assert {"name": "oracle", "dice": "2d6", "rows": 5, "own": False} in shell.json("table", "list")
    assert len(shell("table", "list").splitlines()) < 10
    assert "desert-encounters  d20, 20 rows" in shell("table", "list", "desert enc")
    assert "3-6  Favour with complication" in shell("table", "show", "Oracle")
    assert "looked up" in shell.refused("table", "roll", "foes")
    assert "no campaign" in shell.refused("table", "add", file("sky.txt", SKY))


def test_a_fault_refuses_only_its_table(cli):
    file("t.md", "# Sky\n1. Sun\n2. Rain\n# Dirt\n1. Ash\n3. Clay\n")
    Path("old.txt").write_bytes(b"Ash\nCaf\x81\n")
    Path("empty").mkdir()
    cli("table", "add", "missing.md", "old.txt", "t.md", "empty", status=1)
    assert "t.md, line 6: a gap, as no row covers 2 " in cli.err
    assert "old.txt is not text in UTF-8" in cli.err
    assert "missing.md" in cli.err
    assert "empty is neither a file nor a folder with files" in cli.err
    assert own(cli) == {"sky": ("d2", 2)}
    file("t.md", "# Sky\n1. Sun\n2. Rain\n# Dirt\n1. Ash\n2. Clay\n")
    assert [t["status"] for t in cli.json("table", "add", "t.md")] == ["unchanged", "added"]


def test_a_table_is_never_replaced_unasked(cli):
    cli("table", "add", file("sky.txt", SKY))
    file("sky.txt", "Hail\nFog")
    assert "--replace" in cli.refused("table", "add", "sky.txt")
    assert "--replace" in cli.refused("table", "add", "sky.txt", "-y")
    cli("table", "add", "sky.txt", "--name", "Bad Sky")
    assert "Replaced sky" in cli("table", "add", "sky.txt", "--replace")
    assert own(cli) == {"bad-sky": ("d2", 2), "sky": ("d2", 2)}
    assert len(list(TABLES.iterdir())) == 2


@pytest.mark.parametrize(("keys", "status", "die"), [("", 1, "d6"), (DOWN, 0, "d2")])
def test_a_terminal_asks_before_replacing(cli, keys, status, die):
    cli("table", "add", file("sky.txt", SKY))
    terminal = Terminal("table", "add", file("sky.txt", "Hail\nFog"))
    terminal.answer("Replace it?", keys)
    assert terminal.status() == status
    assert own(cli)["sky"] == (die, 2)


@pytest.mark.parametrize(
    ("keys", "status", "pack"), [("", 0, ("d9", 2)), (DOWN, 0, ("d2", 2)), (DOWN * 2, 1, None)]
)
def test_a_terminal_asks_how_to_read_a_file_or_leaves_it_out(cli, keys, status, pack):
    terminal = Terminal("table", "add", file("kit.txt", "Mule x7\nCart x2"), file("sky.txt", SKY))
    terminal.see("1-7  Mule")
    terminal.answer("Which is right?", keys)
    assert terminal.status() == status
    assert (own(cli).get("kit"), "sky" in own(cli)) == (pack, True)


def test_replacing_one_table_of_a_file_keeps_the_rest_as_written(cli):
    rest = "# From the almanac.\n[dirt]\nrows = ['Ash']  # more to come\n"
    cli("table", "add", file("sky.toml", f"# Mine.\n[Sky]\nrows = ['Sun']\n\n{rest}"))
    cli("table", "add", file("sky.txt", SKY), "--replace")
    assert (TABLES / "sky.toml").read_text() == rest
    assert own(cli) == {"dirt": ("d1", 1), "sky": ("d6", 2)}


def test_two_files_cannot_give_one_table(cli):
    cli("table", "add", file("sky.txt", SKY), file("sky.md", "a\nb"), "--replace", status=1)
    assert "sky.txt has sky too" in cli.err
    assert own(cli) == {"sky": ("d6", 2)}


@pytest.mark.parametrize(
    ("name", "saved"),
    [("CON", "con-table"), ("../../up: a?", "up-a"), ("Погода", "погода"), ("x" * 300, "x" * 48)],
    ids=range(4),
)
def test_any_name_makes_a_safe_file(cli, name, saved):
    [added] = cli.json("table", "add", file("sky.txt", SKY), "--name", name)
    assert [path.stem for path in TABLES.iterdir()] == [saved]
    assert rolled(cli, added["name"], "1") == "Sun"


def test_a_table_of_plain_colour_is_overridden_and_the_way_back_given(cli):
    out = cli("table", "add", file("Physique.txt", "Vast\nWiry"), "--override")
    own = TABLES / "physique.toml"
    assert f"overrides the built-in physique. To undo that, delete {own}" in out
    assert rolled(cli, "physique", "2") == "Wiry"
    assert "physique  d2, 2 rows (overrides the built-in one)" in cli("table", "list")


@pytest.mark.parametrize("name", ["prices", "physique", "scars", "foes", "gun"])
def test_an_import_takes_no_built_in_name_unasked(cli, name):
    assert "give --override" in cli("table", "add", file(f"{name}.txt", SKY))
    assert list(own(cli)) == [f"my-{name}"]


@pytest.mark.parametrize("name", ["scars", "shoot", "desert-encounters", "foes", "rules", "gun"])
def test_an_import_that_would_break_a_rule_cannot_override(cli, name):
    said = cli.refused("table", "add", file(f"{name}.txt", SKY), "--override")
    assert f"table show {name} --toml" in said


def test_a_table_shown_as_toml_starts_a_translation(cli):
    text = cli("table", "show", "oracle", "--toml").replace("It goes your way.", "Ça marche.")
    assert "overrides the built-in oracle" in cli("table", "add", file("fr.toml", text))
    assert "Ça marche." in cli.json("ask", "Well?", "--dice", "1,1")["body"]


def test_a_foe_is_shown_as_toml_and_overridden(cli):
    text = cli("table", "show", "coyotes")
    assert list(tomllib.loads(text)["foes"]) == ["Coyote"]
    cli("table", "add", file("tough.toml", text.replace("2 Grit", "40 Grit")))
    cli("fight", "coyote", "--do", "shoot", "--seed", 1)
    # No one shot takes half of 40 Grit, and the built-in coyote has 2.
    assert 20 < cli.json("sheet")["fight"]["foes"][0]["grit"] <= 40
    assert "40 Grit" in cli.json("table", "show", "foes")["foes"]["Coyote"]["stats"]


def test_all_that_is_built_in_can_be_shown_as_toml_and_added_again(cli):
    tables = library("lead")
    whole = {name: tables.sections(name)[-1][1] for name in tables.index}
    added = cli.json("table", "add", file("all.toml", toml_text.text_of(whole)))
    assert {each["name"] for each in added} == whole.keys()
    cli("check")


def test_a_translation_keeps_the_rules_of_its_rows(cli):
    file("oracle.txt", "2 Oui\n3-6 Oui, mais\n7 Hélas\n8-11 Non\n12 Non, et pire")
    assert "give --override" in cli("table", "add", "oracle.txt")
    assert cli.json("ask", "Well?", "--dice", "1,1")["outcome"] == "favour"
    assert "translation" in cli("table", "add", "oracle.txt", "--override")
    answer = cli.json("ask", "Well?", "--dice", "1,1")
    assert answer["outcome"] == "oui"
    assert "It goes your way." in answer["body"]


def test_references_follow_a_table_to_its_new_name(cli):
    file("t.md", "|1|`dice: [[t#^scars]]` {foes} {x|y} {later}|\n^wound\n\n|1|a nick|\n^scars")
    assert "stays text: {later}" in cli("table", "add", "t.md")
    assert rolled(cli, "wound", "1") == "a nick {foes} {x|y} {later}"
    assert "{my-scars} {foes} {x|y}" in cli("table", "show", "wound")


def test_roll_twice_gives_two_results(cli):
    cli("table", "add", file("sky.txt", "1 Sun\n2 Roll twice"))
    assert rolled(cli, "sky", "2") == "Sun; Sun"
    cli("table", "add", file("news.txt", "1 It rains.\n2 Roll twice"))
    assert rolled(cli, "news", "2") == "It rains. It rains."


def chain(length, times=1):
    return "".join(f"[t{n}]\nrows = ['{f'{{t{n + 1}}}' * times}']\n" for n in range(length))


@pytest.mark.parametrize(
    ("text", "says", "sound"),
    [
        ("[a]\nrows = ['x', '{A}']", "row 2: a calls itself: a > a", 0),
        ("[a]\nrows = ['{b}']\n[b]\nrows = ['{c}']\n[c]\nrows = ['{a}']", "a > b > c > a", 0),
        ("[surname]\nrows = ['{hamlet-names}']", "surname calls itself", 0),
        ("[a]\nrows = ['Roll', { text = 'x', again = 9999 }]", "1,000 draws", 0),
        ("[a]\nrows = ['Roll', { text = 'x', again = 'two' }]", "Write it like 2", 0),
        ("[a]\nrows = [{ text = 'x', again = 2 }]", "every row rolls again", 0),
        ("[a]\ndice = '999999999d6'\nrows = ['x']\n[b]\nrows = ['x']", "too many dice", 1),
        (chain(21), "20 levels", 20),
        (chain(4, times=10), "1,000 draws", 3),
    ],
    ids=range(9),
)
def test_runaway_tables_are_refused_at_once(cli, text, says, sound):
    cli("table", "add", file("t.toml", text), status=1)
    assert says in cli.err
    assert len(own(cli)) == sound
    for name in own(cli):
        cli("table", "roll", name)


def test_a_loop_through_a_table_added_earlier_is_refused(cli):
    cli("table", "add", file("a.txt", "{b}\nx"))
    assert "b.txt, line 2: b calls itself" in cli.refused("table", "add", file("b.txt", "x\n{a}"))


def test_our_toml_is_added_as_it_is_and_may_hold_foes(cli):
    text = '# Mine.\n[foes.Imp]\nstats = "3 Grit, 5 STR, claw (d4)"\n'
    text += '[foes.coyote]\nstats = "9 Grit, 7 STR"\n'
    cli("table", "add", file("pack.toml", text))
    assert (TABLES / "pack.toml").read_text() == text
    cli("table", "add", file("more.toml", '[foes.Ogre]\nstats = "9 Grit, 15 STR"'))
    assert "--replace" in cli.refused("table", "add", file("pack.toml", text.replace("9", "8")))
    cli("table", "add", "pack.toml", "--replace")
    one = file("imp.toml", '[foes.Imp]\nstats = "1 Grit, 1 STR"')
    assert "Make the change there" in cli.refused("table", "add", one, "--replace")
    foes = cli.json("table", "show", "foes")["foes"]
    assert [foes[name]["stats"] for name in ("Imp", "Ogre", "Coyote")] == [
        "3 Grit, 5 STR, claw (d4)",
        "9 Grit, 15 STR",
        "8 Grit, 7 STR",
    ]
    assert cli.json("odds", "imp")["win"] > cli.json("odds", "ogre")["win"]


@pytest.mark.parametrize(("name", "says"), [("shoot", "lacks shot"), ("gun", '"Bang" is new')])
def test_our_toml_must_insist_on_rows_that_the_rules_may_fail_on(cli, name, says):
    file("t.toml", f"[{name}]\nrows = ['Bang']")
    assert says in cli.refused("table", "add", "t.toml")
    assert says in cli("table", "add", "t.toml", "--override")


def test_check_finds_a_loop_that_was_written_by_hand(cli):
    TABLES.mkdir(exist_ok=True)
    file(TABLES / "t.toml", "[a]\nrows = ['x', '{a}']")
    assert "a calls itself" in cli("check", status=1)


def test_one_section_of_a_table_is_rolled_alone(cli):
    text = "[met]\nsections = ['day', 'night']\nrows = ['Hawk', 'Hare', 'Owl', 'Fox']"
    cli("table", "add", file("t.toml", text))
    assert "Sections: day, night" in cli("table", "show", "met")
    assert cli.json("table", "roll", "met", "--section", "Night", "--dice", 1)["outcome"] == "Owl"
    assert "day or night" in cli.refused("table", "roll", "met", "--section", "noon")


def test_a_git_campaign_commits_its_new_tables(shell):
    shell.start("--git")
    shell("table", "add", file("sky.txt", SKY))
    log = ["git", "-C", shell.folder, "log", "-1", "--format=%s", "--name-only"]
    said = subprocess.check_output(log, text=True)
    assert said == "Add to the tables: sky\n\ntables/sky.toml\n"


def modules_loaded_by(command):
    script = f"import sys, soloslinger.cli.main as m; assert m.run({command.split()}) == 0"
    out = subprocess.check_output([sys.executable, "-c", script + "; print(*sys.modules)"])
    return set(out.splitlines()[-1].decode().split())


def test_rolling_loads_nothing_that_adding_needs(cli):
    assert "soloslinger.table_import" not in modules_loaded_by("table roll oracle")


@pytest.mark.parametrize("command", ["check", "table list", "table show sky"])
def test_looking_at_tables_loads_no_reader_of_files(cli, command):
    cli("table", "add", file("sky.md", "- Sun\n- Rain"))
    loaded = modules_loaded_by(command)
    assert "soloslinger.table_import.browsing" in loaded
    assert not {"markdown_it", "soloslinger.table_import.reading"} & loaded


def test_a_broken_table_hides_no_other_and_can_be_replaced(cli):
    cli("table", "add", file("sky.txt", SKY))
    file(TABLES / "two.toml", "[gap]\ndice = 'd6'\nrows = ['a']\n[fine]\nrows = ['a']")
    file(TABLES / "bad.toml", "[bad]\nrows = [")
    (TABLES / "old.toml").write_bytes(b"\xff")
    found = json.loads(cli("table", "list", "--json"))
    assert [t["name"] for t in found if t["own"]] == ["fine", "sky"]
    assert re.findall(r"(\w+)\.toml", cli.err) == ["bad", "old", "two"]
    (TABLES / "old.toml").unlink()
    cli("table", "add", file("bad.txt", SKY), "--replace")
    assert own(cli)["bad"] == ("d6", 2)


def test_a_rows_text_cannot_steer_the_terminal(cli):
    cli("table", "add", file("t.json", json.dumps(["\x1b[2J[red] \ud83d"])))
    assert "\x1b" not in cli("table", "show", "t")
    assert "[red]" in cli.out


def test_the_manuals_examples_do_what_it_says(cli):
    page = (Path(__file__).parents[2] / "docs/tables.md").read_text("utf-8")
    for name, text in re.findall(r"Take `([\w.]+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        file(name, text)
    examples = re.findall(
        r"^\$ soloslinger (.*?)(?: > (.*))?\n((?:[^$`].*\n)*)", page, re.MULTILINE
    )
    assert len(examples) == page.count("$ soloslinger")
    for command, target, shown in examples:
        out = cli(*shlex.split(command))
        assert shown.strip() in out
        if target:
            file(target, out)


def test_a_kept_result_cannot_be_doubled_without_end(cli):
    doubling = "{a:=twice}" * 40
    text = f"[twice]\nrows = ['{{a}}{{a}}']\n[boom]\nrows = ['{{a:=\"x\"}}{doubling}{{a}}']\n"
    cli("table", "add", file("t.toml", text))
    assert "limit of 2,000 characters" in cli.refused("table", "roll", "boom")
