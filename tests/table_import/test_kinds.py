"""The same kinds of file, as other people and other tools save them."""

import json
from pathlib import Path

import pytest
from table_import.imported import ABC, gather, read, refusal

SKY = "|d2|X|\n|-|-|\n|1|Sun|\n|2|Rain|\n^sky\n"


@pytest.mark.parametrize("stop", ["", "."])
@pytest.mark.parametrize("start", ["60 feet", "2 days", "1887, never", "1 mile"])
def test_a_wrapped_line_may_begin_with_any_number(stop, start):
    text = f"1{stop} Ash for\n{start}\n2{stop} Bone for\n40 feet\n3{stop} Clay for\n12 hours"
    rows = f"1 Ash for {start}; 2 Bone for 40 feet; 3 Clay for 12 hours"
    assert read(text, "t.txt") == {"t": ("d3", rows)}


def test_a_row_that_begins_in_lower_case_is_still_a_row():
    assert read("1 Ash\n2 bone\n3 Clay\n4 dust", "t.txt") == {
        "t": ("d4", "1 Ash; 2 bone; 3 Clay; 4 dust")
    }


def test_a_page_footer_is_passed_over():
    text = f"1 Ash\n2 Bone\n3 Clay\n\n{' ' * 40}page 14"
    assert read(text, "t.txt") == {"t": ABC}
    assert gather(text, "t.txt").notes == ['t.txt: passed over line 5 ("page 14").']


def test_comments_and_their_banner_are_passed_over():
    text = "########\n# Dirt\n# one a line\n########\nAsh\n//Dust\nBone\nClay\n\n# TODO"
    assert read(text, "t.txt") == {"dirt": ABC}
    assert "passed over lines 3, 6, 10 " in gather(text, "t.txt").notes[0]


@pytest.mark.parametrize("credit", ["posted by u/crow", "Version 1.2", "Copyright 2019 A. Crow"])
def test_a_credit_names_no_table(credit):
    assert read(f"{credit}\n\n1. Ash\n2. Bone\n3. Clay", "dirt.txt") == {"dirt": ABC}


@pytest.mark.parametrize("gap", [", ", " "])
def test_a_number_after_every_result_is_asked_about(gap):
    text = f"Dirt:\nAsh{gap}2\nBone{gap}3\nClay{gap}6"
    assert "every result has a number" in refusal(text, "t.txt")
    weights = ("d11", "1-2 Ash; 3-5 Bone; 6-11 Clay")
    assert read(text, "t.txt", read_as=("weights",)) == {"dirt": weights}
    tops = ("d6", "1-2 Ash; 3 Bone; 4-6 Clay")
    assert read(text, "t.txt", read_as=("rolls",)) == {"dirt": tops}


def test_numbers_that_tell_results_apart_are_no_weights():
    assert read("Room 4\nRoom 9", "t.txt") == {"t": ("d2", "1 Room 4; 2 Room 9")}


def test_columns_of_rolls_may_be_lined_up_with_spaces():
    text = "Day   Night   Met\n1-3   1       Ash\n4     2       Bone\n--    3-4     Clay"
    assert read(text, "t.txt") == {
        "t-day": ("d4", "1-3 Ash; 4 Bone"),
        "t-night": ("d4", "1 Ash; 2 Bone; 3-4 Clay"),
    }


def test_titles_above_tables_side_by_side_name_them():
    text = "Dirt,,,Sky,\nd3,Result,,d2,Result\n1,Ash,,1,Sun\n2,Bone,,2,Rain\n3,Clay,,,"
    assert read(text, "t.csv") == {"t-dirt": ABC, "t-sky": ("d2", "1 Sun; 2 Rain")}


def test_a_name_beside_each_sentence_may_belong_to_it():
    text = (
        "rumour,teller\nThe old well has begun to give sand,Ada\nA horse came back with no rider,Al"
    )
    assert '"teller" may belong to its row' in refusal(text, "t.csv")


@pytest.mark.parametrize(
    ("rest", "read_as"),
    [
        ("## Steps\n1. Roll the sky\n2. Roll the road\n3. Eat", ()),
        ("## See also\n- [[Camping]]\n- [[Foraging]]", ()),
        ("## Gear\n- Rope\n- Tent", ("prose",)),
    ],
)
def test_steps_and_further_reading_are_no_tables(rest, read_as):
    assert list(read(f"{SKY}\n{rest}", read_as=read_as)) == ["sky"]


def test_dice_for_other_tools_to_roll_lose_their_marks():
    assert read("- `dice: 1d6\\|nodice` guards\n- Ash") == {"t": ("d2", "1 1d6 guards; 2 Ash")}
    assert read(";hut\n1,[1d4] witches\n2,Ash", "t.txt") == {
        "hut": ("d3", "1 1d4 witches; 2-3 Ash")
    }


def test_a_script_gives_the_json_that_it_keeps():
    dirt = '["Ash", "Bone", "Clay"]'
    text = f'// my bot\nconst t = require("t");\nvar dirt = {dirt};\nt.run(dirt);'
    assert read(text, "t.js") == {"t": ABC}
    assert read(f"{text}\nlet dust = {dirt}", "t.js") == {"dirt": ABC, "dust": ABC}
    assert "line 5: bad JSON" in refusal(f"{text}\nlet dust = {{a: 1}}", "t.js")


def test_notes_of_one_name_are_told_apart_by_their_folders(cli):
    for level, foe in (("Level 1", "Rat"), ("Level 2", "Ghoul")):
        (folder := Path("vault", level)).mkdir(parents=True)
        (folder / "Foes.md").write_text(f"|d2|X|\n|-|-|\n|1-2|{foe}|\n^list")
        (folder / f"{foe} den.md").write_text("|d2|X|\n|-|-|\n|1-2|`dice: [[Foes#^list]]`|")
    links = "- `dice: [[Level 1/Foes#^list]]`\n- `dice: [[Level 2/Foes#^list]]`"
    Path("vault/Wandering.md").write_text(links)
    cli("table", "add", "vault")
    rolls = [("wandering", "1"), ("wandering", "2"), ("rat-den", "1"), ("ghoul-den", "1")]
    got = [cli.json("table", "roll", name, "--dice", face)["outcome"] for name, face in rolls]
    assert got == ["Rat", "Ghoul", "Rat", "Ghoul"]


def test_a_modifier_past_the_end_gives_the_last_result_and_not_a_gap(cli):
    results = [{"range": [n, n], "text": text} for n, text in enumerate(["Ash", "Bone", "Clay"], 1)]
    Path("t.json").write_text(json.dumps({"name": "Dirt", "formula": "1d4", "results": results}))
    cli("table", "add", "t.json")
    said = cli("table", "roll", "dirt", "--mod", "5", "--count", "6", "--dice", "1,2,3,1,2,3")
    assert said.count("Clay") == 6
    assert "(d4: 4; rolled again)" in cli("table", "roll", "dirt", "--dice", "4")


def test_a_roller_that_is_never_closed_is_refused_as_too_long_a_row():
    assert "a row has at most" in refusal("`dice: " + "a" * 1_000_000 + "\nAsh", "t.txt")


def test_the_results_on_one_line_count_as_cells():
    assert "over the limit of 500,000 cells" in refusal("a," * 600_000, "t.txt")


@pytest.mark.parametrize(("low", "high"), [("minRoll", "maxRoll"), ("roll_from", "roll_to")])
def test_the_ends_of_a_range_may_have_longer_keys(low, high):
    rows = [{low: 1, high: 5, "name": "Ash"}, {low: 6, high: 6, "name": "Bone"}]
    assert read(json.dumps(rows), "t.json") == {"t": ("d6", "1-5 Ash; 6 Bone")}


def test_json_may_be_as_loose_as_javascript():
    text = 'var dirt = [\n"a,]", // one\n"http://b",\n];'
    assert read(text, "t.js") == {"t": ("d2", "1 a,]; 2 http://b")}


@pytest.mark.parametrize("sign", ["/", " in "])
def test_a_chance_may_be_a_fraction(sign):
    text = f"Item,Chance\nAsh,1{sign}2\nBone,1{sign}3\nClay,1{sign}6"
    assert read(text, "t.csv") == {"t": ("d6", "1-3 Ash; 4-5 Bone; 6 Clay")}


def test_odds_that_do_not_add_up_may_be_facts_about_their_rows():
    text = "Land,Chance\nHills,1 in 6\nSwamp,3 in 6"
    assert "do not add up to one" in refusal(text, "t.csv")
    rows = "1 Hills (Chance: 1 in 6); 2 Swamp (Chance: 3 in 6)"
    assert read(text, "t.csv", read_as=("text",)) == {"t": ("d2", rows)}


def test_weights_that_no_die_could_roll_are_refused_for_that():
    text = "Item,Chance\n" + "".join(f"Ash,1/{number}\n" for number in range(2, 60))
    assert "a die of over 1,000,000 sides" in refusal(text, "t.csv", read_as=("weights",))


def test_each_column_of_percentages_is_a_table():
    assert read("Sky,Summer %,Winter %\nSun,70,10\nRain,30,60\nSnow,0,30", "t.csv") == {
        "t-summer": ("d100", "1-70 Sun; 71-100 Rain"),
        "t-winter": ("d100", "1-10 Sun; 11-70 Rain; 71-100 Snow"),
    }


def test_a_row_of_no_weight_is_passed_over_and_named():
    text = "Result,Weight\nAsh,3\nBone,0\nClay,1"
    assert read(text, "t.csv") == {"t": ("d4", "1-3 Ash; 4 Clay")}
    assert gather(text, "t.csv").candidates[0].notes == [
        "Passed over, as no roll gives them: line 3."
    ]


def test_json_may_have_a_row_of_no_weight_but_not_of_less():
    text = json.dumps([{"text": "Ash", "weight": 2}, {"text": "Bone", "weight": 0}])
    assert read(text, "t.json") == {"t": ("d2", "1-2 Ash")}
    assert "row 2: a weight cannot be -1" in refusal(text.replace("0", "-1"), "t.json")


def test_a_rule_may_part_results_of_several_lines():
    text = "It is dry.\n---\nMind the well,\nand its keeper.\n---\nIt is wet."
    assert "part this list into groups" in refusal(text, "t.txt")
    rows = "1 It is dry.; 2 Mind the well, and its keeper.; 3 It is wet."
    assert read(text, "t.txt", read_as=("paragraphs",)) == {"t": ("d3", rows)}


def test_credits_above_a_table_are_no_list():
    text = "Copyright 2019 A. Crow\nVersion 1.2\n\n1\tAsh\n2\tBone\n3\tClay"
    assert read(text, "t.txt") == {"t": ABC}


def test_a_few_numbered_steps_are_no_table():
    assert list(read(f"Each watch:\n1. Ride.\n2. Look.\n3. Eat.\n\n{SKY}")) == ["sky"]


def test_damage_in_a_heading_is_not_the_tables_die():
    assert list(read("## Falls (1d6 damage per yard)\n1. Ash\n2. Bone\n3. Clay").values()) == [ABC]


@pytest.mark.parametrize("id", ["kqzvbt", "rollTable2"])
def test_an_id_that_says_nothing_names_no_table(id):
    assert read(f"- Ash\n- Bone\n- Clay\n^{id}", "Dirt.md") == {"dirt": ABC}


@pytest.mark.parametrize("row", ["*3 Bone", "Bone*3", "Bone *3"])
def test_a_starred_number_may_be_a_weight(row):
    text = f"- Ash\n- {row}\n- Clay"
    assert "a number with a star" in refusal(text)
    assert read(text, read_as=("weights",)) == {"t": ("d5", "1 Ash; 2-4 Bone; 5 Clay")}


def test_a_lone_bullet_that_calls_a_table_is_one_too():
    assert read("# Find\n- some [Dirt]\n\n# Dirt\n- Ash\n- Bone\n- Clay") == {
        "find": ("d1", "1 some {dirt}"),
        "dirt": ABC,
    }


def test_dice_keep_their_signs_in_code_and_lose_their_braces():
    assert read("- `1d6*10` paces\n- {2+1d4*2} cups") == {
        "t": ("d2", "1 1d6*10 paces; 2 2+1d4*2 cups")
    }
