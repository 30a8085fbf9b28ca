"""The formats of known tools, read as those tools read them."""

import json
import re
from pathlib import Path
from random import Random

import pytest
from table_import.imported import gather, read, refusal

TOOLS = Path(__file__).parent / "tools"


def foundry(formula, *rows, **more):
    results = [{"range": [low, high], "text": text} for low, high, text in rows]
    return json.dumps({"name": "T", "formula": formula, "results": results} | more)


def rolled(cli, name, faces):
    return cli.json("table", "roll", name, "--dice", faces)["outcome"]


@pytest.mark.parametrize(
    ("files", "count", "name", "faces", "result"),
    [
        ("02a-*", 1, "supper", "6", "Cold beans"),
        ("02a-*", 1, "supper", "7", "Hardtack"),
        ("02a-*", 1, "supper", "10", "A tin that knocks back"),
        ("06a-*", 3, "origin", "1", "Sorrow Gulch"),
        ("06a-*", 3, "origin", "2", "Fort Buzzard"),
        ("07a-*", 2, "corral", "2", "a grey mule, a grey mule"),
        ("14a-*", 1, "epitaphs", "4", "Buried twice."),
        ("15a-*", 1, "dry-goods", "2", "Flour; Coffin nails"),
        ("16-*", 1, "bounties", "3", "A scarecrow"),
        ("17a-*", 1, "depot", "3,4", "A weeping porter"),
        ("17a-*", 1, "depot", "6,6", "A train with no engine"),
        ("19-*", 2, "vermin", "4", "A rattler with two tails"),
        ("20-*", 1, "graves", "1,5", "Open and empty"),
        ("20-*", 1, "graves", "4,2", "Long settled"),
        ("23-*", 1, "holdups", "4", "The assay office"),
        ("vault/*", 2, "dawn", "1", "Frost"),
        ("vault/*", 2, "dusk", "2", "Bells"),
        ("notes/*", 3, "draw", "1", "A fast horse"),
        ("notes/*", 3, "draw", "2", "An open grave"),
    ],
)
def test_a_tools_file_rolls_as_it_does_in_the_tool(cli, files, count, name, faces, result):
    added = json.loads(cli("table", "add", *map(str, sorted(TOOLS.glob(files))), "--json"))
    assert len(added) == count
    [name] = [table["name"] for table in added if name in table["name"]]
    assert rolled(cli, name, faces) == result


def test_a_roller_with_a_count_rolls_that_many(cli):
    cli("table", "add", str(TOOLS / "count-roller.md"))
    herds = [rolled(cli, "herd", "2").split(", ") for _ in range(40)]
    assert {len(herd) for herd in herds} == {1, 2, 3, 4}
    assert {beast for herd in herds for beast in herd} == {"a steer", "a skinned steer"}


def test_a_count_is_held_to_the_limit_on_draws(cli):
    Path("t.md").write_text("|1|`dice: 2d1000[[#^b]]`|\n^many\n\n|1|x|\n^b")
    assert "past the limit" in cli("table", "add", "t.md", status=1) + cli.err


def test_links_to_notes_that_come_later_are_kept_apart():
    text = "|1|`dice: [[A#^ace]]`|\n|2|`dice: [[Cards/B#^ace]]`|\n|3|`dice: [](My%20C.md#^table)`|"
    assert read(text) == {"t": ("d3", "1 {a-ace}; 2 {b-ace}; 3 {my-c}")}


def test_foundry_rolls_again_on_a_gap(cli):
    Path("t.json").write_text(foundry("1d2", (1, 1, "Ash")))
    assert "No row covers 2" in cli("table", "add", "t.json")
    assert rolled(cli, "t", "2") == "Ash"


def test_each_foundry_total_gives_every_row_that_covers_it():
    random = Random(1)
    for _ in range(40):
        rows = [(*sorted(random.choices(range(1, 13), k=2)), text) for text in "ABCD"]
        [candidate] = gather(foundry("1d12", *rows), "t.json").candidates
        for total in range(1, 13):
            texts = [text for low, high, text in rows if low <= total <= high]
            row = candidate.table.rows[candidate.table.index(total)]
            assert row.text == ("; ".join(texts) or "Roll again")


def test_foundrys_own_d66_has_66_sides():
    assert read(foundry("1d66", (1, 66, "Ash")), "t.json") == {"t": ("d066", "1-66 Ash")}


def test_a_foundry_formula_that_reaches_no_row_is_refused():
    assert "no row has that" in refusal(foundry("1d4", (5, 6, "Ash")), "t.json")


def test_tracery_keeps_its_modifiers_spaces_and_empty_rules(cli):
    grammar = {
        "origin": "#bird.a.capitalize##gap##tail#, #bug.s# \\#1 #verb.ed#",
        "bird": ["owl"],
        "gap": [""],
        "tail": [" too"],
        "bug": ["fly"],
        "verb": ["bury"],
    }
    Path("t.json").write_text(json.dumps(grammar))
    cli("table", "add", "t.json", "--name", "x")
    assert rolled(cli, "x-origin", "1") == "An owl too, flies #1 buried"


def test_a_tracery_action_keeps_its_result_for_the_rest_of_the_roll(cli):
    grammar = {
        "origin": ["#[#setUp#]##[hero:#who#]tale#[hero:POP]"],
        "setUp": ["[they:she][who:#woman#]", "[they:he][who:Abe]"],
        "woman": ["Ada", "Eve"],
        "tale": ["#hero# rode. #they.capitalize# was #hero#."],
    }
    Path("t.json").write_text(json.dumps(grammar))
    assert "stays text" not in cli("table", "add", "t.json", "--name", "x")
    said = cli("table", "roll", "x-origin", "--count", "60", "--seed", "1")
    assert set(re.findall(r"\w+ rode.*\.", said)) == {
        "Ada rode. She was Ada.",
        "Eve rode. She was Eve.",
        "Abe rode. He was Abe.",
    }


@pytest.mark.parametrize("action", ["[hero:old #who#]", "[hero:Ada,Eve]", "[hero:POP]"])
def test_a_tracery_action_that_does_more_is_refused_by_name(action):
    grammar = {"origin": [f"{action}#who#"], "who": ["Ada"]}
    assert f"the Tracery action {action} keeps" in refusal(json.dumps(grammar), "t.json")


def test_plain_json_keeps_its_weights_and_names_what_it_passes_over():
    rows = [{"result": "Ash", "weight": 3, "icon": "a"}, {"result": "Bone"}]
    assert read(json.dumps(rows), "t.json") == {"t": ("d4", "1-3 Ash; 4 Bone")}
    assert (
        "Passed over, in its rows: icon." in gather(json.dumps(rows), "t.json").candidates[0].notes
    )


def test_iron_vault_flattens_other_digit_dice_and_rolls_its_links():
    text = "---\ntype: oracle_rollable\n---\n| dice: 1d2;1d4 | Result |\n|-|-|\n"
    text += "| 1-2;1 | [Far Sky](oracle_rollable:a/sky) |\n| 1-2;2-4 | B |"
    assert read(text) == {"t": ("d8", "1 {sky}; 2-4 B; 5 {sky}; 6-8 B")}


def test_a_link_to_another_file_never_rolls_on_the_games_table_of_that_name():
    assert read("|1|`dice: [[Wounds#^scars]]`|") == {"t": ("d1", "1 {my-scars}")}
    linked = foundry("1d1", (1, 1, "@UUID[RollTable.x]{Scars}"))
    assert read(linked, "t.json") == {"t": ("d1", "1 {my-scars}")}


def test_two_rollers_join_across_a_space_of_no_width():
    text = "|1|`dice: [[t#^start]]`&#8203`dice: [[t#^end]]`|"
    assert read(text) == {"t": ("d1", "1 {start}{end}")}


def test_solo_toolkits_templates_are_a_table_named_for_the_note():
    text = '---\ntags: [x]\nhas ^3: "{drover} has {a} {pet}"\nboth x2: |-\n  {Far/Sky}\n---\n'
    text += "## Drovers\nAda\nBo !2\n\n## Pets\nowl\nelk\n"
    assert read(text, "Folk.md") == {
        "drovers": ("d3", "1 Ada; 2-3 Bo"),
        "pets": ("d2", "1 owl; 2 elk"),
        "folk": ("d4", "1-3 {drovers} has {pets.a}; 4 {sky}; {sky}"),
    }


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_template_pools_the_lines_of_several_sections(newline):
    text = '---\nx: "{a} {pet | pest}"\n---\n## Pets\nowl\nelk ^3\n## Pests\nasp\nimp\n'
    found = read(text.replace("\n", newline), "Folk.md")
    assert found["folk"] == ("d1", "1 {pets-or-pests.a}")
    assert found["pets-or-pests"] == ("d6", "1-4 {pets}; 5-6 {pests}")


def test_templates_keep_their_notes_name_beside_a_section_that_has_a_curve():
    text = '---\nx: "{loot}"\n---\n## Loot 2d\nash\nbone\nclay\n'
    assert read(text, "Loot.md")["loot"] == ("d1", "1 {loot-2d}")


def test_a_template_repeats_its_last_word_from_a_section(cli):
    template = "{<pet} {<pet} {pet} {<pet} {<far}"
    Path("Folk.md").write_text(f'---\nx: "{template}"\n---\n## Pets\nowl\nelk\nasp\nyak\n')
    assert "Left as text" in cli("table", "add", "Folk.md")
    shown = cli("table", "roll", "folk", "--count", 20, "--seed", 1)
    pairs = re.findall(r"(\w{3}) \1 (\w{3}) \2 \{<far\}", shown)
    assert len(pairs) == 20
    assert any(first != second for first, second in pairs)


def test_an_iron_vault_oracle_has_the_name_in_its_properties():
    text = "---\ntype: oracle_rollable\nname: Far Sky\n---\n| dice: 1d2 | Result |\n|-|-|\n|1-2|A|"
    assert read(text) == {"far-sky": ("d2", "1-2 A")}


def test_foundry_rows_beyond_the_formula_are_kept_for_a_modifier(cli):
    Path("t.json").write_text(foundry("1d2", (1, 2, "Ash"), (3, 3, "Bone"), (6, 7, "Clay")))
    cli("table", "add", "t.json")
    assert cli.json("table", "roll", "t", "--dice", 2, "--mod", 4)["outcome"] == "Clay"


def test_roll_twice_hides_no_foundry_row_that_shares_its_total(cli):
    Path("t.json").write_text(foundry("1d2", (1, 1, "Roll twice"), (1, 2, "Ash")))
    cli("table", "add", "t.json")
    assert rolled(cli, "t", "1") == "Roll twice; Ash"


@pytest.mark.parametrize(
    ("count", "die", "last"), [(11, "2d6", "12 r10"), (12, "2d6", "13 r11"), (3, "2d2", "4 r2")]
)
def test_solo_toolkits_curve_is_two_dice_that_span_the_rows(count, die, last):
    text = "## Loot 2d\n" + "".join(f"r{at}\n" for at in range(count))
    [(dice, rows)] = read(text).values()
    assert (dice, rows.split("; ")[0], rows.split("; ")[-1]) == (die, "2 r0", last)


def test_a_foundry_pack_in_yaml_is_read_as_its_json_is():
    text = "name: Sky\nformula: 1d6\nresults:\n"
    text += "- {range: [1, 5], weight: 1, name: null, text: No}\n- {range: [6, 6], text: Yes}"
    assert read(text, "t.yml") == {"sky": ("d6", "1-5 No; 6 Yes")}
