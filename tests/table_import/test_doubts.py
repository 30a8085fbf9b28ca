"""Files that look like one layout and are another."""

import pytest
from table_import.imported import ABC, read, refusal

FOUR = "1 Ash; 2 Bone; 3 Clay; 4 Dust"
TALES = "".join(
    f"## {number}. {title}\n\nIt lies by the road.\n\n"
    for number, title in enumerate(["Ash", "Bone", "Clay"], 1)
)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("t.csv", "d3?Find\n1?Ash\n2?Bone\n3?Clay"),
        ("t.csv", "1~Ash\n2~Bone\n3~Clay"),
    ],
)
def test_any_sign_after_the_rolls_is_a_separator(file, text):
    assert read(text, file) == {"t": ABC}


@pytest.mark.parametrize(
    "text",
    [
        "Ash;1;3\nBone;4;4\nClay;5;6",
        "1;3;Ash\n4;4;Bone\n5;6;Clay",
        "Ash;1;3;\nBone;4;4;\nClay;5;6;",
        "Ash;1,0;3,0\nBone;4.0;4.0\nClay;5E+00;6E+00",
    ],
)
def test_two_columns_that_meet_end_to_end_are_a_range(text):
    assert read(text, "t.txt") == {"t": ("d6", "1-3 Ash; 4 Bone; 5-6 Clay")}


def test_ends_that_reach_100_are_no_running_totals():
    assert read("Ash;1;50\nBone;51;100", "t.txt") == {"t": ("d100", "1-50 Ash; 51-100 Bone")}


def test_figures_under_rolls_along_the_top_are_results():
    assert read("Roll,1,2,3\nPay,5,10,40", "t.csv") == {"t": ("d3", "1 5; 2 10; 3 40")}


def test_rolls_that_run_into_an_article_are_rolls_and_ordinals_are_not():
    assert read("1a mule\n2an ox\n3-4a dog", "t.txt") == {
        "t": ("d4", "1 a mule; 2 an ox; 3-4 a dog")
    }
    assert read("1st son\n2nd son\n3rd son", "t.txt")["t"][1].startswith("1 1st son")


def test_chances_that_count_up_from_one_are_asked_about():
    text = "Chance,Find\n1,Ash\n2,Bone\n3,Clay\n4,Dust"
    assert 'line 1: the numbers under "Chance" count up' in refusal(text, "t.csv")
    assert read(text, "t.csv", read_as=("rolls",)) == {"t": ("d4", FOUR)}
    weighted = "1 Ash; 2-3 Bone; 4-6 Clay; 7-10 Dust"
    assert read(text, "t.csv", read_as=("weights",)) == {"t": ("d10", weighted)}


def test_a_column_parts_no_table_whose_rolls_run_on():
    kinds = ["Rare", "Odd", "Plain", "Plain", "Plain", "Plain"]
    text = "d6,Find,Type\n" + "".join(f"{n},Ash,{kind}\n" for n, kind in enumerate(kinds, 1))
    [(die, rows)] = read(text, "t.csv", read_as=("joined",)).values()
    assert die == "d6"
    assert rows.startswith("1 Ash (Type: Rare); 2 Ash (Type: Odd); 3 Ash (Type: Plain)")


@pytest.mark.parametrize("label", ["Roll", "d48", "d4d8"])
def test_two_dice_may_be_read_as_digits(label):
    rolls = [10 * tens + units for tens in range(1, 5) for units in range(1, 9)]
    text = f"{label},Find\n" + "".join(f"{roll},Ash\n" for roll in rolls)
    assert read(text, "t.csv") == {"t": ("d4x10+d8", "; ".join(f"{n} Ash" for n in rolls))}


def test_a_die_of_48_sides_is_still_one_die():
    assert read("d48,Find\n1-20,Ash\n21-48,Bone", "t.csv")["t"][0] == "d48"


@pytest.mark.parametrize("mark", ["[{}]", "--{}", "@{}", "Table: {}"])
def test_a_programs_marks_in_a_list_are_asked_about(mark):
    text = f"{mark.format('Dirt')}\nAsh\nBone\nClay\n{mark.format('Sky')}\nSun\nRain"
    assert "line 1" in refusal(text, "t.txt")
    assert list(read(text, "t.txt", read_as=("groups",)).values()) == [ABC, ("d2", "1 Sun; 2 Rain")]
    assert read(text, "t.txt", read_as=("lines",))["t"][0] == "d7"


def test_a_name_in_square_brackets_calls_a_table_of_the_same_file():
    tables = read("output\n  A [beast] and [two] more\n\nbeast\n  mule\n  ox", "t.txt")
    assert tables == {"t": ("d1", "1 A {beast} and [two] more"), "beast": ("d2", "1 mule; 2 ox")}


def test_numbered_headings_over_prose_may_be_rows():
    assert "line 1: these headings are numbered" in refusal(TALES)
    [(die, rows)] = read(TALES, read_as=("headings",)).values()
    assert (die, rows.split("; ")[1]) == ("d3", "2 Bone: It lies by the road.")


def test_numbered_headings_over_lists_are_titles():
    assert len(read(TALES.replace("It lies by the road.", "- Sun\n- Rain"))) == 3


def test_names_over_their_descriptions_are_rows():
    assert read("- Ash: Grey\n- Bone: Dry", "t.yml") == {"t": ("d2", "1 Ash: Grey; 2 Bone: Dry")}


def test_names_over_lists_are_asked_about():
    text = "- Ash: [Grey, Warm]\n- Bone: [Dry, Cold]"
    assert '"Ash" has a list under it' in refusal(text, "t.yml")
    assert list(read(text, "t.yml", read_as=("groups",))) == ["ash", "bone"]
    assert (
        read(text, "t.yml", read_as=("headings",))["t"][1] == "1 Ash: Grey; Warm; 2 Bone: Dry; Cold"
    )


@pytest.mark.parametrize(
    "chart",
    [
        "|Level|Effect|\n|-|-|\n|1|Tired|\n|2|Worn|",
        "|Roll it|\n|-|\n|`dice: [[t#^dirt]]`|",
        "- Dirt: `dice: [[t#^dirt]]`\n- Sky: `dice: [[u#^sky]]`",
    ],
)
def test_a_chart_of_levels_or_a_button_beside_a_table_is_passed_over(chart):
    assert read(f"|d3|X|\n|-|-|\n|1|Ash|\n|2|Bone|\n|3|Clay|\n^dirt\n\n{chart}") == {"dirt": ABC}


@pytest.mark.parametrize("wrapper", ["dirt = {};", "const dirt = {}\n", "export default {};"])
def test_json_that_a_program_keeps_under_a_name_is_json(wrapper):
    assert read(wrapper.format('["Ash",\n"Bone",\n"Clay"]'), "t.txt") == {"t": ABC}


def test_a_script_is_refused_and_not_read_as_a_list():
    assert "line 2: bad JSON" in refusal("dirt = {\n  origin: ['Ash'],\n};", "t.js")


def test_a_programs_marks_may_be_passed_over():
    text = "! Add 10 gp\nAsh\nBone\nClay"
    assert '"! Add 10 gp" looks like a program\'s mark' in refusal(text, "t.txt")
    assert read(text, "t.txt", read_as=("remarks",)) == {"t": ABC}


def test_a_grammar_with_a_rule_that_is_no_text_is_still_a_grammar():
    text = '{"origin": "A #beast#", "beast": ["mule"], "odd": [{"s": "oxen"}]}'
    assert "table odd, row 1: a Tracery rule is text" in refusal(text, "t.json")


@pytest.mark.parametrize("form", ["{1} {0}", "{0}:{1}", "{0} x{1}", "{0} ({1}%)"])
def test_a_number_in_every_result_may_be_its_weight(form):
    texts = [form.format(*row) for row in [("Ash", 3), ("Bone", 1), ("Clay", 6), ("Dust", 2)]]
    text = "\n".join(texts)
    assert "line 1: every result has a number" in refusal(text, "t.txt")
    rows = "1-3 Ash; 4 Bone; 5-10 Clay; 11-12 Dust"
    assert read(text, "t.txt", read_as=("weights",)) == {"t": ("d12", rows)}
    assert read(text, "t.txt", read_as=("text",))["t"][1].startswith(f"1 {texts[0]}; 2 ")


@pytest.mark.parametrize(
    "text", ["Ash, Bone, Clay", "Ash; Bone; Clay\n", '"Ash",\n"Bone",\n"Clay"']
)
def test_a_text_file_may_have_commas_between_its_results(text):
    assert read(text, "t.txt") == {"t": ABC}


def test_a_million_spaces_before_a_result_are_passed_over():
    assert read(" " * 1_000_000 + "Ash\nBone\nClay", "t.txt") == {"t": ABC}


def test_a_note_whose_table_is_html_is_refused_for_that():
    text = "Some words.\n\n<table>" + "<tr><td>1</td><td>Ash</td></tr>" * 3 + "</table>"
    assert "line 3: this note has HTML tables" in refusal(text)


def test_numbered_results_on_one_line_keep_their_own_commas():
    rows = "1 Ash, grey; 2 Bone, dry; 3 Clay, wet"
    assert read("1. Ash, grey 2. Bone, dry 3. Clay, wet", "t.txt") == {"t": ("d3", rows)}
    assert read("1-6 Ash, bone, clay", "t.txt") == {"t": ("d6", "1-6 Ash, bone, clay")}
